/** JSON requests to the server, with every failure turned into words. */

/** @import { Problem } from "messages/server" */

export class RequestError extends Error {
  /**
   * @param {number} status 0 if the server could not be reached.
   * @param {Partial<Problem>} body
   */
  constructor(status, body) {
    super(body.message ?? `The server answered with error ${status}. Try again.`);
    this.status = status;
    this.rule = body.rule;
    this.highlight = body.highlight ?? [];
  }
}

/** @param {unknown} error What a `catch` caught. Any other kind of error is a bug, and is thrown on. */
export function asRequestError(error) {
  if (error instanceof RequestError) return error;
  throw error;
}

/**
 * The parsed reply, or a thrown `RequestError`. A `Blob` body is sent as it is, and any other as JSON.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {{body?: unknown, token?: string | null}} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { body, token } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const raw = body instanceof Blob;
  if (body !== undefined)
    headers.set("Content-Type", raw ? "application/octet-stream" : "application/json");
  const sent = { method, headers, body: raw ? body : JSON.stringify(body) };
  const reply = await fetch(path, sent).catch(() => {
    throw new RequestError(0, {
      message: "The server cannot be reached. Check that it is running.",
    });
  });
  const answer = await reply.json().catch(() => ({}));
  if (!reply.ok) throw new RequestError(reply.status, answer);
  return answer;
}

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

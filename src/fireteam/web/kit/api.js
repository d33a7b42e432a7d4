/** JSON requests to the server, with every failure turned into words. */

import { toast } from "./dialogs.js";
import { reason } from "./rules.js";

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server could not be reached.
   * @param {{message?: string, rule?: string | null, highlight?: string[]}} body
   */
  constructor(status, body) {
    super(body.message ?? `The server answered with error ${status}. Try again.`);
    this.status = status;
    this.rule = body.rule;
    this.highlight = body.highlight ?? [];
    /** The whole reply, for routes that say more. */
    this.body = body;
  }
}

/**
 * The parsed reply, or a thrown `Refusal`. A `Blob` body is sent as it is, and any other as JSON.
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
    throw new Refusal(0, { message: "The server cannot be reached. Check that it is running." });
  });
  const answer = await reply.json().catch(() => ({}));
  if (!reply.ok) throw new Refusal(reply.status, answer);
  return answer;
}

/**
 * Do something that the server may refuse. A refusal is shown, and the result is then undefined.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(reason(error), "error");
  }
}

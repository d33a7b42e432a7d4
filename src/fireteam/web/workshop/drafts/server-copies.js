/** The server's copies of this browser's drafts. Safari erases its own after a week away. */

import { RequestError, request } from "../../lib/api.js";

/** @import { UnsavedDraft } from "./browser-storage.js" */

const ROUTE = "/api/workshop/draft-copies";

/** @type {Map<string, UnsavedDraft | null>} What has yet to be sent, by place in storage. */
const waiting = new Map();
let isSending = false;

/** @returns {Promise<Record<string, UnsavedDraft> | null>} By place in storage; null if they cannot be had. */
export const fetchCopies = () => request("GET", ROUTE).catch(ignoreRefusal);

/**
 * Replace a copy, or delete it with null. One that fails is sent again at the next visit.
 * @type {(place: string, draft: UnsavedDraft | null) => void}
 */
export function sendCopy(place, draft) {
  waiting.set(place, draft);
  if (!isSending) void sendAll();
}

/** One at a time, so that an older revision never arrives after a newer one. */
async function sendAll() {
  isSending = true;
  for (const [place, body] of waiting) {
    waiting.delete(place);
    const path = `${ROUTE}/${encodeURIComponent(place)}`;
    await (body ? request("PUT", path, { body }) : request("DELETE", path)).catch(ignoreRefusal);
  }
  isSending = false;
}

/** @param {unknown} error */
function ignoreRefusal(error) {
  if (!(error instanceof RequestError)) throw error;
  return null;
}

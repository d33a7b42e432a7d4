/** The server's copies of this browser's drafts. Safari erases its own after a week away. */

import { request } from "../../lib/api.js";

const ROUTE = "/api/workshop/draft-copies";

/** @type {Map<string, object | null>} What has yet to be sent, by storage key. */
const waiting = new Map();
let isSending = false;

/** @returns {Promise<Record<string, any> | null>} By storage key; null if they cannot be had. */
export const fetchCopies = () => request("GET", ROUTE).catch(() => null);

/**
 * Replace a copy, or delete it with null. One that fails is sent again at the next visit.
 * @type {(storageKey: string, draft: object | null) => void}
 */
export function sendCopy(storageKey, draft) {
  waiting.set(storageKey, draft);
  if (!isSending) void sendAll();
}

/** One at a time, so that an older revision never arrives after a newer one. */
async function sendAll() {
  isSending = true;
  for (const [storageKey, body] of waiting) {
    waiting.delete(storageKey);
    const path = `${ROUTE}/${encodeURIComponent(storageKey)}`;
    await (body ? request("PUT", path, { body }) : request("DELETE", path)).catch(() => null);
  }
  isSending = false;
}

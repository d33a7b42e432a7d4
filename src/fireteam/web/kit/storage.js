/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "fireteam.";

/** @type {Map<string, unknown>} What storage refused. */
const refused = new Map();

/**
 * What storage itself has under a key, or null.
 * @param {string} key
 * @returns {any}
 */
export function inStorage(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @template Value
 * @param {string} key
 * @param {Value} fallback
 * @returns {Value}
 */
export function recall(key, fallback) {
  return (refused.has(key) ? refused.get(key) : inStorage(key)) ?? fallback;
}

/**
 * Returns whether the value will outlast the page.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/** @type {(key: string) => void} Drop a value that storage refused, and leave storage as it is. */
export function abandon(key) {
  refused.delete(key);
}

/** @param {string} key */
export function erase(key) {
  abandon(key);
  if (inStorage(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** @type {(start: string) => string[]} The keys that begin so, and last only as long as the page. */
export const refusedKeys = (start) => [...refused.keys()].filter((key) => key.startsWith(start));

/** @type {(start: string) => string[]} All the keys that begin so. */
export function keysFrom(start) {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...refusedKeys(start)])];
  } catch {
    return refusedKeys(start);
  }
}

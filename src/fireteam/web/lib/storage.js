/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "fireteam.";

/** @type {Map<string, unknown>} Values that storage refused. */
const memoryOnly = new Map();

/**
 * What storage itself has under a key, or null.
 * @param {string} key
 * @returns {any}
 */
export function readPersisted(key) {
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
export function readStored(key, fallback) {
  return (memoryOnly.has(key) ? memoryOnly.get(key) : readPersisted(key)) ?? fallback;
}

/**
 * Returns whether the value will outlast the page.
 * @param {string} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    memoryOnly.delete(key);
    return true;
  } catch {
    memoryOnly.set(key, value);
    return false;
  }
}

/** @type {(key: string) => void} Drop a value that storage refused, without touching storage. */
export function dropFromMemory(key) {
  memoryOnly.delete(key);
}

/** @param {string} key */
export function removeStored(key) {
  dropFromMemory(key);
  if (readPersisted(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** @type {(start: string) => string[]} The keys with this prefix whose values storage refused. */
export const memoryOnlyKeys = (start) =>
  [...memoryOnly.keys()].filter((key) => key.startsWith(start));

/** @type {(start: string) => string[]} All the keys with this prefix. */
export function storedKeys(start) {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...memoryOnlyKeys(start)])];
  } catch {
    return memoryOnlyKeys(start);
  }
}

/** Keeping a draft's Undo and Redo in the tab's own storage, for when the tab comes back to it. */

import { compact } from "./draft.js";

/** @import { Draft, Snapshot, UndoHistory } from "./draft.js" */

/**
 * @typedef {[start: number, middle: string, end: number]} TextPatch How many characters stay at each
 *   end of a text, and what goes between them.
 * @typedef {[text: TextPatch, contents: TextPatch, ahead: boolean]} Change
 */

/** @type {(game: string, pack: string) => string} */
const storageKey = (game, pack) => `fireteam.undo.${game}.${pack}`;

/** @type {(from: string, to: string) => TextPatch} */
function patchBetween(from, to) {
  const most = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < most && from[start] === to[start]) start += 1;
  while (start + end < most && from.at(-1 - end) === to.at(-1 - end)) end += 1;
  return [start, to.slice(start, to.length - end), end];
}

/** @type {(from: string, patch: TextPatch) => string} */
const patched = (from, [start, middle, end]) =>
  from.slice(0, start) + middle + from.slice(from.length - end);

/** @type {(snapshots: Snapshot[]) => Change[]} Each is stored as its difference from the one before. */
function packed(snapshots) {
  let [lastText, lastJson] = ["", ""];
  return snapshots.map(({ text, contents, ahead }) => {
    const json = JSON.stringify(contents);
    /** @type {Change} */
    const change = [patchBetween(lastText, text), patchBetween(lastJson, json), !!ahead];
    [lastText, lastJson] = [text, json];
    return change;
  });
}

/** @type {(changes: Change[]) => Snapshot[]} */
function unpacked(changes) {
  let [text, json] = ["", ""];
  return changes.map(([ofText, ofJson, ahead]) => {
    [text, json] = [patched(text, ofText), patched(json, ofJson)];
    return { text, contents: JSON.parse(json), ahead };
  });
}

/** @type {(pack: string, draft: Draft) => boolean} Whether it was kept. */
export function storeUndoHistory(pack, { game, now, history: { past, future } }) {
  if (!past.length && !future.length) return true;
  const kept = { now: compact(now), past: packed(past), future: packed(future) };
  try {
    sessionStorage.setItem(storageKey(game.id, pack), JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

/** @type {(game: string, pack: string, now: Snapshot) => UndoHistory} Empty unless it led to `now`. */
export function storedUndoHistory(game, pack, now) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(storageKey(game, pack)) ?? "{}");
    if (JSON.stringify(kept.now) === JSON.stringify(compact(now)))
      return { past: unpacked(kept.past), future: unpacked(kept.future) };
  } catch {
    // Storage is blocked, so nothing was kept.
  }
  return { past: [], future: [] };
}

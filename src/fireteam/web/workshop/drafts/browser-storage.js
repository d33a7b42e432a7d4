/**
 * The drafts in this browser's storage. Each has a key of its own, and a tab never writes over a
 * revision that it has not seen, so two tabs cannot undo each other's work.
 */

import { randomHex } from "../../lib/hex.js";
import {
  dropFromMemory,
  memoryOnlyKeys,
  readPersisted,
  readStored,
  removeStored,
  storedKeys,
  writeStored,
} from "../../lib/storage.js";
import { fetchCopies, sendCopy } from "./server-copies.js";

/**
 * @import { Snapshot } from "./draft.js"
 * @import { StoredPack } from "messages/server"
 */

/**
 * @typedef {object} UnsavedDraft As it is stored.
 * @property {string} key
 * @property {string} pack The stored pack's id, or a made-up `draft.N`.
 * @property {string} name
 * @property {Snapshot} moment
 * @property {StoredPack | null} stored What the draft began from.
 * @property {string} [revision] The one that storage has, if it has any. New with every write.
 * @property {number} [at] When it was written, in milliseconds since 1970.
 */

export const STORAGE_WARNING =
  "This browser's storage is full or blocked, so your edits will be lost when this page closes. " +
  "Save the pack, or download it.";

const DRAFTS = "draft.";
/** Fireteam 0.1 kept a game's drafts in one table, by pack. They stay there until they change. */
const OLD = "old.";
/** Set once storage has all of the server's copies, so its absence shows that storage was erased. */
const HAS_COPIES = "has-draft-copies";

/** @type {(game: string, key: string) => string} */
const storageKey = (game, key) => `${DRAFTS}${game}.${key}`;

/** @type {(game: string) => Record<string, Pick<UnsavedDraft, "moment" | "stored">>} */
const oldDrafts = (game) => readStored(`workshop.${game}`, {});

/** @type {(game: string) => UnsavedDraft[]} Newest first. */
export function unsavedDrafts(game) {
  const current = storedKeys(storageKey(game, "")).map((storedAs) =>
    readStored(storedAs, /** @type {any} */ ({})),
  );
  const old = Object.entries(oldDrafts(game)).map(([pack, kept]) => ({
    ...kept,
    key: OLD + pack,
    pack,
    name: `${kept?.moment?.contents?.name ?? "Unnamed pack"}`,
  }));
  return [...current.sort((a, b) => b.at - a.at), ...old].filter((each) => each.moment);
}

/** @type {(drafts: UnsavedDraft[], stored: StoredPack) => UnsavedDraft | undefined} The newest draft made from this version of a stored pack. */
export const draftOfVersion = (drafts, { id, version }) =>
  drafts.find((each) => each.pack === id && each.stored?.version === version);

/** @type {(game: string, draft: UnsavedDraft) => boolean} No other tab has changed or removed it. */
export function isUntouched(game, { key, pack, revision }) {
  if (key.startsWith(OLD)) return !!oldDrafts(game)[pack];
  return readPersisted(storageKey(game, key))?.revision === revision;
}

/**
 * Write a draft, under a new key if another tab has used its own. Returns it as it now stands.
 * @type {(game: string, draft: UnsavedDraft) => UnsavedDraft}
 */
export function storeDraft(game, draft) {
  const isOwn = !draft.key.startsWith(OLD) && isUntouched(game, draft);
  dropFromMemory(storageKey(game, draft.key));
  const placed = isOwn ? draft : { ...draft, key: randomHex(), revision: undefined };
  const written = { ...placed, revision: randomHex(), at: Date.now() };
  sendCopy(storageKey(game, placed.key), written);
  if (!writeStored(storageKey(game, placed.key), written)) {
    // What the page holds must name the revision that storage still has.
    written.revision = /** @type {string} */ (placed.revision);
  } else if (!isOwn) removeDraft(game, draft);
  return written;
}

/** @type {(game: string, draft: UnsavedDraft) => void} What another tab has made of it stays. */
export function removeDraft(game, draft) {
  dropFromMemory(storageKey(game, draft.key));
  if (!isUntouched(game, draft)) return;
  sendCopy(storageKey(game, draft.key), null);
  if (!draft.key.startsWith(OLD)) removeStored(storageKey(game, draft.key));
  else writeStored(`workshop.${game}`, { ...oldDrafts(game), [draft.pack]: undefined });
}

/**
 * Bring drafts back from the server if storage was erased, and then bring its copies up to date.
 * @param {string[]} games
 */
export async function syncCopies(games) {
  const copies = await fetchCopies();
  if (!copies) return;
  const wasErased = !readStored(HAS_COPIES, false);
  let areAllRestored = true;
  for (const game of games) {
    const here = new Map(unsavedDrafts(game).map((draft) => [storageKey(game, draft.key), draft]));
    for (const [storedAs, copy] of Object.entries(copies)) {
      if (here.has(storedAs) || !storedAs.startsWith(storageKey(game, ""))) continue;
      const key = copy.key.startsWith(OLD) ? randomHex() : copy.key;
      const restored = { ...copy, key, revision: undefined };
      if (wasErased)
        areAllRestored = writeStored(storageKey(game, key), restored) && areAllRestored;
      else sendCopy(storedAs, null);
    }
    for (const [storedAs, draft] of here)
      if (!copies[storedAs] || (copies[storedAs].at ?? 0) < (draft.at ?? 0))
        sendCopy(storedAs, draft);
  }
  if (areAllRestored) writeStored(HAS_COPIES, true);
}

/** @type {(game: string, draft: UnsavedDraft) => boolean} Storage refused it, so it ends with the page. */
export const isAtRisk = (game, { key }) => memoryOnlyKeys(DRAFTS).includes(storageKey(game, key));

export const isAnyAtRisk = () => memoryOnlyKeys(DRAFTS).length > 0;

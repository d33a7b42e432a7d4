/**
 * The drafts in this browser's storage. Each has a key of its own, and a tab never writes over a
 * revision that it has not seen, so two tabs cannot undo each other's work.
 */

import { randomHex } from "../kit/hex.js";
import {
  abandon,
  erase,
  inStorage,
  keysFrom,
  recall,
  refusedKeys,
  remember,
} from "../kit/storage.js";
import { fetchCopies, sendCopy } from "./draft-copies.js";

/**
 * @typedef {import("./draft.js").Moment} Moment
 * @typedef {{id: string, version: string, text: string}} Stored A pack as the server has it.
 *
 * @typedef {object} Unsaved
 * @property {string} key
 * @property {string} pack The stored pack's id, or a made-up `draft.N`.
 * @property {string} name
 * @property {Moment} moment
 * @property {Stored | null} stored What the draft began from.
 * @property {string} [revision] The one that storage has, if it has any. New with every write.
 * @property {number} [at] When it was written, in milliseconds since 1970.
 */

const DRAFTS = "draft.";
/** Fireteam 0.1 kept a game's drafts in one table, by pack. They stay there until they change. */
const OLD = "old.";
/** Set once storage has all of the server's copies, so its absence shows that storage was erased. */
const HAS_COPIES = "has-draft-copies";

/** @type {(game: string, key: string) => string} */
const placeOf = (game, key) => `${DRAFTS}${game}.${key}`;

/** @type {(game: string) => Record<string, Pick<Unsaved, "moment" | "stored">>} */
const oldDrafts = (game) => recall(`workshop.${game}`, {});

/** @type {(game: string) => Unsaved[]} Newest first. */
export function unsavedDrafts(game) {
  const current = keysFrom(placeOf(game, "")).map((place) =>
    recall(place, /** @type {any} */ ({})),
  );
  const old = Object.entries(oldDrafts(game)).map(([pack, kept]) => ({
    ...kept,
    key: OLD + pack,
    pack,
    name: `${kept?.moment?.contents?.name ?? "Unnamed pack"}`,
  }));
  return [...current.sort((a, b) => b.at - a.at), ...old].filter((each) => each.moment);
}

/** @type {(drafts: Unsaved[], stored: Stored) => Unsaved | undefined} The one that opening it shows. */
export const draftOver = (drafts, { id, version }) =>
  drafts.find((each) => each.pack === id && each.stored?.version === version);

/** @type {(game: string, draft: Unsaved) => boolean} No other tab has changed or removed it. */
export function isUntouched(game, { key, pack, revision }) {
  if (key.startsWith(OLD)) return !!oldDrafts(game)[pack];
  return inStorage(placeOf(game, key))?.revision === revision;
}

/**
 * Write a draft, under a new key if another tab has used its own. Returns it as it now stands.
 * @type {(game: string, draft: Unsaved) => Unsaved}
 */
export function keepUnsaved(game, draft) {
  const isOwn = !draft.key.startsWith(OLD) && isUntouched(game, draft);
  abandon(placeOf(game, draft.key));
  const placed = isOwn ? draft : { ...draft, key: randomHex(), revision: undefined };
  const written = { ...placed, revision: randomHex(), at: Date.now() };
  sendCopy(placeOf(game, placed.key), written);
  if (!remember(placeOf(game, placed.key), written)) {
    // What the page holds must name the revision that storage still has.
    written.revision = /** @type {string} */ (placed.revision);
  } else if (!isOwn) dropUnsaved(game, draft);
  return written;
}

/** @type {(game: string, draft: Unsaved) => void} What another tab has made of it stays. */
export function dropUnsaved(game, draft) {
  abandon(placeOf(game, draft.key));
  if (!isUntouched(game, draft)) return;
  sendCopy(placeOf(game, draft.key), null);
  if (!draft.key.startsWith(OLD)) erase(placeOf(game, draft.key));
  else remember(`workshop.${game}`, { ...oldDrafts(game), [draft.pack]: undefined });
}

/**
 * Bring drafts back from the server if storage was erased, and then bring its copies up to date.
 * @param {string[]} games
 */
export async function syncCopies(games) {
  const copies = await fetchCopies();
  if (!copies) return;
  const wasErased = !recall(HAS_COPIES, false);
  let isWhole = true;
  for (const game of games) {
    const here = new Map(unsavedDrafts(game).map((draft) => [placeOf(game, draft.key), draft]));
    for (const [place, copy] of Object.entries(copies)) {
      if (here.has(place) || !place.startsWith(placeOf(game, ""))) continue;
      const key = copy.key.startsWith(OLD) ? randomHex() : copy.key;
      const restored = { ...copy, key, revision: undefined };
      if (wasErased) isWhole = remember(placeOf(game, key), restored) && isWhole;
      else sendCopy(place, null);
    }
    for (const [place, draft] of here)
      if (!copies[place] || (copies[place].at ?? 0) < (draft.at ?? 0)) sendCopy(place, draft);
  }
  if (isWhole) remember(HAS_COPIES, true);
}

/** @type {(game: string, draft: Unsaved) => boolean} Storage refused it, so it ends with the page. */
export const isAtRisk = (game, { key }) => refusedKeys(DRAFTS).includes(placeOf(game, key));

export const isAnyAtRisk = () => refusedKeys(DRAFTS).length > 0;

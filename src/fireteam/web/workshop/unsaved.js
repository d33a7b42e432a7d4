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
  if (!draft.key.startsWith(OLD)) erase(placeOf(game, draft.key));
  else remember(`workshop.${game}`, { ...oldDrafts(game), [draft.pack]: undefined });
}

/** @type {(game: string, draft: Unsaved) => boolean} Storage refused it, so it ends with the page. */
export const isAtRisk = (game, { key }) => refusedKeys(DRAFTS).includes(placeOf(game, key));

export const isAnyAtRisk = () => refusedKeys(DRAFTS).length > 0;

/** What happened while the player was away: how far she had seen, and what changed after that. */

import { readStored, writeStored } from "../../lib/storage.js";
import { button, div, html } from "../../ui/elements.js";
import { changesBetween } from "./changes.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { TableScreen } from "../screen.js"
 * @import { Update } from "messages/server"
 *
 * @typedef {{seen: Update, missed: Update[]}} Absence The last frame that she saw, and the rest.
 */

const GAMES_REMEMBERED = 200;

/** @returns {[id: string, seq: number][]} The most recent last. */
const lastSeen = () => readStored("seen", []);

/** @type {(id: string) => number | undefined} Undefined if this browser has never shown the game. */
export const seenSeq = (id) => lastSeen().find(([each]) => each === id)?.[1];

/** @type {(id: string, seq: number) => void} */
export function markSeen(id, seq) {
  const others = lastSeen().filter(([each]) => each !== id);
  writeStored("seen", [...others, [id, seq]].slice(-GAMES_REMEMBERED));
}

/**
 * A player has also seen everything up to her own last command, on whatever device she gave it.
 * @type {(log: Update[], seq: number, seats: string[]) => Absence | null}
 */
export function absenceSince(log, seq, seats) {
  const index = log.findLastIndex((frame) => frame.seq <= seq || seats.includes(frame.by ?? ""));
  const missed = log.slice(index + 1).filter(({ events }) => events.length > 0);
  return index >= 0 && missed.length ? { seen: log[index], missed } : null;
}

/** @type {(screen: TableScreen, absence: Absence, actions: {watch(): unknown, dismiss(): unknown}) => Child} */
export function absenceView(screen, { seen, missed }, { watch, dismiss }) {
  const last = missed[missed.length - 1];
  const changed = changesBetween(screen, seen, last);
  const steps = `${missed.length} ${missed.length === 1 ? "step was" : "steps were"} played.`;
  return [
    html("h2", {}, "While you were away"),
    html("p", {}, [steps, ...(changed.length ? changed : ["Nobody was hurt."])].join(" ")),
    div(
      "row",
      button("Watch it", watch, { class: "small primary" }),
      button("Dismiss", dismiss, { class: "small" }),
    ),
  ];
}

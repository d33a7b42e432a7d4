/**
 * Which puzzles this browser has solved, and on which days it solved a daily one.
 *
 * Each fact has a key of its own, so that two tabs never overwrite each other's.
 */

import { readStored, storedKeys, writeStored } from "../../lib/storage.js";
import { redraw } from "../../ui/redraw.js";

/** @import { ShippedPuzzle } from "messages/server" */

/**
 * @typedef {"tried" | "helped" | "solved with help" | "solved"} Mark "helped" means that a hint or
 *   the solution has been seen.
 */

const DAY_MILLISECONDS = 86_400_000;
const MIDNIGHT_CHECK_MILLISECONDS = 30_000;
const DAILY = "daily.";

/** Days since 1 January 1970, by the date on this device's clock. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MILLISECONDS;
}

/** @type {(puzzles: ShippedPuzzle[], game: string, day: number) => ShippedPuzzle | undefined} */
export function dailyPuzzle(puzzles, game, day) {
  const own = puzzles.filter((puzzle) => puzzle.game === game);
  return own.find((puzzle) => puzzle.day === day % own.length);
}

/** @type {(id: string) => Mark | null} */
export const markOf = (id) => readStored(`puzzle.${id}`, null);

/** @param {string} id */
export const isSolved = (id) => markOf(id) === "solved" || markOf(id) === "solved with help";

/** @type {(id: string, event: "tried" | "helped" | "solved") => void} The first solving stands. */
export function record(id, event) {
  if (isSolved(id)) return;
  const wasHelped = markOf(id) === "helped";
  if (!wasHelped) writeStored(`puzzle.${id}`, event);
  else if (event === "solved") writeStored(`puzzle.${id}`, "solved with help");
}

/** @type {(game: string, day: number) => boolean} */
export const isDailySolved = (game, day) => readStored(`${DAILY}${day}.${game}`, false);

/**
 * Count a solved puzzle towards the streak, if it is today's, or was when it was opened yesterday.
 * @type {(puzzles: ShippedPuzzle[], solved: ShippedPuzzle, openedOn: number) => boolean}
 */
export function recordIfDaily(puzzles, solved, openedOn) {
  const days = openedOn === today() - 1 ? [today(), openedOn] : [today()];
  const day = days.find((each) => dailyPuzzle(puzzles, solved.game, each)?.id === solved.id);
  if (day !== undefined) writeStored(`${DAILY}${day}.${solved.game}`, true);
  return day !== undefined;
}

/** The days on which a daily puzzle of any game was solved. */
export const solvedDays = () =>
  new Set(storedKeys(DAILY).map((key) => Number.parseInt(key.slice(DAILY.length), 10)));

/** Days in a row, up to today or yesterday. After a journey west, the last may be tomorrow. */
export function streak() {
  const days = solvedDays();
  const last = [today() + 1, today(), today() - 1].find((day) => days.has(day));
  let length = 0;
  while (last !== undefined && days.has(last - length)) length += 1;
  return length;
}

/**
 * The first that is not solved, after the current one and then from the beginning.
 * @template {{id: string}} Puzzle
 * @param {Puzzle[]} puzzles
 * @param {string} [current]
 */
export function nextUnsolved(puzzles, current) {
  const after = puzzles.findIndex(({ id }) => id === current) + 1;
  const inTurn = [...puzzles.slice(after), ...puzzles.slice(0, after)];
  return inTurn.find(({ id }) => id !== current && !isSolved(id));
}

// What is shown changes in another tab, on the page that Back leaves, and at midnight.
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, redraw);
setInterval(redraw, MIDNIGHT_CHECK_MILLISECONDS);

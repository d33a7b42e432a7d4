/** Where a puzzle stands among others: its title, what solving it counts for, and what comes next. */

import { request } from "../../lib/api.js";
import {
  dailyPuzzle,
  nextUnsolved,
  record,
  recordIfDaily,
  streak,
  today,
} from "../../lobby/puzzles/progress.js";
import { GameSearch } from "../../lobby/puzzles/search.js";

/** @import { ShippedPuzzle } from "messages/server" */

/**
 * @typedef {object} Series
 * @property {string} title
 * @property {string} list The address of the page that lists it.
 * @property {() => string} recordSolved Returns a sentence on the streak, if it counted for that.
 * @property {(side: string) => Promise<string>} next An unsolved puzzle's address, or the list's.
 */

/** @type {(id: string, gameId: string) => Series} */
function ownSeries(id, gameId) {
  const list = `/puzzles/from/${gameId}`;
  return {
    title: "From your game",
    list,
    recordSolved() {
      record(id, "solved");
      return "";
    },
    async next(side) {
      const search = new GameSearch(gameId, [side]);
      await search.run();
      const next = nextUnsolved(search.puzzles ?? [], id);
      return next ? `/puzzles/${next.id}` : list;
    },
  };
}

/** @type {(puzzle: ShippedPuzzle, all: ShippedPuzzle[]) => Series} */
function shippedSeries(puzzle, all) {
  const { id, game, number, grade } = puzzle;
  const openedOn = today();
  const isDaily = dailyPuzzle(all, game, openedOn) === puzzle;
  return {
    title: `${isDaily ? "Today's puzzle" : `Puzzle ${number}`} · grade ${grade}`,
    list: "/puzzles",
    recordSolved() {
      record(id, "solved");
      if (!recordIfDaily(all, puzzle, openedOn)) return "";
      return streak() > 1 ? `Your streak is ${streak()} days.` : "Your streak has begun.";
    },
    async next() {
      // A daily puzzle can be of any grade, so the easiest one left follows it.
      const others = all.filter((each) => each.game === game && !(isDaily && each === puzzle));
      const next = nextUnsolved(others, id);
      return next ? `/puzzles/${next.id}` : "/puzzles";
    },
  };
}

/** @type {(id: string) => Promise<Series>} */
export async function seriesOf(id) {
  /** @type {ShippedPuzzle[]} */
  const shipped = await request("GET", "/api/puzzles");
  const puzzle = shipped.find((each) => each.id === id);
  return puzzle ? shippedSeries(puzzle, shipped) : ownSeries(id, id.split(".")[0]);
}

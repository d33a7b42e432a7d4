/** This browser's results against the levels of the ladder, and the level to play next. */

import { levelOf } from "../new-game/bot-names.js";
import { HUMAN } from "../new-game/seating.js";
import { outcomeOf, ownSide } from "./own-games.js";

/**
 * @import { Bots } from "../new-game/bot-names.js"
 * @import { ListedGame, Outcome } from "./own-games.js"
 */

/** @typedef {{level: number, outcome: Outcome}} Result Levels are counted from 0. */

export const SUGGESTION_RULE =
  "Win, and the suggested level goes up. Lose twice in a row, and it goes down.";
const FIRST_LEVEL = 1;

/**
 * Undefined unless every opposing seat has the same level, and no bot is on the player's side.
 * @type {(game: ListedGame, bots: Bots) => Bots["levels"][number] | undefined}
 */
function opposingLevel(game, bots) {
  const { seats, sides } = game;
  const isOwn = (/** @type {string} */ seat) => sides[seat] === ownSide(game);
  if (Object.keys(seats).some((seat) => isOwn(seat) && seats[seat] !== HUMAN)) return undefined;
  const levels = Object.keys(seats).flatMap((seat) =>
    isOwn(seat) ? [] : [levelOf(bots, seats[seat])],
  );
  return levels.every((level) => level === levels[0]) ? levels[0] : undefined;
}

/**
 * Of whole games that this browser played against one level, the earliest first.
 * @type {(games: ListedGame[], game: string, bots: Bots) => Result[]}
 */
export function resultsIn(games, game, bots) {
  const counted = games.filter((each) => each.game === game && each.counts_as_result);
  return counted
    .sort((one, other) => one.updated - other.updated)
    .flatMap((each) => {
      const [outcome, level] = [outcomeOf(each), opposingLevel(each, bots)];
      return outcome && level ? [{ level: bots.levels.indexOf(level), outcome }] : [];
    });
}

/**
 * A win against an easier level than the suggested one, or a loss to a harder, changes nothing.
 * @type {(results: Result[], levels: number) => number}
 */
export function suggestedLevel(results, levels) {
  let [suggested, losses] = [FIRST_LEVEL, 0];
  for (const { level, outcome } of results) {
    if (outcome === "lost" ? level > suggested : level < suggested) continue;
    losses = outcome === "lost" ? losses + 1 : 0;
    if (outcome === "won") suggested = Math.min(level + 1, levels - 1);
    if (losses === 2) [suggested, losses] = [Math.max(suggested - 1, 0), 0];
  }
  return suggested;
}

/** @type {(results: Result[], level: number) => Record<Outcome, number>} */
export function recordAt(results, level) {
  const record = { won: 0, drawn: 0, lost: 0 };
  for (const result of results) if (result.level === level) record[result.outcome] += 1;
  return record;
}

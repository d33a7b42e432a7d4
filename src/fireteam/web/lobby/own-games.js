/** The games that this browser has made, played or watched, and its own part in each. */

import { request } from "../lib/api.js";
import { rememberedGames } from "../lib/seat-tokens.js";
import { HUMAN } from "../new-game/seating.js";

/** @import { BrowserGame, GameSummary } from "messages/server" */

/**
 * @typedef {GameSummary & {secrets?: BrowserGame, fetched: number}} ListedGame `fetched` is when
 *   its clock was read, in milliseconds since 1970.
 * @typedef {"won" | "drawn" | "lost"} Outcome
 */

const IDS_PER_REQUEST = 100;

/** @type {(queries: string[], remembered: BrowserGame[]) => Promise<ListedGame[]>} */
async function fetchSummaries(queries, remembered) {
  const secrets = new Map(remembered.map((each) => [each.id, each]));
  /** @type {GameSummary[][]} */
  const pages = await Promise.all(queries.map((query) => request("GET", `/api/games${query}`)));
  const unique = new Map(pages.flat().map((game) => [game.id, game]));
  return [...unique.values()]
    .map((game) => ({ ...game, secrets: secrets.get(game.id), fetched: Date.now() }))
    .sort((one, other) => other.updated - one.updated);
}

/**
 * The most recently played first.
 * @param {boolean} [withOthers] Adds other people's games, which only the server's owner is given.
 */
export async function fetchGames(withOthers) {
  const remembered = await rememberedGames();
  const ids = remembered.map(({ id }) => id);
  const queries = withOthers ? [""] : [];
  while (ids.length) queries.push(`?ids=${ids.splice(0, IDS_PER_REQUEST)}`);
  return fetchSummaries(queries, remembered);
}

/** @type {(id: string) => Promise<ListedGame | undefined>} Whether or not this browser has opened it. */
export const fetchGame = async (id) =>
  (await fetchSummaries([`?ids=${id}`], await rememberedGames()))[0];

/** @param {ListedGame} game */
export const peopleSeats = ({ seats }) =>
  Object.keys(seats).filter((seat) => seats[seat] === HUMAN);

/** @param {ListedGame} game Whether one browser has all the people's seats. */
export const isAtOneScreen = (game) => game.one_screen || peopleSeats(game).length === 1;

/**
 * A browser that made a game but never loaded its table has a link, and has taken no seat yet.
 * @param {ListedGame} game
 */
export function unopenedToken(game) {
  const { secrets } = game;
  return !secrets?.token && isAtOneScreen(game) ? secrets?.tokens[peopleSeats(game)[0]] : undefined;
}

/** @param {ListedGame} game */
export const ownSeats = (game) =>
  unopenedToken(game) ? peopleSeats(game) : (game.secrets?.seats ?? []);

/** @param {ListedGame} game */
export const ownSides = (game) => [...new Set(ownSeats(game).map((seat) => game.sides[seat]))];

/** @param {ListedGame} game Undefined for a spectator, and for a browser that plays both sides. */
export function ownSide(game) {
  const sides = ownSides(game);
  return sides.length === 1 ? sides[0] : undefined;
}

/** @param {ListedGame} game */
export const isOwnTurn = (game) => ownSeats(game).some((seat) => game.deciders.includes(seat));

/** @type {(game: ListedGame) => Outcome | undefined} */
export function outcomeOf(game) {
  const side = ownSide(game);
  if (!side || !game.winner) return undefined;
  if (game.winner === "draw") return "drawn";
  return game.winner === side ? "won" : "lost";
}

/** @type {(game: ListedGame, side: string) => string[]} */
export const seatsOf = ({ sides }, side) =>
  Object.keys(sides).filter((seat) => sides[seat] === side);

/** @param {ListedGame} game */
export const sidesIn = ({ sides, status }) => [
  ...new Set([...Object.keys(status?.score ?? {}), ...Object.values(sides)]),
];

/** This browser's games and their secrets. The server remembers them, and knows it by a cookie. */

import { request } from "../kit/api.js";
import { recall, remember } from "../kit/storage.js";

/**
 * @typedef {import("../types/server.js").Tickets} Tickets
 * @typedef {import("../types/server.js").Remembered} Remembered
 * @typedef {import("../types/server.js").Remember} Remember
 */

/**
 * Add a game, and any secrets of it, to this browser's.
 * @type {(id: string, secrets?: Remember) => Promise<Remembered>}
 */
const keep = (id, secrets = {}) => request("PUT", `/api/browser/games/${id}`, { body: secrets });

/**
 * Version 0.1 kept secrets in local storage. Each is removed from there once the server has it.
 * @param {string} [only] One game's id.
 */
async function migrate(only) {
  /** @type {Record<string, {token?: string, host?: string, links?: Record<string, string>}>} */
  const stored = recall("games", {});
  for (const [id, { token, host, links }] of Object.entries(stored)) {
    if (only && id !== only) continue;
    const invitations = Object.values(links ?? {}).map((link) => link.split("#")[1]);
    const settled = await keep(id, { token, host, invitations }).then(
      ({ kept }) => kept,
      // Even an unknown game stays: another data folder on this port may have it.
      () => false,
    );
    if (settled) remember("games", { ...recall("games", {}), [id]: undefined });
  }
}

/** Every game that this browser has made, played or watched. */
export async function rememberedGames() {
  await migrate();
  /** @type {Remembered[]} */
  const games = [];
  /** @type {number | null} */
  let skip = 0;
  while (skip !== null) {
    /** @type {import("../types/server.js").BrowserGames} */
    const page = await request("GET", `/api/browser/games?skip=${skip}`);
    games.push(...page.games);
    skip = page.next;
  }
  return games;
}

/**
 * Where to go for a new game's table.
 * @param {Tickets} tickets
 * @param {string} [seat] The one to sit in; the first by default.
 */
export const tableAddress = ({ id, tokens }, seat = Object.keys(tokens)[0]) =>
  `/games/${id}${seat in tokens ? `#${tokens[seat]}` : ""}`;

/** @type {(tickets: Tickets, seat?: string) => void} */
export const sitDown = (tickets, seat) => location.assign(tableAddress(tickets, seat));

/** The id of the game that this page shows. */
export const gameId = () => location.pathname.split("/")[2];

/** Have this tab's seat remembered, and get all that the browser has of its game. */
export const ownTickets = () => keep(gameId(), { token: history.state?.token });

/**
 * This tab's token: its link's, or else that of the seat that the browser took last.
 *
 * It moves out of the address, which people copy to invite spectators, and into the tab's history,
 * so that two tabs can hold different seats.
 * @returns {Promise<string | undefined>} It fails if the server cannot be asked.
 */
export async function takeToken() {
  const linked = location.hash.slice(1) || history.state?.token;
  history.replaceState({ ...history.state, token: linked }, "", location.pathname);
  await migrate(gameId());
  // A link is enough to play, even if the server cannot remember it just now.
  const tickets = await ownTickets().catch((error) => (linked ? null : Promise.reject(error)));
  const token = linked ?? tickets?.token ?? undefined;
  history.replaceState({ ...history.state, token }, "");
  return token;
}

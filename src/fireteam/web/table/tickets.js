/** The secrets of the games that this browser has a part in. */

import { recall, remember } from "../kit/storage.js";

/**
 * @typedef {import("../types/server.js").Tickets} Tickets
 * @typedef {object} Kept
 * @property {string} [token] That of the seat last played here.
 * @property {string} [host]
 * @property {boolean} [invited] Whether the links have been put before the host.
 * @property {string} [watch] The spectators' link, at an address that others can reach.
 * @property {Record<string, string>} [links] Those that a host has to give out, by seat.
 */

/** @returns {Record<string, Kept | undefined>} */
const all = () => recall("games", {});

/** Newest first. */
export const knownGames = () => Object.keys(all()).reverse();

/** @param {string} id */
export const kept = (id) => all()[id] ?? {};

/** @type {(id: string, changes: Kept) => void} */
export function keep(id, changes) {
  remember("games", { ...all(), [id]: { ...kept(id), ...changes } });
}

/** @param {string} id */
export function forget(id) {
  remember("games", { ...all(), [id]: undefined });
}

/**
 * Keep a new game's secrets and go to its table.
 * @param {Tickets} tickets
 * @param {string} [seat] The one to sit in; the first by default.
 */
export function sitDown({ id, tokens, links, watch, host }, seat = Object.keys(tokens)[0]) {
  keep(id, { links, watch, ...(host && { host }) });
  location.assign(`/games/${id}${seat in tokens ? `#${tokens[seat]}` : ""}`);
}

/** The id of the game that this page shows. */
export const gameId = () => location.pathname.split("/")[2];

/**
 * This tab's secret. It moves out of the address, which people copy to invite spectators, and
 * into the tab's history, so that two tabs can hold different seats.
 * @param {string} id
 * @returns {string | undefined}
 */
export function takeToken(id) {
  const token = location.hash.slice(1) || history.state?.token || kept(id).token;
  history.replaceState({ token }, "", location.pathname);
  return token;
}

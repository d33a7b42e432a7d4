/** This browser's games and their secrets. The server remembers them, and knows it by a cookie. */

import { dialogButtons, openDialog } from "../ui/dialogs.js";
import { button, html } from "../ui/elements.js";
import { request } from "./api.js";
import { readStored, writeStored } from "./storage.js";

/** @import { BrowserGames, SaveSecretsRequest, BrowserGame, GameLinks } from "messages/server" */

/** On a campaign's page, what is said here of a game holds for that campaign. */
const KIND = location.pathname.startsWith("/campaigns/") ? "campaigns" : "games";

/**
 * Add a game, and any secrets of it, to this browser's.
 * @type {(id: string, secrets?: SaveSecretsRequest) => Promise<BrowserGame>}
 */
const rememberGame = (id, secrets = {}) =>
  request("PUT", `/api/browser/${KIND}/${id}`, { body: secrets });

/**
 * Version 0.1 kept secrets in local storage. Each is removed from there once the server has it.
 * @param {string} [only] One game's id.
 */
async function migrate(only) {
  /** @type {Record<string, {token?: string, host?: string, links?: Record<string, string>}>} */
  const stored = readStored("games", {});
  for (const [id, { token, host, links }] of Object.entries(stored)) {
    if (only && id !== only) continue;
    const invitations = Object.values(links ?? {}).map((link) => link.split("#")[1]);
    const isOnServer = await rememberGame(id, { token, host, invitations }).then(
      ({ kept }) => kept,
      // Even an unknown game stays: another data folder on this port may have it.
      () => false,
    );
    if (isOnServer) writeStored("games", { ...readStored("games", {}), [id]: undefined });
  }
}

/** Every game that this browser has made, played or watched. */
export async function rememberedGames() {
  await migrate();
  /** @type {BrowserGame[]} */
  const games = [];
  /** @type {number | null} */
  let skip = 0;
  while (skip !== null) {
    /** @type {BrowserGames} */
    const page = await request("GET", `/api/browser/games?skip=${skip}`);
    games.push(...page.games);
    skip = page.next;
  }
  return games;
}

/**
 * Where to go for a new game's table.
 * @param {GameLinks} links
 * @param {string} [seat] The one to sit in; the first by default.
 */
export const tableAddress = ({ id, tokens }, seat = Object.keys(tokens)[0]) =>
  `/games/${id}${seat in tokens ? `#${tokens[seat]}` : ""}`;

/** @type {(links: GameLinks, seat?: string) => void} */
export const goToTable = (links, seat) => location.assign(tableAddress(links, seat));

/** The id of the game that this page shows. */
export const gameId = () => location.pathname.split("/")[2];

/** Ask the server to remember this tab's seat. It replies with this browser's secrets for the game. */
export const ownSecrets = () => rememberGame(gameId(), { token: history.state?.token });

/**
 * A host who opens a friend's link to check it must not take her seat, nor start her clock.
 * @type {(token: string) => Promise<boolean>}
 */
async function wantsSeatOf(token) {
  const known = await rememberGame(gameId()).catch(() => null);
  if (!known?.token || known.seats.some((seat) => known.tokens[seat] === token)) return true;
  const isInvitation = Object.values(known.tokens).includes(token);
  const text = isInvitation
    ? "This link works, and is for a friend's seat. Send it to them."
    : "This browser already has a seat in this game, and this link is not for that one.";
  const answer = await openDialog(
    "Another player's link",
    (/** @type {(answer?: boolean) => void} */ close) => [
      html("p", {}, text),
      dialogButtons(
        button("Play that seat here", () => close(true)),
        button("Go to my seat", () => close(), { class: "primary", autofocus: true }),
      ),
    ],
  );
  return answer === true;
}

/**
 * This tab's token: its link's, or else that of the seat that the browser took last.
 *
 * It moves out of the address, which people copy to invite spectators, and into the tab's history,
 * so that two tabs can hold different seats.
 * @returns {Promise<string | undefined>} It fails if the server cannot be asked.
 */
export async function takeToken() {
  await migrate(gameId());
  const given = location.hash.slice(1);
  const linked = given && (await wantsSeatOf(given)) ? given : history.state?.token;
  history.replaceState({ ...history.state, token: linked }, "", location.pathname);
  // A link is enough to play, even if the server cannot remember it just now.
  const secrets = await ownSecrets().catch((error) => (linked ? null : Promise.reject(error)));
  const token = linked ?? secrets?.token ?? undefined;
  history.replaceState({ ...history.state, token }, "");
  return token;
}

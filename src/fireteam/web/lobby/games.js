/** The list of this browser's games or, for the server's owner, of all of them. */

import { attempt, request } from "../kit/api.js";
import { confirmed } from "../kit/dialogs.js";
import { button, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { rememberedGames, sitDown } from "../table/tickets.js";
import { HUMAN, playerName } from "./seating.js";

/**
 * @typedef {import("../types/server.js").Catalog} Catalog
 * @typedef {import("../types/server.js").Summary} Summary
 * @typedef {Summary & {tickets?: import("../types/server.js").Remembered}} Listed
 */

const IDS_A_REQUEST = 100;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * The most recently played first.
 * @param {Catalog} catalog
 * @returns {Promise<Listed[]>}
 */
export async function fetchGames({ owner }) {
  const remembered = new Map((await rememberedGames()).map((each) => [each.id, each]));
  const ids = [...remembered.keys()];
  const queries = owner ? [""] : [];
  while (!owner && ids.length) queries.push(`?ids=${ids.splice(0, IDS_A_REQUEST)}`);
  const pages = await Promise.all(queries.map((query) => request("GET", `/api/games${query}`)));
  const games = pages.flat().map((game) => ({ ...game, tickets: remembered.get(game.id) }));
  return games.sort((one, other) => other.updated - one.updated);
}

/** @type {(game: Listed, row: HTMLElement) => Promise<void>} */
async function remove({ id, tickets }, row) {
  const text = "It is deleted for every player, and cannot be brought back.";
  if (!(await confirmed("Delete this game?", text, "Delete"))) return;
  if (!(await attempt(() => request("DELETE", `/api/games/${id}`, { token: tickets?.host }))))
    return;
  row.remove();
}

/**
 * The owner gets back into a game whose secret this browser never had, or has lost.
 * @type {(id: string, seat: string) => Promise<void>}
 */
async function reclaim(id, seat) {
  const text = "This browser does not hold the seat. Any other that does will lose it.";
  if (!(await confirmed("Resume in this browser?", text, "Resume here"))) return;
  const body = { player: HUMAN };
  await attempt(async () =>
    sitDown(await request("PUT", `/api/games/${id}/seats/${seat}`, { body })),
  );
}

/** @type {(summary: Listed, catalog: Catalog) => HTMLElement} */
function gameRow(summary, { games, owner }) {
  const { id, seats, winner, deciders } = summary;
  const game = games.find((offered) => offered.id === summary.game);
  const names = Object.assign({}, ...(game?.packs.map((pack) => pack.names) ?? []));
  /** @param {string} seat */
  const name = (seat) => names[seat] ?? seat;
  const people = Object.keys(seats).filter((seat) => seats[seat] === HUMAN);
  const players = Object.entries(seats).map(([seat, player]) =>
    player === HUMAN ? name(seat) : `${name(seat)} (${playerName(player)})`,
  );
  const outcome = winner === "draw" ? "a draw" : `won by ${name(winner ?? "")}`;
  const standing = winner ? outcome : `${deciders.map(name).join(" or ")} to play`;
  const details = [when.format(1000 * summary.updated), `${summary.pack} pack`];
  if (summary.real_dice) details.push("real dice");
  const { tickets } = summary;
  const alone = people.length === 1 || summary.one_screen;
  // A game that was made here has a link that was never opened, if its table never loaded.
  const token = tickets?.token ?? (alone ? tickets?.tokens[people[0]] : undefined);
  const table = `/games/${id}${token && !tickets?.token ? `#${token}` : ""}`;
  /** @type {HTMLElement} */
  const row = html(
    "li",
    {},
    html("img", { src: `/static/boards/${summary.game}/cover.svg`, alt: "" }),
    html(
      "div",
      {},
      html("b", {}, summary.title ?? game?.title, ": ", standing),
      html("div", {}, players.join(", ")),
      html("small", {}, details.join(" · ")),
    ),
    html(
      "div",
      { class: "row" },
      owner && alone && !token && !winner
        ? button("Resume", () => reclaim(id, people[0]), { class: "primary" })
        : html(
            "a",
            { class: token && !winner ? "button primary" : "button", href: table },
            winner ? "Open" : token ? "Resume" : "Watch",
          ),
      html("a", { class: "button", href: `/games/${id}/replay` }, "Replay"),
      html(
        "a",
        {
          class: "button",
          href: `/api/games/${id}/file`,
          download: true,
          "aria-label": "Download",
        },
        icon("download"),
      ),
      (owner || !!tickets?.host) &&
        button(icon("trash"), () => remove(summary, row), { "aria-label": "Delete" }),
    ),
  );
  return row;
}

/** @type {(summaries: Listed[], catalog: Catalog) => HTMLElement} */
export function gameList(summaries, catalog) {
  return html(
    "ul",
    { class: "game-list" },
    summaries.map((summary) => gameRow(summary, catalog)),
  );
}

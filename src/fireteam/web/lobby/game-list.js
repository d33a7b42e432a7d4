/** The list of this browser's games or, for the server's owner, of all of them. */

import { request } from "../lib/api.js";
import { goToTable, rememberedGames } from "../lib/seat-tokens.js";
import { botName } from "../new-game/bot-names.js";
import { HUMAN } from "../new-game/seating.js";
import { askToConfirm } from "../ui/dialogs.js";
import { button, div, html, linkButton } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../ui/redraw.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { Catalog, BrowserGame, GameSummary } from "messages/server"
 */

/** @typedef {GameSummary & {secrets?: BrowserGame}} ListedGame */

const IDS_PER_REQUEST = 100;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @type {ListedGame[] | undefined} The most recently played first; undefined until fetched. */
export let listedGames;

/** @param {Catalog} catalog */
export async function fetchGames({ owner }) {
  const remembered = new Map((await rememberedGames()).map((each) => [each.id, each]));
  const ids = [...remembered.keys()];
  const queries = owner ? [""] : [];
  while (!owner && ids.length) queries.push(`?ids=${ids.splice(0, IDS_PER_REQUEST)}`);
  const pages = await Promise.all(queries.map((query) => request("GET", `/api/games${query}`)));
  const games = pages.flat().map((game) => ({ ...game, secrets: remembered.get(game.id) }));
  listedGames = games.sort((one, other) => other.updated - one.updated);
  redraw();
}

/** @param {ListedGame} game */
async function remove({ id, secrets }) {
  const text = "It is deleted for every player, and cannot be brought back.";
  if (!(await askToConfirm("Delete this game?", text, "Delete"))) return;
  if (await withErrorToast(() => request("DELETE", `/api/games/${id}`, { token: secrets?.host })))
    listedGames = listedGames?.filter((game) => game.id !== id);
}

/**
 * The owner gets back into a game whose secret this browser never had, or has lost.
 * @type {(id: string, seat: string) => Promise<void>}
 */
async function reclaim(id, seat) {
  const text = "This browser does not hold the seat. Any other that does will lose it.";
  if (!(await askToConfirm("Resume in this browser?", text, "Resume here"))) return;
  const body = { player: HUMAN };
  await withErrorToast(async () =>
    goToTable(await request("PUT", `/api/games/${id}/seats/${seat}`, { body })),
  );
}

/** @type {(summary: ListedGame, catalog: Catalog) => VNode} */
function gameRow(summary, { games, owner }) {
  const { id, seats, winner, deciders } = summary;
  const game = games.find((offered) => offered.id === summary.game);
  const names = Object.assign({}, ...(game?.packs.map((pack) => pack.names) ?? []));
  /** @param {string} seat */
  const name = (seat) => names[seat] ?? seat;
  const people = Object.keys(seats).filter((seat) => seats[seat] === HUMAN);
  const players = Object.entries(seats).map(([seat, player]) =>
    player === HUMAN ? name(seat) : `${name(seat)} (${botName(player)})`,
  );
  const outcome = winner === "draw" ? "a draw" : `won by ${name(winner ?? "")}`;
  const status = winner ? outcome : `${deciders.map(name).join(" or ")} to play`;
  const details = [when.format(1000 * summary.updated), `${summary.pack} pack`];
  if (summary.real_dice) details.push("real dice");
  const { secrets } = summary;
  const alone = people.length === 1 || summary.one_screen;
  // If this browser made the game but never loaded its table, it has a link but has taken no seat.
  const token = secrets?.token ?? (alone ? secrets?.tokens[people[0]] : undefined);
  const table = `/games/${id}${token && !secrets?.token ? `#${token}` : ""}`;
  const opening = winner ? "Open" : token ? "Resume" : "Watch";
  return html(
    "li",
    { key: id },
    html("img", { src: `/static/boards/${summary.game}/cover.svg`, alt: "" }),
    html(
      "div",
      {},
      html("b", {}, summary.title ?? game?.title, ": ", status),
      html("div", {}, players.join(", ")),
      html("small", {}, details.join(" · ")),
    ),
    div(
      "row",
      owner && alone && !token && !winner
        ? button("Resume", () => reclaim(id, people[0]), { class: "primary" })
        : linkButton(opening, table, token && !winner ? "primary" : undefined),
      linkButton("Replay", `/games/${id}/replay`),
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
      (owner || !!secrets?.host) &&
        button(icon("trash"), () => remove(summary), { "aria-label": "Delete" }),
    ),
  );
}

/** @type {(summaries: ListedGame[], catalog: Catalog) => VNode} */
export function gameList(summaries, catalog) {
  return html(
    "ul",
    { class: "game-list" },
    summaries.map((summary) => gameRow(summary, catalog)),
  );
}

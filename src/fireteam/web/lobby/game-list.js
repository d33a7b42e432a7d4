/** The list of games that a page shows, kept up to date, and what can be done with each. */

import { asRequestError, request } from "../lib/api.js";
import { goToTable } from "../lib/seat-tokens.js";
import { HUMAN } from "../new-game/seating.js";
import { askToConfirm } from "../ui/dialogs.js";
import { button, html, linkButton } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon, iconButton } from "../ui/icons.js";
import { redraw } from "../ui/redraw.js";
import { gameRow, tableLink } from "./game-row.js";
import { fetchGames, isAtOneScreen, isOwnTurn, ownSeats, peopleSeats } from "./own-games.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { ListedGame } from "./own-games.js"
 * @import { Catalog } from "messages/server"
 */

const REFRESH_MILLISECONDS = 30_000;

/** @type {ListedGame[] | undefined} The most recently played first; undefined until fetched. */
export let listedGames;

/**
 * Fetch the games now, whenever the player comes back to the page, and while another is to play.
 * @param {boolean} withOthers As in `fetchGames`.
 */
export async function watchGames(withOthers) {
  const refresh = async () => {
    listedGames = await fetchGames(withOthers);
    redraw();
  };
  // The list that is already shown stays if the server cannot be reached.
  const refreshIfSeen = () => document.hidden || refresh().catch(asRequestError);
  const mayChange = (/** @type {ListedGame} */ game) =>
    !game.winner && (game.clock || !isOwnTurn(game));
  addEventListener("visibilitychange", refreshIfSeen);
  setInterval(() => listedGames?.some(mayChange) && refreshIfSeen(), REFRESH_MILLISECONDS);
  setInterval(() => listedGames?.some(({ clock }) => clock?.running) && redraw(), 1000);
  await refresh();
}

/**
 * Games in progress come first: those in which a person waits for this browser, then the others in
 * which it is to play.
 * @param {ListedGame[]} games
 */
export function mostUrgentFirst(games) {
  /** @param {ListedGame} game */
  const urgency = (game) =>
    game.winner ? 0 : 1 + (isOwnTurn(game) ? 2 - +isAtOneScreen(game) : 0);
  return [...games].sort((one, other) => urgency(other) - urgency(one));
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

/** @type {(game: ListedGame, catalog: Catalog) => VNode} */
function openButton(game, { owner }) {
  if (game.winner) return linkButton("Open", tableLink(game), "opens");
  if (ownSeats(game).length)
    return linkButton("Resume", tableLink(game), isOwnTurn(game) ? "opens primary" : "opens");
  const [seat] = peopleSeats(game);
  if (owner && seat && isAtOneScreen(game))
    return button("Resume", () => reclaim(game.id, seat), { class: "opens" });
  return linkButton("Watch", tableLink(game), "opens");
}

/** @type {(game: ListedGame, catalog: Catalog) => Child} */
function otherButtons(game, { owner }) {
  const { id, winner, secrets } = game;
  const download = { href: `/api/games/${id}/file`, download: true, title: "Download" };
  return [
    linkButton("Replay", `/games/${id}/replay`, "quiet"),
    !!winner && linkButton("Puzzles", `/puzzles/from/${id}`, "quiet"),
    html("a", { class: "button quiet", "aria-label": "Download", ...download }, icon("download")),
    (owner || !!secrets?.host) &&
      iconButton("trash", "Delete", () => remove(game), { class: "quiet" }),
  ];
}

/** @type {(games: ListedGame[], catalog: Catalog, form: "brief" | "full") => VNode} */
export function gameList(games, catalog, form) {
  const rows = games.map((game) =>
    gameRow(game, catalog, [
      openButton(game, catalog),
      form === "full" && otherButtons(game, catalog),
    ]),
  );
  return html("ul", { class: `game-list ${form}` }, rows);
}

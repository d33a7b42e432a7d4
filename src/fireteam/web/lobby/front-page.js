/** The front page. `/?game=ID&pack=ID` opens the set-up at once. */

import { GAMES } from "../games.js";
import { request } from "../lib/api.js";
import { openNewGame } from "../new-game/dialog.js";
import { button, html } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { mount, redraw } from "../ui/redraw.js";
import { fetchGames, gameList } from "./game-list.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { ListedGame } from "./game-list.js"
 * @import { Catalog, CatalogGame } from "messages/server"
 */

const RECENT_SHOWN = 4;
const address = new URL(location.href);

/** @type {Catalog | undefined} */
let catalog;
/** @type {ListedGame[]} */
let unfinished = [];

/** @type {(game: CatalogGame, bots: string[]) => VNode} */
function gameBox(game, bots) {
  const { summary, facts } = GAMES[game.id];
  return html(
    "section",
    { class: "game-box", "aria-label": game.title },
    html("img", { src: `/static/boards/${game.id}/cover.svg`, alt: "", width: 640, height: 280 }),
    html(
      "div",
      { class: "stack" },
      html("h2", {}, game.title),
      html("p", {}, summary),
      html("small", {}, facts),
      html(
        "div",
        { class: "row" },
        button([icon("play"), `Play ${game.title}`], () => openNewGame(game, bots), {
          class: "primary",
        }),
        html("a", { class: "button", href: `/lessons/${game.id}` }, "Take the lesson"),
        html("a", { class: "button quiet", href: `/rules/${game.id}` }, "Rules"),
      ),
    ),
  );
}

/** @param {Catalog} catalog */
function recentGames(catalog) {
  return html(
    "section",
    { id: "recent", class: "stack", "aria-labelledby": "recent-title" },
    html(
      "div",
      { class: "row spread" },
      html("h2", { id: "recent-title" }, "Carry on"),
      html("a", { href: "/history" }, "All your games"),
    ),
    gameList(unfinished.slice(0, RECENT_SHOWN), catalog),
  );
}

mount("lobby", () => {
  if (!catalog) return null;
  const { games, bots } = catalog;
  const boxes = games.map((game) => gameBox(game, bots));
  return [
    html("div", { id: "games", class: "columns" }, boxes),
    unfinished.length > 0 && recentGames(catalog),
  ];
});

// Pasting the owner's link into this tab changes only the address's fragment.
addEventListener("hashchange", () => location.reload());

await withErrorToast(async () => {
  const key = new URLSearchParams(address.hash.slice(1)).get("owner");
  history.replaceState(null, "", "/");
  if (key) await withErrorToast(() => request("POST", "/api/owner", { body: { key } }));
  /** @type {Catalog} */
  const fetched = await request("GET", "/api/catalog");
  catalog = fetched;
  redraw();
  const asked = fetched.games.find(({ id }) => id === address.searchParams.get("game"));
  if (asked) void openNewGame(asked, fetched.bots, address.searchParams.get("pack"));
  unfinished = (await fetchGames(fetched)).filter(({ winner }) => !winner);
  redraw();
});

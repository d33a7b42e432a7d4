/** The front page. `/?game=ID&pack=ID` opens the set-up at once. */

import { GAMES } from "../games.js";
import { request } from "../lib/api.js";
import { openNewGame } from "../new-game/dialog.js";
import { button, div, html, linkButton } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { mount } from "../ui/patch.js";
import { redraw } from "../ui/redraw.js";
import { fetchGames, gameList, listedGames } from "./game-list.js";

/**
 * @import { Bots } from "../new-game/bot-names.js"
 * @import { VNode } from "../ui/elements.js"
 * @import { Catalog, CatalogGame } from "messages/server"
 */

const RECENT_SHOWN = 4;
const address = new URL(location.href);

/** @type {Catalog | undefined} */
let catalog;

/** @type {(game: CatalogGame, offered: Bots) => VNode} */
function gameBox(game, offered) {
  const { summary, facts } = GAMES[game.id];
  return html(
    "section",
    { class: "game-box", "aria-label": game.title },
    html("img", { src: `/static/boards/${game.id}/cover.svg`, alt: "", width: 640, height: 280 }),
    div(
      "stack",
      html("h2", {}, game.title),
      html("p", {}, summary),
      html("small", {}, facts),
      div(
        "row",
        button([icon("play"), `Play ${game.title}`], () => openNewGame(game, offered), {
          class: "primary",
        }),
        linkButton("Take the lesson", `/lessons/${game.id}`),
        linkButton("Rules", `/rules/${game.id}`, "quiet"),
      ),
    ),
  );
}

/** @param {Catalog} catalog */
function recentGames(catalog) {
  const unfinished = listedGames?.filter(({ winner }) => !winner);
  if (!unfinished?.length) return null;
  return html(
    "section",
    { id: "recent", class: "stack", "aria-labelledby": "recent-title" },
    div(
      "row spread",
      html("h2", { id: "recent-title" }, "Carry on"),
      html("a", { href: "/history" }, "All your games"),
    ),
    gameList(unfinished.slice(0, RECENT_SHOWN), catalog),
  );
}

mount("lobby", () => {
  if (!catalog) return null;
  const { games, bots, levels } = catalog;
  const boxes = games.map((game) => gameBox(game, { bots, levels }));
  return [html("div", { id: "games", class: "columns" }, boxes), recentGames(catalog)];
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
  if (asked) void openNewGame(asked, fetched, address.searchParams.get("pack"));
  await fetchGames(fetched);
});

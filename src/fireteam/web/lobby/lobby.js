/** The front page. `/?game=ID&pack=ID` opens the set-up at once. */

import { attempt, request } from "../kit/api.js";
import { button, byId, fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { fetchGames, gameList } from "./games.js";
import { setUp } from "./setup.js";

/** @typedef {import("../types/server.js").Catalog} Catalog */

const RECENT = 4;
const address = new URL(location.href);

/** @type {(game: Catalog["games"][number], catalog: Catalog) => Promise<HTMLElement>} */
async function gameBox(game, { bots }) {
  /** @type {{ABOUT: import("./setup.js").About}} */
  const { ABOUT } = await import(`../boards/${game.id}/about.js`);
  const asked = address.searchParams;
  if (asked.get("game") === game.id) void setUp(game, bots, ABOUT, asked.get("pack") ?? undefined);
  return html(
    "section",
    { class: "game-box", "aria-label": game.title },
    html("img", { src: `/static/boards/${game.id}/cover.svg`, alt: "", width: 640, height: 280 }),
    html(
      "div",
      { class: "stack" },
      html("h2", {}, game.title),
      html("p", {}, ABOUT.blurb),
      html("small", {}, ABOUT.facts),
      html(
        "div",
        { class: "row" },
        button([icon("play"), `Play ${game.title}`], () => setUp(game, bots, ABOUT), {
          class: "primary",
        }),
        html("a", { class: "button", href: `/lessons/${game.id}` }, "Take the lesson"),
        html("a", { class: "button quiet", href: `/rules/${game.id}` }, "Rules"),
      ),
    ),
  );
}

// Pasting the owner's link into this tab changes only the address's fragment.
addEventListener("hashchange", () => location.reload());

await attempt(async () => {
  const key = new URLSearchParams(address.hash.slice(1)).get("owner");
  history.replaceState(null, "", "/");
  if (key) await attempt(() => request("POST", "/api/owner", { body: { key } }));
  /** @type {Catalog} */
  const catalog = await request("GET", "/api/catalog");
  fill(byId("games"), await Promise.all(catalog.games.map((game) => gameBox(game, catalog))));
  const unfinished = (await fetchGames(catalog)).filter(({ winner }) => !winner);
  byId("recent").hidden = !unfinished.length;
  fill(byId("list"), gameList(unfinished.slice(0, RECENT), catalog));
});

/** The page of puzzles: today's, those from this browser's latest games, and all by grade. */

import { request } from "../../lib/api.js";
import { div, html, linkButton } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { mount } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { describe } from "../game-row.js";
import { fetchGames, ownSides } from "../own-games.js";
import { dailySection, searchView } from "./cards.js";
import { isSolved, markOf, nextUnsolved } from "./progress.js";
import { GameSearch } from "./search.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { ListedGame } from "../own-games.js"
 * @import { Catalog, CatalogGame, ShippedPuzzle } from "messages/server"
 */

const GAMES_SHOWN = 2;
const MOST_GAMES_SEARCHED = 6;

/** @type {{catalog: Catalog, puzzles: ShippedPuzzle[], own: {game: ListedGame, search: GameSearch}[]} | undefined} */
let loaded;

/** @param {ShippedPuzzle} puzzle */
function tile({ id, number, goal }) {
  const mark = markOf(id);
  const label = `Puzzle ${number}${mark ? `, ${mark === "helped" ? "tried" : mark}` : ""}`;
  const attributes = {
    href: `/puzzles/${id}`,
    title: `${label}: ${goal}`,
    "aria-label": label,
    "data-mark": mark,
  };
  return html("li", { key: id }, html("a", attributes, isSolved(id) ? icon("check") : number));
}

/** @type {(puzzles: ShippedPuzzle[]) => string} */
const solvedCount = (puzzles) =>
  `${puzzles.filter(({ id }) => isSolved(id)).length} of ${puzzles.length} solved`;

/** @type {(game: CatalogGame, puzzles: ShippedPuzzle[]) => VNode} */
function byGrade({ title }, puzzles) {
  const next = nextUnsolved(puzzles);
  const grades = [...new Set(puzzles.map(({ grade }) => grade))].map((grade) => {
    const alike = puzzles.filter((puzzle) => puzzle.grade === grade);
    return div(
      "grade",
      div("row spread", html("b", {}, `Grade ${grade}`), html("small", {}, solvedCount(alike))),
      html("ol", {}, alike.map(tile)),
    );
  });
  return html(
    "section",
    { class: "sheet stack", "aria-label": `${title} puzzles` },
    div(
      "row spread",
      html("div", {}, html("h3", {}, title), html("small", {}, solvedCount(puzzles))),
      next && linkButton("Next puzzle", `/puzzles/${next.id}`, "primary"),
    ),
    grades,
  );
}

/** @param {NonNullable<typeof loaded>} page */
function ownSection({ catalog, own }) {
  const games = own.map(({ game, search }) => [
    html("h3", {}, describe(game, catalog)),
    searchView(search, game.names),
  ]);
  const none = [
    "What you miss in a game turns up here once that game is over. ",
    html("a", { href: "/" }, "Play one."),
  ];
  return html(
    "section",
    { id: "own-puzzles", class: "stack", "aria-labelledby": "own-title" },
    div(
      "row spread",
      html("h2", { id: "own-title" }, "From your own games"),
      own.length > 0 && html("a", { href: "/history" }, "Choose an earlier game"),
    ),
    own.length ? games : html("p", { class: "sheet" }, none),
  );
}

mount("lobby", () => {
  const heading = html("h1", {}, "Puzzles");
  if (!loaded) return heading;
  const { catalog, puzzles } = loaded;
  const lists = catalog.games.map((game) =>
    byGrade(
      game,
      puzzles.filter((each) => each.game === game.id),
    ),
  );
  const key =
    "A grade is the lowest level of bot that solves the puzzle. " +
    "A filled mark is solved unaided, an outlined one with help, and a dashed one only tried.";
  return [
    heading,
    dailySection(catalog.games, puzzles),
    ownSection(loaded),
    html(
      "section",
      { id: "all-puzzles", class: "stack", "aria-labelledby": "all-title" },
      html("h2", { id: "all-title" }, "All puzzles"),
      html("p", { class: "muted" }, key),
      div("columns", lists),
    ),
  ];
});

await withErrorToast(async () => {
  const [catalog, puzzles, games] = await Promise.all([
    request("GET", "/api/catalog"),
    request("GET", "/api/puzzles"),
    fetchGames(),
  ]);
  const finished = games.filter((game) => game.winner && ownSides(game).length);
  loaded = { catalog, puzzles, own: [] };
  redraw();
  for (const game of finished.slice(0, MOST_GAMES_SEARCHED)) {
    const search = new GameSearch(game.id, ownSides(game));
    loaded.own.push({ game, search });
    await search.run();
    if (search.puzzles?.length === 0) loaded.own.pop();
    if (loaded.own.length === GAMES_SHOWN) break;
  }
  redraw();
});

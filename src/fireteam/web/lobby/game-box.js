/** A game on the front page: one press to play it, the ladder of levels, and other ways to start. */

import { GAMES } from "../games.js";
import { openNewGame } from "../new-game/dialog.js";
import { quickStart } from "../new-game/quick-start.js";
import { ignoreDoubleClick } from "../ui/action-bar.js";
import { button, capitalized, classes, div, html, linkButton } from "../ui/elements.js";
import { icon } from "../ui/icons.js";
import { recordAt, resultsIn, suggestedLevel } from "./ladder.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { Result } from "./ladder.js"
 * @import { ListedGame } from "./own-games.js"
 * @import { Catalog, CatalogGame } from "messages/server"
 */

/** @type {Map<string, number>} By game, a level that was chosen in place of the suggested one. */
const chosenLevels = new Map();
let isStarting = false;

/** @type {(game: CatalogGame, catalog: Catalog, level: number) => Promise<void>} */
async function start(game, catalog, level) {
  if (isStarting) return;
  isStarting = true;
  await quickStart(game, catalog, catalog.levels[level].bot);
  isStarting = false;
}

/** @type {(game: string, level: number, results: Result[], shown: number, suggested: number) => VNode} */
function levelButton(game, level, results, shown, suggested) {
  const { won, drawn, lost } = recordAt(results, level);
  const isPlayed = won + drawn + lost > 0;
  const record = isPlayed ? `: ${won} won, ${drawn} drawn, ${lost} lost` : "";
  const label = `Level ${level + 1}${level === suggested ? ", suggested" : ""}${record}`;
  return button(
    [html("b", {}, level + 1), isPlayed && html("small", {}, `${won}-${drawn}-${lost}`)],
    () => chosenLevels.set(game, level),
    {
      class: classes(won > 0 && "beaten", level === suggested && "suggested"),
      title: label,
      "aria-label": label,
      "aria-pressed": level === shown,
    },
  );
}

/** @type {(label: string, about: string) => VNode[]} */
const offerText = (label, about) => [
  html("b", {}, label),
  html("small", { class: "clamped" }, about),
];

/** @param {CatalogGame} game The built-in packs beside the default. Each has a lesson. */
const furtherPacks = ({ packs }) =>
  packs.slice(1).filter(({ stored, superseded }) => !stored && !superseded);

/** @param {CatalogGame} game */
const furtherLessons = (game) =>
  furtherPacks(game).map(({ id, name }) =>
    html("a", { href: `/lessons/${game.id}?pack=${id}` }, `Learn the ${name} rules`),
  );

/** @type {(game: CatalogGame, catalog: Catalog) => VNode[]} */
function otherPacks(game, catalog) {
  return furtherPacks(game).flatMap(({ id, name, description, campaigns, draw }) => {
    const text = draw
      ? offerText("A single mission", "A new map and new objectives, for any team.")
      : offerText(capitalized(name).replaceAll("-", " "), description);
    const single = button(text, () => openNewGame(game, catalog, id));
    if (!Object.keys(campaigns).length) return single;
    const link = { class: "button", href: `/campaigns?pack=${id}` };
    return [
      html("a", link, offerText("The campaign", "Linked missions, with levels and cards to earn.")),
      single,
    ];
  });
}

/** @type {(game: CatalogGame, catalog: Catalog, games: ListedGame[]) => VNode} */
export function gameBox(game, catalog, games) {
  const { id, title } = game;
  const { levels } = catalog;
  const isNew = !games.some((each) => each.game === id);
  const results = resultsIn(games, id, catalog);
  const suggested = suggestedLevel(results, levels.length);
  const shown = chosenLevels.get(id) ?? suggested;
  const ladder = levels.map((_, level) => levelButton(id, level, results, shown, suggested));
  const play = [icon("play"), `Play ${title}`, html("small", {}, `against Level ${shown + 1}`)];
  const lesson = linkButton(isNew ? "Take the lesson" : "Lesson", `/lessons/${id}`);
  return html(
    "section",
    { class: "game-box", "aria-label": title },
    div(
      "cover",
      html("img", { src: `/static/boards/${id}/cover.svg`, alt: "", width: 640, height: 280 }),
      html("h2", {}, title),
    ),
    div(
      "stack",
      !games.length && html("p", {}, GAMES[id].summary),
      button(
        play,
        ignoreDoubleClick(() => start(game, catalog, shown)),
        { class: "primary play" },
      ),
      div(
        "other-starts",
        lesson,
        button("With a friend", () => openNewGame(game, catalog, null, { company: "link" })),
        button("Custom", () => openNewGame(game, catalog), {
          "aria-label": `Custom game of ${title}`,
        }),
      ),
      html("div", { class: "ladder", role: "group", "aria-label": "Level of the bot" }, ladder),
      html(
        "small",
        {},
        html("b", {}, `Level ${shown + 1}${shown === suggested ? ", suggested" : ""}. `),
        levels[shown].description,
      ),
      div("other-packs", otherPacks(game, catalog)),
      html("small", { class: "further-lessons" }, furtherLessons(game)),
    ),
  );
}

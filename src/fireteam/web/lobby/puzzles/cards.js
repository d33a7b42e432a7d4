/** Views of puzzles that several pages share: the daily ones, the streak, and a game's own. */

import { button, classes, div, html, span } from "../../ui/elements.js";
import { errorNotice } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { dailyPuzzle, isDailySolved, isSolved, solvedDays, streak, today } from "./progress.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { GameSearch } from "./search.js"
 * @import { CatalogGame, ShippedPuzzle } from "messages/server"
 */

const DAYS_SHOWN = 7;
const weekday = new Intl.DateTimeFormat(undefined, { weekday: "narrow", timeZone: "UTC" });

/** @type {(id: string, title: string, goal: string, note: string, solved: boolean) => VNode} */
function puzzleCard(id, title, goal, note, solved) {
  return html(
    "a",
    { key: id, class: classes("puzzle-card", solved && "solved"), href: `/puzzles/${id}` },
    html("img", {
      class: "thumbnail",
      src: `/api/puzzles/${id}/picture`,
      alt: "",
      loading: "lazy",
    }),
    html(
      "div",
      {},
      html("b", {}, title),
      span("goal clamped", goal),
      solved ? span("badge won", icon("check"), "Solved") : html("small", {}, note),
    ),
  );
}

/** The streak, with a mark for each of the last few days. */
function streakView() {
  const [length, solved] = [streak(), solvedDays()];
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => today() - DAYS_SHOWN + 1 + index);
  const marks = days.map((day) =>
    span(classes(solved.has(day) && "solved"), weekday.format(Date.UTC(1970, 0, 1 + day))),
  );
  const reminder = solved.has(today()) ? "" : ". Solve one today to keep it";
  const text = length
    ? [html("b", {}, `${length}-day streak`), reminder]
    : "Solve one to start a streak";
  return html(
    "div",
    { id: "streak", class: "row" },
    html("span", {}, text),
    html("span", { class: "week", "aria-hidden": true }, marks),
  );
}

/** @type {(games: CatalogGame[], puzzles: ShippedPuzzle[], footer?: Child) => VNode} */
export function dailySection(games, puzzles, footer) {
  const cards = games.map(({ id, title }) => {
    const puzzle = dailyPuzzle(puzzles, id, today());
    if (!puzzle) return null;
    return puzzleCard(
      puzzle.id,
      title,
      puzzle.goal,
      `Grade ${puzzle.grade}`,
      isDailySolved(id, today()),
    );
  });
  return html(
    "section",
    { id: "daily", class: "stack", "aria-labelledby": "daily-title" },
    div("row spread", html("h2", { id: "daily-title" }, "Today's puzzles"), streakView()),
    div("puzzle-cards", cards),
    footer,
  );
}

/** @type {(search: GameSearch, names: Record<string, string>) => Child} Its progress, or what it found. */
export function searchView(search, names) {
  const { puzzles, progress, error, isComplete } = search;
  if (error)
    return [
      errorNotice(error),
      div(
        "row",
        button("Try again", () => search.run()),
      ),
    ];
  if (!puzzles) {
    const bar = html("progress", { value: progress, max: 1 });
    return html("label", { class: "sheet stack" }, "Going through the game's decisions…", bar);
  }
  const cards = puzzles.map(({ id, side, round, goal, exact }) => {
    const title = `${round}, ${names[side] ?? side}`;
    return puzzleCard(
      id,
      title,
      goal,
      exact ? "Judged exactly" : "Judged by the coach",
      isSolved(id),
    );
  });
  return [
    cards.length
      ? div("puzzle-cards", cards)
      : html("p", { class: "sheet" }, "The coach found no clear mistake to make a puzzle of."),
    !isComplete && html("small", {}, "Time ran out, so the game's first turns were not searched."),
  ];
}

/** What the coach says of the position that a replay shows. */

import { percent } from "../../lib/percent.js";
import { sideMark } from "../../ui/cards.js";
import { button, div, html, linkButton, paragraphs, span } from "../../ui/elements.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Playback } from "./playback.js"
 * @import { GameReview } from "./review.js"
 * @import { ReviewSketch } from "./review-sketch.js"
 * @import { Mistake, Review } from "messages/server"
 */

/** @type {(label: string, text: string) => VNode} */
const labelled = (label, text) => html("p", {}, html("b", {}, label), ` ${text}`);

/** @param {number} progress */
export const reviewProgress = (progress) => [
  html("p", { class: "thinking" }, "The coach is going through the game"),
  html("progress", { max: 1, value: progress, "aria-label": "Review" }),
];

/** @param {GameReview} review */
export const puzzlesLink = ({ mistakes, playback }) =>
  mistakes.length > 0 &&
  linkButton("Puzzles from your mistakes", `/puzzles/from/${playback.welcome.id}`, "small");

/** @param {Mistake} mistake */
export const costOf = ({ chance_played, chance_better }) =>
  `Win chance ${percent(chance_played)} instead of ${percent(chance_better)}.`;

/** @type {(review: GameReview, sketch: ReviewSketch) => Child} */
export function reviewGuide(review, sketch) {
  const { result, progress, currentMistake: mistake, playback } = review;
  if (progress !== null) return guide("progress", reviewProgress(progress));
  if (!result) return null;
  if (!mistake) return guide("position", positionWords(review, result));
  if (playback.branch) return guide(`line ${playback.steps}`, lineWords(mistake, playback));
  const number = review.mistakes.indexOf(mistake) + 1;
  const { side, title, gains } = mistake;
  // The coach words one or two gains, the greater first: "That plan …. It also …."
  const [gain, otherGain] = gains.replace(/^That plan/, "The better plan").split(/ (?=It also )/);
  return guide(`mistake ${number}`, [
    heading([sideMark(side), ` ${title}`], `Mistake ${number} of ${review.mistakes.length}`),
    labelled(costOf(mistake), gain),
    div(
      "review-more",
      sketch.key(),
      html("details", {}, [
        html("summary", {}, "More"),
        labelled("Played:", `${mistake.what_was_played} ${mistake.allowed}`),
        labelled("Better:", `${mistake.better_plan} ${otherGain ?? ""}`),
        button("Full review", () => playback.screen.tabs.open("Review"), { class: "small" }),
      ]),
    ),
    number === review.mistakes.length && puzzlesLink(review),
  ]);
}

/** @type {(key: string, words: Child) => VNode} A new key scrolls it back to its top. */
const guide = (key, words) => div("review-guide", html("div", { key }, words));

/** @type {(title: Child, count: string) => VNode} */
const heading = (title, count) =>
  div("review-heading", html("h2", {}, title), span("muted", count));

/** @type {(review: GameReview, result: Review) => Child} */
function positionWords({ playback }, { chances, sides, summary, luck }) {
  const { steps, welcome, index, screen } = playback;
  const [first, second] = sides.map((side) => welcome.names[side]);
  const share = Math.round(100 * chances[steps]);
  const swing = luck?.swings.find(({ at }) => {
    const before = playback.indexAfter(at);
    return index === before || index === before + 1;
  });
  const words = screen.tabs.current === "Review" ? [] : summary;
  return [
    heading(`${first} ${share}%, ${second} ${100 - share}%`, "Win chance"),
    swing && index > 0 ? labelled(`${swing.title}.`, swing.text) : paragraphs(words),
  ];
}

/** @param {string} text An arrow shows where a move ends better than its `x,y` does. */
const withoutPoints = (text) => text.replace(/ to \d+(\.\d+)?,\d+(\.\d+)?/g, "");

/** @type {(mistake: Mistake, playback: Playback) => Child} The step that comes next, or what the line gains. */
function lineWords({ gains }, { nextAdvice: next, index, firstIndex, lastIndex }) {
  const count = `Step ${index - firstIndex + 1} of ${lastIndex - firstIndex}`;
  return [
    heading("A better line", next ? count : "Its result"),
    next ? labelled(withoutPoints(next.action), withoutPoints(next.reason)) : html("p", {}, gains),
  ];
}

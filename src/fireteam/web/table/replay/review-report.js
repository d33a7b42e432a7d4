/** The whole review, for the drawer: its summary, the costliest decisions and the rolls that mattered. */

import { sideMark } from "../../ui/cards.js";
import { button, div, html, paragraphs } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { costOf, puzzlesLink, reviewProgress } from "./review-guide.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { GameReview } from "./review.js"
 * @import { Mistake, Review } from "messages/server"
 */

/** @param {GameReview} review */
export function reviewReport(review) {
  return html("div", { class: "review stack", tabindex: 0, role: "group" }, content(review));
}

/** @param {GameReview} review */
function content(review) {
  if (review.result) return report(review, review.result);
  if (review.progress !== null) return reviewProgress(review.progress);
  return [
    html("p", {}, "The coach can chart this game and find the decisions that cost most."),
    button("Review this game", () => review.fetch(), { class: "primary" }),
  ];
}

const report = memoized((/** @type {GameReview} */ review, /** @type {Review} */ result) => {
  const { mistakes, luck, summary } = result;
  return [
    paragraphs(summary),
    puzzlesLink(review),
    mistakes.length > 0 && html("h2", {}, "The costliest decisions"),
    mistakes.map((mistake) => mistakeItem(review, mistake)),
    !!luck?.swings.length && html("h2", {}, "The rolls that mattered"),
    luck?.swings.map(({ at, title, text }) =>
      div(
        "review-item",
        html("h3", {}, title),
        html("p", {}, text),
        button("Go there", () => review.show(at), { class: "small" }),
      ),
    ),
  ];
});

/** @type {(review: GameReview, mistake: Mistake) => VNode} */
function mistakeItem(review, mistake) {
  return div(
    "review-item",
    html("h3", {}, sideMark(mistake.side), ` ${mistake.title}`),
    html("p", {}, costOf(mistake)),
    button("Show it", () => review.showMistake(mistake), { class: "small" }),
  );
}

/** Small things that the campaign's pages share. */

import { div, html, svg } from "../ui/elements.js";

/**
 * @import { CharacterFigures } from "../boards/strike-teams/figures/figures.js"
 * @import { Child, VNode } from "../ui/elements.js"
 */

const STAR = svg(
  "svg",
  { class: "star", viewBox: "-12 -12 24 23", "aria-hidden": true },
  svg("path", { d: "M0-10.5l3.1 6.6 7.2.9-5.3 5 1.4 7.1L0 5.6l-6.4 3.5L-5 2l-5.3-5 7.2-.9z" }),
);

/** @type {(number: number, noun: string) => string} Such as "1 star" or "2 stars". */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(count: number) => VNode} A row of stars; past five, a number and one star. */
export const stars = (count) =>
  html(
    "span",
    { class: "stars", role: "img", "aria-label": counted(count, "star") },
    count > 5 ? [count, STAR] : Array(count).fill(STAR),
  );

/** @type {(count: number) => VNode} */
export const starTotal = (count) =>
  html("span", { class: "stars", role: "img", "aria-label": counted(count, "star") }, count, STAR);

/** @type {(art: CharacterFigures, id: string) => VNode} A character's figure, off the map. */
export const standingFigure = (art, id) =>
  svg(
    "svg",
    { class: "standing-figure", viewBox: "-.55 -.68 1.1 1.06", "aria-hidden": true },
    art.figure(id),
  );

/** @type {(id: string, title: Child, ...content: Child[]) => VNode} */
export const section = (id, title, ...content) =>
  html(
    "section",
    { id, key: id, class: "stack", "aria-labelledby": `${id}-title` },
    html("h2", { id: `${id}-title` }, title),
    content,
  );

/** @type {(rules: string[]) => VNode} */
export const rulesView = (rules) =>
  div(
    "stack campaign-rules",
    html(
      "ul",
      {},
      rules.map((rule) => html("li", {}, rule)),
    ),
    html(
      "small",
      {},
      "The campaign and its rules are ours, not the rulebook's. ",
      html("a", { href: "/rules/strike-teams#S45" }, "Read them in full"),
      ", or ",
      html("a", { href: "/lessons/strike-teams?pack=campaign" }, "take the lesson"),
      ".",
    ),
  );

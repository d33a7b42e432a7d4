/** The coach's advice, for the guide beside the board. */

import { percent } from "../lib/percent.js";
import { button, div, html } from "../ui/elements.js";

/**
 * @import { Child } from "../ui/elements.js"
 * @import { Advice, HintReply } from "messages/server"
 */

/** A roll or an answer has no action, and is no step to take. @param {Advice[]} line */
export function adviceList(line) {
  const items = line.map(({ action, reason }) =>
    html("li", { class: action ? "" : "muted" }, action && [html("b", {}, action), " "], reason),
  );
  return html("ol", { class: "advice" }, items);
}

/** @type {(hint: HintReply, dismiss: () => unknown) => Child} */
export function hintView({ action, reason, line, afterwards, chance }, dismiss) {
  const plan = [
    line.length > 1 && adviceList(line.slice(1)),
    afterwards && html("p", {}, `After that, if all goes as expected: ${afterwards}`),
  ];
  return [
    div(
      "row spread",
      html("h2", {}, "Hint ", html("small", {}, `Win chance: ${percent(chance)}`)),
      button("Dismiss", dismiss, { class: "small" }),
    ),
    html("p", {}, html("b", {}, action), " ", reason),
    plan.some(Boolean) && html("details", {}, html("summary", {}, "The rest of the plan"), plan),
  ];
}

/** Cards, and marks that say where a value comes from. */

import { classes, html, span } from "./elements.js";

/** @import { Child, VNode } from "./elements.js" */

/** Below this share of full health, a health bar changes colour. */
export const LOW_HEALTH = 0.35;

/** @type {(side: string | undefined) => VNode} A side's colour and shape. */
export const sideMark = (side) => html("span", { class: "side-mark", "data-side": side });

/**
 * @typedef {object} CardParts
 * @property {string} title
 * @property {string} [side] A side's id, which gives the card its colour.
 * @property {string} [kind] The line under the title, such as "Reaction".
 * @property {string} [className]
 * @property {VNode} [art]
 * @property {Child} [cost] Shown in the corner.
 * @property {Child} [body]
 * @property {string} [stamp] A word across a card that is out of use, such as "Spent".
 * @property {boolean} [selected]
 * @property {() => unknown} [onclick] Makes it a button, so keep links out of its body.
 */

/** @param {CardParts} parts */
export function card({ title, side, kind, className, art, cost, body, stamp, selected, onclick }) {
  const role = onclick && { type: "button", "aria-pressed": selected, key: title, onclick };
  return html(
    onclick ? "button" : "div",
    {
      class: classes("card", className, stamp && "spent", selected && "selected"),
      "data-side": side,
      ...role,
    },
    span(
      "card-head",
      art && span("card-art", art),
      span("card-title", html("b", {}, title), !!kind && html("small", {}, kind)),
      cost != null && span("card-cost", cost),
    ),
    body != null && span("card-body", body),
    !!stamp && span("card-stamp", stamp),
  );
}

/**
 * A value, marked as the rulebook's or as ours. Show `provenanceLegend` nearby.
 * @param {Child} value
 * @param {boolean} fromRulebook
 */
export function withProvenance(value, fromRulebook) {
  const title = fromRulebook ? "From the rulebook" : "Not from the rulebook";
  return html("span", { class: fromRulebook ? "rulebook" : "ours", title }, value);
}

export function provenanceLegend() {
  return html(
    "p",
    { class: "legend" },
    withProvenance("Underlined", true),
    " values are the rulebook's. The rest are ours, or the pack author's.",
  );
}

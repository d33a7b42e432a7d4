/** The key to the board's marks. */

import { html } from "../ui/elements.js";
import { icon } from "../ui/icons.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { SharedView, TableScreen } from "./screen.js"
 */

export const CARD_HELP = matchMedia("(pointer: coarse)").matches
  ? "Hold a finger on any piece, portrait or button to read its card."
  : "Rest the pointer on any piece, portrait or button to read its card.";

/** @type {(screen: TableScreen, view: SharedView | undefined) => VNode} */
export function legendView({ board }, view) {
  const entries = (view && board?.legend(view)) ?? [];
  return html(
    "ul",
    { class: "board-legend", "aria-label": "Key to the board" },
    entries.map(({ picture, text }) => html("li", {}, picture, html("span", {}, text))),
    html("li", {}, icon("card"), html("b", {}, CARD_HELP)),
  );
}

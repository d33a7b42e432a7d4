/** The key to the board's marks. */

import { html } from "../ui/elements.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { SharedView, TableScreen } from "./screen.js"
 */

/** @type {(screen: TableScreen, view: SharedView | undefined) => VNode} */
export function legendView({ board }, view) {
  const entries = (view && board?.legend(view)) ?? [];
  return html(
    "ul",
    { class: "board-legend", "aria-label": "Key to the board" },
    entries.map(({ picture, text }) => html("li", {}, picture, html("span", {}, text))),
  );
}

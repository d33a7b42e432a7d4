/** The dialog that lists the table's controls. */

import { openDialog } from "../ui/dialogs.js";
import { html } from "../ui/elements.js";

const KEYS = [
  ["Tab", "Go to the board, the actions or the log"],
  ["Enter", "Choose, or confirm the previewed step"],
  ["Esc", "Cancel"],
  ["Arrows", "Move the cursor on the board"],
  ["+ − 0", "Zoom in, zoom out, fit the board"],
  ["u", "Undo"],
  ["h", "Hint"],
];

export function openKeyboardHelp() {
  const rows = KEYS.map(([key, use]) =>
    html("tr", {}, html("td", {}, html("kbd", {}, key)), html("td", {}, use)),
  );
  return openDialog("Controls", () => [
    html(
      "p",
      {},
      "With a mouse, point to preview and click to play. By touch, tap to preview, then confirm. ",
      "Drag the ground to pan; scroll or pinch to zoom. Each action shows its own key. ",
      "Keys play nothing while you are in the side panel.",
    ),
    html("table", {}, html("tbody", {}, rows)),
  ]);
}

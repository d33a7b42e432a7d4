/** The dialog that lists the table's controls. */

import { openDialog } from "../ui/dialogs.js";
import { html } from "../ui/elements.js";

const KEYS = [
  ["Tab", "Go to the board, the actions or the rosters"],
  ["Enter", "Choose, or confirm the previewed step"],
  ["Esc", "Cancel, or skip the animation"],
  ["Arrows", "Move the cursor on the board"],
  ["+ − 0", "Zoom in, zoom out, fit the board"],
  ["i", "Show the card of what is chosen or under the cursor"],
  ["d", "Show or hide the details of each step"],
  ["l", "Open the log; Esc closes it"],
  ["m", "Mute or unmute"],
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
      "Rest the pointer on anything, or hold a finger on it, to read its card. ",
      "Drag the ground to pan; scroll or pinch to zoom. Each action shows its own key.",
    ),
    html("table", {}, html("tbody", {}, rows)),
  ]);
}

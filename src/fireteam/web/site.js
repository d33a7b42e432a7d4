/** What every page has: the settings dialog. */

import { openDialog } from "./kit/dialogs.js";
import { byId, field, select } from "./kit/dom.js";
import { speed } from "./kit/motion.js";
import { recall, remember } from "./kit/storage.js";

const THEMES = Object.entries({ auto: "Follow the system", light: "Light", dark: "Dark" });
/** @type {[string, string][]} */
const SPEEDS = [
  ["0.5", "Slow"],
  ["1", "Normal"],
  ["2", "Fast"],
  ["4", "Very fast"],
  ["0", "Off"],
];

/** @param {string} theme */
function setTheme(theme) {
  remember("theme", theme);
  document.documentElement.dataset.theme = theme;
}

byId("settings").addEventListener("click", () =>
  openDialog("Settings", () => [
    field("Theme", select(THEMES, recall("theme", "auto"), setTheme)),
    field(
      "Animation",
      select(SPEEDS, String(speed()), (value) => remember("speed", Number(value))),
      "If your system asks for reduced motion, pieces jump and only the pauses remain.",
    ),
  ]),
);

/** What every page has: the settings dialog. */

import { readStored, writeStored } from "./lib/storage.js";
import { openDialog } from "./ui/dialogs.js";
import { field, select, selectField } from "./ui/elements.js";

const THEMES = Object.entries({ auto: "Follow the system", light: "Light", dark: "Dark" });

const SPEEDS = [
  ["0.5", "Slow"],
  ["1", "Normal"],
  ["2", "Fast"],
  ["4", "Very fast"],
  ["0", "Off"],
];

/** @param {string} theme */
function setTheme(theme) {
  writeStored("theme", theme);
  document.documentElement.dataset.theme = theme;
}

document.getElementById("settings")?.addEventListener("click", () =>
  openDialog("Settings", () => [
    selectField("Theme", THEMES, readStored("theme", "auto"), setTheme),
    field(
      "Animation",
      select(SPEEDS, String(readStored("speed", 1)), (value) =>
        writeStored("speed", Number(value)),
      ),
      "If your system asks for reduced motion, pieces jump and only the pauses remain.",
    ),
  ]),
);

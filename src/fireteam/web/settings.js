/** What every page has: the settings dialog. */

import { readStored, writeStored } from "./lib/storage.js";
import { isMuted, playSound, setVolume, toggleMute, volume } from "./sound/sounds.js";
import { playerSettings } from "./table/live/friends/settings.js";
import { openDialog } from "./ui/dialogs.js";
import { checkbox, field, input, select, selectField } from "./ui/elements.js";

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

/** @param {string} percent Moving the slider also ends a mute, so that the sample is heard. */
function changeVolume(percent) {
  setVolume(Number(percent) / 100);
  if (isMuted()) toggleMute();
  playSound("chat");
}

function soundSettings() {
  const slider = { type: "range", min: 0, max: 100, step: 5 };
  return [
    field("Volume", input(String(Math.round(100 * volume())), changeVolume, slider)),
    checkbox("Mute", isMuted(), toggleMute),
  ];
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
    soundSettings(),
    playerSettings(),
  ]),
);

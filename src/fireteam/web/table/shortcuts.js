/** The keys that work anywhere at the table. */

import { toggleMute } from "../sound/sounds.js";
import { actionForKey } from "../ui/action-bar.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { ARROWS, isUnmodified } from "../ui/keyboard.js";
import { redraw } from "../ui/redraw.js";
import { openKeyboardHelp } from "./keyboard-help.js";

/** @import { TableScreen } from "./screen.js" */

const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;

/** @type {(screen: TableScreen, event: KeyboardEvent) => void} */
export function runShortcut(screen, event) {
  const { key, target } = event;
  // Held down, Enter would press one button after another as each takes the last one's place.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (!isUnmodified(event) || (event.repeat && !ARROWS[key])) return;
  if (!(target instanceof Element) || isDialogOpen() || belongsTo(target, key)) return;
  const run =
    escapeAction(screen, key, target) ??
    screen.page?.keys[key] ??
    tableKeys(screen, target)[key] ??
    actionForKey(screen.actions, key);
  if (!run) return;
  event.preventDefault();
  run();
  redraw();
}

/** @type {(target: Element, key: string) => boolean} Whether the focused element has its own use for a key. */
function belongsTo(target, key) {
  if (target.matches("[type=range]")) return SLIDER_KEYS.test(key);
  if (target.closest("#drawer")) return key !== "Escape";
  if (target.closest("input, select, textarea")) return true;
  return (key === "Enter" || key === " ") && !!target.closest("button, a, summary");
}

/** @type {(screen: TableScreen, key: string, target: Element) => (() => void) | undefined} */
function escapeAction({ inspector, tabs, timeline, isAnimating }, key, target) {
  if (key !== "Escape") return undefined;
  if (inspector.id) return () => inspector.close();
  if (target.closest("#drawer")) return () => tabs.close();
  return isAnimating ? () => timeline.cancel() : undefined;
}

/** @type {(screen: TableScreen, target: Element) => Record<string, (() => unknown) | undefined>} */
const tableKeys = (screen, target) => ({
  "?": openKeyboardHelp,
  d: () => (screen.showsDetails = !screen.showsDetails),
  i: () => screen.toggleCard(target.closest("[data-card]")?.getAttribute("data-card")),
  l: () => screen.toggleDrawer(),
  m: toggleMute,
});

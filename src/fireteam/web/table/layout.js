/** The view of a table, and its keyboard shortcuts. */

import { actionBar, actionForKey } from "../ui/action-bar.js";
import { sideMark } from "../ui/cards.js";
import { isDialogOpen } from "../ui/dialogs.js";
import { button, classes, div, html, span } from "../ui/elements.js";
import { icon } from "../ui/icons.js";
import { ARROWS, isUnmodified } from "../ui/keyboard.js";
import { mount } from "../ui/patch.js";
import { onRedraw, redraw } from "../ui/redraw.js";
import { logView } from "./log.js";
import { TableScreen } from "./screen.js";

/**
 * @import { Attributes, VNode } from "../ui/elements.js"
 * @import { IconName } from "../ui/icons.js"
 */

/**
 * A button whose label gives way to its icon on a phone.
 * @type {(name: IconName, label: string, onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => VNode}
 */
export function toolButton(name, label, onclick, attributes) {
  const content = [icon(name), span("wide-only", label)];
  return button(content, onclick, { "aria-label": label, key: label, ...attributes });
}

/** @type {(sentences: string[]) => VNode[]} */
export const paragraphs = (sentences) => sentences.map((sentence) => html("p", {}, sentence));

/** Make the page's one table, and draw it from now on. */
export function mountTable() {
  const screen = new TableScreen();
  /** @type {Element | null} */
  let focused = null;
  onRedraw(() => {
    focused = document.activeElement;
  });
  mount("players", () => screen.page?.header?.());
  mount("menu", () => screen.page?.menu());
  mount("main", () => tableView(screen));
  onRedraw(() => {
    // The pressed button may be gone, and a keyboard must not be left with nothing.
    if (!focused?.isConnected && document.activeElement === document.body) screen.viewport?.focus();
  });
  document.addEventListener("keydown", (event) => runShortcut(screen, event));
  return screen;
}

/** @param {TableScreen} screen */
function tableView(screen) {
  const { page, board, timeline, highlighted, boardNumber: key } = screen;
  const cue = timeline.current;
  const view = cue?.view ?? screen.frame?.view;
  const map = view && board?.map({ view, cue, effects: timeline.effects, highlighted });
  const guide = page?.guide();
  const log = { label: "Log", content: logView(screen.log, cue?.event) };
  // Any part of the side panel takes the focus when it is clicked, and keys play nothing there.
  const side = [
    html(
      "section",
      { id: "guide", class: "table-guide", "aria-label": "Guide", tabindex: -1, hidden: !guide },
      guide,
    ),
    html(
      "section",
      { id: "score", class: "table-score", "aria-label": "Score", tabindex: 0 },
      view && paragraphs(view.result),
    ),
    html("div", { key, class: "table-pieces", tabindex: -1 }, view && board?.panel(view)),
    html(
      "div",
      { class: "table-tabs", tabindex: -1 },
      screen.tabs.view([log, ...(page?.tabs?.() ?? [])]),
    ),
  ];
  return [
    div(
      classes("table-heading", screen.seats.length > 0 && "your-turn"),
      html("p", { id: "prompt", class: "table-prompt" }, promptView(screen)),
      html("div", { class: "table-dice", "aria-hidden": true }, screen.dice),
      div("table-tools", page?.tools()),
    ),
    div(
      "table-board",
      html("div", { key, class: "table-viewport" }, map),
      html("p", { class: "table-error notice error", role: "alert" }, screen.error),
    ),
    div("table-controls", page?.controls?.() ?? actionBar(screen.actions, screen.positionNumber)),
    html(
      "div",
      {
        id: "side",
        class: classes("table-side", page?.hasLargeTabs && "large-tabs"),
        onkeydown: (event) => page?.onSideKey?.(event),
      },
      side,
    ),
  ];
}

/** @param {TableScreen} screen */
function promptView({ frame, timeline }) {
  if (timeline.current) return span("event", timeline.current.event.text);
  if (!frame) return "Setting the table…";
  return [sideMark(frame.state.winner ?? frame.state.waiting), html("span", {}, frame.view.prompt)];
}

/** @type {(screen: TableScreen, event: KeyboardEvent) => void} */
function runShortcut(screen, event) {
  const { key, target } = event;
  // Held down, Enter would press one button after another as each takes the last one's place.
  if (event.repeat && key === "Enter") event.preventDefault();
  if (!isUnmodified(event) || (event.repeat && !ARROWS[key])) return;
  if (!(target instanceof Element) || isDialogOpen()) return;
  if (target.closest("input, select, textarea") || (key !== "Escape" && target.closest("#side")))
    return;
  if ((key === "Enter" || key === " ") && target.closest("button, a, summary")) return;
  const run = screen.page?.keys[key] ?? actionForKey(screen.actions, key);
  if (!run) return;
  event.preventDefault();
  run();
  redraw();
}

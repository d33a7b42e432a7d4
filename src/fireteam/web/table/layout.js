/** The view of a table: one screen, which never scrolls. */

import { actionBar } from "../ui/action-bar.js";
import { button, classes, div, html, span } from "../ui/elements.js";
import { icon, iconButton } from "../ui/icons.js";
import { mount } from "../ui/patch.js";
import { onRedraw } from "../ui/redraw.js";
import { rulesExcerpt } from "../ui/rule-links.js";
import { CARD_HELP, legendView } from "./legend.js";
import { logView } from "./log.js";
import { rostersView } from "./rosters.js";
import { TableScreen } from "./screen.js";
import { runShortcut } from "./shortcuts.js";
import { statusView } from "./status.js";

/**
 * @import { Actions } from "../ui/action-bar.js"
 * @import { Attributes, VNode } from "../ui/elements.js"
 * @import { IconName } from "../ui/icons.js"
 */

const RULES_TAB = { label: "Rules", content: rulesExcerpt("article") };
const NO_DETAILS = "Point at a step, or tap one, to see its arithmetic and its rule here.";

/**
 * A button whose label gives way to its icon on a phone.
 * @type {(name: IconName, label: string, onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => VNode}
 */
export function toolButton(name, label, onclick, attributes) {
  const content = [icon(name), span("wide-only", label)];
  return button(content, onclick, { "aria-label": label, title: label, key: label, ...attributes });
}

/** Make the page's one table, and draw it from now on. */
export function mountTable() {
  const screen = new TableScreen();
  /** @type {Element | null} */
  let focused = null;
  onRedraw(() => {
    focused = document.activeElement;
  });
  mount("status", () => statusView(screen));
  mount("menu", () => [screen.frame && drawerButton(screen), screen.page?.menu()]);
  mount("main", () => tableView(screen));
  onRedraw(() => {
    // The pressed button may be gone, and a keyboard must not be left with nothing.
    if (!focused?.isConnected && document.activeElement === document.body) screen.viewport?.focus();
  });
  document.addEventListener("keydown", (event) => runShortcut(screen, event));
  return screen;
}

/** @param {TableScreen} screen */
function drawerButton(screen) {
  const { current, unread } = screen.tabs;
  return toolButton(unread ? "chat" : "log", unread ?? "Log", () => screen.toggleDrawer(), {
    key: "drawer",
    id: "open-drawer",
    class: classes("quiet", unread && "unread"),
    "aria-expanded": current !== null,
  });
}

/** @param {TableScreen} screen */
function tableView(screen) {
  const { page, board, shown, actions } = screen;
  const guide = page?.guide();
  return [
    div(
      "table-aside",
      !!guide &&
        html(
          "section",
          { id: "guide", class: "table-guide", "aria-label": "Guide", tabindex: 0 },
          guide,
        ),
      screen.showsDetails && detailsView(screen, actions),
      screen.tabs.current && drawer(screen),
    ),
    boardView(screen, actions),
    div("table-controls", page?.controls?.() ?? barView(screen, actions)),
    div("table-rosters", shown && board && rostersView(screen, board.rosters(shown))),
  ];
}

/** @type {(screen: TableScreen, actions: Actions) => VNode} Beside the board, so that it hides nothing. */
function detailsView(screen, { proposal }) {
  const close = () => (screen.showsDetails = false);
  return html(
    "section",
    { id: "details", class: "table-guide", "aria-label": "Details", tabindex: 0 },
    iconButton("close", "Close the details", close, { class: "quiet" }),
    html("div", {}, proposal?.details || NO_DETAILS),
    html("small", {}, CARD_HELP),
  );
}

/** @param {TableScreen} screen Any part of it takes the focus when it is clicked, and keys play nothing there. */
function drawer(screen) {
  const { page, tabs, log, timeline } = screen;
  const keyTab = { label: "Key", content: div("key-tab", legendView(screen, screen.shown)) };
  const logTab = { label: "Log", content: logView(log, timeline.current?.event) };
  return html(
    "div",
    {
      id: "drawer",
      class: "table-drawer",
      tabindex: -1,
      onkeydown: (event) => page?.onDrawerKey?.(event),
    },
    tabs.view([logTab, ...(page?.tabs?.() ?? []), keyTab, RULES_TAB]),
  );
}

/** @type {(screen: TableScreen, actions: Actions) => VNode} */
function boardView(screen, { proposal }) {
  const { board, timeline, highlighted, inspector, shown: view, caption } = screen;
  const cue = timeline.current;
  const effects = [timeline.effects, !cue && screen.page?.overlay?.()];
  const inspected = inspector.id;
  const map = view && board?.map({ view, cue, effects, highlighted, inspected });
  return div(
    "table-board",
    html("div", { key: screen.boardNumber, class: "table-viewport", motion: screen.shake }, map),
    html("div", { class: "table-caption", "aria-hidden": true }, caption),
    html(
      "p",
      { class: "table-warning", "aria-live": "polite" },
      proposal?.warning && [icon("warning"), span("", proposal.warning)],
    ),
    inspector.view(view && inspected && board?.card(inspected, view)),
    html("p", { class: "table-error notice error", role: "alert" }, screen.error),
  );
}

/** @type {(screen: TableScreen, actions: Actions) => VNode} */
function barView(screen, { proposal, choices }) {
  const { timeline, frame, page, showsDetails, positionNumber } = screen;
  const cue = timeline.current;
  // Events are announced as they start, so the line need not read them out again.
  const text = cue
    ? html("span", { class: "event", "aria-hidden": true }, cue.line ?? cue.event.text)
    : !screen.isAnimating &&
      span("", proposal?.text || (frame?.view.prompt ?? "Setting the table…"));
  const tools = [
    screen.isAnimating &&
      toolButton("last", "Skip ahead", () => timeline.cancel(), { class: "skip" }),
    iconButton("info", "Details", () => (screen.showsDetails = !showsDetails), {
      "aria-pressed": showsDetails,
      "aria-keyshortcuts": "d",
      title: "Details: the arithmetic and the rule (d)",
    }),
    page?.tools(),
  ];
  return actionBar(
    { proposal: { ...proposal, text }, choices },
    { positionNumber, tools, showsCard: screen.inspector.handlersFor },
  );
}

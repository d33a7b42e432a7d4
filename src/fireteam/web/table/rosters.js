/** Both sides' characters or units, with their health and points. */

import { LOW_HEALTH, sideMark } from "../ui/cards.js";
import { button, classes, div, html, span } from "../ui/elements.js";

/**
 * @import { Roster, RosterEntry } from "../boards/interface.js"
 * @import { VNode } from "../ui/elements.js"
 * @import { TableScreen } from "./screen.js"
 */

/** @type {(screen: TableScreen, rosters: Roster[]) => VNode[]} The player's own side is nearest. */
export function rostersView(screen, rosters) {
  const near = screen.ownSide ?? rosters[0].side;
  return rosters.map(({ side, points, entries }) =>
    html(
      "section",
      {
        key: side,
        class: classes(
          "roster",
          side === near ? "near" : "far",
          side === screen.shown?.status.turn && "on-turn",
          entries.length > 5 && "crowded",
        ),
        "data-side": side,
        "aria-label": screen.names[side],
      },
      div(
        "roster-head",
        span("roster-side", sideMark(side), html("b", {}, screen.names[side])),
        points && span("roster-points", points),
        screen.page?.player && span("roster-player", screen.page.player(side)),
      ),
      entries.map((entry) => entryButton(screen, entry)),
    ),
  );
}

/** @type {(screen: TableScreen, entry: RosterEntry) => VNode} */
function entryButton({ inspector }, entry) {
  const { id, name, portrait, health, points, state, description, selected, press } = entry;
  const [first] = health;
  const standing = health.filter(({ left }) => left > 0).length;
  const isGroup = health.length > 1;
  const spoken = isGroup
    ? `${standing} of ${health.length} standing`
    : `${first.left} of ${first.most} health`;
  const content = [
    span("roster-portrait", portrait),
    html("b", { class: "roster-name" }, name),
    span("roster-bars", health.map(healthBar)),
    span("roster-health", isGroup ? `×${standing}` : first.left),
    points && span("roster-points", points),
  ];
  // Choosing again what is chosen would do nothing.
  return button(content, (!selected && press) || (() => inspector.pin(id)), {
    ...inspector.handlersFor(id),
    key: id,
    class: `roster-entry ${state}`,
    "aria-label": [name, spoken, points].filter(Boolean).join(", "),
    "aria-description": description,
    "aria-pressed": selected ?? null,
  });
}

/** @param {RosterEntry["health"][number]} health */
function healthBar({ left, most, loss = 0 }) {
  return html("i", {
    class: classes("health-bar", left / most < LOW_HEALTH && "low"),
    "--left": left / most,
    "--kept": Math.max(0, left - loss) / most,
  });
}

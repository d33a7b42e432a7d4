/** The side panel: both teams at a glance, and one unit's card in full. */

import { card, meter, provenanceLegend, withProvenance } from "../../ui/cards.js";
import { button, capitalized, classes, div, html, span } from "../../ui/elements.js";
import { ruleLink, withRuleLinks } from "../../ui/rule-links.js";
import { piecesPanel } from "../interface.js";
import { burningIcon } from "./emblems.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { View } from "messages/arena"
 */

const LEGEND =
  "Green arrows are attacks that the unit could make, red dashes are attacks on it, and ≈ is " +
  "average damage. A base that touches the dotted ring is in range.";

/** @type {(state: BoardState, view: View, selected: Unit | null, choose: (unit: Unit) => void) => VNode} */
export function arenaPanel({ host: { names, scene }, units }, view, selected, choose) {
  const teams = ["red", "blu"].map((side) =>
    html(
      "div",
      { class: "arena-team", "data-side": side, role: "group", "aria-label": names[side] },
      units
        .filter((unit) => unit.side === side)
        .map((unit) => unitRow(unit, names[unit.id], view, unit === selected, () => choose(unit))),
    ),
  );
  const shown =
    selected ??
    units.find(({ id }) => id === view.active) ??
    units.find(({ side }) => side === view.turn);
  return piecesPanel(
    {},
    div(
      "arena-panel",
      div("arena-teams", teams),
      shown && unitCard(shown, names[shown.id], view),
      provenanceLegend(),
      html("p", { class: "legend" }, LEGEND),
      scene.house_rules.map((rule) =>
        html("p", { class: "legend" }, html("b", {}, "House rule: "), withRuleLinks(rule)),
      ),
    ),
  );
}

/** @type {(unit: Unit, name: string, view: View, isSelected: boolean, choose: () => void) => VNode} */
function unitRow(unit, name, view, isSelected, choose) {
  const { at, health, status, burning, ready } = view.units[unit.id];
  const content = [
    unit.badge,
    html("b", {}, name),
    html("span", {}, burning && burningIcon(), health ? health : "out"),
    meter("Health", health, unit.card.health),
  ];
  return button(content, choose, {
    key: unit.id,
    class: classes("arena-row", (!health || (unit.side === view.turn && !ready)) && "spent"),
    "aria-pressed": isSelected,
    "aria-description": at ? `At ${at}. ${capitalized(status)}` : status,
    title: [name, status].filter(Boolean).join(": "),
  });
}

/** @type {(unit: Unit, name: string, view: View) => VNode} */
function unitCard(unit, name, view) {
  const { health, status } = view.units[unit.id];
  const stats = Object.entries(unit.card.stats).map(([label, { text, rulebook }]) =>
    html(
      "span",
      {},
      html("b", {}, withProvenance(text, rulebook)),
      html("small", {}, capitalized(label)),
    ),
  );
  const traits = unit.card.traits.map(({ name, rule, words }) =>
    span(
      "arena-trait",
      html("b", {}, `${name}${name.endsWith("!") ? "" : "."} `),
      words.map(({ text, rulebook }) => (rulebook ? withProvenance(text, true) : text)),
      " ",
      ruleLink(rule),
    ),
  );
  return card({
    title: name,
    kind: capitalized(status),
    side: unit.side,
    art: unit.badge,
    cost: `${health} / ${unit.card.health}`,
    body: [span("arena-stats", stats), traits],
    stamp: health ? undefined : "Out",
  });
}

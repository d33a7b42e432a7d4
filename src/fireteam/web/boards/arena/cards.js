/** The card of a unit. */

import { card, withProvenance } from "../../ui/cards.js";
import { capitalized, html, span } from "../../ui/elements.js";
import { ruleLink } from "../../ui/rule-links.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Unit } from "./units.js"
 * @import { View } from "messages/arena"
 */

/** @type {(unit: Unit, name: string, view: View) => VNode} */
export function unitCard(unit, name, view) {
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

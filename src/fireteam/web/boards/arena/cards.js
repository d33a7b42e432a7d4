/** The cards of units, terrain and spawn areas. */

import { encloses } from "../../lib/geometry.js";
import { card, withProvenance } from "../../ui/cards.js";
import { capitalized, html, span } from "../../ui/elements.js";
import { ruleLink, withRuleLinks } from "../../ui/rule-links.js";
import { pointOf } from "./shapes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { Phrase, View } from "messages/arena"
 */

/** These have a space, which no unit's id has. */
const TERRAIN = "any terrain";
const SPAWN = "spawn area ";

/** @type {(state: BoardState, at: Point, view: View) => string | null} */
export function subjectAt(state, at, view) {
  const { terrain, spawns } = state.host.scene;
  const unit = state.unitAt(at, false, view);
  if (unit) return unit.id;
  if (terrain.some((corners) => encloses(corners.map(pointOf), at))) return TERRAIN;
  const side = Object.keys(spawns).find((each) => encloses(spawns[each].map(pointOf), at));
  return side ? SPAWN + side : null;
}

/** @type {(state: BoardState, id: string, view: View) => Child} */
export function cardOf({ host: { scene, names }, units }, id, view) {
  if (id === TERRAIN) return card({ title: "Terrain", body: withRuleLinks(scene.terrain_text) });
  const unit = units.find((each) => each.id === id);
  if (unit) return unitCard(unit, names[id], view);
  const side = id.slice(SPAWN.length);
  return card({ title: `${names[side]} spawn area`, side, body: withRuleLinks(scene.spawn_text) });
}

/** @param {Phrase[]} phrases */
const sentence = (phrases) =>
  phrases.map(({ text, rulebook }) => (rulebook ? withProvenance(text, true) : text));

/** @type {(unit: Unit, name: string, view: View) => Child} */
function unitCard(unit, name, view) {
  const { health, status } = view.units[unit.id];
  const { summary, traits } = unit.card;
  const abilities = traits.map(({ name, rule, words }) =>
    span(
      "arena-trait",
      html("b", {}, `${name}${name.endsWith("!") ? "" : "."} `),
      sentence(words),
      " ",
      ruleLink(rule),
    ),
  );
  return card({
    title: name,
    kind: capitalized(status),
    side: unit.side,
    art: unit.portrait,
    cost: `${health} / ${unit.card.health}`,
    body: [sentence(summary), abilities],
    stamp: health ? undefined : "Out",
  });
}

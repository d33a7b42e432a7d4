/** The cards of units, and of all else on the table. */

import { encloses } from "../../lib/geometry.js";
import { card, withProvenance } from "../../ui/cards.js";
import { capitalized, html, span } from "../../ui/elements.js";
import { ruleLink, withRuleLinks } from "../../ui/rule-links.js";
import { counted } from "./odds-text.js";
import { apart, pointOf } from "./shapes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { CardParts } from "../../ui/cards.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { CardAbility, Phrase, View } from "messages/arena"
 */

/** These have a space, which no unit's id has. */
const TERRAIN = "any terrain";
const SPAWN = "spawn area ";
const POINT = "the point";
const HEALTH_PACK = "health pack ";
const TRAP = "trap of ";

/** @type {(state: BoardState, at: Point, view: View) => string | null} */
export function subjectAt(state, at, view) {
  const { terrain, spawns } = state.host.scene;
  const unit = state.unitAt(at, false, view);
  if (unit) return unit.id;
  if (terrain.some((corners) => encloses(corners.map(pointOf), at))) return TERRAIN;
  const side = Object.keys(spawns).find((each) => encloses(spawns[each].map(pointOf), at));
  return itemAt(state, [at.x, at.y], view) ?? (side ? SPAWN + side : null);
}

/** @type {(state: BoardState, at: Coords, view: View) => string | null} A health pack, a trap or the point. */
export function itemAt({ host }, at, view) {
  const { point, health_packs = [], radius } = host.scene;
  /** @type {(middle: Coords, reach: number) => boolean} */
  const isNear = (middle, reach) => apart(middle, at) <= reach;
  const pack = health_packs.findIndex((place) => isNear(place, radius));
  if (pack >= 0) return HEALTH_PACK + pack;
  const trap = view.traps?.find((each) => isNear(each.at, radius));
  if (trap) return TRAP + trap.owner;
  // Its rim is left plain, as the card would hide the board from one who is choosing a spot there.
  if (point && isNear(point.at, point.radius / 2)) return POINT;
  return null;
}

/** @type {(state: BoardState, id: string, view: View) => Child} */
export function cardOf({ host: { scene, names }, units }, id, view) {
  if (id === TERRAIN) return card({ title: "Terrain", body: withRuleLinks(scene.terrain_text) });
  if (id === POINT) {
    const [kind, side] = [capitalized(view.point?.text ?? ""), view.point?.side ?? undefined];
    return card({ title: "The point", kind, side, body: withRuleLinks(scene.point?.text ?? "") });
  }
  if (id.startsWith(HEALTH_PACK)) {
    const turns = view.health_packs?.[Number(id.slice(HEALTH_PACK.length))];
    const kind = turns ? `Back in ${counted(turns, "turn")}` : "Ready";
    return card({ title: "Health pack", kind, body: withRuleLinks(scene.health_pack_text ?? "") });
  }
  const owner = units.find((each) => TRAP + each.id === id);
  if (owner) {
    const body = owner.card.traits.filter(({ key }) => key === "traps").map(abilityText);
    return card({ title: "Trap", kind: `Laid by ${names[owner.id]}`, side: owner.side, body });
  }
  const unit = units.find((each) => each.id === id);
  if (unit) return unitCard(unit, names[id], view);
  const side = id.slice(SPAWN.length);
  return card({ title: `${names[side]} spawn area`, side, body: withRuleLinks(scene.spawn_text) });
}

/** @param {Phrase[]} phrases */
const sentence = (phrases) =>
  phrases.map(({ text, rulebook }) => (rulebook ? withProvenance(text, true) : text));

/** @param {CardAbility} ability */
const abilityText = ({ name, rule, words }) =>
  span(
    "arena-trait",
    html("b", {}, `${name}${name.endsWith("!") ? "" : "."} `),
    sentence(words),
    " ",
    ruleLink(rule),
  );

/** @type {(unit: Unit, parts?: Partial<CardParts>) => Child} Without `parts`, as it is before play. */
export const classCard = ({ title, side, portrait, card: { health, summary, traits } }, parts) =>
  card({
    title,
    side,
    art: portrait,
    cost: health,
    body: [sentence(summary), traits.map(abilityText)],
    ...parts,
  });

/** @type {(unit: Unit, name: string, view: View) => Child} */
function unitCard(unit, name, view) {
  const { health, status } = view.units[unit.id];
  return classCard(unit, {
    title: name,
    kind: capitalized(status),
    cost: `${health} / ${unit.card.health}`,
    stamp: health ? undefined : "Out",
  });
}

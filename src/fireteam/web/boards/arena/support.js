/** What a unit may do in place of its attack: heal an ally, lay a trap or build. */

import { html } from "../../ui/elements.js";
import { ruleLink } from "../../ui/rule-links.js";
import { trap } from "./items.js";
import { area, circle, line } from "./shapes.js";
import { ghost } from "./tokens.js";

/**
 * @import { Action, Proposal } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { Intent } from "./plan.js"
 * @import { BoardState, Overlay } from "./state.js"
 * @import { Turn } from "./turn.js"
 * @import { Unit } from "./units.js"
 * @import { SupportOffer, SupportPreview } from "messages/arena"
 */

const KEYS = { heal: "r", traps: "t", build: "b" };

/** @type {(turn: Turn, unit: Unit) => boolean} Whether picking it would preview a heal, or its refusal. */
export const isHealing = (turn, unit) =>
  turn.support?.ability === "heal" && unit !== turn.unit && turn.team.includes(unit);

/** @type {(turn: Turn, ally: Unit, intent: Intent) => void} */
export function aimHealAt(turn, ally, intent) {
  turn.target = ally;
  turn.plan.ask({ kind: "step", step: `heal ${turn.unit?.id} ${ally.id}` }, intent);
}

/** @param {Turn} turn */
export function aimHealAtNext(turn) {
  const allies = turn.support?.allies ?? [];
  const next = allies[(allies.indexOf(turn.target?.id ?? "") + 1) % allies.length];
  const ally = turn.team.find(({ id }) => id === next);
  if (ally) aimHealAt(turn, ally, "pin");
}

/** @type {(turn: Turn, offer: SupportOffer) => Action} */
export const supportAction = (turn, offer) => ({
  label: offer.label,
  detail: offer.detail,
  key: KEYS[offer.ability],
  selected: turn.support?.ability === offer.ability,
  refusal: offer.refusal,
  run: () => turn.toggleSupport(offer),
});

/** @type {(turn: Turn, offer: SupportOffer) => (Action | false)[]} While it is being aimed. */
export const supportChoices = (turn, offer) => [
  // It would stand beside a confirm button of the same name.
  !turn.plan.canCancel && supportAction(turn, offer),
  offer.allies.length > 1 && {
    label: "Next ally",
    key: "a",
    repeats: true,
    run: () => aimHealAtNext(turn),
  },
];

/** @type {(support: SupportPreview) => Proposal} For one that is legal. */
export const describeSupport = ({ action, outcome, label, details, rule }) => ({
  text: [html("b", {}, action), `: ${outcome}.`],
  label,
  details: html("p", {}, `${details} `, ruleLink(rule)),
});

/** @type {(state: BoardState, allies: string[]) => Child} Those that could be healed. */
export const allyRings = (state, allies) =>
  state.placesOf(allies).map((at) => circle(at, 1.36 * state.host.scene.radius, "ally-ring"));

/** @type {(state: BoardState, offer: SupportOffer | null, support: SupportPreview | null) => Overlay} */
export function supportOverlay(state, offer, support) {
  const reach = offer && [
    area(offer.ground, "reach-edge"),
    area(offer.ground, "reach for-support"),
  ];
  const rings = allyRings(state, offer?.allies ?? []);
  if (!support?.at || support.refusal) return { reach, floor: rings };
  const { unit, at, target, gain, radius, replaced, zone } = support;
  const from = state.placeOf(unit) ?? at;
  if (support.ability === "heal" && target)
    return {
      floor: [rings, allyRings(state, [target])],
      lines: line([from, at], "sight healing"),
      gains: { [target]: gain },
      verdict: { unit: target, text: `+${gain} health` },
    };
  if (target)
    return {
      reach: [area(zone, "zone"), reach],
      ghosts: ghost(state, state.unit(target), at),
      ends: [at],
    };
  return {
    reach,
    floor: trap(state, state.unit(unit).side, at, radius, "planned"),
    reading: replaced ? { at: replaced, text: "This one goes" } : undefined,
  };
}

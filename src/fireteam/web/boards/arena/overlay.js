/** Previews, drawn on the table: areas under the units, and lines and labels over them. */

import { percent } from "../../lib/percent.js";
import { classes, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { Labels } from "./labels.js";
import { apart, area, between, circle, line } from "./shapes.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, OverlayLayers } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { AttackPreview, PossibleAttacks, PathEncounter, MovePreview, Odds, ReactionPreview, UnitPreview } from "messages/arena"
 */

/** @type {(state: BoardState, unit?: Unit, at?: Coords | null) => Child} A see-through copy of a unit. */
export function ghost({ host }, unit, at) {
  const transform = `translate(${at}) scale(${host.scene.radius})`;
  return unit && at && svg("g", { class: "ghost", transform }, unit.base);
}

/** @type {(unit: UnitPreview) => Child} Where a unit can move. The outlines can be long. */
export const reachArea = memoized(({ move_refusal, jump_reach, reach }) => [
  area(jump_reach, classes("reach by-jump", move_refusal && "hostile")),
  area(reach, classes("reach", move_refusal && "hostile")),
]);

/** @type {(state: BoardState, unit: UnitPreview, canAttack: boolean) => OverlayLayers} */
export function unitOverlay(state, { unit, exchange }, canAttack) {
  return {
    floor: canAttack && rangeRing(state, unit, state.placeOf(unit)),
    annotations: possibleAttackLines(state, exchange, canAttack, labelsFor(state)),
  };
}

/** @type {(state: BoardState, move: MovePreview, waypoints: Coords[]) => OverlayLayers} */
export function moveOverlay(state, move, waypoints) {
  const { path, refusal, furthest, cost } = move;
  const { scene, viewport } = state.host;
  const end = path[path.length - 1];
  const labels = labelsFor(state, end);
  const style = classes(refusal && "refused", cost !== null && "by-jump");
  const length = `${move.length} in${cost === null ? "" : ` · −${cost} health`}`;
  const reading = move.length > 0 && labels.beside(end, length, refusal ? "harm" : "");
  return {
    floor: [
      move.may_attack && rangeRing(state, move.unit, end),
      line(path, classes("swept", style), { "stroke-width": 2 * scene.radius }),
      tape(state, path, style),
    ],
    annotations: [
      possibleAttackLines(state, move.exchange, move.may_attack, labels),
      waypoints.map((at) => circle(at, 5 * viewport.pixel, "waypoint")),
      furthest && circle(furthest.at, scene.radius, "furthest"),
      move.hazards.map((hazard) => hazardLine(state, hazard, labels)),
      reading,
    ],
  };
}

/** @type {(state: BoardState, attack: AttackPreview) => OverlayLayers} */
export function attackOverlay(state, attack) {
  const from = state.placeOf(attack.unit);
  if (!from) return {};
  const { radius, terrain } = state.host.scene;
  const [{ refusal, odds }] = attack.manners;
  const targets = state.placesOf(attack.targets);
  const labels = labelsFor(state);
  const blast = refusal ? null : attack.splash_range;
  const blockers = refusal?.rule === "A8" ? refusal.highlight.slice(1) : [];
  return {
    floor: [
      rangeRing(state, attack.unit, from),
      blast !== null && targets.map((at) => circle(at, blast + radius, "blast")),
    ],
    annotations: [
      attack.blocking_terrain.map((piece) => area([terrain[piece]], "blocker")),
      state.placesOf(blockers).map((at) => circle(at, radius, "blocker")),
      refusal
        ? targets.map((at) => line([from, at], "sight blocked"))
        : attack.lines.map((ends) => sightLine(state, ends, "aimed")),
      odds.map((each) => reticle(state, each, labels)),
    ],
  };
}

/** @type {(state: BoardState, reaction: ReactionPreview) => OverlayLayers} */
export function reactionOverlay(state, { path, odds, line: ends }) {
  return {
    floor: tape(state, path),
    annotations: [sightLine(state, ends, "aimed"), reticle(state, odds, labelsFor(state))],
    ghost: ghost(state, state.unit(odds.victim), path.at(-1)),
  };
}

/** @type {(state: BoardState, path: Coords[], className?: string) => Child} With a mark at every inch. */
export function tape({ host }, path, className) {
  const width = 5 * host.viewport.pixel;
  const mark = Math.min(width / 3, 0.25);
  return [
    line(path, "tape-edge", { "stroke-width": 1.5 * width }),
    line(path, classes("tape", className), { "stroke-width": width }),
    line(path, "tape-marks", { "stroke-width": width, "stroke-dasharray": `${mark} ${1 - mark}` }),
  ];
}

/** @type {(state: BoardState, ...ghosts: Coords[]) => Labels} */
export function labelsFor(state, ...ghosts) {
  const bases = state.placesOf(state.units.map(({ id }) => id));
  return new Labels(state.host.viewport, state.host.scene.radius, [...bases, ...ghosts]);
}

/** @type {(state: BoardState, id: string, at: Coords | null) => Child} A base that touches it is in range. */
function rangeRing(state, id, at) {
  const unit = state.unit(id);
  const { range } = unit.card;
  const className = classes("range", unit.has("flame") && "flaming");
  return at && range !== null && circle(at, range + state.host.scene.radius, className);
}

/** @type {(state: BoardState, exchange: PossibleAttacks, canAttack: boolean, labels: Labels) => Child} */
function possibleAttackLines(state, { shots, threats }, canAttack, labels) {
  return [
    threats.map((threat) => line(threat.line, "sight threat")),
    canAttack &&
      shots.map((shot) => [sightLine(state, shot.line), reticle(state, shot.odds, labels)]),
  ];
}

/** @type {(state: BoardState, ends: [Coords, Coords], className?: string) => Child} */
function sightLine({ host }, [from, to], className) {
  const head = 9 * host.viewport.pixel;
  const [x, y] = between(to, from, head / Math.max(apart(from, to), head));
  const [right, down] = [(to[1] - y) / 2, (x - to[0]) / 2];
  return [
    line([from, to], classes("sight shot", className)),
    area([[to, [x + right, y + down], [x - right, y - down]]], "arrow"),
  ];
}

/** @type {(state: BoardState, odds: Odds, labels: Labels) => Child} */
function reticle(state, { victim, average, defeat }, labels) {
  const at = state.placeOf(victim);
  if (!at) return null;
  const words = `≈${average.toFixed(1)}${defeat ? ` · ${percent(defeat)} defeat` : ""}`;
  return [
    circle(at, 1.42 * state.host.scene.radius, "reticle", { pathLength: 8 }),
    labels.beside(at, words, "help"),
  ];
}

/** @type {(state: BoardState, hazard: PathEncounter, labels: Labels) => Child} */
function hazardLine({ host }, { at, line: ends, odds }, labels) {
  const isBat = odds.cause === "bat";
  return [
    line(ends, isBat ? "sight shot" : "sight reaction"),
    circle(at, 5 * host.viewport.pixel, isBat ? "hazard swing" : "hazard"),
    labels.beside(at, isBat ? "BOINK!" : "under fire", isBat ? "help" : "harm"),
  ];
}

/** Previews, drawn on the table. */

import { percent } from "../../lib/percent.js";
import { classes } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { trap } from "./items.js";
import { POINT_WORDS } from "./preview-text.js";
import { apart, area, between, circle, flightOf, line } from "./shapes.js";
import { allyRings, supportOverlay } from "./support.js";
import { ghost } from "./tokens.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, Overlay } from "./state.js"
 * @import { Turn } from "./turn.js"
 * @import { AdvancePreview, AttackPreview, MovePreview, Odds, ReactionPreview, Shot, UnitPreview } from "messages/arena"
 */

/** @type {(unit: UnitPreview) => Child} Where a unit can walk. The outlines can be long. */
export const reachOutline = memoized(({ move_refusal, reach }) => [
  area(reach, "reach-edge"),
  area(reach, classes("reach", move_refusal && "hostile")),
]);

/** @type {(unit: UnitPreview) => Child} */
const jumpOutline = memoized(({ jump_reach }) => [
  area(jump_reach, "reach-edge"),
  area(jump_reach, "reach by-jump"),
]);

/** @type {(state: BoardState, turn: Turn) => Overlay} */
export function turnOverlay(state, turn) {
  const { preview } = turn.plan;
  if (preview?.kind === "advance") return advanceOverlay(state, preview, turn.goal);
  if (preview?.kind === "attack") return attackOverlay(state, preview, turn.target?.id);
  if (preview?.kind === "support") return supportOverlay(state, turn.support, preview);
  if (turn.support) return supportOverlay(state, turn.support, null);
  if (turn.isAdvancing) return {};
  const isJumping = turn.wantsJump || (preview?.kind === "move" && preview.cost !== null);
  const reach = turn.unitPreview && (isJumping ? jumpOutline : reachOutline)(turn.unitPreview);
  if (preview?.kind !== "move") {
    const ringed = targetsOverlay(state, turn.shots);
    const allies = turn.supports.flatMap((offer) => offer.allies);
    return { reach, ...ringed, floor: [ringed.floor, allyRings(state, allies)] };
  }
  return { reach, ...moveOverlay(state, preview, turn.waypoints, turn.goal) };
}

/** @type {(state: BoardState, shots: Shot[]) => Overlay} Whom a unit could attack. */
export function targetsOverlay(state, shots) {
  return {
    floor: shots.map(({ odds }) => reticle(state, odds)),
    targets: shots.map(({ odds }) => odds.victim),
  };
}

/** @type {(state: BoardState, move: MovePreview, waypoints: Coords[], goal: Coords | null) => Overlay} */
function moveOverlay(state, move, waypoints, goal) {
  const { path, refusal, cost, exchange, unit, health_gain } = move;
  const end = path[path.length - 1];
  const shots = move.may_attack ? exchange.shots : [];
  const losses = lossesOf(blowsOn(move));
  const ringed = targetsOverlay(state, shots);
  if (cost) losses[unit] = (losses[unit] ?? 0) + cost;
  return {
    floor: [
      sprungTraps(state, move),
      track(state, move),
      ringed.floor,
      allyRings(state, move.could_heal),
      waypoints.map((at) => dot(state, at, "waypoint")),
      goal && move.falls_short && dot(state, goal, "goal"),
    ],
    lines: [
      shots.map((shot) => line(flightOf(shot.line, shot.is_lobbed), "sight possible")),
      hazardLines(state, move),
    ],
    ghosts: !refusal && ghost(state, state.unit(unit), end),
    losses,
    gains: { [unit]: health_gain },
    targets: ringed.targets,
    ends: [end],
    reading: refusal ? undefined : { at: end, text: readingOf(move) },
  };
}

/** @param {MovePreview} move Its length, and what it finds at its end. */
function readingOf({ length, point, traps, health_gain }) {
  const parts = [
    `${length.toFixed(1)} in`,
    traps.length > 0 && "trap!",
    health_gain > 0 && `+${health_gain} health`,
    point && POINT_WORDS[point].note,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {MovePreview} move The rolls on its way, and at its end. */
const blowsOn = ({ hazards, traps }) => [...hazards, ...traps].map(({ odds }) => odds);

/** @type {(state: BoardState, move: MovePreview) => Child} */
const sprungTraps = (state, { traps }) =>
  traps.map(({ at, radius, odds }) =>
    trap(state, state.unit(odds.attacker).side, at, radius, "sprung"),
  );

/** @type {(state: BoardState, advance: AdvancePreview, goal: Coords | null) => Overlay} */
function advanceOverlay(state, { moves }, goal) {
  return {
    floor: [
      moves.map((move) => [sprungTraps(state, move), track(state, move)]),
      goal && dot(state, goal, "goal"),
    ],
    lines: moves.map((move) => hazardLines(state, move)),
    ghosts: moves
      .map(({ unit, path }) => ({ unit, end: path[path.length - 1] }))
      .sort((one, other) => one.end[1] - other.end[1])
      .map(({ unit, end }) => ghost(state, state.unit(unit), end)),
    ends: moves.map(({ path }) => path[path.length - 1]),
    losses: lossesOf(moves.flatMap(blowsOn)),
  };
}

/** @type {(state: BoardState, attack: AttackPreview, pointedAt?: string) => Overlay} */
function attackOverlay(state, attack, pointedAt) {
  const from = state.placeOf(attack.unit);
  if (!from) return {};
  const { radius, terrain } = state.host.scene;
  const [{ refusal, odds }] = attack.manners;
  const targets = state.placesOf(attack.targets);
  const { range } = state.unit(attack.unit).card;
  if (refusal) {
    const blockers = refusal.rule === "A8" ? refusal.highlight.slice(1) : [];
    return {
      studied: pointedAt,
      floor: refusal.rule === "A7" && range !== null && circle(from, range + radius, "range"),
      lines: refusal.rule !== "A4" && [
        refusal.rule === "A8" && attack.blocking_terrain.map((n) => area([terrain[n]], "blocker")),
        state.placesOf(blockers).map((at) => circle(at, radius, "blocker")),
        targets.map((at) => line([from, at], "sight blocked")),
      ],
    };
  }
  const blast = attack.splash_range;
  return {
    floor: [
      blast !== null && targets.map((at) => circle(at, blast + radius, "blast")),
      odds.map((each) => reticle(state, each)),
    ],
    lines: attack.lines.map((ends) => arrow(state, flightOf(ends, attack.is_lobbed))),
    losses: lossesOf(odds),
    targets: attack.targets,
    verdict: verdictOf(odds.find(({ victim }) => victim === pointedAt) ?? odds[0]),
  };
}

/** @type {(state: BoardState, reaction: ReactionPreview) => Overlay} */
export function reactionOverlay(state, { path, odds, line: ends }) {
  return {
    floor: [tape(state, path), reticle(state, odds)],
    lines: arrow(state, ends),
    ghosts: ghost(state, state.unit(odds.victim), path[path.length - 1]),
    losses: lossesOf([odds]),
    verdict: verdictOf(odds),
  };
}

/** @type {(state: BoardState, path: Coords[], className?: string) => Child} With a mark at every inch. */
export function tape({ host }, path, className) {
  const width = 4 * host.viewport.pixel;
  const mark = Math.min(width / 3, 0.25);
  return [
    line(path, "tape-edge", { "stroke-width": 1.5 * width }),
    line(path, classes("tape", className), { "stroke-width": width }),
    line(path, "tape-marks", { "stroke-width": width, "stroke-dasharray": `${mark} ${1 - mark}` }),
  ];
}

/** @type {(state: BoardState, move: MovePreview) => Child} */
const track = (state, { path, refusal, cost }) =>
  tape(state, path, classes(refusal && "refused", cost !== null && "by-jump"));

/** @param {Odds[]} all */
function lossesOf(all) {
  /** @type {Record<string, number>} */
  const losses = {};
  for (const { victim, average } of all) losses[victim] = (losses[victim] ?? 0) + average;
  return losses;
}

/** @param {Odds} odds */
function verdictOf({ victim, average, defeat }) {
  const text =
    defeat >= 0.01 ? `${percent(defeat)} to defeat` : `about ${Math.round(average)} damage`;
  return { unit: victim, text };
}

/** @type {(state: BoardState, at: Coords, className: string) => Child} */
const dot = ({ host }, at, className) => circle(at, 5 * host.viewport.pixel, className);

/** @type {(state: BoardState, path: Coords[]) => Child} */
function arrow({ host }, path) {
  const head = 12 * host.viewport.pixel;
  const to = path[path.length - 1];
  const shaft = path.filter((at, n) => !n || apart(at, to) > head);
  const from = shaft[shaft.length - 1];
  const [x, y] = between(to, from, head / Math.max(apart(from, to), head));
  const [right, down] = [(to[1] - y) / 2, (x - to[0]) / 2];
  return [
    line([...shaft, [x, y]], "sight aimed"),
    area([[to, [x + right, y + down], [x - right, y - down]]], "arrow"),
  ];
}

/** @type {(state: BoardState, odds: Odds) => Child} */
function reticle(state, { victim }) {
  const at = state.placeOf(victim);
  const radius = 1.36 * state.host.scene.radius;
  return at && [circle(at, radius, "reticle-edge"), circle(at, radius, "reticle")];
}

/** @type {(state: BoardState, move: MovePreview) => Child} The blows that it deals and draws on the way. */
function hazardLines(state, { unit, hazards }) {
  return hazards.map(({ at, line: ends, odds }) =>
    odds.attacker === unit
      ? [line(ends, "sight aimed"), dot(state, at, "hazard swing")]
      : [line(ends, "sight reaction"), dot(state, at, "hazard")],
  );
}

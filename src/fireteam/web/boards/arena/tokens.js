/** The units on the table: each a figure on its base, turned towards the enemy. */

import { classes, svg } from "../../ui/elements.js";
import { apart } from "./shapes.js";

/**
 * @import { Motion, VNode } from "../../ui/elements.js"
 * @import { BoardPicture } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { GameEvent, View } from "messages/arena"
 */

/** @typedef {{unit: Unit, at: Coords, motion?: Motion}} Placed A unit on the table, and how it gets there. */

/** A ring round the selected unit's base, and an arrowhead over its figure. */
const HALO = [
  svg("circle", { r: 1.35, class: "halo" }),
  svg("path", { d: "M-.55-4h1.1L0-3.3z", class: "halo" }),
];
export const SHIMMER = svg("ellipse", { cy: -1.3, rx: 1.45, ry: 2.2, class: "shimmer" });
const FLAME =
  "M0 0C-.5 0-.6-.5-.3-.85c.02.2.1.28.2.3C-.2-.9 0-1.2.15-1.35.2-1 .5-.8.5-.45.5-.15.3 0 0 0z";
const FIRE = [
  "translate(-.6 .4)",
  "translate(.6 .3) scale(-.9 .9)",
  "translate(0 -.2) scale(.7)",
].map((transform) => svg("path", { d: FLAME, class: "fire", transform }));

/** @type {(state: BoardState, picture: BoardPicture<View>) => Placed[]} The furthest first. */
export function placedUnits(state, { view, cue }) {
  return state.units
    .flatMap((unit) => {
      const at = state.placeOf(unit.id, view);
      return at ? [{ unit, at, motion: cue?.moves?.[unit.id] }] : [];
    })
    .sort((one, other) => one.at[1] - other.at[1]);
}

/** @type {(state: BoardState, picture: BoardPicture<View>, placed: Placed[]) => VNode[]} */
export function tokens(state, { view, cue }, placed) {
  const { radius, size } = state.host.scene;
  const aimedAt = aimOf(/** @type {GameEvent | undefined} */ (cue?.event));
  return placed.map(({ unit, at, motion }) => {
    const { burning, ready, cloaked } = view.units[unit.id];
    const isInTurn = !cue && view.phase === "playing" && unit.side === view.turn;
    const isSelected = !cue && unit === state.selected;
    const className = classes(
      "token",
      isInTurn && !ready && "done",
      isSelected && "selected",
      cloaked && "cloaked",
    );
    const enemies = placed.filter((other) => other.unit.side !== unit.side);
    const faced =
      enemies.find((enemy) => enemy.unit.id === aimedAt) ??
      enemies.sort((a, b) => apart(a.at, at) - apart(b.at, at))[0];
    const facesLeft = (faced?.at[0] ?? size[0] / 2) < at[0];
    const transform = `translate(${at}) scale(${radius})`;
    return svg(
      "g",
      { key: unit.id, class: className, "data-unit": unit.id, transform, motion },
      isSelected && HALO,
      unit.base,
      svg(
        "g",
        { motion: cue?.poses?.[unit.id] },
        svg("g", { class: "figure", transform: facesLeft ? "scale(-1 1)" : null }, unit.figure),
        cloaked && SHIMMER,
        burning && FIRE,
      ),
    );
  });
}

/** @param {GameEvent | undefined} event The id of the unit that it aims at. */
function aimOf(event) {
  if (event?.kind === "attacked") return event.targets[0];
  return event && "target" in event ? event.target : undefined;
}

/** @type {(state: BoardState, unit: Unit, at: Coords) => VNode} A see-through copy of a unit. */
export function ghost(state, unit, at) {
  const [x] = state.placeOf(unit.id) ?? at;
  const { radius } = state.host.scene;
  const transform = `translate(${at}) scale(${at[0] < x ? -radius : radius} ${radius})`;
  return svg("g", { key: unit.id, class: "ghost", transform }, unit.base, unit.figure);
}

/** The units on the table, and their health tags. */

import { caption, classes, svg } from "../../ui/elements.js";
import { FLAME } from "./emblems.js";
import { apart } from "./shapes.js";

/**
 * @import { Child, Motion, VNode } from "../../ui/elements.js"
 * @import { BoardPicture } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, Mode } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { View } from "messages/arena"
 */

/** RED's health tag is pointed and BLU's is square. */
const TAGS = {
  red: "M-.86 1.42l.28-.42h1.16l.28.42-.28.42H-.58z",
  blu: "M-.66 1h1.32v.84H-.66z",
};

const GAUGE = "M-.66 1.95h1.32";

/** @type {Coords[]} Where a tag's middle may stand, in radii from its unit: below, if that is free. */
const TAG_OFFSETS = [
  [0, 1.5],
  [1.8, 0],
  [-1.8, 0],
  [0, -1.6],
];

/**
 * The bases, and for a higher layer their tags, so that no base or line hides one.
 * @type {(state: BoardState, picture: BoardPicture<View>, mode: Mode) => {bases: VNode[], tags: VNode[]}}
 */
export function tokens(state, { view, cue }, mode) {
  const { radius } = state.host.scene;
  const placed = state.units.flatMap((unit) => {
    const at = state.placeOf(unit.id, view);
    const transform = `translate(${at}) scale(${radius})`;
    return at ? [{ unit, at, transform, motion: cue?.moves?.[unit.id] }] : [];
  });
  const bases = placed.map(({ unit, transform, motion }) => {
    const { burning, ready } = view.units[unit.id];
    const isDone = view.phase === "playing" && unit.side === view.turn && !ready;
    const isSelected = unit === state.selected;
    const className = classes(
      "token",
      burning && "burning",
      isDone && "done",
      isSelected && "selected",
      mode.tokenClass?.(unit),
    );
    const attributes = { key: unit.id, class: className, "data-unit": unit.id, transform, motion };
    return svg("g", attributes, figure(unit, cue?.poses?.[unit.id]));
  });
  const taken = placed.map(({ at }) => at);
  const tags = placed.map(({ unit, at, transform, motion }) => {
    /** @type {(offset: Coords) => Coords} */
    const onTable = ([x, y]) => [at[0] + x * radius, at[1] + y * radius];
    const isFree = (/** @type {Coords} */ offset) =>
      taken.every((other) => apart(onTable(offset), other) > 1.3 * radius);
    const offset = TAG_OFFSETS.find(isFree) ?? TAG_OFFSETS[0];
    taken.push(onTable(offset));
    const aside = `${transform} translate(${offset[0]} ${offset[1] - TAG_OFFSETS[0][1]})`;
    const attributes = {
      key: unit.id,
      class: "tag",
      "data-side": unit.side,
      transform: aside,
      motion,
    };
    return svg("g", attributes, healthTag(unit, view.units[unit.id].health));
  });
  return { bases, tags };
}

/** @type {(unit: Unit, pose?: Motion) => VNode} The part that animations shake and scale. */
function figure({ base, number }, pose) {
  return svg(
    "g",
    { motion: pose },
    svg("circle", { r: 1, cx: 0.1, cy: 0.16, class: "shade" }),
    svg("circle", { r: 1.24, class: "halo" }),
    base,
    svg("path", { d: FLAME, class: "fire", transform: "translate(.2 -1.7) scale(.055)" }),
    number > 0 && caption({ x: -0.9, y: -0.85 }, number, 0.75),
  );
}

/** @type {(unit: Unit, health: number) => Child} */
function healthTag({ side, card }, health) {
  const share = health / card.health;
  const filled = {
    class: classes("gauge", share < 0.35 && "low"),
    "stroke-dasharray": `${share} 1`,
  };
  return [
    svg("path", { d: side === "red" ? TAGS.red : TAGS.blu, class: "plate" }),
    svg("path", { d: GAUGE, class: "gauge empty" }),
    svg("path", { d: GAUGE, pathLength: 1, ...filled }),
    caption({ x: 0, y: 1.42 }, health, 0.76),
  ];
}

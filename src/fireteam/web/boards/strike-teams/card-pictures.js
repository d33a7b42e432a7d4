/** The pictures on cards and buttons, drawn round the origin, 24 units across. */

import { svg } from "../../ui/elements.js";
import { star } from "./grid.js";

/** @import { VNode } from "../../ui/elements.js" */

/** @typedef {[paint: "light" | "gold" | "red" | "line", d: string][]} Picture */

/** @type {(radius: number, x?: number, y?: number) => string} */
const disc = (radius, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const SHIELD_OUTLINE = "M0-11l9.5 3v7C9.5 5 5 9 0 11.5-5 9-9.5 5-9.5-1v-7z";

/** @type {Record<string, Picture | undefined>} */
const PICTURES = {
  melee: [
    ["light", "M11-11l-2 7-10 9-4-4 9-10z"],
    ["gold", "M-8-2L2 8l-2 2-4-4-5 5-2-2 5-5-4-4z"],
  ],
  ranged: [
    ["light", disc(9)],
    ["red", disc(5)],
    ["line", "M0-12v9M0 3v9M-12 0h9M3 0h9"],
  ],
  area: [
    ["gold", star(20, 12, 7.5)],
    ["red", star(12, 6, 3.5)],
  ],
  move: [
    ["gold", "M-11-8h5l7 8-7 8h-5l7-8z"],
    ["light", "M-1-8h5l7 8-7 8h-5l7-8z"],
  ],
  heal: [["light", "M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5z"]],
  defend: [
    ["light", SHIELD_OUTLINE],
    ["gold", "M0-11l9.5 3v7C9.5 5 5 9 0 11.5z"],
  ],
  modify: [["gold", "M0-11L10 0H4v10h-8V0h-6z"]],
  stun: [
    ["gold", "M-1-12l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z"],
    ["light", "M8 4l1.5 3 3 .5-2.3 2.2.6 3.3-2.8-1.6-2.8 1.6.6-3.3L3.5 7.5l3-.5z"],
    ["line", "M-12 6q3 5 11 5"],
  ],
  throw: [
    ["line", "M-12 11Q-11-2-3-6M-6 11q0-6 4-9"],
    ["gold", "M2-12l11 4-4 11-11-4z"],
    ["line", "M2-12L9 3"],
  ],
  turret: [
    ["line", "M-2 2l-7 10M-2 2l7 10M-2 2v10"],
    ["light", "M2-7h10v5H2z"],
    ["red", "M-10-4a7 7 0 0 1 14 0v7h-14z"],
  ],
  gain: [["gold", "M4-12L-8 2h6l-2 10L8-3H2z"]],
  run: [
    ["light", "M-3-10h8V0l7 4v6H-3z"],
    ["line", "M-12-6h6M-11 0h5M-12 6h6"],
  ],
  march: [
    ["gold", "M-12-8h7V2l5 3v5h-12z"],
    ["light", "M0-11h7V-1l6 3v5H0z"],
  ],
  free: [
    ["line", "M-2-1v-5a5 5 0 0 0-10 0v2"],
    ["gold", "M-6-1h17v12H-6z"],
    ["line", "M2.5 3v4"],
  ],
  rest: [["red", "M0 10C-16-2-7-14 0-5 7-14 16-2 0 10z"]],
  destroy: [
    ["light", star(6, 12)],
    ["red", star(12, 8, 4)],
  ],
  respawn: [
    ["light", "M-11 7h22v4h-22z"],
    ["gold", "M0 5l-8-8h4.5v-8h7v8H8z"],
  ],
};

/** @type {(name: string) => VNode | undefined} For a card's picture, or a button's verb. */
export function cardPicture(name) {
  const frame = { class: "card-picture", viewBox: "-14 -14 28 28", "aria-hidden": true };
  const parts = PICTURES[name]?.map(([paint, d]) => svg("path", { class: `paint-${paint}`, d }));
  return parts && svg("svg", frame, parts);
}

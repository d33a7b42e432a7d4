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

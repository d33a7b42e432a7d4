/** Six-sided dice, drawn with pips. */

import { classes, html, svg } from "./elements.js";
import { motion } from "./motions.js";

/**
 * @import { SoundName } from "../sound/sounds.js"
 * @import { Attributes, VNode } from "./elements.js"
 */

const TUMBLE = {
  rotate: ["-360deg", "20deg", "0deg"],
  translate: ["-70px -30px", "4px 0", "0 0"],
  opacity: [0, 1, 1],
};
const TUMBLE_AND_SWELL = { ...TUMBLE, scale: [1, 1, 1.6, 1.15] };

/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(face: number, attributes?: Attributes) => VNode} */
export function die(face, attributes) {
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 24 24", "aria-hidden": true, ...attributes },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }),
    PIPS[face - 1].map((cell) =>
      svg("circle", { cx: 6.5 + (cell % 3) * 5.5, cy: 6.5 + Math.floor(cell / 3) * 5.5, r: 2.1 }),
    ),
  );
}

let rolls = 0;

/**
 * The parts of a cue that rolls dice above the board.
 * @param {number[]} faces
 * @param {string} label Whose roll it is and what for, such as "RED Sniper aims".
 * @param {number} [criticalFrom] Dice that show at least this stand out.
 */
export function diceRoll(faces, label, criticalFrom = 7) {
  const dice = faces.map((face, index) =>
    die(face, {
      class: classes("die", face >= criticalFrom && "critical"),
      motion: motion(face >= criticalFrom ? TUMBLE_AND_SWELL : TUMBLE, 380 + 40 * index),
    }),
  );
  return {
    dice: html("div", { key: rolls++ }, html("span", {}, label), dice),
    sound: /** @type {SoundName} */ (
      faces.some((face) => face >= criticalFrom) ? "critical" : "dice"
    ),
    duration: 560 + 40 * faces.length,
  };
}

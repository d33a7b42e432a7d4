/** Six-sided dice, drawn with pips. */

import { classes, fill, html, svg } from "./dom.js";
import { animate, pause } from "./motion.js";

/**
 * @typedef {object} Throw
 * @property {string} [label] Whose roll it is and what for, such as "RED Sniper aims".
 * @property {boolean[]} [marked] For each die, whether it stands out, as a critical does.
 */

/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(face: number, marked?: boolean) => SVGSVGElement} */
export function die(face, marked = false) {
  return svg(
    "svg",
    { class: classes("die", marked && "marked"), viewBox: "0 0 24 24", "aria-hidden": true },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }),
    PIPS[face - 1].map((cell) =>
      svg("circle", { cx: 6.5 + (cell % 3) * 5.5, cy: 6.5 + Math.floor(cell / 3) * 5.5, r: 2.1 }),
    ),
  );
}

/**
 * @param {HTMLElement} tray
 * @param {number[]} faces
 * @param {Throw} options
 */
export async function rollInto(tray, faces, { label, marked = [] }) {
  const dice = faces.map((face, index) => die(face, marked[index]));
  fill(tray, html("div", {}, !!label && html("span", {}, label), dice));
  const tumble = {
    rotate: ["-270deg", "0deg"],
    translate: ["-40px -20px", "0 0"],
    opacity: [0, 1],
  };
  await Promise.all(dice.map((element, index) => animate(element, tumble, 300 + 40 * index)));
  await pause(250);
}

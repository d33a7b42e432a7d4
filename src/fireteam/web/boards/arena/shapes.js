/** Points as the engine sends them, and the SVG shapes made from them. Units are inches. */

import { svg } from "../../kit/dom.js";

/**
 * @typedef {[number, number]} Spot
 * @typedef {import("../../kit/stage.js").Point} Point
 * @typedef {import("../../kit/dom.js").Attributes} Attributes
 */

/** @type {(spot: Spot) => Point} */
export const pointOf = ([x, y]) => ({ x, y });

/** @type {(a: Spot, b: Spot) => number} */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Spot, b: Spot, share: number) => Spot} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** @type {(spot: Spot, right: number, down: number) => Spot} */
export const shifted = ([x, y], right, down) => [
  Math.round((x + right) * 100) / 100,
  Math.round((y + down) * 100) / 100,
];

/**
 * A pointer is read to a tenth of an inch, so that the same drag is the same step at any zoom.
 * @type {(point: Point) => Spot}
 */
export const snapped = ({ x, y }) => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

/** @type {(spots: Spot[]) => string} */
export const trace = (spots) => `M${spots.join("L")}`;

/** @type {(spots: Spot[], className: string, more?: Attributes) => SVGPathElement} */
export const line = (spots, className, more) =>
  svg("path", { d: trace(spots), class: className, ...more });

/** @type {(rings: Spot[][], className: string, more?: Attributes) => SVGPathElement} */
export const area = (rings, className, more) =>
  svg("path", { d: rings.map((ring) => `${trace(ring)}Z`).join(""), class: className, ...more });

/** @type {(at: Spot, r: number, className: string, more?: Attributes) => SVGCircleElement} */
export const circle = ([cx, cy], r, className, more) =>
  svg("circle", { cx, cy, r, class: className, ...more });

/** @type {(spots: Spot[]) => Spot} */
export function middleOf(spots) {
  const [x, y] = spots.reduce((sum, spot) => [sum[0] + spot[0], sum[1] + spot[1]]);
  return [x / spots.length, y / spots.length];
}

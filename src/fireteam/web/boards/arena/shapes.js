/** Points as the engine sends them, and the SVG shapes made from them. Units are inches. */

import { svg } from "../../ui/elements.js";
import { ARROWS } from "../../ui/keyboard.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Attributes, VNode } from "../../ui/elements.js"
 */

/** @typedef {[number, number]} Coords */

/** @type {(point: Coords) => Point} */
export const pointOf = ([x, y]) => ({ x, y });

/** @type {(a: Coords, b: Coords) => number} */
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Coords, b: Coords, share: number) => Coords} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** @type {(ends: [Coords, Coords], isLobbed: boolean) => Coords[]} A straight line, or a high arc. */
export function flightOf([from, to], isLobbed) {
  if (!isLobbed) return [from, to];
  const height = apart(from, to) / 3;
  // Seen from above, an arc up or down the screen would look straight, so that one bows sideways.
  const isSteep = Math.abs(to[1] - from[1]) > 2 * Math.abs(to[0] - from[0]);
  return Array.from({ length: 17 }, (_, n) => {
    const [[x, y], rise] = [between(from, to, n / 16), (height * n * (16 - n)) / 64];
    return isSteep ? [x + rise / 2, y - rise / 2] : [x, y - rise];
  });
}

/**
 * Half an inch a stride in the arrow's direction, or with Shift a fiftieth; null for any other key.
 * @type {(from: Coords, event: KeyboardEvent, strides?: number) => Coords | null}
 */
export function nudged([x, y], { key, shiftKey }, strides = 1) {
  const arrow = ARROWS[key];
  if (!arrow) return null;
  const hundredths = shiftKey ? 2 : 50 * strides;
  return [
    Math.round(100 * x + arrow[0] * hundredths) / 100,
    Math.round(100 * y + arrow[1] * hundredths) / 100,
  ];
}

/**
 * A pointer is read to a tenth of an inch, so that the same drag is the same step at any zoom.
 * @type {(point: Point) => Coords}
 */
export const snapped = ({ x, y }) => [Math.round(x * 10) / 10, Math.round(y * 10) / 10];

/** @type {(points: Coords[]) => string} */
export const pathThrough = (points) => `M${points.join("L")}`;

/** @type {(points: Coords[], className: string, more?: Attributes) => VNode} */
export const line = (points, className, more) =>
  svg("path", { d: pathThrough(points), class: className, ...more });

/** @type {(rings: Coords[][], className: string, more?: Attributes) => VNode} */
export const area = (rings, className, more) =>
  svg("path", {
    d: rings.map((ring) => `${pathThrough(ring)}Z`).join(""),
    class: className,
    ...more,
  });

/** @type {(at: Coords, r: number, className: string, more?: Attributes) => VNode} */
export const circle = ([cx, cy], r, className, more) =>
  svg("circle", { cx, cy, r, class: className, ...more });

/** @type {(points: Coords[]) => Coords} */
export function middleOf(points) {
  const [x, y] = points.reduce((sum, point) => [sum[0] + point[0], sum[1] + point[1]]);
  return [x / points.length, y / points.length];
}

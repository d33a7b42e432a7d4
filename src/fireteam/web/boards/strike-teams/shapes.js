/** The shapes that are drawn over the map: tiles, outlines, brackets, arrows and tags. */

import { caption, svg } from "../../ui/elements.js";
import { centreOf, onSquare, pathThrough } from "./grid.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { VNode } from "../../ui/elements.js"
 */

const BRACKETS = "M-.46-.22v-.24h.24M.22-.46h.24v.24M.46-.02v.18h-.12M-.34.16h-.12v-.18";
const FIGURE_RADIUS = 0.36;
const SKULL =
  "M0-.13c.17 0 .17.16.08.19v.07h-.16v-.07c-.09-.03-.09-.19.08-.19zM-.09-.04h.07v.06h-.07zM.02-.04h.07v.06h-.07z";
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @type {(square: string, className: string) => VNode} */
export function tile(square, className) {
  const shape = { x: -0.44, y: -0.44, width: 0.88, height: 0.88, rx: 0.1 };
  return svg("rect", { class: className, transform: onSquare(square), ...shape });
}

/** @param {Point} centre A path's `d` for one whole square. */
export const cell = ({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`;

/** @type {(squares: string[], className: string) => VNode} One element, however many squares. */
export const shading = (squares, className) =>
  svg("path", { class: className, d: squares.map(centreOf).map(cell).join("") });

/**
 * The border of these squares, as a path's `d`. It runs `inset` inside them, clear of the walls.
 * @type {(squares: string[], inset: number) => string}
 */
export function border(squares, inset) {
  const centres = squares.map(centreOf);
  const inside = new Set(centres.map(({ x, y }) => `${x} ${y}`));
  /** @type {(x: number, y: number) => boolean} */
  const has = (x, y) => inside.has(`${x} ${y}`);
  const edges = centres.flatMap(({ x, y }) =>
    SIDES.filter(([right, down]) => !has(x + right, y + down)).map(([right, down]) => {
      const ends = [1, -1].map((sign) => {
        const [across, along] = [sign * down, sign * right];
        const turnsOutwards = has(x + across + right, y + along + down);
        const length = 0.5 + (has(x + across, y + along) ? Number(turnsOutwards) : -1) * inset;
        const out = 0.5 - inset;
        return { x: x + right * out + across * length, y: y + down * out + along * length };
      });
      return pathThrough(ends);
    }),
  );
  return edges.join("");
}

/** @type {(square: string, className: string) => VNode[]} */
export function brackets(square, className) {
  const shape = { transform: onSquare(square), d: BRACKETS };
  return ["outline", `brackets ${className}`].map((name) => svg("path", { class: name, ...shape }));
}

/**
 * An outlined line that stops, with its head, short of a figure on its last square.
 * @param {string[]} squares
 * @param {string} className
 */
export function arrow(squares, className) {
  const points = squares.map(centreOf);
  const [from, to] = points.slice(-2);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  /** @type {(point: Point, length: number) => Point} */
  const along = ({ x, y }, length) => ({
    x: x + Math.cos(angle) * length,
    y: y + Math.sin(angle) * length,
  });
  const first = points.length === 2 ? along(from, FIGURE_RADIUS - 0.1) : points[0];
  const tip = along(to, -FIGURE_RADIUS);
  const d = pathThrough([first, ...points.slice(1, -1), along(tip, -0.12)]);
  const transform = `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    { class: `arrow ${className}` },
    svg("path", { class: "outline", d }),
    svg("path", { class: "shaft", d }),
    svg("path", { class: "head", transform, d: "M.04 0l-.24.14v-.28z" }),
  );
}

/**
 * A label in the top right corner of a square. Every label stays within its own square, and each
 * kind has its own part of it, so that no two overlap.
 * @type {(square: string, width: number, tone: string, content: VNode, row?: number) => VNode}
 */
function plate(square, width, tone, content, row = 0) {
  const { x, y } = centreOf(square);
  const transform = `translate(${x + 0.49 - width / 2} ${y - 0.34 + 0.32 * row})`;
  const shape = { x: -width / 2, y: -0.15, width, height: 0.3, rx: 0.08, "data-label": true };
  return svg("g", { class: `tag ${tone}`, transform }, svg("rect", shape), content);
}

/** @type {(square: string, text: string, tone: string, row?: number) => VNode} */
export function tag(square, text, tone, row) {
  const width = Math.min(0.98, 0.12 + 0.17 * text.length);
  return plate(square, width, tone, caption({ x: 0, y: 0 }, text, 0.28, "plain"), row);
}

/**
 * It says that a figure there would be defeated, or an object destroyed. If a reaction could
 * prevent that, the skull is hollow and has a question mark.
 * @type {(square: string, isCertain: boolean) => VNode}
 */
export function skullTag(square, isCertain) {
  if (isCertain) return plate(square, 0.4, "lethal", svg("path", { class: "skull", d: SKULL }));
  const skull = svg("path", { class: "hollow-skull", d: SKULL, transform: "translate(-.1 0)" });
  const doubt = caption({ x: 0.16, y: 0 }, "?", 0.3, "plain dark");
  return plate(square, 0.56, "avoidable", svg("g", {}, skull, doubt));
}

/** @type {(className: string, d: string) => VNode} */
export const path = (className, d) => svg("path", { class: className, d });

/** @type {(className: string, r: number, cx?: number, cy?: number) => VNode} */
export const circle = (className, r, cx = 0, cy = 0) =>
  svg("circle", { class: className, r, cx, cy });

/**
 * What the games' figures are drawn with. A drawing faces right and stands on the origin, so its y
 * is negative, and a head is about 28 units across. `figure-parts.css` has the paints.
 */

import { classes, svg } from "./elements.js";

/**
 * @typedef {"own" | "shade" | "light" | "steel" | "iron" | "ink" | "gold" | "brass" | "wood"
 *   | "leather" | "fire" | "glow" | "skin" | "tan" | "brown" | "line"} Paint
 *   `own` and `shade` are the wearer's colour, and `line` is a stroke of ink.
 *
 * @typedef {[paint: Paint, path: string, style?: "flat"]} Part It is outlined unless it is flat.
 *
 * @typedef {object} Drawing
 * @property {[x: number, y: number]} face Where a portrait is centred.
 * @property {Record<string, Part>} parts From back to front.
 */

const PORTRAIT_WIDTH = 58;

// These shapes all run clockwise, so those that overlap in one path merge under one outline.

/** @type {(x: number, y: number, across: number, down?: number) => string} By its centre and radii. */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

/** @type {(left: number, top: number, width: number, height: number) => string} */
export const box = (left, top, width, height) => `M${left} ${top}h${width}v${height}h${-width}z`;

/**
 * A thick line with round ends, such as an arm or a staff.
 * @param {number} width
 * @param {...[x: number, y: number]} joints
 */
export function limb(width, ...joints) {
  const bones = joints.slice(1).map(([toX, toY], index) => {
    const [x, y] = joints[index];
    const scale = width / 2 / Math.hypot(toX - x, toY - y);
    const [sideX, sideY] = [(toY - y) * scale, (x - toX) * scale];
    /** @type {(atX: number, atY: number, side: number) => string} */
    const edge = (atX, atY, side) =>
      `${(atX + side * sideX).toFixed(1)} ${(atY + side * sideY).toFixed(1)}`;
    const cap = "A1 1 0 0 1";
    return `M${edge(x, y, 1)}L${edge(toX, toY, 1)}${cap} ${edge(toX, toY, -1)}L${edge(x, y, -1)}${cap} ${edge(x, y, 1)}z`;
  });
  return bones.join("");
}

/** @type {(x: number, y: number) => string} Two eyes, either side of a point. */
export const eyes = (x, y) => oval(x - 4.5, y, 1.9, 2.7) + oval(x + 4.5, y, 1.9, 2.7);

/** @type {(...heels: number[]) => string} Boots on the ground, pointing right. */
export const boots = (...heels) => heels.map((x) => `M${x} 0v-8h9q7 2 7 8z`).join("");

/**
 * A drawing's parts, over one heavy outline of them all.
 * @param {Drawing} drawing
 * @param {string} [transform]
 */
export function drawParts({ parts }, transform) {
  const all = Object.values(parts);
  const outlined = all.filter(([paint, , style]) => paint !== "line" && !style);
  const silhouette = outlined.map(([, path]) => path).join("");
  return svg(
    "g",
    { class: "figure-parts", transform },
    svg("path", { class: "part-rim", d: silhouette }),
    svg("path", { class: "part-outline", d: silhouette }),
    all.map(([paint, d, style]) =>
      svg("path", { class: classes(`part-${paint}`, style && "part-flat"), d }),
    ),
  );
}

/**
 * Head and shoulders, in a square.
 * @param {Drawing} drawing
 * @param {import("./elements.js").Attributes} attributes They must lead to a value for `--own`.
 */
export function drawPortrait(drawing, attributes) {
  const [x, y] = drawing.face;
  const [left, top] = [x - PORTRAIT_WIDTH / 2, y - PORTRAIT_WIDTH / 2 + 2];
  const viewBox = `${left} ${top} ${PORTRAIT_WIDTH} ${PORTRAIT_WIDTH}`;
  const frame = { x: left, y: top, width: PORTRAIT_WIDTH, height: PORTRAIT_WIDTH };
  return svg(
    "svg",
    { viewBox, "aria-hidden": true, ...attributes, class: `portrait ${attributes.class}` },
    // The inner frame crops the drawing even if the outer one is not square.
    svg(
      "svg",
      { viewBox, ...frame },
      svg("rect", { class: "portrait-ground", ...frame }),
      svg("circle", { class: "portrait-light", cx: x, cy: y, r: 27 }),
      drawParts(drawing),
    ),
  );
}

/**
 * A cog or a starburst.
 * @param {[x: number, y: number]} centre
 * @param {number} teeth
 * @param {number[]} radii The corners of one tooth, evenly spaced.
 */
export function toothed([x, y], teeth, radii) {
  const count = teeth * radii.length;
  const corners = Array.from({ length: count }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / count, radii[index % radii.length]];
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** @type {Paint[]} Seven paints and four shapes make 28 flags, as many as a game has characters. */
const FLAG_PAINTS = ["gold", "glow", "fire", "light", "own", "iron", "wood"];
const FLAG_SHAPES = [
  "l24 8-22 9z",
  "h22l-7 8 9 8h-22z",
  "h4a8 8 0 0 1 0 18h-2z",
  "h17l3 24-9-7-8 7z",
];

/**
 * A drawing that is used again carries a flag, of another shape and colour each time.
 * @param {Drawing} drawing
 * @param {number} copy How often it has been used already.
 * @param {number} top The y of the flag's top.
 * @returns {Drawing}
 */
export function flagged(drawing, copy, top) {
  if (!copy) return drawing;
  /** @type {Part} */
  const flagPole = ["wood", limb(3, [-41, top + 2], [-32, -3])];
  const shape = `M-41 ${top}${FLAG_SHAPES[(copy - 1) % FLAG_SHAPES.length]}`;
  const paint = FLAG_PAINTS[(copy - 1) % FLAG_PAINTS.length];
  return { ...drawing, parts: { flagPole, ...drawing.parts, flagCloth: [paint, shape] } };
}

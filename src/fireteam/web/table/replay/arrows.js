/** Draws strokes. What was played is dashed and hollow, and what was better is solid. */

import { distance } from "../../lib/geometry.js";
import { classes, svg } from "../../ui/elements.js";
import { endOf } from "./strokes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { VNode } from "../../ui/elements.js"
 * @import { Plans, Stroke } from "./strokes.js"
 */

/**
 * The arrows keep their size at any zoom, so they are drawn in pixels.
 * @param {Plans} plans
 * @param {{radius: number, pixel: number}} scale A piece's radius and a pixel, in board units.
 * @param {(stroke: Stroke) => boolean} isFaint
 */
export function planArrows(plans, { radius, pixel }, isFaint) {
  /** @param {Point} point */
  const inPixels = ({ x, y }) => ({ x: x / pixel, y: y / pixel });
  const size = radius / pixel;
  /** @param {keyof Plans} plan */
  const arrows = (plan) =>
    plans[plan]
      .filter(({ kind }) => kind !== "note")
      .map((stroke) => {
        const points = stroke.points.map(inPixels);
        const shape =
          stroke.kind === "move"
            ? moveArrow(points, size)
            : attackLine(points, Math.max(8, size) * (plan === "played" ? 0.75 : 1.15));
        const attributes = { "data-piece": stroke.piece, "data-kind": stroke.kind };
        return svg(
          "g",
          { class: classes(plan, isFaint(stroke) && "plan-faint"), ...attributes },
          shape,
        );
      });
  /** @param {keyof Plans} plan */
  const notes = (plan) =>
    notesByPiece(plans[plan].filter((stroke) => !isFaint(stroke))).map(({ at, words }) => {
      const { x, y } = inPixels(at);
      const place = { x, y: plan === "played" ? y + size + 12 : y - size - 6 };
      return svg("text", { class: plan, ...place }, `${LABELS[plan]}: ${words}`);
    });
  return svg(
    "g",
    { class: "plan-arrows", transform: `scale(${pixel})` },
    arrows("better"),
    arrows("played"),
    notes("played"),
    notes("better"),
  );
}

export const LABELS = { played: "Played", better: "Better" };

/** @param {keyof Plans} plan A short arrow, for the key. */
export function sampleArrow(plan) {
  const points = [2, 36].map((x) => ({ x, y: 10 }));
  return svg(
    "svg",
    { class: "plan-arrows", viewBox: "0 0 38 20", "aria-hidden": true },
    svg("g", { class: plan }, moveArrow(points, 0)),
  );
}

/** @param {Stroke[]} strokes */
function notesByPiece(strokes) {
  const notes = strokes.filter(({ kind }) => kind === "note");
  return [...new Set(notes.map(({ piece }) => piece))].map((piece) => {
    const own = notes.filter((note) => note.piece === piece);
    return { at: endOf(own[0]), words: [...new Set(own.map(({ name }) => name))].join(", ") };
  });
}

/** @type {(from: Point, to: Point, length: number) => Point} It goes at most 45% of the way. */
function towards(from, to, length) {
  const share = Math.min(0.45, length / (distance(from, to) || 1));
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** @param {Point[]} points */
const through = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** @type {(d: string, className: string) => VNode[]} A line with an edge, to show on any ground. */
const edged = (d, className) =>
  ["edge", "ink"].map((part) => svg("path", { d, class: `${className} plan-${part}` }));

/** @type {(points: Point[], radius: number) => VNode[]} From the piece's rim to where it ends. */
function moveArrow(points, radius) {
  const [before, tip] = points.slice(-2);
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const shaft = [
    towards(points[0], points[1], 0.7 * radius),
    ...points.slice(1, -1),
    towards(tip, before, 12),
  ];
  const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
  return [
    ...edged(through(shaft), "plan-shaft"),
    svg("path", { class: "plan-head", d: "M0 0L-15 8V-8z", transform }),
  ];
}

/** @type {(ends: Point[], radius: number) => VNode[]} A thin line to cross hairs on the target. */
function attackLine([from, to], radius) {
  const { x, y } = to;
  const ring = `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
  const [near, far] = [radius - 4, radius + 4];
  const hairs = [-1, 1].map(
    (way) => `M${x + way * near} ${y}H${x + way * far}M${x} ${y + way * near}V${y + way * far}`,
  );
  return [
    ...edged(through([from, towards(to, from, radius)]), "plan-shaft plan-thin"),
    ...edged(ring + hairs.join(""), "plan-thin"),
  ];
}

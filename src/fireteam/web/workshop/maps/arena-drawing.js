/** What the editor of an Arena map draws: the map with its faults, and the work in hand. */

import { caption, classes, svg } from "../../ui/elements.js";
import { layer } from "../../ui/viewport.js";
import { isWithin } from "../pack/keys.js";
import { isMarker, midpoints, POINT, pointIn, pointText } from "./arena-map.js";
import { markerView } from "./arena-markers.js";
import { gridLines } from "./tools.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { VNode } from "../../ui/elements.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { ArenaMap } from "./arena-map.js"
 */

/**
 * @typedef {object} Work
 * @property {string} [key] Of the chosen outline.
 * @property {Point[]} corners Of the chosen outline.
 * @property {Point} [corner] The one of them that is chosen.
 * @property {Point | null} cursor
 * @property {Point[]} points The corners that have been clicked for a new shape, and the cursor.
 * @property {Point[] | null} sketch The shape that they would make.
 */

/** @type {(corners: Point[], className: string) => VNode} */
const polygon = (corners, className) =>
  svg("polygon", { class: className, points: corners.map(pointText).join(" ") });

/** @type {(points: Point[], className: string) => VNode} Dots of one size at any zoom. */
const dots = (points, className) =>
  svg("path", { class: `dots ${className}`, d: points.map((p) => `M${pointText(p)}h0`).join("") });

/** @type {(map: ArenaMap, mapKey: string, faults: Draft["faults"]) => VNode} */
export function mapLayer(map, mapKey, faults) {
  const { size, all } = map;
  const shapes = all.map(({ key, corners }) => {
    const whole = `${mapKey}.${key === POINT ? "point" : key}`;
    const isFaulty = faults.some((f) => !f.warning && isWithin(f.key, whole));
    if (isMarker(key)) return markerView(map, { key, corners }, isFaulty && "faulty");
    const side = key.match(/^spawns\.(.*)/)?.[1];
    const label =
      side && corners.length > 0 && caption(centreOf(corners), side.toUpperCase(), size.x / 40);
    return svg(
      "g",
      { "data-side": side },
      polygon(corners, classes(side ? "spawn" : "solid", isFaulty && "faulty")),
      label,
    );
  });
  const faultMarks = faults.map(({ highlight, warning }) => {
    const points = highlight.flatMap(pointIn);
    const line = svg("polyline", { points: points.map(pointText).join(" ") });
    return svg("g", { class: warning ? "fault" : "fault error" }, line, dots(points, "spot"));
  });
  return layer(
    "outlines",
    svg("rect", { class: "floor", width: size.x, height: size.y }),
    svg("path", { class: "grid", d: gridLines(size, size.x > 80 ? 6 : 1) }),
    shapes,
    faultMarks,
  );
}

/** @type {(map: ArenaMap, work: Work, pixel: number) => VNode} */
export function workLayer(map, { key, corners, corner, cursor, points, sketch }, pixel) {
  const size = pixel * 13;
  return layer(
    "outlines",
    polygon(corners, "chosen"),
    !!key && isMarker(key) && markerView(map, { key, corners }, "chosen"),
    dots(midpoints(corners), "middle"),
    dots(corners, "corner"),
    corner && dots([corner], "held"),
    sketch && [polygon(sketch, "sketch"), polygon(map.mirrorImage(sketch), "sketch")],
    dots(points, "corner"),
    cursor && caption({ x: cursor.x, y: cursor.y - 1.4 * size }, pointText(cursor), size),
  );
}

/** @type {(corners: Point[]) => Point} */
function centreOf(corners) {
  const sum = corners.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  return { x: sum.x / corners.length, y: sum.y / corners.length };
}

/** The point and the health packs, in the editor of an Arena map. */

import { distance } from "../../lib/geometry.js";
import { caption, classes, field, html, svg } from "../../ui/elements.js";
import { POINT } from "./arena-map.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { ArenaMap, Outline } from "./arena-map.js"
 */

/** Half the width of a health pack's picture, in inches. */
const PACK_RADIUS = 0.45;
const CROSS = "M-.1-.3h.2v.2h.2v.2h-.2v.2h-.2v-.2h-.2v-.2h.2z";

/** @type {(map: ArenaMap, key: string) => number} */
const radiusOf = (map, key) => (key === POINT ? map.pointRadius : PACK_RADIUS);

/** @type {(map: ArenaMap, marker: Outline, at: Point, reach: number) => boolean} */
export const isOnMarker = (map, { key, corners }, at, reach) =>
  corners.some((middle) => distance(middle, at) <= Math.max(reach, radiusOf(map, key)));

/** @type {(map: ArenaMap, marker: Outline, className?: string | false) => VNode[]} */
export const markerView = (map, { key, corners }, className) =>
  corners.map(({ x, y }) =>
    svg(
      "g",
      { class: key === POINT ? "map-point" : "map-pack", transform: `translate(${x} ${y})` },
      svg("circle", { r: radiusOf(map, key), class: classes(className) }),
      key === POINT
        ? caption({ x: 0, y: 0 }, "POINT", map.pointRadius / 3)
        : svg("path", { d: CROSS }),
    ),
  );

/** @type {(map: ArenaMap, resize: (radius: number) => void) => Child} Or a note, if it has no point. */
export function pointSettings(map, resize) {
  if (!map.corners(POINT).length) {
    const note = "This map has no point. A mode that needs one puts it between the spawn areas.";
    return html("small", { class: "wide" }, note);
  }
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => target.reportValidity() && resize(target.valueAsNumber);
  const limits = { type: "number", min: 0.01, step: "any", required: true };
  return field(
    "The point's radius",
    html("input", { ...limits, value: map.pointRadius, onchange }),
  );
}

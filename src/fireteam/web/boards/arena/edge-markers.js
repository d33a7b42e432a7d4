/** A round pointer at the edge of the view for each unit that is off the screen. */

import { clamp } from "../../lib/geometry.js";
import { classes, svg } from "../../ui/elements.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Extent } from "./labels.js"
 * @import { BoardState } from "./state.js"
 * @import { Placed } from "./tokens.js"
 * @import { Unit } from "./units.js"
 */

/** These are in pixels. */
const HALF = 12;
export const MARKER_PORTRAIT_RADIUS = HALF - 2;
const INSET = HALF + 9;
const PITCH = 9;
/** The corner that the viewport's own buttons cover. */
const TOOLS = { across: 56, down: 180, compactDown: 104 };

/** How many places along the edge to try, nearest first: 0, 1, -1, 2 and so on. */
const SHIFTS = Array.from({ length: 101 }, (_, n) => (n % 2 ? (n + 1) / 2 : -n / 2));

/**
 * A marker for which the edge has no room is left out: the roster still leads to its unit.
 * @type {(state: BoardState, placed: Placed[], figures: Extent[], targets: string[]) => Child}
 */
export function edgeMarkers({ host, labels }, placed, figures, targets) {
  const { visible, pixel, isCompact } = host.viewport;
  const [across, down] = [visible.across - INSET * pixel, visible.down - INSET * pixel];
  const corner = { x: visible.x + visible.across, y: visible.y + visible.down };
  const tools = {
    ...corner,
    across: TOOLS.across * pixel,
    down: TOOLS[isCompact ? "compactDown" : "down"] * pixel,
  };
  return placed.map(({ unit, at }) => {
    const [right, below] = [at[0] - visible.x, at[1] - visible.y];
    const isBeside = Math.abs(right) > visible.across;
    if (!isBeside && Math.abs(below) <= visible.down) return null;
    const places = SHIFTS.map((shift) => shift * PITCH * pixel).map((shift) => ({
      x: visible.x + clamp(clamp(right, -across, across) + (isBeside ? 0 : shift), -across, across),
      y: visible.y + clamp(clamp(below, -down, down) + (isBeside ? shift : 0), -down, down),
      across: (isBeside ? INSET : HALF + 1) * pixel,
      down: (isBeside ? HALF + 1 : INSET) * pixel,
      unit: unit.id,
    }));
    const place = labels.claim(places, [tools, ...figures]);
    if (!place) return null;
    const turn = isBeside ? 90 - 90 * Math.sign(right) : 90 * Math.sign(below);
    return svg(
      "g",
      { key: `marker ${unit.id}`, transform: `translate(${place.x} ${place.y}) scale(${pixel})` },
      markerPicture(unit, turn, targets.includes(unit.id), true),
    );
  });
}

/** @type {(unit: Unit, degrees: number, isTarget: boolean, isOnBoard?: boolean) => VNode} In pixels. */
export function markerPicture({ id, side, portrait }, degrees, isTarget, isOnBoard = false) {
  const { viewBox, class: look } = portrait.attributes;
  const half = MARKER_PORTRAIT_RADIUS;
  const picture = { viewBox, x: -half, y: -half, width: 2 * half, height: 2 * half };
  return svg(
    "g",
    {
      class: classes("edge-marker", isTarget && "target"),
      "data-side": side,
      "data-of": isOnBoard ? id : null,
    },
    svg("path", { d: "M6-10.4L20 0 6 10.4z", class: "pointer", transform: `rotate(${degrees})` }),
    svg("circle", { r: HALF, class: "plate", "data-label": isOnBoard || null }),
    svg(
      "g",
      { class: look, "clip-path": "url(#arena-disc)" },
      svg("svg", picture, portrait.children),
    ),
  );
}

/** A portrait at the edge of the view for each unit that is off the screen. */

import { clamp } from "../../lib/geometry.js";
import { classes, svg } from "../../ui/elements.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { BoardState } from "./state.js"
 * @import { Placed } from "./tokens.js"
 */

/** These are in pixels. */
const HALF = 13;
const INSET = HALF + 9;
const PITCH = 2 * HALF + 3;
/** The corner that the viewport's own buttons cover. */
const TOOLS = { across: 56, down: 180, compactDown: 104 };

/** How many places along the edge to try, nearest first: 0, 1, -1, 2 and so on. */
const SHIFTS = Array.from({ length: 41 }, (_, n) => (n % 2 ? (n + 1) / 2 : -n / 2));

/** @type {(state: BoardState, placed: Placed[], losses: Record<string, number>) => Child} */
export function edgeMarkers({ host, labels }, placed, losses) {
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
      across: (HALF + 1) * pixel,
      down: (HALF + 1) * pixel,
      unit: unit.id,
    }));
    const place = labels.claim(places, [tools]);
    if (!place) return null;
    const turn = isBeside ? 90 - 90 * Math.sign(right) : 90 * Math.sign(below);
    const frame = { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF };
    const { viewBox, class: look } = unit.portrait.attributes;
    const picture = { x: 2 - HALF, y: 2 - HALF, width: 2 * HALF - 4, height: 2 * HALF - 4 };
    return svg(
      "g",
      {
        key: `marker ${unit.id}`,
        class: classes("edge-marker", unit.id in losses && "target"),
        "data-side": unit.side,
        "data-of": unit.id,
        transform: `translate(${place.x} ${place.y}) scale(${pixel})`,
      },
      svg("path", { d: `M${HALF} -6l8 6-8 6z`, class: "pointer", transform: `rotate(${turn})` }),
      svg("rect", { ...frame, rx: 4, class: "plate", "data-label": true }),
      svg("g", { class: look }, svg("svg", { viewBox, ...picture }, unit.portrait.children)),
    );
  });
}

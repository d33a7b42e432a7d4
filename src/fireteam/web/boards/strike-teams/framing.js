/** Where the camera looks while the player decides. */

import { centreOf } from "./grid.js";

/**
 * @import { Box } from "../../lib/geometry.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Controls } from "./controls.js"
 */

/** A square that a finger can hit. */
const LEAST_SQUARE_PIXELS = 26;

/**
 * Show the whole map if its squares are then large enough, and otherwise where the action is.
 * A camera that shows only a part then moves only to bring something into view.
 * @type {(viewport: Viewport, bounds: Box, controls: Controls) => void}
 */
export function frameAction(viewport, bounds, { view, menu, marks, outcome }) {
  const squares = [
    view.incoming && [view.incoming.square, view.incoming.origin],
    outcome?.path.at(-1),
    view.figures[menu.figure ?? ""]?.square,
    outcome?.shots.map(({ square }) => square),
    marks.filter(({ path }) => path.length < 2).map(({ square }) => square),
  ];
  const points = squares.flatMap((each) => each ?? []).map(centreOf);
  if (!points.length) return;
  const mostPixel = 1 / LEAST_SQUARE_PIXELS;
  const { across, down } = viewport.visible;
  const zoom = Math.max(bounds.width / (2 * across), bounds.height / (2 * down));
  const fitsWhole = zoom * viewport.pixel <= mostPixel;
  // A little is allowed for rounding, as the camera may be at exactly this scale.
  if (!fitsWhole && viewport.pixel <= 1.01 * mostPixel)
    return viewport.reveal(points, { margin: 1, mostPixel: viewport.pixel });
  /** @param {"x" | "y"} axis */
  const middle = (axis) => {
    const places = points.map((point) => point[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  // A box as large as the map keeps the scale the same, however close together the points are.
  const corners = [-0.5, 0.5].map((share) => ({
    x: middle("x") + share * bounds.width,
    y: middle("y") + share * bounds.height,
  }));
  viewport.frame([points[0], ...corners], { margin: 1, mostPixel });
}

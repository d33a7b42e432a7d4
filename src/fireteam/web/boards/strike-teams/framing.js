/** Where the camera looks while the player decides. */

import { centreOf } from "./grid.js";

/**
 * @import { Box, Point } from "../../lib/geometry.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Controls } from "./controls.js"
 */

/** A square that a finger can hit. */
const LEAST_SQUARE_PIXELS = 26;
/** A square on which a figure and its labels are easy to read. */
const CLOSE_SQUARE_PIXELS = 44;
/** A closer view hides some of the map, so it must make the squares this many times as large. */
const LEAST_GAIN = 1.25;
const CLOSE_MARGIN = 1.5;

/** @type {(controls: Controls) => Point[]} What must be in view, the most important first. */
function pointsThatMatter({ view, menu, marks, outcome }) {
  const squares = [
    view.incoming && [view.incoming.square, view.incoming.origin],
    outcome?.path.at(-1),
    view.figures[menu.figure ?? ""]?.square,
    outcome?.shots.map(({ square }) => square),
    marks.filter(({ path }) => path.length < 2).map(({ square }) => square),
  ];
  return squares.flatMap((each) => each ?? []).map(centreOf);
}

/** @type {(points: Point[], width: number, height: number) => Point[]} Of a box centred on them. */
function cornersAround(points, width, height) {
  /** @param {"x" | "y"} axis */
  const middle = (axis) => {
    const places = points.map((point) => point[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  return [-0.5, 0.5].map((share) => ({
    x: middle("x") + share * width,
    y: middle("y") + share * height,
  }));
}

/**
 * Shows the whole map, unless its squares would be too small or an upright screen has room for
 * much larger ones. A camera that shows only a part then moves only to bring something into view.
 * @type {(viewport: Viewport, bounds: Box) => (controls: Controls) => void}
 */
export function actionFramer(viewport, bounds) {
  /** The round in which it last closed in. If the player then fits the board, it stays fitted. */
  let closeRound = "";
  const mostPixel = 1 / LEAST_SQUARE_PIXELS;
  return (controls) => {
    const points = pointsThatMatter(controls);
    if (!points.length) return;
    const { across, down } = viewport.visible;
    // Each of these is a square's size in pixels.
    const now = 1 / viewport.pixel;
    const tallest = (2 * down * now) / bounds.height;
    const whole = Math.min(tallest, (2 * across * now) / bounds.width);
    const close = Math.min(tallest, CLOSE_SQUARE_PIXELS);

    if (close >= LEAST_GAIN * whole && close >= 0.9 * CLOSE_SQUARE_PIXELS) {
      const framing = { margin: CLOSE_MARGIN, mostPixel };
      const { round } = controls.view.status;
      const isNear = now >= 0.9 * close;
      if (isNear || (round === closeRound && now <= 1.01 * whole))
        return viewport.reveal(points, framing);
      const width = (2 * across * now) / close - 2 * CLOSE_MARGIN;
      const columns = points.map(({ x }) => x);
      if (Math.max(...columns) - Math.min(...columns) <= width) closeRound = round;
      // With the map's height in the box, a phone that is turned on its side zooms out again.
      const corners = cornersAround(points, width, bounds.height - 2 * CLOSE_MARGIN);
      return viewport.frame([...points, ...corners], framing);
    }
    // A little is allowed for rounding, as the camera may be at exactly this scale.
    if (whole < LEAST_SQUARE_PIXELS && viewport.pixel <= 1.01 * mostPixel)
      return viewport.reveal(points, { margin: 1, mostPixel: viewport.pixel });
    // A box as large as the map keeps the scale the same, however close together the points are.
    const corners = cornersAround(points, bounds.width, bounds.height);
    viewport.frame([points[0], ...corners], { margin: 1, mostPixel });
  };
}

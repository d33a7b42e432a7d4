/** Frames the action, never so far out that a unit is hard to see, and moves no more than it must. */

import { pointOf } from "./shapes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Coords } from "./shapes.js"
 * @import { Scene } from "messages/arena"
 */

/** The least width and height of a figure: in pixels, and in radii of its base. */
const FIGURE_PIXELS = { roomy: 32.2, compact: 24.2 };
const FIGURE_RADII = 2.64;
/** On a phone, a fight is framed closer than that, so that a finger can pick a base. */
const FINGER_BASE_PIXELS = 24.5;
/** The ground shown round the units, in radii of a base. */
const MARGIN = { roomy: 8, compact: 6 };

export class Camera {
  #viewport;
  #radius;
  #size;

  /** @param {Viewport} viewport @param {Scene} scene */
  constructor(viewport, { radius, size }) {
    this.#viewport = viewport;
    this.#radius = radius;
    this.#size = size;
  }

  /** @returns {"compact" | "roomy"} */
  get #screen() {
    return this.#viewport.isCompact ? "compact" : "roomy";
  }

  /** The most inches in a pixel at which figures are large enough. */
  get #mostPixel() {
    return (FIGURE_RADII * this.#radius) / FIGURE_PIXELS[this.#screen];
  }

  /**
   * The whole table, if the window has room for it.
   * @param {Coords[]} places Otherwise the first is shown, with as many of the others as fit.
   */
  frame(places) {
    const [width, height] = this.#size;
    const screen = this.#screen;
    const hasRoom = Math.max(width / innerWidth, height / innerHeight) <= this.#mostPixel;
    const corners = hasRoom ? [pointOf([0, 0]), pointOf(this.#size)] : [];
    const isClose = screen === "compact" && !hasRoom;
    this.#viewport.frame([...places.map(pointOf), ...corners], {
      margin: MARGIN[screen] * this.#radius,
      mostPixel: isClose ? (2 * this.#radius) / FINGER_BASE_PIXELS : this.#mostPixel,
    });
  }

  /** @param {Coords[]} places Pan to them, and zoom out for them while figures stay large enough. */
  include(places) {
    const framing = { margin: 3 * this.#radius, mostPixel: this.#mostPixel };
    this.#viewport.reveal(places.map(pointOf), framing);
  }

  /** @type {(at: Coords, radii?: number) => boolean} Whether it is on the screen, this far from its edge. */
  shows([x, y], radii = 0) {
    const visible = this.#viewport.visible;
    /** @param {number} half */
    const inner = (half) => half - Math.min(half / 2, radii * this.#radius);
    return (
      Math.abs(x - visible.x) <= inner(visible.across) &&
      Math.abs(y - visible.y) <= inner(visible.down)
    );
  }

  /** @type {(places: Coords[], radii?: number) => void} Pan to the first, and to the others too if they fit. */
  panTo(places, radii = 3) {
    const framing = { margin: radii * this.#radius, mostPixel: this.#viewport.pixel };
    this.#viewport.reveal(places.map(pointOf), framing);
  }

  /** @param {Coords[]} places Whether units there could all be on the screen, at its present scale. */
  fits(places) {
    const { across, down } = this.#viewport.visible;
    return [across, down].every((half, axis) => {
      const values = places.map((at) => at[axis]);
      return Math.max(...values) - Math.min(...values) + 8 * this.#radius < 2 * half;
    });
  }

  /**
   * For a cue's `reveal`, which would zoom out for points that are too far apart.
   * @param {Coords[]} places
   * @returns {Point[]} All of them if they fit the screen, and otherwise the first.
   */
  fitting(places) {
    // Each figure's head and health bar must show too.
    return (this.fits(places) ? places : places.slice(0, 1)).flatMap(([x, y]) => [
      { x, y: y + this.#radius },
      { x, y: y - 3 * this.#radius },
    ]);
  }
}

/** Frames the action, never so far out that a unit is hard to see, and moves no more than it must. */

import { pointOf } from "./shapes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Coords } from "./shapes.js"
 */

/** The least width of a base, in pixels. */
const BASE_PIXELS = { roomy: 32.5, compact: 24.5 };
/** The ground shown round the units, in radii of a base. */
const MARGIN = { roomy: 8, compact: 6 };

export class Camera {
  #viewport;
  #radius;

  /** @param {Viewport} viewport @param {number} radius A base's. */
  constructor(viewport, radius) {
    this.#viewport = viewport;
    this.#radius = radius;
  }

  /** @param {Coords[]} places The first is shown, with as many of the others as fit. */
  frame(places) {
    const size = this.#viewport.isCompact ? "compact" : "roomy";
    const radius = this.#radius;
    const framing = { margin: MARGIN[size] * radius, mostPixel: (2 * radius) / BASE_PIXELS[size] };
    this.#viewport.frame(places.map(pointOf), framing);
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

  /** @param {Coords[]} places Pan to the first, and to the others too if they fit. */
  panTo(places) {
    const framing = { margin: 3 * this.#radius, mostPixel: this.#viewport.pixel };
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
      { x, y: y - 2 * this.#radius },
    ]);
  }
}

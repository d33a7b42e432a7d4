/** Words on the table: readable at any zoom, and out of the way of units and of each other. */

import { caption } from "../../ui/elements.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Coords } from "./shapes.js"
 */

/**
 * @typedef {{x: number, y: number, across: number, down: number}} Extent A middle and half-sizes.
 */

const PIXELS_HIGH = 13;

/** @type {(a: Extent, b: Extent) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.across, b.x + b.across) - Math.max(a.x - a.across, b.x - b.across)) *
  Math.max(0, Math.min(a.y + a.down, b.y + b.down) - Math.max(a.y - a.down, b.y - b.down));

/** The labels of one picture. */
export class Labels {
  #size;
  #visible;
  #radius;
  /** @type {Extent[]} */
  #taken;

  /**
   * @param {Viewport} viewport
   * @param {number} radius A base's.
   * @param {Coords[]} bases
   */
  constructor(viewport, radius, bases) {
    this.#size = PIXELS_HIGH * viewport.pixel;
    this.#visible = viewport.visible;
    this.#radius = radius;
    // A health tag hangs below each base.
    this.#taken = bases.map(([x, y]) => ({
      x,
      y: y + radius / 2,
      across: radius,
      down: 1.6 * radius,
    }));
  }

  /** @type {(at: Coords, text: string, tone: string) => VNode} */
  beside([x, y], text, tone) {
    const [across, down] = [0.29 * this.#size * text.length, 0.6 * this.#size];
    const clear = 1.55 * this.#radius;
    const places = [
      { x, y: y - clear - down },
      { x: x + clear + across, y },
      { x: x - clear - across, y },
      { x, y: y + clear + 0.7 * this.#radius + down },
    ].map((place) => ({ ...place, across, down }));
    /** @param {Extent} place */
    const hidden = (place) =>
      this.#taken.reduce(
        (sum, other) => sum + overlap(place, other),
        -overlap(place, this.#visible),
      );
    const best = places.reduce((one, other) => (hidden(other) < hidden(one) - 1e-6 ? other : one));
    this.#taken.push(best);
    return caption(best, text, this.#size, tone);
  }
}

/** Words on the table: readable at any zoom, and out of the way of units and of each other. */

import { caption } from "../../kit/dom.js";

/**
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {{x: number, y: number, across: number, down: number}} Patch A middle and half-sizes.
 */

const PIXELS_HIGH = 13;

/** @type {(a: Patch, b: Patch) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.across, b.x + b.across) - Math.max(a.x - a.across, b.x - b.across)) *
  Math.max(0, Math.min(a.y + a.down, b.y + b.down) - Math.max(a.y - a.down, b.y - b.down));

/**
 * The part of the table that is on the screen.
 * @type {(stage: import("../../kit/stage.js").Stage) => Patch}
 */
export function visible(stage) {
  const { left, top, width, height } = stage.svg.getBoundingClientRect();
  const middle = stage.toBoard({ x: left + width / 2, y: top + height / 2 });
  return { ...middle, across: (width * stage.pixel) / 2, down: (height * stage.pixel) / 2 };
}

/** The labels of one picture. */
export class Labels {
  #size;
  #window;
  #radius;
  /** @type {Patch[]} */
  #taken;

  /**
   * @param {import("../../kit/stage.js").Stage} stage
   * @param {number} radius A base's.
   * @param {Spot[]} bases
   */
  constructor(stage, radius, bases) {
    this.#size = PIXELS_HIGH * stage.pixel;
    this.#window = visible(stage);
    this.#radius = radius;
    // A health tag hangs below each base.
    this.#taken = bases.map(([x, y]) => ({
      x,
      y: y + radius / 2,
      across: radius,
      down: 1.6 * radius,
    }));
  }

  /** @type {(at: Spot, text: string, tone: string) => SVGElement} */
  beside([x, y], text, tone) {
    const [across, down] = [0.29 * this.#size * text.length, 0.6 * this.#size];
    const clear = 1.55 * this.#radius;
    const places = [
      { x, y: y - clear - down },
      { x: x + clear + across, y },
      { x: x - clear - across, y },
      { x, y: y + clear + 0.7 * this.#radius + down },
    ].map((place) => ({ ...place, across, down }));
    /** @param {Patch} place */
    const hidden = (place) =>
      this.#taken.reduce(
        (sum, other) => sum + overlap(place, other),
        -overlap(place, this.#window),
      );
    const best = places.reduce((one, other) => (hidden(other) < hidden(one) - 1e-6 ? other : one));
    this.#taken.push(best);
    return caption(best, text, this.#size, tone);
  }
}

/** Finds room for the labels on the table, so that none overlaps another. */

import { caption, classes, svg } from "../../ui/elements.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Attributes, VNode } from "../../ui/elements.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Coords } from "./shapes.js"
 */

/**
 * @typedef {{x: number, y: number, across: number, down: number, unit?: string}} Extent A middle and
 *   half-sizes, and the unit that the label belongs to.
 */

/** @type {[RegExp, number][]} Letters' widths in heights, roughly. Text is then fitted to the sum. */
const LETTER_WIDTHS = [
  [/[ .,'!:fijlrtI]/, 0.34],
  [/[mwMW%]/, 0.92],
  [/[A-Z]/, 0.7],
  [/[!-\u052f]/, 0.6],
];

/** @type {(a: Extent, b: Extent) => boolean} */
const overlap = (a, b) =>
  Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.down + b.down;

/** @param {string} text Its width, in heights. */
const widthOf = (text) =>
  [...text].reduce(
    (sum, letter) => sum + (LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1),
    0,
  );

/** The labels of one picture, in the order of their importance. */
export class Labels {
  /** @type {Extent[]} */
  #taken = [];
  #viewport;

  /** @param {Viewport} viewport */
  constructor(viewport) {
    this.#viewport = viewport;
  }

  /** @type {(places: Extent[], obstacles?: Extent[]) => Extent | undefined} The first that is free. */
  claim(places, obstacles = []) {
    const all = [...this.#taken, ...obstacles];
    const free = places.find((place) => !all.some((other) => overlap(place, other)));
    if (free) this.#taken.push(free);
    return free;
  }

  /** @param {Point} point The id of the unit whose label is there. */
  unitAt({ x, y }) {
    return this.#taken.find((label) => overlap(label, { x, y, across: 0, down: 0 }))?.unit;
  }

  /**
   * Words on a plate, or nothing if there is no room for them on the screen.
   * @param {string} text
   * @param {(across: number, down: number) => Coords[]} places For its middle, the best first.
   * @param {{pixels: number, className: string, unit?: string, obstacles?: Extent[]}} look
   * @param {Attributes} [attributes]
   * @returns {VNode | undefined}
   */
  words(text, places, { pixels, className, unit, obstacles }, attributes) {
    const { pixel, visible } = this.#viewport;
    const size = pixels * pixel;
    const [across, down] = [(widthOf(text) / 2 + 0.3) * size, 0.66 * size];
    const extents = places(across, down)
      .map(([x, y]) => ({ x, y, across, down, unit }))
      .filter(
        ({ x, y }) =>
          Math.abs(x - visible.x) + across <= visible.across &&
          Math.abs(y - visible.y) + down <= visible.down,
      );
    const at = this.claim(extents, obstacles);
    if (!at) return undefined;
    const fitted = { textLength: 20 * widthOf(text), lengthAdjust: "spacingAndGlyphs" };
    return svg(
      "g",
      { class: classes("label", className), ...attributes },
      plate(at, 0.3 * size),
      caption(at, text, size, undefined, fitted),
    );
  }
}

/** @type {(extent: Extent, rounding: number) => VNode} */
const plate = ({ x, y, across, down }, rx) =>
  svg("rect", {
    x: x - across,
    y: y - down,
    width: 2 * across,
    height: 2 * down,
    rx,
    class: "plate",
    "data-label": true,
  });

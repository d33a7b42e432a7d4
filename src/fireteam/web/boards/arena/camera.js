/** On a small screen, zooms in on the unit being moved, and out again afterwards. */

import { pointOf } from "./shapes.js";

/**
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Coords } from "./shapes.js"
 */

/** Below this many pixels to a base's radius, a finger cannot place one. */
const SMALLEST_BASE = 9;

export class Camera {
  #isZoomedIn = false;
  #viewport;
  #radius;

  /** @param {Viewport} viewport @param {number} radius A base's. */
  constructor(viewport, radius) {
    this.#viewport = viewport;
    this.#radius = radius;
  }

  /** @param {Coords} at */
  zoomIn(at) {
    const viewport = this.#viewport;
    const factor = (SMALLEST_BASE * viewport.pixel) / this.#radius;
    if (factor < 1.2 && !this.#isZoomedIn) return viewport.reveal(pointOf(at));
    this.#isZoomedIn = true;
    viewport.zoom(Math.max(1, factor));
    viewport.centreOn(pointOf(at));
  }

  /** @param {Coords[]} places */
  include(places) {
    const { x, y, across, down } = this.#viewport.visible;
    if (places.some((at) => Math.abs(at[0] - x) > across || Math.abs(at[1] - y) > down))
      this.zoomOut();
  }

  zoomOut() {
    if (this.#isZoomedIn) this.#viewport.fit();
    this.#isZoomedIn = false;
  }
}

/** What a finger, a mouse or an arrow key means on the table. */

import { ARROWS } from "../../kit/stage.js";
import { visible } from "./labels.js";
import { shifted } from "./shapes.js";

/** @typedef {import("./shapes.js").Spot} Spot */

const FINGER_PIXELS = 15;
/** Below this many pixels to a base's radius, a finger cannot place one. */
const SMALLEST_BASE = 9;

/**
 * Half an inch in the arrow's direction, or with Shift a fiftieth; null for any other key.
 * @type {(spot: Spot, event: KeyboardEvent) => Spot | null}
 */
export function nudged(spot, { key, shiftKey }) {
  const arrow = ARROWS[key];
  const step = shiftKey ? 0.02 : 0.5;
  return arrow ? shifted(spot, arrow[0] * step, arrow[1] * step) : null;
}

/**
 * @param {import("./board.js").ArenaBoard} board
 * @param {import("../../kit/stage.js").Point} at
 * @param {import("../../kit/gestures.js").How} how
 */
export function tokenAt({ tokens, host }, { x, y }, { touch }) {
  return tokens.under([x, y], touch ? FINGER_PIXELS * host.stage.pixel : 0);
}

/** On a small screen, closes in on the unit being moved, and draws back afterwards. */
export class Camera {
  #closedIn = false;
  #stage;

  /** @param {import("../../kit/stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {import("./tokens.js").Token} token */
  closeIn(token) {
    const stage = this.#stage;
    const factor = (SMALLEST_BASE * stage.pixel) / token.radius;
    if (factor < 1.2 && !this.#closedIn) return stage.reveal(token.point);
    this.#closedIn = true;
    stage.zoom(Math.max(1, factor));
    const middle = visible(stage);
    stage.pan((middle.x - token.point.x) / stage.pixel, (middle.y - token.point.y) / stage.pixel);
  }

  /** @param {import("./tokens.js").Token[]} tokens */
  include(tokens) {
    const { x, y, across, down } = visible(this.#stage);
    if (tokens.some(({ point }) => Math.abs(point.x - x) > across || Math.abs(point.y - y) > down))
      this.drawBack();
  }

  drawBack() {
    if (this.#closedIn) this.#stage.fit();
    this.#closedIn = false;
  }
}

/** Which part of a board is on the screen: chosen by the board, or by the player's hand. */

import { clamp } from "../lib/geometry.js";
import { motion } from "./motions.js";
import { redraw } from "./redraw.js";

/**
 * @import { Box, Point } from "../lib/geometry.js"
 *
 * @typedef {{x: number, y: number, pixel: number}} Shot The middle, and the board units in a pixel.
 *
 * @typedef {object} Framing
 * @property {number} [margin] Board units to show round the points.
 * @property {number} [mostPixel] The most board units in a pixel. If the points do not fit at that
 *   scale, the first is shown with as many of the others as possible.
 */

const MOST_ZOOM = 12;
const REVEAL_MARGIN_PIXELS = 28;
const GLIDE_MS = 350;

/** @type {(points: Point[], margin: number) => Box} */
function boxAround(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export class Camera {
  /** In pixels, as the browser last reported it. */
  size = { width: 1, height: 1 };
  /** @type {() => Shot} Where it is heading. A function, so that it follows a change of size. */
  #aim = () => ({ x: 0, y: 0, pixel: Number.POSITIVE_INFINITY });
  /** @type {{from: Shot, share: number} | null} */
  #glide = null;
  #isByHand = false;
  #bounds;

  /** @param {() => Box} bounds The whole board. */
  constructor(bounds) {
    this.#bounds = bounds;
  }

  /** @returns {Shot} What is on the screen now. */
  get shot() {
    const to = this.#target;
    if (!this.#glide) return to;
    const { from, share } = this.#glide;
    /** @param {keyof Shot} key */
    const between = (key) => from[key] + (to[key] - from[key]) * (1 - (1 - share) ** 3);
    return { x: between("x"), y: between("y"), pixel: between("pixel") };
  }

  /** Its aim, kept within the board. */
  get #target() {
    const [{ x, y, pixel: wanted }, bounds] = [this.#aim(), this.#bounds()];
    const whole = this.#pixelToFit(bounds);
    const pixel = clamp(wanted, whole / MOST_ZOOM, whole);
    /** @type {(middle: number, start: number, length: number, pixels: number) => number} */
    const within = (middle, start, length, pixels) => {
      const half = Math.min(length, pixels * pixel) / 2;
      return clamp(middle, start + half, start + length - half);
    };
    return {
      x: within(x, bounds.x, bounds.width, this.size.width),
      y: within(y, bounds.y, bounds.height, this.size.height),
      pixel,
    };
  }

  /** @param {Box} box */
  #pixelToFit({ width, height }) {
    return Math.max(width / this.size.width, height / this.size.height);
  }

  /** Whether `fit` would change nothing. */
  get isFitted() {
    return !this.#isByHand && this.#target.pixel >= this.#pixelToFit(this.#bounds());
  }

  /** Show the whole board, and let the board choose the next framing. */
  fit() {
    this.#isByHand = false;
    this.#glideTo(() => ({ x: 0, y: 0, pixel: Number.POSITIVE_INFINITY }));
  }

  /** @param {Shot} shot The player's own choice, which `frame` then respects. */
  moveByHand(shot) {
    [this.#aim, this.#glide, this.#isByHand] = [() => shot, null, true];
  }

  /** @type {(points: Point[], framing?: Framing) => void} Show these points as large as possible. */
  frame(points, { margin = 0, mostPixel = Number.POSITIVE_INFINITY } = {}) {
    if (this.#isByHand) return this.reveal(points.slice(0, 1));
    if (!points.length) return;
    const box = boxAround(points, margin);
    this.#glideTo(() => {
      const pixel = Math.min(this.#pixelToFit(box), mostPixel);
      const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2, pixel };
      return this.#nearestShowing(middle, boxAround([points[0]], margin));
    });
  }

  /** @type {(points: Point[], framing?: Framing) => void} Pan or zoom out no more than these points need. */
  reveal(points, { margin, mostPixel = Number.POSITIVE_INFINITY } = {}) {
    if (!points.length) return;
    const now = this.#target;
    const around = margin ?? REVEAL_MARGIN_PIXELS * now.pixel;
    const box = boxAround(points, around);
    const pixel = Math.max(now.pixel, Math.min(this.#pixelToFit(box), mostPixel));
    const withAll = this.#nearestShowing({ ...now, pixel }, box);
    const shot = this.#nearestShowing(withAll, boxAround([points[0]], around));
    if (shot.x !== now.x || shot.y !== now.y || shot.pixel !== now.pixel) this.#glideTo(() => shot);
  }

  /** @type {(shot: Shot, box: Box) => Shot} It is centred on a box that does not fit. */
  #nearestShowing({ x, y, pixel }, box) {
    /** @type {(middle: number, start: number, length: number, pixels: number) => number} */
    const showing = (middle, start, length, pixels) => {
      const half = Math.max(length, pixels * pixel) / 2;
      return clamp(middle, start + length - half, start + half);
    };
    return {
      x: showing(x, box.x, box.width, this.size.width),
      y: showing(y, box.y, box.height, this.size.height),
      pixel,
    };
  }

  /** @param {() => Shot} aim */
  #glideTo(aim) {
    const from = this.shot;
    const duration = Number(motion([], GLIDE_MS)?.options.duration);
    [this.#aim, this.#glide] = [aim, null];
    redraw();
    const to = this.#target;
    const isStill = from.x === to.x && from.y === to.y && from.pixel === to.pixel;
    // Until it has been measured, nothing is on the screen to glide from.
    if (!duration || isStill || this.size.width === 1 || document.hidden) return;
    const [glide, start] = [{ from, share: 0 }, performance.now()];
    const step = () => {
      if (this.#glide !== glide) return;
      glide.share = (performance.now() - start) / duration;
      if (glide.share < 1) requestAnimationFrame(step);
      else this.#glide = null;
      redraw();
    };
    this.#glide = glide;
    requestAnimationFrame(step);
  }
}

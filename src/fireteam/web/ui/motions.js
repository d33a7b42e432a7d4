/** Motions for elements, at the player's speed. Durations are milliseconds at normal speed. */

import { distance } from "../lib/geometry.js";
import { readStored } from "../lib/storage.js";
import { caption } from "./elements.js";

/**
 * @import { Point } from "../lib/geometry.js"
 * @import { Motion, VNode } from "./elements.js"
 */

export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** The player's multiple of normal speed; 0 turns animation off. */
export const animationSpeed = () => readStored("speed", 1);

/**
 * A value for an element's `motion` attribute; undefined if the player wants nothing to move.
 * @param {Motion["keyframes"]} keyframes
 * @param {number} duration
 * @param {{delay?: number, easing?: string}} [options]
 * @returns {Motion | undefined}
 */
export function motion(keyframes, duration, { delay = 0, easing = "ease-out" } = {}) {
  const speed = animationSpeed();
  if (!speed || REDUCED_MOTION.matches) return undefined;
  return {
    keyframes,
    options: { duration: duration / speed, delay: delay / speed, easing, fill: "both" },
  };
}

/**
 * Bring an element along a path to where it is drawn, which is the path's end.
 * @type {(path: Point[], duration: number) => Motion | undefined}
 */
export function travel(path, duration) {
  const end = path[path.length - 1];
  const covered = [0];
  for (const [index, point] of path.slice(1).entries())
    covered.push(covered[index] + distance(path[index], point));
  const keyframes = path.map(({ x, y }, index) => ({
    translate: `${x - end.x}px ${y - end.y}px`,
    offset: covered[index] / (covered[path.length - 1] || 1),
  }));
  return motion(keyframes, duration, { easing: "ease-in-out" });
}

/**
 * The parts of a cue in which a piece shakes, grows or turns.
 * @param {string} piece
 * @param {Motion["keyframes"]} keyframes
 * @param {number} duration
 */
export const pose = (piece, keyframes, duration) => ({
  duration,
  poses: { [piece]: motion(keyframes, duration) },
});

/** @param {number} force From 0 to 1. For the whole board, at a heavy blow. */
export function shake(force) {
  const offsets = [0, -8, 7, -4, 2, 0].map((pixels) => pixels * force);
  return motion({ translate: offsets.map((x) => `${x}px ${-x / 2}px`) }, 300);
}

export const RISING_TEXT_MS = 700;

/**
 * Text that rises from a point and fades, such as "−3". The classes `harm` and `help` colour it.
 * @type {(at: Point, text: string, size: number, className?: string) => VNode}
 */
export function risingText(at, text, size, className) {
  const keyframes = { translate: ["0 0", `0 ${-1.2 * size}px`], opacity: [1, 1, 1, 0] };
  return caption(at, text, size, className, { motion: motion(keyframes, RISING_TEXT_MS) });
}

/** @type {(at: Point, text: string, size: number, duration: number, side?: string) => VNode} */
export function banner(at, text, size, duration, side) {
  const fade = motion({ opacity: [0, 1, 1, 1, 0] }, duration);
  return caption(at, text, size, "banner", { motion: fade, "data-side": side });
}

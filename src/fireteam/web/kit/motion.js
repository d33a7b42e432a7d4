/** Animation at the player's speed. Durations are milliseconds at normal speed. */

import { caption } from "./dom.js";
import { recall } from "./storage.js";

/** @typedef {import("./stage.js").Point} Point */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** The player's multiple of normal speed; 0 turns animation off. */
export function speed() {
  return recall("speed", 1);
}

/** Whether things may move now. Hidden tabs get no frames, so they would never finish. */
export function moving() {
  return speed() > 0 && !reduced.matches && !document.hidden;
}

/**
 * Wait. Reduced motion keeps the pauses, so that a bot's turn can still be followed.
 * @param {number} duration
 * @returns {Promise<void>}
 */
export async function pause(duration) {
  if (speed() === 0 || document.hidden) return;
  await new Promise((resolve) => setTimeout(resolve, duration / speed()));
}

/**
 * Call `draw` every frame with eased progress, ending at exactly 1.
 * @param {number} duration
 * @param {(progress: number) => void} draw
 */
export async function tween(duration, draw) {
  const start = performance.now();
  const length = duration / speed();
  const frame = () => {
    const time = Math.min(1, (performance.now() - start) / length);
    if (running) draw(time * time * (3 - 2 * time));
    if (running) requestAnimationFrame(frame);
  };
  let running = moving();
  if (running) {
    frame();
    await pause(duration);
    running = false;
  }
  draw(1);
}

/**
 * Run keyframes once. The element is left as it was.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 */
export async function animate(element, keyframes, duration) {
  if (moving()) element.animate(keyframes, { duration: duration / speed(), easing: "ease-out" });
  await pause(duration);
}

/**
 * Add an effect, such as a shot or a blast, animate it and take it away.
 * @param {Element} layer
 * @param {Element} effect
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} duration
 */
export async function flash(layer, effect, keyframes, duration) {
  layer.append(effect);
  await animate(effect, keyframes, duration);
  effect.remove();
}

/**
 * Text that rises from a point and fades, such as "−3".
 * @param {Element} layer
 * @param {Point} at
 * @param {string} text
 * @param {number} size
 * @param {string} [className] `harm` and `help` colour it.
 */
export function rise(layer, at, text, size, className) {
  const keyframes = { translate: ["0 0", `0 ${-1.2 * size}px`], opacity: [1, 1, 1, 0] };
  return flash(layer, caption(at, text, size, className), keyframes, 700);
}

/**
 * Carry something along a path at an even pace.
 * @param {Point[]} path
 * @param {number} duration
 * @param {(at: Point) => void} draw
 */
export function travel(path, duration, draw) {
  const legs = path.slice(1).map((to, index) => {
    const from = path[index];
    return { from, to, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  const total = legs.reduce((sum, leg) => sum + leg.length, 0);
  return tween(duration, (progress) => {
    let left = progress * total;
    for (const { from, to, length } of legs) {
      if (left < length) {
        const part = left / length;
        return draw({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      }
      left -= length;
    }
    draw(path[path.length - 1]);
  });
}

/** The passing pictures of the animation, comic-book style. */

import { distance } from "../../lib/geometry.js";
import { caption, classes, svg } from "../../ui/elements.js";
import { motion, pose, travel } from "../../ui/motions.js";
import { centreOf, onSquare, pathThrough, star } from "./grid.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { CueParts } from "./animations.js"
 */

const POP = { scale: [0.2, 1.15, 1, 1], opacity: [1, 1, 1, 0] };
const BURST_MS = 520;

/** @type {(square: string, text: string, radius: number, isWeak?: boolean) => CueParts} */
export function burst(square, text, radius, isWeak = false) {
  const size = text.length > 3 ? (2 * radius) / text.length : 0.44;
  const shape = svg(
    "g",
    { class: classes("burst", isWeak && "weak"), motion: motion(POP, BURST_MS) },
    svg("path", { d: star(22, radius, radius * 0.64) }),
    caption({ x: 0, y: 0 }, text, size),
  );
  return { duration: BURST_MS, effects: svg("g", { transform: onSquare(square) }, shape) };
}

/** @type {(squares: string[], duration: number) => CueParts} A ring that spreads from each square. */
export function ripples(squares, duration) {
  const spreading = motion({ scale: [0.3, 1.5], opacity: [1, 1, 0] }, duration);
  const ring = svg("circle", { class: "ripple", r: 0.5, motion: spreading });
  return { duration, effects: squares.map((at) => svg("g", { transform: onSquare(at) }, ring)) };
}

/** @type {(origin: string, square: string, share: number) => string} A `translate` from one towards the other. */
function towards(origin, square, share) {
  const [from, to] = [origin, square].map(centreOf);
  const scale = share / (distance(from, to) || 1);
  return `${(to.x - from.x) * scale}px ${(to.y - from.y) * scale}px`;
}

/** @type {(attacker: string, origin: string, square: string) => CueParts} A lunge, or a shot with its recoil. */
export function strike(attacker, origin, square) {
  const [from, to] = [origin, square].map(centreOf);
  const [back, reveal] = [towards(origin, square, -0.14), [to, from]];
  if (distance(from, to) < 1.5) {
    const translate = ["0 0", back, towards(origin, square, 0.55)];
    return { ...pose(attacker, { translate }, 240), sound: "swing", reveal };
  }
  const flying = motion({ strokeDashoffset: [0.6, -0.9] }, 240);
  const d = pathThrough([from, to]);
  return {
    ...pose(attacker, { translate: ["0 0", back, "0 0"] }, 240),
    effects: svg("path", { class: "beam", d, pathLength: 1, motion: flying }),
    sound: "shot",
    reveal,
  };
}

/**
 * A picture that goes from one square to another: a thrown object, or the escort.
 * @type {(picture: Child, squares: string[], duration: number, spins?: boolean) => CueParts}
 */
export function flight(picture, squares, duration, spins) {
  const points = squares.map(centreOf);
  const turning = motion({ rotate: ["0deg", "360deg"], scale: [1, 1.4, 0.9] }, duration);
  const shape = svg("g", { class: "objects", motion: spins ? turning : undefined }, picture);
  const place = {
    transform: onSquare(squares[squares.length - 1]),
    motion: travel(points, duration),
  };
  return { duration, effects: svg("g", place, shape), reveal: points.toReversed() };
}

/** @type {(picture: Child, square: string, duration: number) => CueParts} It rises and fades. */
export function departure(picture, square, duration) {
  const keyframes = { translate: ["0 0", "0 -0.7px"], scale: [1, 1.3], opacity: [1, 1, 0] };
  const shape = svg("g", { class: "objects", motion: motion(keyframes, duration) }, picture);
  const effects = svg("g", { transform: onSquare(square) }, shape);
  return { duration, effects, reveal: [centreOf(square)] };
}

/** @type {(figure: string, origin: string, square: string) => CueParts["poses"]} */
export function flinch(figure, origin, square) {
  const translate = ["0 0", towards(origin, square, 0.22), "0 0", "0 0"];
  return pose(figure, { translate, opacity: [1, 0.4, 1, 1] }, BURST_MS).poses;
}

/** @type {(figure: string, steps: number, duration: number) => CueParts["poses"]} A hop for each step. */
export function stride(figure, steps, duration) {
  const translate = Array.from({ length: 2 * steps + 1 }, (_, at) => (at % 2 ? "0 -0.1px" : "0 0"));
  return pose(figure, { translate }, duration).poses;
}

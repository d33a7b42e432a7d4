/** What is drawn over the table for a moment: dust, shots, flames and blasts. */

import { motion, travel } from "../../ui/motions.js";
import { apart, area, between, circle, line, pointOf } from "./shapes.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 */

export const BLAST_MS = 380;
export const TRACER_MS = 360;
export const ROCKET_MS = 320;
export const LASER_MS = 450;

/** @type {(path: Coords[], width: number, duration: number) => VNode} */
export const dust = (path, width, duration) =>
  line(path, "dust", { "stroke-width": width, motion: motion({ opacity: [1, 1, 0] }, duration) });

/** @type {(ends: [Coords, Coords], radius: number) => VNode[]} */
export function flame([from, to], radius) {
  const puffs = Math.min(20, 3 + Math.ceil(apart(from, to) / radius));
  return Array.from({ length: puffs }, (_, index) => {
    const share = (index + 1) / puffs;
    const swell = motion({ scale: [0.3, 1.1], opacity: [0, 1, 1, 0.9, 0] }, 400, {
      delay: 220 * share,
    });
    return circle(between(from, to, 1.1 * share), radius * (0.4 + share), "burst", {
      motion: swell,
    });
  });
}

/** @type {(at: Coords, radius: number) => VNode} */
export function blast([x, y], radius) {
  const spikes = Array.from({ length: 24 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 12, radius * (index % 2 ? 0.7 : 1)];
    return /** @type {Coords} */ ([x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
  });
  return area([spikes], "burst", {
    motion: motion({ scale: [0.2, 1], opacity: [1, 0.8, 0] }, BLAST_MS),
  });
}

/** @type {(ends: [Coords, Coords], radius: number) => VNode[]} With a flash at the muzzle. */
export function tracer(ends, radius) {
  const fade = motion({ strokeDashoffset: [0, -3], opacity: [1, 1, 1, 0] }, TRACER_MS);
  return [
    line(ends, "tracer", { "stroke-width": radius / 4, motion: fade }),
    blast(ends[0], radius),
  ];
}

/** @type {(ends: [Coords, Coords], radius: number) => VNode[]} */
export const rocket = (ends, radius) => [
  dust(ends, radius / 3, ROCKET_MS + 180),
  circle(ends[1], radius / 3, "rocket", { motion: travel(ends.map(pointOf), ROCKET_MS) }),
];

/** @type {(ends: [Coords, Coords]) => VNode} */
export const laser = (ends) =>
  line(ends, "laser", { motion: motion({ opacity: [0, 1, 1] }, LASER_MS) });

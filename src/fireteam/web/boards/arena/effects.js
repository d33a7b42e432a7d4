/** What is drawn over the table for a moment: dust, shots, flames, blasts and healing. */

import { svg } from "../../ui/elements.js";
import { motion, travel } from "../../ui/motions.js";
import { CROSS } from "./items.js";
import { apart, area, between, circle, line, pointOf } from "./shapes.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 */

export const BLAST_MS = 380;
export const TRACER_MS = 360;
export const ROCKET_MS = 320;
export const LASER_MS = 450;
export const LOB_MS = 560;
export const RIPPLE_MS = 600;
export const HEALING_MS = 640;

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

/** @type {(path: Coords[], radius: number, duration?: number) => VNode[]} */
export const rocket = (path, radius, duration = ROCKET_MS) => [
  dust(path, radius / 3, duration + 180),
  circle(path[path.length - 1], radius / 3, "rocket", {
    motion: travel(path.map(pointOf), duration),
  }),
];

/** @type {(at: Coords, radius: number, side?: string | null) => VNode} A ring that spreads and fades. */
export const ripple = (at, radius, side) =>
  circle(at, radius, "ripple", {
    "data-side": side,
    motion: motion({ scale: [0.4, 1.5], opacity: [1, 1, 0] }, RIPPLE_MS),
  });

/** @type {(ends: Coords[], radius: number) => VNode} */
export const healingBeam = (ends, radius) =>
  line(ends, "beam-of-health", {
    "stroke-width": radius / 2.5,
    motion: motion({ strokeDashoffset: [0, -2], opacity: [1, 1, 1, 0] }, HEALING_MS),
  });

/** @type {(at: Coords, radius: number) => VNode[]} Crosses that rise round a unit. */
export const sparks = ([x, y], radius) =>
  [-1.2, 1.3, 0].map((across, n) =>
    svg(
      "g",
      { transform: `translate(${x + across * radius} ${y - n * radius}) scale(${radius})` },
      svg("path", {
        d: CROSS,
        class: "spark",
        motion: motion({ translate: ["0 0", "0 -2px"], opacity: [0, 1, 1, 0] }, HEALING_MS - 160, {
          delay: 80 * n,
        }),
      }),
    ),
  );

/** @type {(ends: [Coords, Coords]) => VNode} */
export const laser = (ends) =>
  line(ends, "laser", { motion: motion({ opacity: [0, 1, 1] }, LASER_MS) });

/** The point: a steel plate in its holder's colour, inside a ring that counts each side's captures. */

import { caption, classes, svg } from "../../ui/elements.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { PointView, View } from "messages/arena"
 */

/** These pictures are in radii of the point. Its outer edge is the point of the rules. */
const PADLOCK = [
  svg("path", { d: "M-.15-.1v-.14a.15 .15 0 0 1 .3 0v.14", class: "shackle" }),
  svg("rect", { x: -0.24, y: -0.12, width: 0.48, height: 0.42, rx: 0.06, class: "emblem" }),
];
const FLAG = svg("path", { d: "M-.2 .34v-.68h.06l.42 .18-.42 .18v.32z", class: "emblem" });
const CROSSED = svg("path", {
  d: "M-.3-.22l.08-.08 .22 .22 .22-.22 .08 .08-.22 .22 .22 .22-.08 .08-.22-.22-.22 .22-.08-.08 .22-.22z",
  class: "emblem",
});
const HALVES = ["M0 .66a.66 .66 0 0 1 0-1.32z", "M0-.66a.66 .66 0 0 1 0 1.32z"];
const RING = 0.845;

/** @type {(side: string, half: number, captures: number, needed: number) => VNode[]} From the bottom up. */
function captureMarks(side, half, captures, needed) {
  /** @param {number} share */
  const onRing = (share) => {
    const angle = Math.PI * (0.03 + (0.94 * share) / needed);
    return `${(half ? RING : -RING) * Math.sin(angle)} ${RING * Math.cos(angle)}`;
  };
  return Array.from({ length: needed }, (_, n) =>
    svg("path", {
      d: `M${onRing(n + 0.06)}A${RING} ${RING} 0 0 ${1 - half} ${onRing(n + 0.94)}`,
      class: classes("capture", n < captures && "gained"),
      "data-side": side,
    }),
  );
}

/** @type {(point: Omit<PointView, "text">, score: Record<string, number>, needed: number) => VNode} */
export function pointPicture({ state, side, opens_in }, score, needed) {
  const sides = Object.entries(score);
  return svg(
    "g",
    { class: `point ${state}`, "data-side": side },
    svg("circle", { r: 0.99, class: "rim" }),
    sides.map(([each, captures], half) => captureMarks(each, half, captures, needed)),
    svg("circle", { r: 0.66, class: "lamp" }),
    state === "contested" &&
      sides.map(([each], half) =>
        svg("path", { d: HALVES[half], class: "half", "data-side": each }),
      ),
    svg("circle", { r: 0.5, class: "groove" }),
    { locked: PADLOCK, open: FLAG, held: FLAG, contested: CROSSED }[state],
    state === "locked" && opens_in > 0 && caption({ x: 0, y: 0.09 }, opens_in, 0.34),
  );
}

/** @type {(state: BoardState, view: View) => Child} */
export function pointOnTable({ host: { scene } }, { point, status }) {
  if (!scene.point || !point) return null;
  const { at, radius, captures_to_win } = scene.point;
  return svg(
    "g",
    { transform: `translate(${at}) scale(${radius})` },
    pointPicture(point, status.score, captures_to_win),
  );
}

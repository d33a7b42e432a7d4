/** The point: a steel plate in its holder's colour, inside a ring that counts each side's captures. */

import { encloses } from "../../lib/geometry.js";
import { caption, classes, svg } from "../../ui/elements.js";
import { pointOf } from "./shapes.js";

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
const LAMP = 0.66;
/** In radii of a base. */
const SIGN_RADIUS = 1.15;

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

/** @type {(point: Omit<PointView, "text">, sides: string[]) => Child} */
const lamp = ({ state }, sides) => [
  svg("circle", { r: LAMP, class: "lamp" }),
  state === "contested" &&
    sides.map((each, half) => svg("path", { d: HALVES[half], class: "half", "data-side": each })),
];

/** @type {(point: Omit<PointView, "text">) => Child} */
const emblem = ({ state, opens_in }) => [
  { locked: PADLOCK, open: FLAG, held: FLAG, contested: CROSSED }[state],
  state === "locked" && opens_in > 0 && caption({ x: 0, y: 0.09 }, opens_in, 0.34),
];

/** @type {(point: Omit<PointView, "text">, score: Record<string, number>, needed: number, hasEmblem?: boolean) => VNode} */
export function pointPicture(point, score, needed, hasEmblem = true) {
  return svg(
    "g",
    { class: `point ${point.state}`, "data-side": point.side },
    svg("circle", { r: 0.99, class: "rim" }),
    Object.entries(score).map(([each, gained], half) => captureMarks(each, half, gained, needed)),
    lamp(point, Object.keys(score)),
    svg("circle", { r: 0.5, class: "groove" }),
    hasEmblem && emblem(point),
  );
}

/** @type {(state: BoardState, at: Coords) => boolean} */
const isUnderTerrain = ({ host }, at) =>
  host.scene.terrain.some((corners) => encloses(corners.map(pointOf), pointOf(at)));

/** @type {(state: BoardState, view: View) => Child} */
export function pointOnTable(state, { point, status }) {
  if (!state.host.scene.point || !point) return null;
  const { at, radius, captures_to_win } = state.host.scene.point;
  return svg(
    "g",
    { transform: `translate(${at}) scale(${radius})` },
    pointPicture(point, status.score, captures_to_win, !isUnderTerrain(state, at)),
  );
}

/** @type {(state: BoardState, view: View) => Child} The emblem, on terrain that covers the point's middle. */
export function pointSign(state, { point, status }) {
  const { scene } = state.host;
  if (!scene.point || !point || !isUnderTerrain(state, scene.point.at)) return null;
  return svg(
    "g",
    {
      class: `point sign ${point.state}`,
      "data-side": point.side,
      transform: `translate(${scene.point.at}) scale(${(SIGN_RADIUS * scene.radius) / LAMP})`,
    },
    lamp(point, Object.keys(status.score)),
    svg("g", { transform: "scale(1.4)" }, emblem(point)),
  );
}

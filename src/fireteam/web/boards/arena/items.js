/** What lies on the ground: health packs and traps. Their pictures are in radii of a base. */

import { caption, classes, svg } from "../../ui/elements.js";
import { circle } from "./shapes.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { View } from "messages/arena"
 */

export const CROSS = "M-.16-.46h.32v.3h.3v.32h-.3v.3h-.32v-.3h-.3v-.32h.3z";
const SPIKES = Array.from({ length: 8 }, (_, n) =>
  svg("path", { d: "M-.16-.4L0-.78 .16-.4z", class: "spike", transform: `rotate(${45 * n})` }),
);

/** @type {(returnsIn: number) => VNode} While it is gone, its outline counts the turns. */
export const healthPackPicture = (returnsIn) =>
  svg(
    "g",
    { class: classes("health-pack", returnsIn > 0 && "gone") },
    !returnsIn && svg("path", { d: "M-.3-.62v-.22h.6v.22", class: "handle" }),
    svg("rect", { x: -0.82, y: -0.64, width: 1.64, height: 1.28, rx: 0.22, class: "case" }),
    returnsIn ? caption({ x: 0, y: 0 }, returnsIn, 0.9) : svg("path", { d: CROSS, class: "cross" }),
  );

/** @type {(side: string) => VNode} */
export const trapPicture = (side) =>
  svg(
    "g",
    { class: "mine", "data-side": side },
    SPIKES,
    svg("circle", { r: 0.5, class: "shell" }),
    svg("circle", { r: 0.17, class: "fuse" }),
  );

/** @type {(state: BoardState, at: Coords, picture: Child) => VNode} */
const placed = ({ host }, at, picture) =>
  svg("g", { transform: `translate(${at}) scale(${host.scene.radius})` }, picture);

/** @type {(state: BoardState, side: string, at: Coords, radius: number, className?: string) => VNode} */
export const trap = (state, side, at, radius, className) =>
  svg(
    "g",
    { class: classes("trap", className), "data-side": side },
    circle(at, radius, "trigger"),
    placed(state, at, trapPicture(side)),
  );

/** @type {(state: BoardState, view: View) => Child} */
export function items(state, { health_packs = [], traps = [] }) {
  const places = state.host.scene.health_packs ?? [];
  return [
    health_packs.map((returnsIn, n) => placed(state, places[n], healthPackPicture(returnsIn))),
    traps.map(({ owner, at, radius }) => trap(state, state.unit(owner).side, at, radius)),
  ];
}

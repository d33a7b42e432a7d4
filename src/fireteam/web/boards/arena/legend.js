/** The key to the board's marks. Its pictures are in radii of a base. */

import { svg } from "../../ui/elements.js";
import { markerPicture } from "./edge-markers.js";
import { healthPackPicture, trapPicture } from "./items.js";
import { pointPicture } from "./point.js";
import { circle } from "./shapes.js";
import { healthBar } from "./tags.js";
import { SHIMMER } from "./tokens.js";
import { shading } from "./zones.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { LegendEntry } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { View } from "messages/arena"
 */

const SQUARE = { x: -2, y: -2, width: 4, height: 4 };
/** @type {Coords[]} */
const WEDGE = [
  [-2, 2],
  [0, -2],
  [2, -2],
  [2, 2],
];

/** @type {(text: string, layerName: string, ...marks: Child[]) => LegendEntry} */
const entry = (text, layerName, ...marks) => ({
  text,
  picture: svg(
    "svg",
    { viewBox: "-2 -2 4 4", class: "arena", "aria-hidden": true },
    svg("g", { class: "ground" }, svg("rect", { ...SQUARE, class: "sand" })),
    svg("g", { class: layerName }, marks),
  ),
});

/** @type {(state: BoardState, view: View) => LegendEntry[]} */
export function legend(state, view) {
  const { host, seats } = state;
  const { point, health_packs } = host.scene;
  // Until the draft is over, any class may take part.
  const units = state.units.filter(({ id }) => view.draft || !view.units[id].absent);
  const enemy = units.find(({ side }) => side !== (seats[0] ?? view.turn)) ?? units[0];
  const cloaked = units.find((unit) => unit.has("cloak"));
  const score = Object.fromEntries(Object.keys(view.status.score).map((side, n) => [side, 1 - n]));
  /** @type {(className: string) => Child} */
  const ring = (className) => circle([0, 0], 1.5, className);
  /** @type {(transform: string, ...parts: Child[]) => Child} */
  const placed = (transform, ...parts) => svg("g", { transform }, parts);
  return [
    !!point &&
      entry(
        "The point. Its ring counts each side's captures",
        "items",
        placed(
          "scale(1.9)",
          pointPicture({ state: "open", side: null, opens_in: 0 }, score, point.captures_to_win),
        ),
      ),
    !!health_packs?.length &&
      entry(
        "A health pack. End a move on it to heal",
        "items",
        placed("scale(1.8)", healthPackPicture(0)),
      ),
    units.some((unit) => unit.has("traps")) &&
      entry(
        "A trap hurts an enemy that stops in its circle",
        "items",
        svg("g", { class: "trap", "data-side": enemy.side }, circle([0, 0], 1.8, "trigger")),
        placed("scale(1.4)", trapPicture(enemy.side)),
      ),
    !!cloaked &&
      entry(
        "Cloaked: only a target from close by",
        "token cloaked",
        placed(
          "translate(0 1.1) scale(.82)",
          svg("g", { class: "figure" }, cloaked.figure),
          SHIMMER,
        ),
      ),
    entry(
      "A ringed enemy can be attacked now",
      "floor",
      placed("translate(0 .5) scale(.95)", ring("reticle"), enemy.base, enemy.figure),
    ),
    entry("How far the chosen unit can move", "reaches", ring("reach-edge"), ring("reach")),
    units.some((unit) => unit.has("jump")) &&
      entry(
        "How far a Rocket Jump goes, over terrain",
        "reaches",
        ring("reach-edge"),
        ring("reach by-jump"),
      ),
    host.threats &&
      entry("Enemies can fire here from where they stand", "zones", shading([[WEDGE]])),
    host.threats &&
      entry("The enemy you point at can move, then fire here", "zones", ring("after-moving")),
    entry(
      "Health. The pale part is what an attack would take",
      "tags",
      placed("scale(2.1)", healthBar(12, 12, -5)),
    ),
    entry(
      "A unit off the screen. Press it to look there",
      "tags",
      placed("translate(-.4 0) scale(.11)", markerPicture(enemy, 0, false)),
    ),
  ].filter((each) => each !== false);
}

/** Shaded ground: where units could fire from where they stand. */

import { svg } from "../../ui/elements.js";
import { memoized, redraw } from "../../ui/redraw.js";
import { area, circle } from "./shapes.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { FireZone, View } from "messages/arena"
 */

/** @type {(areas: Coords[][][]) => Child} */
export const shading = (areas) => [
  areas.map((rings) => area(rings, "danger")),
  svg(
    "g",
    { fill: "url(#arena-hatch)", "fill-rule": "evenodd" },
    areas.map((rings) => area(rings, "")),
  ),
];

export class Zones {
  /** @type {Record<string, FireZone>} Each holds for as long as its unit stays where it was. */
  #known = {};
  /** @type {string | undefined} The side whose danger is shown. It lasts through its own moves. */
  #side;
  #state;

  /** @param {BoardState} state */
  constructor(state) {
    this.#state = state;
  }

  /** Call this at each new position. */
  async update() {
    const { host, view, seats, units } = this.#state;
    if (!host.threats || !seats.length || view.phase !== "playing") return;
    this.#side = view.turn;
    if (units.every(({ id }) => !view.units[id].at || this.#zoneOf(id, view))) return;
    const answer = await host.preview({ kind: "zones" });
    if (answer?.kind === "zones") this.#known = answer.zones;
    redraw();
  }

  /** @type {(id: string, view: View) => FireZone | undefined} */
  #zoneOf(id, view) {
    const zone = this.#known[id];
    return zone && `${zone.at}` === `${view.units[id].at}` ? zone : undefined;
  }

  /** @param {View} view The more enemies can fire on a spot, the darker it is. */
  danger(view) {
    return view.turn === this.#side && view.phase !== "over" && this.#danger(view, this.#known);
  }

  #danger = memoized((/** @type {View} */ view, /** @type {unknown} */ _known) => {
    const zones = this.#state.units
      .filter(({ side }) => side !== view.turn)
      .flatMap(({ id }) => this.#zoneOf(id, view) ?? []);
    return shading(zones.map((zone) => zone.area));
  });

  /** @type {(id: string, view: View) => Child} One unit's range, cut to its sight if that is known. */
  range(id, view) {
    const state = this.#state;
    const [unit, at] = [state.units.find((each) => each.id === id), state.placeOf(id, view)];
    if (!unit || !at) return null;
    const zone = this.#zoneOf(id, view);
    const { range } = unit.card;
    const ring = range !== null && circle(at, range + 2 * state.host.scene.radius, "zone");
    return svg("g", { "data-side": unit.side }, zone ? area(zone.area, "zone") : ring);
  }
}

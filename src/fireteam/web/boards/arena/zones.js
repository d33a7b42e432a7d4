/** Shaded ground: where units could fire from where they stand, or after a move. */

import { classes, svg } from "../../ui/elements.js";
import { latestOnly } from "../../ui/latest-only.js";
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

/** @type {(zone: FireZone, cloaked: string) => Coords[][]} */
const areaFor = (zone, cloaked) => zone.against_cloaked[cloaked] ?? zone.area;

export class Zones {
  /** @type {Record<string, FireZone>} Each holds for as long as its unit stays where it was. */
  #known = {};
  /** @type {string | undefined} The side whose danger is shown. It lasts through its own moves. */
  #side;
  /** @type {Record<string, FireZone>} The same after one move, for enemies that were pointed at. */
  #afterMoving = {};
  /** The unit that was last asked about, in this position. */
  #asked = "";
  #threats;
  #state;

  /** @param {BoardState} state */
  constructor(state) {
    this.#state = state;
    this.#threats = latestOnly(
      (/** @type {string} */ unit) => state.host.preview({ kind: "threat", unit }),
      (answer, unit) => {
        if (answer.kind === "threat") this.#afterMoving[unit] = answer.zone;
      },
    );
  }

  /** Call this at each new position. */
  async update() {
    const { host, view, seats, units } = this.#state;
    this.#asked = "";
    if (!host.threats || !seats.length || view.phase !== "playing") return;
    this.#side = view.turn;
    if (units.every(({ id }) => !view.units[id].at || this.#zoneOf(id, view))) return;
    const answer = await host.preview({ kind: "zones" });
    if (answer?.kind === "zones") this.#known = answer.zones;
    redraw();
  }

  /** @type {(id: string, view: View, zones?: Record<string, FireZone>) => FireZone | undefined} */
  #zoneOf(id, view, zones = this.#known) {
    const zone = zones[id];
    return zone && `${zone.at}` === `${view.units[id].at}` ? zone : undefined;
  }

  /** @param {View} view The more enemies can fire on a spot, the darker it is. */
  danger(view) {
    if (view.turn !== this.#side || view.phase === "over") return null;
    return this.#danger(view, this.#known, this.#cloaked(view));
  }

  /** @param {View} view The selected unit's id, if it is cloaked. The shading is then its own danger. */
  #cloaked(view) {
    const id = this.#state.selected?.id ?? "";
    return view.units[id]?.cloaked ? id : "";
  }

  /** @type {(view: View, known: unknown, cloaked: string) => Child} */
  #danger = memoized((view, _known, cloaked) => {
    const zones = this.#state.units
      .filter(({ side }) => side !== view.turn)
      .flatMap(({ id }) => this.#zoneOf(id, view) ?? []);
    return shading(zones.map((zone) => areaFor(zone, cloaked)));
  });

  /** @type {(id: string, view: View) => Child} One unit's range and sight, and an enemy's after a move too. */
  range(id, view) {
    const state = this.#state;
    const [unit, at] = [state.units.find((each) => each.id === id), state.placeOf(id, view)];
    if (!unit || !at) return null;
    const zone = this.#zoneOf(id, view);
    const { range } = unit.card;
    const isEnemy = unit.side !== (state.seats[0] ?? this.#side ?? view.turn);
    const look = classes("zone", isEnemy && "hostile");
    const ring = range !== null && circle(at, range + 2 * state.host.scene.radius, look);
    const { cloak_range } = unit.card;
    return [
      isEnemy && this.#threat(id, view),
      zone ? area(areaFor(zone, this.#cloaked(view)), look) : ring,
      view.units[id].cloaked &&
        cloak_range !== undefined &&
        circle(at, cloak_range + state.host.scene.radius, "cloak-range"),
    ];
  }

  /** @type {(id: string, view: View) => Child} It is asked for when it is first wanted. */
  #threat(id, view) {
    const state = this.#state;
    if (!state.host.threats || view !== state.view || view.phase !== "playing") return null;
    if (this.#asked !== id) void this.#threats.ask(id);
    this.#asked = id;
    const zone = this.#zoneOf(id, view, this.#afterMoving);
    return zone && area(areaFor(zone, this.#cloaked(view)), "after-moving");
  }
}

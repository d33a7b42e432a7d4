/** What every way of pointing at the Arena board shares: the position, and the selected unit. */

import { Camera } from "./camera.js";
import { apart } from "./shapes.js";
import { unitsOf } from "./units.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Action, Actions } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { Handlers } from "../../ui/gestures.js"
 * @import { Host } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { Unit } from "./units.js"
 * @import { Preview, Query, Scene, View } from "messages/arena"
 */

/**
 * @typedef {Host<Scene, Query, Preview>} ArenaHost
 *
 * @typedef {object} OverlayLayers What is drawn of a preview, from the lowest layer to the highest.
 * @property {Child} [reach]
 * @property {Child} [floor]
 * @property {Child} [annotations]
 * @property {Child} [ghost]
 *
 * @typedef {object} ModeMethods
 * @property {(unit: Unit | null) => void} choose
 * @property {(step: string) => void} suggest
 * @property {() => void} leave
 * @property {() => OverlayLayers} overlay
 * @property {() => Actions} actions
 * @property {(unit: Unit) => string | false} [tokenClass]
 *
 * @typedef {Handlers & ModeMethods} Mode What pointing means in one position.
 */

const FINGER_PIXELS = 15;

export class BoardState {
  /** @type {Unit | null} */
  selected = null;
  /** @type {View} Set by the board's `setPosition`, which comes before anything else. */
  view = /** @type {any} */ (null);
  /** @type {string[]} */
  seats = [];
  /** @type {Record<string, Coords>} Where units stand in a deployment that is not yet played. */
  plannedPlaces = {};

  /** @param {ArenaHost} host */
  constructor(host) {
    this.host = host;
    this.units = unitsOf(host.scene);
    this.camera = new Camera(host.viewport, host.scene.radius);
  }

  /** @param {string} id */
  unit(id) {
    const unit = this.units.find((each) => each.id === id);
    if (!unit) throw new Error(`no unit is called ${id}`);
    return unit;
  }

  /** @type {(id: string | undefined, view?: View) => Coords | null} Null if it is not on the table. */
  placeOf(id = "", view = this.view) {
    const planned = view.phase === "deploying" ? this.plannedPlaces[id] : null;
    return view.units[id]?.at ?? planned ?? null;
  }

  /** @type {(ids: string[]) => Coords[]} Of those that are on the table. */
  placesOf(ids) {
    return ids.map((id) => this.placeOf(id)).filter((at) => at !== null);
  }

  /** @type {(point: Point, touch: boolean) => Unit | undefined} The nearest one that is pointed at. */
  unitAt({ x, y }, touch) {
    const { scene, viewport } = this.host;
    const reach = Math.max(scene.radius, touch ? FINGER_PIXELS * viewport.pixel : 0);
    const gap = (/** @type {Unit} */ { id }) => apart(this.placeOf(id) ?? [Number.NaN, 0], [x, y]);
    return this.units.filter((unit) => gap(unit) <= reach).sort((a, b) => gap(a) - gap(b))[0];
  }

  /**
   * The engine's answer, without its threats if this game has switched them off.
   * @param {Query} query
   */
  async preview(query) {
    const answer = await this.host.preview(query);
    if (!answer || this.host.threats || !("exchange" in answer)) return answer;
    answer.exchange.threats = [];
    if (answer.kind === "move")
      answer.hazards = answer.hazards.filter(({ odds }) => odds.cause === "bat");
    else if (this.unit(answer.unit).side !== this.seats[0]) answer.exchange.shots = [];
    return answer;
  }

  /** @type {(unit: Unit, index: number, choose: (unit: Unit) => void) => Action} */
  unitAction(unit, index, choose) {
    return {
      label: unit.title,
      emblem: unit.badge,
      key: index < 9 ? String(index + 1) : undefined,
      run: () => {
        choose(unit);
        // The arrow keys belong to the board.
        this.host.viewport.focus();
      },
    };
  }
}

/** What every way of pointing at the Arena board shares: the position, and the selected unit. */

import { clamp } from "../../lib/geometry.js";
import { Camera } from "./camera.js";
import { Labels } from "./labels.js";
import { apart, middleOf } from "./shapes.js";
import { unitsOf } from "./units.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { Handlers } from "../../ui/gestures.js"
 * @import { Host } from "../interface.js"
 * @import { Played } from "./plan.js"
 * @import { Coords } from "./shapes.js"
 * @import { Unit } from "./units.js"
 * @import { Preview, Query, Scene, View } from "messages/arena"
 */

/**
 * @typedef {Host<Scene, Query, Preview>} ArenaHost
 *
 * @typedef {object} Overlay What is drawn of a preview. Its layers go from the lowest to the highest.
 * @property {Child} [reach]
 * @property {Child} [floor]
 * @property {Child} [lines]
 * @property {Child} [ghosts]
 * @property {Record<string, number>} [losses] By unit: the health that it would lose, on average.
 * @property {Record<string, number>} [gains] By unit: the health that it would regain.
 * @property {Coords[]} [ends] Where the ghosts stand.
 * @property {string[]} [targets] The units that are ringed.
 * @property {string} [studied] An enemy whose reach is shown, as if its card were open.
 * @property {{unit: string, text: string}} [verdict] Shown by the one unit that is aimed at.
 * @property {{at: Coords, text: string}} [reading] Shown by the pointer.
 *
 * @typedef {object} ModeMethods
 * @property {(unit: Unit) => void} press The unit's roster entry was pressed.
 * @property {(step: string) => void} suggest
 * @property {() => void} leave
 * @property {() => Overlay} overlay
 * @property {() => Actions} actions
 *
 * @typedef {Handlers & ModeMethods} Mode What pointing means in one position.
 */

const FINGER_PIXELS = 16;
/** From the middle of a base to the middle of the figure's head, in radii. */
const HEAD_HEIGHT = 2.1;

export class BoardState {
  /** @type {Unit | null} */
  selected = null;
  /** @type {Unit | null} The one that this screen last played a step with, in this turn. */
  lastActor = null;
  /** @type {Played | null} What this screen last confirmed, until the turn goes on from it. */
  lastPlayed = null;
  /** @type {View} Set by the board's `setPosition`, which comes before anything else. */
  view = /** @type {any} */ (null);
  /** @type {string[]} */
  seats = [];
  /** @type {Record<string, Coords>} Where units stand in a deployment that is not yet played. */
  plannedPlaces = {};
  /** Whether the draft's picker has been put aside. */
  showsMapInDraft = false;

  /** @param {ArenaHost} host */
  constructor(host) {
    this.host = host;
    this.units = unitsOf(host.scene);
    this.camera = new Camera(host.viewport, host.scene);
    /** Those last drawn, since pointing at a unit's label means that unit. */
    this.labels = new Labels(host.viewport);
  }

  /** @param {string} id */
  unit(id) {
    const unit = this.units.find((each) => each.id === id);
    if (!unit) throw new Error(`no unit is called ${id}`);
    return unit;
  }

  /** @type {(side: string, view?: View) => Unit[]} Its units, without those that are unpicked or unbuilt. */
  teamOf(side, view = this.view) {
    return this.units.filter((unit) => unit.side === side && !view.units[unit.id].absent);
  }

  /** @type {(id: string | undefined, view?: View) => Coords | null} Null if it is not on the table. */
  placeOf(id = "", view = this.view) {
    const planned = view.phase === "deploying" ? this.plannedPlaces[id] : null;
    return view.units[id]?.at ?? planned ?? null;
  }

  /** @type {(ids: (string | undefined)[]) => Coords[]} Of those that are on the table. */
  placesOf(ids) {
    return ids.map((id) => this.placeOf(id)).filter((at) => at !== null);
  }

  /** @type {(point: Point, touch?: boolean, view?: View) => Unit | undefined} By its base, figure or label. */
  unitAt(point, touch = false, view = this.view) {
    const labelled = this.labels.unitAt(point);
    if (labelled) return this.unit(labelled);
    const { scene, viewport } = this.host;
    const reach = Math.max(scene.radius, touch ? FINGER_PIXELS * viewport.pixel : 0);
    /** @param {Unit} unit */
    const gap = ({ id }) => {
      const [x, y] = this.placeOf(id, view) ?? [Number.NaN, 0];
      const onFigure = clamp(point.y, y - HEAD_HEIGHT * scene.radius, y);
      // Where a figure stands before another's base, the middle of that base can still be picked.
      return apart([x, onFigure], [point.x, point.y]) + (y - onFigure) / 8;
    };
    return this.units.filter((unit) => gap(unit) <= reach).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** Frame the selected unit, and as many others as fit. */
  frameAction() {
    const { units, view, host } = this;
    const [playing, waiting] = [true, false].map((isInTurn) =>
      units.filter(({ side }) => (side === view.turn) === isInTurn).map(({ id }) => id),
    );
    const spawn = view.phase === "deploying" ? host.scene.spawns[view.turn] : undefined;
    const places = this.placesOf([this.selected?.id, ...playing, ...waiting]);
    if (host.scene.point) places.splice(this.selected ? 1 : 0, 0, host.scene.point.at);
    this.camera.frame(spawn ? [middleOf(spawn), ...spawn, ...places] : places);
  }

  /** Frame the action afresh if the selected unit is off the screen or at its edge. */
  showSelected() {
    const at = this.placeOf(this.selected?.id);
    if (at && !this.camera.shows(at, 3)) this.frameAction();
  }

  /**
   * The engine's answer, without its threats if this game has switched them off.
   * @param {Query} query
   */
  async preview(query) {
    const answer = await this.host.preview(query);
    if (!answer || this.host.threats) return answer;
    if (answer.kind === "plain") answer.at_risk = [];
    for (const each of answer.kind === "advance" ? answer.moves : [answer]) {
      if ("lost_move" in each && each.lost_move) each.lost_move.is_at_risk = false;
      if (!("exchange" in each)) continue;
      [each.exchange.threats, each.risk] = [[], null];
      if (each.kind === "move") {
        each.hazards = each.hazards.filter(({ odds }) => odds.attacker === each.unit);
        each.is_reckless = false;
      } else if (this.unit(each.unit).side !== this.seats[0]) each.exchange.shots = [];
    }
    return answer;
  }
}

/** What the mouse, a finger and the keys mean on the board, in the player's turn. */

import { apart, nudged, snapped } from "./shapes.js";
import { aimHealAt, isHealing } from "./support.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Handlers, PointerInfo } from "../../ui/gestures.js"
 * @import { Intent } from "./plan.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { Turn } from "./turn.js"
 * @import { Unit } from "./units.js"
 */

/** A pointer that stays this long has chosen a spot, and is not just on its way to a button. */
const REST_MS = 100;
/** How much further an arrow key moves the goal of an advance than that of a move. */
const ADVANCE_STRIDE = 4;

/** @implements {Handlers} */
export class TurnInput {
  /** @type {{subject: Unit | Coords | null, since: number}} */
  #hovered = { subject: null, since: 0 };
  /** @type {Unit | Coords | null} What the mouse last rested on. */
  #restedOn = null;
  #state;
  #turn;

  /** @param {BoardState} state @param {Turn} turn */
  constructor(state, turn) {
    this.#state = state;
    this.#turn = turn;
  }

  /** @param {Point | null} at A preview outlasts the pointer, for Waypoint, Jump and the details. */
  hover(at) {
    const turn = this.#turn;
    if (turn.plan.isPinned) return;
    const { subject: last, since } = this.#hovered;
    if (performance.now() - since > REST_MS) this.#restedOn = last;
    const subject = at ? this.#subjectAt(at) : (this.#restedOn ?? last);
    const isSame = Array.isArray(subject) ? `${subject}` === `${last}` : subject === last;
    if (isSame && (turn.goal || turn.target || !at)) return;
    this.#hovered = { subject, since: performance.now() };
    const shown = subject ?? turn.waypoints.at(-1);
    if (Array.isArray(shown)) turn.pointAt(shown, "hover");
    else if (shown && isHealing(turn, shown)) aimHealAt(turn, shown, "hover");
    else if (shown) turn.aimAt(shown, "hover");
    else {
      turn.plan.clear();
      turn.goal = turn.target = null;
    }
  }

  /** @type {(at: Point, pointer: PointerInfo) => void} */
  tap(at, { touch, shift }) {
    const [turn, { plan }] = [this.#turn, this.#turn];
    // A trap may be laid at a unit's feet, or behind its figure.
    const unit = turn.support && turn.wantsSpot ? undefined : this.#state.unitAt(at, touch);
    const isRepeat = unit
      ? !!turn.attack?.targets.includes(unit.id) || unit === turn.target
      : this.#isNearGoal(at, touch ? 1 : 0.5);
    const intent = touch ? "pin" : "play";
    if (plan.canConfirm && isRepeat && !shift) plan.confirm();
    else if (turn.support) this.#aimSupport(at, unit, plan.isPinned ? "pin" : intent);
    else if (unit && (turn.team.includes(unit) || !this.#state.camera.shows(this.#placeOf(unit))))
      this.#pressUnit(unit);
    else if (unit) turn.pick(unit, turn.isAdvancing ? intent : "aim");
    else if (!turn.canMove) turn.clear();
    else if ((shift || turn.wantsWaypoint) && !turn.isAdvancing) turn.addWaypoint(snapped(at));
    // A click that leaves a pinned step may be meant only to dismiss it.
    else turn.pointAt(snapped(at), plan.isPinned ? "pin" : intent);
  }

  /** @type {(at: Point, unit: Unit | undefined, intent: Intent) => void} */
  #aimSupport(at, unit, intent) {
    const turn = this.#turn;
    if (turn.wantsSpot) turn.pointAt(snapped(at), intent);
    else if (unit && isHealing(turn, unit)) aimHealAt(turn, unit, "pin");
    else turn.clear();
  }

  /** @type {(at: Point, pointer: PointerInfo) => boolean} */
  dragStart(at, { touch }) {
    const turn = this.#turn;
    const unit = this.#state.unitAt(at, touch);
    const isOnGhost = turn.plan.isPinned && this.#isNearGoal(at, 2);
    if (!isOnGhost) {
      if (!unit || !turn.ready.includes(unit)) return false;
      if (unit !== turn.unit || turn.isAdvancing || turn.support) turn.select(unit);
    }
    turn.plan.isPinned = false;
    return true;
  }

  /** @param {Point} at */
  drag(at) {
    const enemy = this.#enemyAt(at);
    if (enemy) this.#turn.aimAt(enemy, "hover");
    else this.#turn.pointAt(snapped(at), "hover");
  }

  /** @type {(at: Point, pointer: PointerInfo) => void} */
  drop(at, { touch }) {
    const [turn, enemy] = [this.#turn, this.#enemyAt(at)];
    const isPutBack =
      !turn.waypoints.length && !turn.support && this.#state.unitAt(at) === turn.unit;
    if (enemy) turn.pick(enemy, "aim");
    else if (isPutBack) turn.clear();
    else turn.pointAt(snapped(at), touch ? "pin" : "play");
  }

  cancel() {
    this.#turn.clear();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const [state, turn] = [this.#state, this.#turn];
    const side = state.teamOf(state.view.turn);
    const numbered = /^[1-9]$/.test(event.key) && side[Number(event.key) - 1];
    if (numbered) turn.press(numbered);
    const from = turn.wantsSpot ? (turn.goal ?? state.placeOf(turn.unit?.id)) : null;
    const to = from && nudged(from, event, turn.isAdvancing ? ADVANCE_STRIDE : 1);
    if (to) turn.pointAt(to, "pin");
    return Boolean(numbered || to);
  }

  /** @param {Unit} unit One that can be seen is selected without moving the camera. */
  #pressUnit(unit) {
    if (this.#state.camera.shows(this.#placeOf(unit))) this.#turn.select(unit);
    else this.#turn.press(unit);
  }

  /** @type {(unit: Unit) => Coords} */
  #placeOf({ id }) {
    return this.#state.placeOf(id) ?? [0, 0];
  }

  /** @param {Point} at */
  #enemyAt(at) {
    const unit = this.#state.unitAt(at);
    return unit && !this.#turn.support && !this.#turn.team.includes(unit) ? unit : null;
  }

  /** @type {(at: Point) => Unit | Coords | null} A unit to aim at, or a spot. */
  #subjectAt(at) {
    const [turn, unit] = [this.#turn, this.#state.unitAt(at)];
    if (unit && isHealing(turn, unit)) return unit;
    if (unit && !turn.support) return this.#enemyAt(at);
    return turn.wantsSpot ? snapped(at) : null;
  }

  /** @type {(at: Point, radii: number) => boolean} Near the spot that was picked, or the ghost. */
  #isNearGoal({ x, y }, radii) {
    const { goal, plan } = this.#turn;
    const ghost = plan.preview?.kind === "move" ? plan.preview.path.at(-1) : null;
    const placed = plan.preview?.kind === "support" ? plan.preview.at : null;
    const reach = radii * this.#state.host.scene.radius;
    return [goal, ghost, placed].some((spot) => spot && apart(spot, [x, y]) < reach);
  }
}

/** A player's turn: the selected unit, and the step that is being planned for it. */

import { latestOnly } from "../../ui/latest-only.js";
import { leftBehind, Plan } from "./plan.js";
import { aimHealAt, aimHealAtNext, isHealing } from "./support.js";
import { showPreview, showTargets } from "./turn-camera.js";

/**
 * @import { Intent, StepPreview } from "./plan.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { Destination, SupportOffer, UnitPreview } from "messages/arena"
 */

const MOST_WAYPOINTS = 20;

export class Turn {
  /** @type {UnitPreview | null} About the selected unit. */
  unitPreview = null;
  wantsJump = false;
  /** Whether pointing moves the whole team. */
  isAdvancing = false;
  /** @type {SupportOffer | null} What pointing aims, in place of a move or an attack. */
  support = null;
  /** Whether the next spot that is picked becomes a waypoint. */
  wantsWaypoint = false;
  /** @type {Coords | null} The spot that is pointed at. The move may end short of it. */
  goal = null;
  /** @type {Unit | null} The enemy that is pointed at. */
  target = null;
  /** @type {Coords[]} */
  waypoints = [];
  /** @type {Destination[]} Those of the selected unit's that are still to be offered. */
  #destinations = [];
  /** The camera stays still for a unit that was picked on the board, under the pointer. */
  #mayPan = false;
  /** @type {Unit | null} The enemy that the selected unit has just moved to attack. */
  #approached = null;
  #state;
  #unitPreviews;

  /** @param {BoardState} state @param {boolean} keepsSelection The position is the same as before. */
  constructor(state, keepsSelection) {
    const { view, units, selected, lastActor, lastPlayed } = state;
    state.lastPlayed = null;
    this.#state = state;
    this.team = units.filter(({ id, side }) => side === view.turn && view.units[id].at);
    this.ready = this.team.filter(({ id }) => view.units[id].ready);
    this.plan = new Plan(state, (preview) => this.#onPreview(preview));
    this.#unitPreviews = latestOnly(
      (/** @type {string} */ unit) => state.preview({ kind: "unit", unit }),
      (answer) => {
        if (answer.kind === "unit") this.unitPreview = answer;
        if (this.#mayPan && !this.plan.isPinned) showTargets(state, this.shots);
        const target = this.#approached;
        if (target && this.#reaches(target) && !this.plan.isPinned) this.aimAt(target, "aim");
        this.#approached = null;
      },
    );
    // A unit stays selected through its move and its attack, and after either is taken back.
    const active = this.team.find(({ id }) => id === view.active);
    const kept = [keepsSelection && selected, active, lastActor].find(
      (unit) => unit && this.ready.includes(unit),
    );
    this.select(kept || this.#readyAfter(active));
    this.#mayPan = true;
    const target = this.unit === lastActor && lastPlayed?.context.target;
    if (target) this.#approached = state.unit(target);
    /** The units that an advance did not get to, since a reaction or a roll came between. */
    this.leftBehind = leftBehind(state, lastPlayed);
  }

  get unit() {
    return this.#state.selected;
  }

  get canMove() {
    return this.isAdvancing || (!!this.unit && !this.unitPreview?.move_refusal);
  }

  /** Whether pointing at the ground means anything. */
  get wantsSpot() {
    return this.support ? this.support.ability !== "heal" : this.canMove;
  }

  /** What the selected unit may still do in place of its attack. */
  get supports() {
    return this.unitPreview?.attack_refusal ? [] : (this.unitPreview?.supports ?? []);
  }

  /** The attacks that the selected unit can make now. */
  get shots() {
    return this.unitPreview?.attack_refusal ? [] : (this.unitPreview?.exchange.shots ?? []);
  }

  get attack() {
    return this.plan.preview?.kind === "attack" ? this.plan.preview : null;
  }

  leave() {
    this.plan.clear();
    this.#unitPreviews.cancel();
  }

  /** @param {Unit | null} unit One of the team. */
  select(unit) {
    this.clear();
    this.#takeUp(unit);
    this.#mayPan = false;
  }

  selectNext() {
    this.choose(this.#readyAfter(this.unit));
  }

  /** @param {Unit | null} unit Select it, and bring it into view. */
  choose(unit) {
    this.select(unit);
    this.#mayPan = true;
    this.#state.showSelected();
  }

  /** Drop all that has been pointed at. */
  clear() {
    this.plan.clear();
    this.goal = this.target = this.support = this.#approached = null;
    this.waypoints = [];
    this.wantsJump = this.wantsWaypoint = this.isAdvancing = false;
  }

  /** @param {Unit} unit By its roster entry, or by its marker at the edge of the view. */
  press(unit) {
    const { attack } = this;
    const at = this.#state.placeOf(unit.id);
    if (!at) return;
    if (isHealing(this, unit)) return aimHealAt(this, unit, "pin");
    if (this.team.includes(unit)) return this.choose(unit);
    this.support = null;
    this.#state.camera.panTo([at]);
    if (!attack || !this.plan.isPinned || !this.#reaches(unit) || !this.unit?.has("flame"))
      return this.aimAt(unit, this.isAdvancing ? "pin" : "aim");
    const rest = attack.targets.filter((id) => id !== unit.id);
    const isSpared = rest.length > 0 && rest.length < attack.targets.length;
    this.#attackWith(isSpared ? rest : [...rest, unit.id], "pin");
  }

  /** @param {string} step */
  suggest(step) {
    this.clear();
    this.plan.ask({ kind: "step", step }, "pin", { isHint: true });
  }

  /** @type {(target: Unit, intent: Intent) => void} In an advance, the team heads for it instead. */
  aimAt(target, intent) {
    const at = this.#state.placeOf(target.id);
    if (this.isAdvancing && at) this.pointAt(at, intent);
    else
      this.#attackWith(this.unit?.has("flame") && this.#reaches(target) ? [] : [target.id], intent);
    this.target = target;
  }

  /** @type {(target: Unit, intent: Intent) => void} Aim at it or, if need be, offer a move to it. */
  pick(target, intent) {
    const { unit, unitPreview } = this;
    if (this.isAdvancing || this.#reaches(target) || !unit || !unitPreview || !this.canMove)
      return this.aimAt(target, intent);
    this.clear();
    this.target = target;
    const purpose = `towards the ${target.title}`;
    this.plan.ask({ kind: "approach", unit: unit.id, target: target.id }, "pin", {
      purpose,
      target: target.id,
    });
  }

  /** @type {(to: Coords, intent: Intent) => void} */
  pointAt(to, intent) {
    [this.goal, this.target] = [to, null];
    if (this.isAdvancing) return this.plan.ask({ kind: "advance", point: to }, intent);
    if (!this.unit) return;
    const ability = this.support?.ability;
    if (ability && ability !== "heal")
      return this.plan.ask({ kind: "spot", unit: this.unit.id, ability, point: to }, intent);
    const points = [...this.waypoints, to];
    this.plan.ask({ kind: "route", unit: this.unit.id, points, jump: this.wantsJump }, intent);
  }

  /** Aim at the next enemy that can be attacked or, in an advance, at the next of them all. */
  aimAtNext() {
    const state = this.#state;
    const enemies = this.isAdvancing
      ? state.units.filter((unit) => !this.team.includes(unit) && state.placeOf(unit.id))
      : this.shots.map(({ odds }) => state.unit(odds.victim));
    const current = this.plan.isPinned && this.target ? enemies.indexOf(this.target) : -1;
    if (enemies.length) this.aimAt(enemies[(current + 1) % enemies.length], "pin");
  }

  /** Preview the next of the moves that the engine finds useful. */
  async offerDestination() {
    const { unit } = this;
    if (unit && !this.#destinations.length) {
      const answer = await this.#state.preview({ kind: "destinations", unit: unit.id });
      if (answer?.kind === "destinations" && unit === this.unit)
        this.#destinations = answer.destinations;
    }
    const next = this.#destinations.shift();
    if (!next) return;
    this.clear();
    this.plan.ask({ kind: "step", step: next.step }, "pin", { purpose: next.purpose });
  }

  toggleAdvance() {
    const { isAdvancing } = this;
    this.clear();
    this.isAdvancing = !isAdvancing;
    this.#state.host.viewport.focus();
  }

  /** @param {SupportOffer} offer */
  toggleSupport(offer) {
    const wasAimed = this.support?.ability === offer.ability;
    this.clear();
    this.support = wasAimed ? null : offer;
    aimHealAtNext(this);
    this.#state.host.viewport.focus();
  }

  toggleJump() {
    this.wantsJump = !this.wantsJump;
    if (this.goal) this.pointAt(this.goal, this.plan.isPinned ? "pin" : "hover");
  }

  /** @param {Coords | null} at Without a spot, the next that is picked. */
  addWaypoint(at = this.goal) {
    this.wantsWaypoint = !at && !this.wantsWaypoint;
    if (!at) return;
    this.plan.isPinned = false;
    this.pointAt(at, "hover");
    this.waypoints = [...this.waypoints.slice(0, MOST_WAYPOINTS - 1), at];
  }

  /** It ends at once, unless that wastes something or drops a step that is being planned. */
  end() {
    const dropsStep = this.plan.isPending || this.waypoints.length > 0;
    this.clear();
    this.plan.ask({ kind: "step", step: "end" }, "play", { dropsStep });
  }

  /** @param {Unit | null | undefined} unit */
  #readyAfter(unit) {
    const later = this.team.slice(unit ? this.team.indexOf(unit) + 1 : 0);
    return later.find((each) => this.ready.includes(each)) ?? this.ready[0] ?? null;
  }

  /** @param {Unit | null} unit */
  #takeUp(unit) {
    if (unit === this.unit && this.unitPreview) return;
    this.#unitPreviews.cancel();
    [this.#state.selected, this.unitPreview, this.#destinations] = [unit, null, []];
    if (unit) void this.#unitPreviews.ask(unit.id);
  }

  /** @param {Unit} enemy */
  #reaches({ id }) {
    return this.shots.some(({ odds }) => odds.victim === id);
  }

  /** @type {(targets: string[], intent: Intent) => void} */
  #attackWith(targets, intent) {
    this.goal = null;
    const step = ["attack", this.unit?.id, ...targets].join(" ");
    if (this.unit) this.plan.ask({ kind: "step", step }, intent);
  }

  /** @param {StepPreview} preview */
  #onPreview(preview) {
    const state = this.#state;
    if (!this.plan.isPinned) return;
    // A hint may be about another unit.
    if ("unit" in preview) this.#takeUp(state.unit(preview.unit));
    if (preview.kind === "move") this.goal ??= preview.path[preview.path.length - 1];
    showPreview(state, preview);
    // Enter must confirm, not press again whichever button led here.
    if (document.activeElement?.matches("body, .actions *, .roster *")) state.host.viewport.focus();
  }
}

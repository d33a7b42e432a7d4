/** Choosing units, and pointing at moves and attacks. Out of turn, the same only inspects. */

import { toast } from "../../ui/dialogs.js";
import { latestOnly } from "../../ui/latest-only.js";
import { refusalText } from "../../ui/rule-links.js";
import { attackOverlay, ghost, moveOverlay, reachArea, unitOverlay } from "./overlay.js";
import { apart, nudged, pointOf, snapped } from "./shapes.js";
import { turnActions } from "./turn-actions.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { PointerInfo } from "../../ui/gestures.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, OverlayLayers } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { MovePreview, Preview, Query, Refusal, UnitPreview } from "messages/arena"
 */

/**
 * @typedef {Extract<Preview, {kind: "move" | "attack" | "plain"}>} StepPreview
 *
 * @typedef {"hover" | "pin" | "nudge" | "click" | "drop" | "touch-drop"} Gesture It says what to do
 *   with a preview. All but a hover pin it for confirming, and a mouse plays a plain move at once.
 *
 * @typedef {object} PreviewRequest
 * @property {Query} query
 * @property {Gesture} gesture
 * @property {Refusal} [note] Why this is asked instead of what was pointed at.
 */

const MOST_WAYPOINTS = 63;

export class TurnMode {
  /** @type {UnitPreview | null} About the selected unit. */
  unitPreview = null;
  /** @type {StepPreview | null} */
  stepPreview = null;
  /** @type {Refusal | undefined} */
  note;
  /** Whether `stepPreview` awaits confirming, rather than following the mouse. */
  isPinned = false;
  wantsJump = false;
  /** @type {Coords | null} Where the ghost is. */
  goal = null;
  /** @type {Coords[]} */
  waypoints = [];
  /** Whether `stepPreview` has been played or is being replaced, and so cannot be confirmed. */
  isOutdated = false;
  #hovered = "";
  /** @type {Query | null} */
  #latestQuery = null;
  #state;
  #stepPreviews;
  #unitPreviews;

  /** @param {BoardState} state @param {boolean} isPlaying */
  constructor(state, isPlaying) {
    const { view, units, selected } = state;
    this.#state = state;
    this.isPlaying = isPlaying;
    this.team = units.filter(({ side }) => isPlaying && side === view.turn);
    this.#stepPreviews = latestOnly(
      (/** @type {PreviewRequest} */ { query }) => state.preview(query),
      (answer, request) => this.#onStepPreview(answer, request),
    );
    this.#unitPreviews = latestOnly(
      (/** @type {{unit: string, isAutomatic: boolean}} */ { unit }) =>
        state.preview({ kind: "unit", unit }),
      (answer, { isAutomatic }) =>
        answer.kind === "unit" && this.#onUnitPreview(answer, isAutomatic),
    );
    // A unit stays selected through its move and its attack, and the dice between them.
    const current = selected ?? this.team.find(({ id }) => id === view.active);
    if (isPlaying) this.#select(current && view.units[current.id].ready ? current : null, true);
  }

  /** The selected unit, if it is on the table and is this player's to command. */
  get ownUnit() {
    return this.team.find((unit) => unit === this.#state.selected && this.#state.placeOf(unit.id));
  }

  /** @returns {{step: string, label: string, refusal: Refusal | null} | null} The one previewed. */
  get previewed() {
    const preview = this.stepPreview;
    if (preview?.kind === "attack")
      return { ...preview.manners[0], label: preview.manners[0].name };
    if (preview?.kind === "plain") return { ...preview, refusal: null };
    return preview && { ...preview, label: preview.cost === null ? "Move" : "Jump" };
  }

  /** Whether the selected unit's shots are worth showing: an enemy's always are. */
  get showsShots() {
    return !this.ownUnit || !this.unitPreview?.attack_refusal;
  }

  get #canMove() {
    return Boolean(this.ownUnit) && !this.unitPreview?.move_refusal;
  }

  leave() {
    this.#stepPreviews.cancel();
    this.#unitPreviews.cancel();
  }

  /** @param {Unit | null} unit */
  choose(unit) {
    this.#select(unit, false);
    const at = this.#state.placeOf(this.ownUnit?.id);
    if (at) this.#state.camera.zoomIn(at);
  }

  /** @param {string} step */
  suggest(step) {
    this.#ask({ kind: "step", step }, "pin");
  }

  /** @param {Unit} target @param {Gesture} gesture */
  aimAt(target, gesture = "pin") {
    const unit = this.ownUnit;
    if (!unit) return;
    const reached = this.unitPreview?.exchange.shots.some(({ odds }) => odds.victim === target.id);
    const step =
      unit.has("flame") && reached ? `attack ${unit.id}` : `attack ${unit.id} ${target.id}`;
    this.goal = null;
    this.#ask({ kind: "step", step }, gesture);
  }

  toggleJump() {
    this.wantsJump = !this.wantsJump;
    if (this.goal) this.#routeTo(this.goal, this.isPinned ? "nudge" : "hover");
  }

  addWaypoint(at = this.goal) {
    if (!at) return;
    this.#routeTo(at, this.isPinned ? "nudge" : "hover");
    this.waypoints.push(at);
    this.isPinned = false;
  }

  /** @param {Point | null} at */
  hover(at) {
    if (this.isPinned || !this.ownUnit) return;
    const unit = at && this.#state.unitAt(at, false);
    const enemy = unit && unit.side !== this.ownUnit.side ? unit : null;
    const pointed = at && !unit && this.#canMove && this.#isOnTable(at) ? snapped(at) : null;
    const goal = pointed ?? this.waypoints.at(-1);
    const hovered = String(enemy?.id ?? goal);
    if (hovered === this.#hovered) return;
    this.#hovered = hovered;
    if (enemy) this.aimAt(enemy, "hover");
    else if (goal) this.#routeTo(goal, "hover");
    else this.#clearPreview();
  }

  /** @type {(at: Point, pointer: PointerInfo) => void} */
  tap(at, { touch, shift }) {
    const unit = this.#state.unitAt(at, touch);
    const { ownUnit, isPinned, stepPreview } = this;
    const isRepeat =
      stepPreview?.kind === "attack"
        ? unit && stepPreview.targets.includes(unit.id)
        : !unit && this.#isNearGoal(at, 0.5);
    if (isPinned && isRepeat && !shift) this.confirm();
    else if (unit && ownUnit && unit.side !== ownUnit.side) this.aimAt(unit);
    else if (unit) this.choose(unit === this.#state.selected ? null : unit);
    else if (!this.#canMove || !this.#isOnTable(at)) this.choose(null);
    else if (shift) this.addWaypoint(snapped(at));
    else this.#routeTo(snapped(at), touch || isPinned ? "pin" : "click");
  }

  /** @type {(at: Point, pointer: PointerInfo) => boolean} */
  dragStart(at, { touch }) {
    const unit = this.#state.unitAt(at, touch);
    const isOnGhost = this.isPinned && this.#isNearGoal(at, 2);
    if (!isOnGhost && !(unit && this.team.includes(unit))) return false;
    if (!isOnGhost && unit && unit !== this.ownUnit) this.#select(unit, false);
    this.isPinned = false;
    return true;
  }

  /** @param {Point} at */
  drag(at) {
    const unit = this.#state.unitAt(at, false);
    if (unit && !this.team.includes(unit)) this.aimAt(unit, "hover");
    else this.#routeTo(snapped(at), "hover");
  }

  /** @type {(at: Point, pointer: PointerInfo) => void} */
  drop(at, { touch }) {
    const unit = this.#state.unitAt(at, false);
    if (unit && !this.team.includes(unit)) this.aimAt(unit);
    else if (!this.waypoints.length && unit === this.ownUnit) this.#clearPreview();
    else this.#routeTo(snapped(at), touch ? "touch-drop" : "drop");
  }

  cancel() {
    const hadPlan = this.isPinned || this.waypoints.length > 0;
    this.waypoints = [];
    if (hadPlan) this.#clearPreview();
    else this.choose(null);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const numbered = /^[1-9]$/.test(event.key) && this.team[Number(event.key) - 1];
    if (numbered) this.choose(numbered);
    const from = this.#canMove ? (this.goal ?? this.#state.placeOf(this.ownUnit?.id)) : null;
    const to = from && nudged(from, event);
    if (to) this.#routeTo(to, "nudge");
    return Boolean(numbered || to);
  }

  confirm() {
    const { previewed } = this;
    if (!previewed || previewed.refusal || this.isOutdated) return;
    this.isOutdated = true;
    void this.#state.host.play(previewed.step);
  }

  /** @param {Unit} unit */
  tokenClass(unit) {
    return this.team.includes(unit) && this.#state.view.units[unit.id].ready && "ready";
  }

  actions() {
    return turnActions(this.#state, this);
  }

  /** @returns {OverlayLayers} */
  overlay() {
    const [state, step, unit] = [this.#state, this.stepPreview, this.unitPreview];
    const layers = this.goal ? { ghost: ghost(state, this.ownUnit, this.goal) } : {};
    if (step?.kind === "attack") return { ...layers, ...attackOverlay(state, step) };
    const reach = unit && (this.ownUnit || state.host.threats) && reachArea(unit);
    if (step?.kind === "move")
      return { ...layers, reach, ...moveOverlay(state, step, this.waypoints) };
    return { ...layers, reach, ...(unit && unitOverlay(state, unit, this.showsShots)) };
  }

  /** @param {Point} at */
  #isOnTable({ x, y }) {
    const [width, height] = this.#state.host.scene.size;
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  /** @type {(at: Point, radii: number) => boolean} */
  #isNearGoal({ x, y }, radii) {
    return !!this.goal && apart(this.goal, [x, y]) < radii * this.#state.host.scene.radius;
  }

  /** @type {(unit: Unit | null, isAutomatic: boolean) => void} An automatic choice is dropped if the unit has nothing to do. */
  #select(unit, isAutomatic) {
    this.#unitPreviews.cancel();
    this.#state.selected = unit;
    if (!unit) this.#state.camera.zoomOut();
    [this.unitPreview, this.wantsJump, this.waypoints] = [null, false, []];
    this.#clearPreview();
    if (unit && this.#state.placeOf(unit.id))
      void this.#unitPreviews.ask({ unit: unit.id, isAutomatic });
  }

  /** @type {(preview: UnitPreview, isAutomatic: boolean) => void} */
  #onUnitPreview(preview, isAutomatic) {
    const isIdle =
      preview.move_refusal && (preview.attack_refusal || !preview.exchange.shots.length);
    if (isAutomatic && isIdle && !this.isPinned) this.#select(null, false);
    else this.unitPreview = preview;
  }

  #clearPreview() {
    this.#stepPreviews.cancel();
    this.stepPreview = this.goal = null;
    this.isPinned = this.isOutdated = false;
  }

  /** @type {(to: Coords, gesture: Gesture) => void} */
  #routeTo(to, gesture) {
    if (!this.ownUnit) return;
    this.goal = to;
    const points = [...this.waypoints.slice(0, MOST_WAYPOINTS), to];
    this.#ask({ kind: "route", unit: this.ownUnit.id, points, jump: this.wantsJump }, gesture);
  }

  /** @type {(query: Query, gesture: Gesture, note?: Refusal) => void} */
  #ask(query, gesture, note) {
    // Pinned from now, not from the answer: the next hover must not overtake this request.
    if (gesture !== "hover") this.isPinned = this.isOutdated = true;
    this.#latestQuery = query;
    void this.#stepPreviews.ask({ query, gesture, note });
  }

  /** @type {(answer: Preview, request: PreviewRequest) => void} */
  #onStepPreview(answer, { query, gesture, note }) {
    if (answer.kind !== "move" && answer.kind !== "attack" && answer.kind !== "plain") return;
    if (this.isPinned && query !== this.#latestQuery) return;
    const state = this.#state;
    if (answer.kind !== "plain" && answer.unit !== this.ownUnit?.id) {
      this.choose(state.unit(answer.unit));
      this.isPinned = true;
    }
    [this.stepPreview, this.isOutdated, this.note] = [answer, false, note];
    if (answer.kind === "attack" && this.isPinned)
      state.camera.include(state.placesOf(answer.targets));
    if (answer.kind === "move" && gesture !== "hover") this.#onMoveChosen(answer, gesture);
    // Enter must confirm, not press again whichever button led here.
    if (this.isPinned && document.activeElement?.matches("body, .choices *"))
      state.host.viewport.focus();
  }

  /** @type {(move: MovePreview, gesture: Gesture) => void} */
  #onMoveChosen({ refusal, furthest, path, cost }, gesture) {
    if (refusal && gesture.endsWith("drop")) {
      toast(refusalText(refusal), "error");
      this.#clearPreview();
    } else if (refusal && furthest && gesture !== "nudge") {
      this.#ask({ kind: "step", step: furthest.step }, "pin", refusal);
    } else if (!refusal && cost === null && (gesture === "click" || gesture === "drop")) {
      this.confirm();
    } else {
      this.goal = path[path.length - 1];
      this.#state.host.viewport.reveal(pointOf(this.goal));
    }
  }
}

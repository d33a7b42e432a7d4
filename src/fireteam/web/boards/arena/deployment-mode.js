/** Deployment: the engine proposes one, the player adjusts it, and then all of it is played. */

import { latestOnly } from "../../ui/latest-only.js";
import { refusedProposal } from "./preview-text.js";
import { nudged, snapped } from "./shapes.js";
import { ghost } from "./tokens.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { PointerInfo } from "../../ui/gestures.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, ModeMethods } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { Preview, Query, Refusal } from "messages/arena"
 */

/** @implements {ModeMethods} */
export class DeploymentMode {
  /** @type {string[]} Those that the engine last accepted; none while there is nothing to confirm. */
  #steps = [];
  /** @type {Record<string, Coords>} The places in those steps. A dragged unit is shown elsewhere. */
  #accepted;
  #isSuggested = false;
  /** @type {Coords | null} */
  #hovered = null;
  /** @type {Refusal | null} Why the last spot that was picked will not do. */
  #refusal = null;
  #state;
  #undeployed;
  #previews;

  /** @param {BoardState} state */
  constructor(state) {
    const { view, host } = state;
    this.#state = state;
    this.#undeployed = state.teamOf(view.turn).filter(({ id }) => !view.units[id].at);
    this.#previews = latestOnly(host.preview, (answer, query) => this.#onPreview(answer, query));
    const planned = Object.entries(state.plannedPlaces);
    this.#accepted = Object.fromEntries(
      planned.filter(([id]) => this.#undeployed.includes(state.unit(id))),
    );
    state.plannedPlaces = this.#accepted;
    state.selected = null;
    this.#propose(this.#accepted);
  }

  get #held() {
    return this.#undeployed.find((unit) => unit === this.#state.selected);
  }

  leave() {
    this.#previews.cancel();
    this.#state.plannedPlaces = this.#accepted;
  }

  /** @param {string} step */
  suggest(step) {
    this.#steps = [];
    this.#previews.cancel();
    void this.#previews.ask({ kind: "step", step });
  }

  /** @param {Unit | null} unit */
  press(unit) {
    const state = this.#state;
    [state.selected, state.plannedPlaces] = [unit, this.#accepted];
    this.#hovered = this.#refusal = null;
    state.camera.panTo(state.placesOf([unit?.id]));
  }

  /** @param {Point | null} at */
  hover(at) {
    this.#hovered = at && !this.#state.unitAt(at, false) ? snapped(at) : null;
  }

  /** @type {(at: Point, pointer: PointerInfo) => void} */
  tap(at, { touch }) {
    const unit = this.#state.unitAt(at, touch);
    if (unit) this.press(unit === this.#state.selected ? null : unit);
    else this.#place(snapped(at));
  }

  /** @type {(at: Point, pointer: PointerInfo) => boolean} */
  dragStart(at, { touch }) {
    const unit = this.#state.unitAt(at, touch);
    if (!unit || !this.#undeployed.includes(unit)) return false;
    this.#state.selected = unit;
    return true;
  }

  /** @param {Point} at */
  drag(at) {
    this.#showHeldAt(snapped(at));
  }

  /** @param {Point} at */
  drop(at) {
    this.#place(snapped(at));
  }

  cancel() {
    this.press(null);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const numbered = /^[1-9]$/.test(event.key) && this.#undeployed[Number(event.key) - 1];
    if (numbered) this.press(numbered);
    const from = this.#state.placeOf(this.#held?.id);
    const to = from && nudged(from, event);
    if (!to) return !!numbered;
    this.#showHeldAt(to);
    this.#place(to);
    return true;
  }

  /** @param {Coords} at Until the engine answers. */
  #showHeldAt(at) {
    if (this.#held) this.#state.plannedPlaces = { ...this.#accepted, [this.#held.id]: at };
  }

  /** @param {Coords} at */
  #place(at) {
    if (!this.#held) return;
    // It goes last, so that a refusal is about it.
    const { [this.#held.id]: _, ...others } = this.#accepted;
    this.#propose({ ...others, [this.#held.id]: at });
  }

  /** @param {Record<string, Coords>} places */
  #propose(places) {
    void this.#previews.ask({ kind: "deployment", places });
  }

  /** @type {(answer: Preview, query: Query) => void} */
  #onPreview(answer, query) {
    if (answer.kind !== "deployment") return;
    this.#refusal = answer.refusal;
    if (!answer.refusal)
      [this.#accepted, this.#steps, this.#isSuggested] = [
        answer.places,
        answer.steps,
        query.kind === "step",
      ];
    [this.#state.plannedPlaces, this.#hovered] = [this.#accepted, null];
  }

  overlay() {
    return { ghosts: this.#held && this.#hovered && ghost(this.#state, this.#held, this.#hovered) };
  }

  /** @returns {Actions} */
  actions() {
    if (!this.#steps.length) return {};
    const refused = this.#refusal && refusedProposal(this.#refusal);
    const next = this.#held && this.#undeployed[this.#undeployed.indexOf(this.#held) + 1];
    const takeNext = () => {
      this.press(next ?? this.#undeployed[0]);
      // The arrow keys belong to the board.
      this.#state.host.viewport.focus();
    };
    return {
      proposal: { text: this.#advice, ...refused, label: "Deploy", confirm: () => this.#confirm() },
      choices: [
        { label: "Next unit", key: "n", repeats: true, run: takeNext },
        { label: "Start again", run: () => this.#propose({}) },
      ],
    };
  }

  get #advice() {
    const [first] = Object.keys(this.#accepted);
    if (this.#isSuggested) return `Place the ${this.#state.unit(first).title} as shown.`;
    return this.#held
      ? `Pick a spot in the spawn area for the ${this.#held.title}.`
      : "Deploy as shown, or first drag units to other spots.";
  }

  async #confirm() {
    const steps = this.#steps.splice(0);
    this.press(null);
    await this.#state.host.playAll(steps);
  }
}

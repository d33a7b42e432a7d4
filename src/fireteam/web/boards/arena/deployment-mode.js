/** Deployment: the engine proposes one, the player adjusts it, and then all of it is played. */

import { toast } from "../../ui/dialogs.js";
import { latestOnly } from "../../ui/latest-only.js";
import { refusalText } from "../../ui/rule-links.js";
import { ghost } from "./overlay.js";
import { nudged, snapped } from "./shapes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { PointerInfo } from "../../ui/gestures.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, ModeMethods } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { Preview, Query } from "messages/arena"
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
  #state;
  #send;
  #undeployed;
  #previews;

  /**
   * @param {BoardState} state
   * @param {((steps: string[]) => Promise<void>) | null} send Null while a deployment is being sent.
   */
  constructor(state, send) {
    const { view, units, host } = state;
    this.#state = state;
    this.#send = send;
    this.#undeployed = units.filter(({ id, side }) => side === view.turn && !view.units[id].at);
    this.#previews = latestOnly(host.preview, (answer, query) => this.#onPreview(answer, query));
    const planned = Object.entries(state.plannedPlaces);
    this.#accepted = Object.fromEntries(
      planned.filter(([id]) => this.#undeployed.includes(state.unit(id))),
    );
    state.plannedPlaces = this.#accepted;
    if (send) this.#propose(this.#accepted);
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
  choose(unit) {
    const state = this.#state;
    [state.selected, state.plannedPlaces, this.#hovered] = [unit, this.#accepted, null];
    const at = state.placeOf(unit?.id);
    if (at) state.camera.zoomIn(at);
    else state.camera.zoomOut();
  }

  /** @param {Point | null} at */
  hover(at) {
    this.#hovered = at && !this.#state.unitAt(at, false) ? snapped(at) : null;
  }

  /** @type {(at: Point, pointer: PointerInfo) => void} */
  tap(at, { touch }) {
    const unit = this.#state.unitAt(at, touch);
    if (unit) this.choose(unit === this.#state.selected ? null : unit);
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
    this.choose(null);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const from = this.#state.placeOf(this.#held?.id);
    const to = from && nudged(from, event);
    if (!to) return false;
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
    if (answer.refusal) toast(refusalText(answer.refusal), "error");
    else
      [this.#accepted, this.#steps, this.#isSuggested] = [
        answer.places,
        answer.steps,
        query.kind === "step",
      ];
    [this.#state.plannedPlaces, this.#hovered] = [this.#accepted, null];
  }

  /** @param {Unit} unit */
  tokenClass(unit) {
    return this.#undeployed.includes(unit) && "undeployed";
  }

  overlay() {
    return { ghost: ghost(this.#state, this.#held, this.#hovered) };
  }

  /** @returns {Actions} */
  actions() {
    if (!this.#steps.length) return {};
    const { host, selected } = this.#state;
    const advice = this.#held
      ? `Pick a spot in the spawn area for the ${host.names[this.#held.id]}, or use the arrow keys.`
      : "Here is a ready deployment. Drag a unit, or choose it and then a spot, to change it.";
    const [only] = Object.entries(this.#accepted);
    const text = this.#isSuggested ? `Place the ${host.names[only[0]]} at ${only[1]}.` : advice;
    const units = this.#undeployed.map((unit, index) => ({
      ...this.#state.unitAction(unit, index, () => this.choose(unit)),
      selected: unit === selected,
    }));
    return {
      proposal: { text, label: "Deploy", confirm: () => this.#confirm() },
      choices: [...units, { label: "Start again", run: () => this.#propose({}) }],
    };
  }

  async #confirm() {
    const steps = this.#steps.splice(0);
    this.choose(null);
    await this.#send?.(steps);
  }
}

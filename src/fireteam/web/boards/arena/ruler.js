/** A free tape measure: drag it, tap both ends, or walk its end with the arrow keys. */

import { announce } from "../../ui/dialogs.js";
import { tape } from "./overlay.js";
import { apart, nudged, snapped } from "./shapes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { Handlers } from "../../ui/gestures.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, Overlay } from "./state.js"
 */

/** @implements {Handlers} */
export class Ruler {
  #isLaid = false;
  #followsPointer = false;
  /** @type {Coords} */
  #start;
  /** @type {Coords} */
  #end;
  #state;

  /** @param {BoardState} state @param {() => void} putAway */
  constructor(state, putAway) {
    const [width, height] = state.host.scene.size;
    this.#start = this.#end = state.placeOf(state.selected?.id) ?? [width / 2, height / 2];
    this.#state = state;
    this.cancel = putAway;
  }

  get #reading() {
    return `${apart(this.#start, this.#end).toFixed(2)} in`;
  }

  /** @returns {Overlay} */
  overlay() {
    if (!this.#isLaid) return {};
    const lines = tape(this.#state, [this.#start, this.#end]);
    return { lines, reading: { at: this.#end, text: this.#reading } };
  }

  /** @returns {Actions} */
  actions() {
    const text = this.#isLaid
      ? `The ruler reads ${this.#reading}.`
      : "Drag to measure, or pick both ends.";
    const details = "The arrow keys move the end, and Space starts from there.";
    const putAway = { label: "Put ruler away", ends: true, run: this.cancel };
    return { proposal: { text, details, cancel: this.cancel }, choices: [putAway] };
  }

  /** @type {(start: Coords, end: Coords, followsPointer: boolean) => true} */
  #lay(start, end, followsPointer) {
    [this.#start, this.#end, this.#followsPointer, this.#isLaid] = [
      start,
      end,
      followsPointer,
      true,
    ];
    if (!followsPointer) announce(this.#reading);
    return true;
  }

  hover = (/** @type {Point | null} */ at) => at && this.#followsPointer && this.drag(at);
  tap = (/** @type {Point} */ at) => (this.#followsPointer ? this.drop(at) : this.dragStart(at));
  dragStart = (/** @type {Point} */ at) => this.#lay(snapped(at), snapped(at), true);
  drag = (/** @type {Point} */ at) => this.#lay(this.#start, snapped(at), true);
  drop = (/** @type {Point} */ at) => this.#lay(this.#start, snapped(at), false);

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key === " ") return this.#lay(this.#end, this.#end, false);
    const to = nudged(this.#end, event);
    return !!to && this.#lay(this.#start, to, false);
  }
}

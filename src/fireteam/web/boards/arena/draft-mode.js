/** The draft: choosing the next class for the team. `draft-picker.js` draws the choice. */

import { html } from "../../ui/elements.js";
import { ARROWS } from "../../ui/keyboard.js";
import { counted } from "./odds-text.js";

/**
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { BoardState, ModeMethods } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { View } from "messages/arena"
 */

export const PICKER_COLUMNS = 3;

/** @type {(state: BoardState, view: View) => Unit[]} What the picking side has taken or may take. */
export const poolOf = ({ units }, { turn }) =>
  units.filter(({ side, card }) => side === turn && !card.is_built);

/** It also serves those who only watch, who may read the cards. @implements {ModeMethods} */
export class DraftMode {
  #state;
  #pool;
  #isSent = false;

  /** @param {BoardState} state */
  constructor(state) {
    this.#state = state;
    this.#pool = poolOf(state, state.view);
    state.selected = null;
  }

  /** The unit that confirming would pick. */
  get #pick() {
    const { selected, seats, view } = this.#state;
    const isFree = selected && this.#pool.includes(selected) && view.units[selected.id].absent;
    return isFree && seats.length && !this.#isSent ? selected : null;
  }

  leave() {}

  overlay() {
    return {};
  }

  /** @param {Unit} unit A second press picks it. */
  press(unit) {
    if (unit === this.#pick) this.#confirm();
    else this.#choose(unit);
  }

  /** @param {string} step */
  suggest(step) {
    this.#choose(this.#pool.find(({ id }) => step.endsWith(` ${id}`)) ?? null);
  }

  cancel() {
    this.#state.selected = null;
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const arrow = !this.#state.showsMapInDraft && ARROWS[key];
    if (arrow) this.#step(arrow[0] + PICKER_COLUMNS * arrow[1]);
    const numbered = /^[1-9]$/.test(key) && this.#pool[Number(key) - 1];
    if (numbered) this.#choose(numbered);
    return Boolean(arrow || numbered);
  }

  /** @returns {Actions} */
  actions() {
    const state = this.#state;
    const map = {
      label: "Show the map",
      key: "v",
      selected: state.showsMapInDraft,
      run: () => (state.showsMapInDraft = !state.showsMapInDraft),
    };
    if (!state.seats.length) return { choices: [map] };
    const pick = this.#pick;
    return {
      proposal: {
        text: this.#advice(pick),
        label: "Pick",
        confirm: pick ? () => this.#confirm() : undefined,
      },
      choices: [{ label: "Next class", key: "n", repeats: true, run: () => this.#step(1) }, map],
    };
  }

  /** @param {Unit | null} pick */
  #advice(pick) {
    const { view, selected, host } = this.#state;
    const { order = [], made = 0 } = view.draft ?? {};
    const next = [...order, ""].findIndex((side, n) => n >= made && side !== view.turn);
    if (pick) return [html("b", {}, `Pick the ${pick.title}`), ` for ${host.names[view.turn]}?`];
    if (selected && !view.units[selected.id].absent)
      return `${host.names[selected.side]} already has the ${selected.title}.`;
    const count = counted(next - made, "class", "classes");
    return [
      html("b", {}, `${host.names[view.turn]} picks ${count}.`),
      " Choose one to read its card.",
    ];
  }

  /** @param {number} stride */
  #step(stride) {
    const [pool, { selected }] = [this.#pool, this.#state];
    const from = selected ? pool.indexOf(selected) : -1;
    this.#choose(pool.at(from < 0 ? 0 : (from + stride) % pool.length) ?? null);
    // Enter must confirm, not press again whichever button led here.
    this.#state.host.viewport.focus();
  }

  /** @param {Unit | null} unit */
  #choose(unit) {
    [this.#state.selected, this.#state.showsMapInDraft] = [unit, false];
  }

  #confirm() {
    const pick = this.#pick;
    this.#isSent = true;
    if (pick) void this.#state.host.play(`pick ${pick.id}`);
  }
}

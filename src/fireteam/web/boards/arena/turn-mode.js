/** The board's mode in a player's turn, which joins the turn to its input, overlay and actions. */

import { turnOverlay } from "./overlay.js";
import { Turn } from "./turn.js";
import { turnActions } from "./turn-actions.js";
import { TurnInput } from "./turn-input.js";

/**
 * @import { BoardState, Mode } from "./state.js"
 * @import { Unit } from "./units.js"
 */

/** @type {(state: BoardState, keepsSelection: boolean) => Mode} */
export function turnMode(state, keepsSelection) {
  const turn = new Turn(state, keepsSelection);
  return Object.assign(new TurnInput(state, turn), {
    press: (/** @type {Unit} */ unit) => turn.press(unit),
    suggest: (/** @type {string} */ step) => turn.suggest(step),
    leave: () => turn.leave(),
    overlay: () => turnOverlay(state, turn),
    actions: () => turnActions(state, turn),
  });
}

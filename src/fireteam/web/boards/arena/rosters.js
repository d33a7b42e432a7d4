/** Both teams, for the table to keep in view. */

import { capitalized } from "../../ui/elements.js";

/**
 * @import { Roster, RosterEntry } from "../interface.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { View } from "messages/arena"
 */

/** @type {(state: BoardState, view: View, losses: Record<string, number>, press: (unit: Unit) => void) => Roster[]} */
export function rosters(state, view, losses, press) {
  /** @type {(unit: Unit) => RosterEntry} */
  function entry(unit) {
    const { id, title, portrait, card } = unit;
    const { health, status, at } = view.units[id];
    return {
      id,
      name: title,
      portrait,
      health: [{ left: health, most: card.health, loss: losses[id] }],
      points: noteOn(view.units[id]),
      state: stateOf(unit, view),
      description: at ? `At ${at}. ${capitalized(status)}` : status,
      selected: unit === state.selected,
      press: state.placeOf(id, view) ? () => press(unit) : undefined,
    };
  }
  return Object.keys(view.status.score).map((side) => ({
    side,
    entries: state.teamOf(side, view).map(entry),
  }));
}

/** @param {View["units"][string]} unit A defeated unit's is how many of its side's turns it has to wait. */
function noteOn({ health, burning, cloaked, returns_in }) {
  if (!health) return returns_in ? `in\u00a0${returns_in}` : undefined;
  if (burning) return "burns";
  return cloaked ? "cloak" : undefined;
}

/** @type {(unit: Unit, view: View) => RosterEntry["state"]} */
function stateOf({ id, side }, { units, turn, phase, active }) {
  if (!units[id].health) return "out";
  if (side !== turn || ["drafting", "deploying", "over"].includes(phase)) return "waiting";
  if (!units[id].ready) return "done";
  return id === active ? "acting" : "ready";
}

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
    const { health, status, at, burning } = view.units[id];
    return {
      id,
      name: title,
      portrait,
      health: [{ left: health, most: card.health, loss: losses[id] }],
      points: burning && health ? "burns" : undefined,
      state: stateOf(unit, view),
      description: at ? `At ${at}. ${capitalized(status)}` : status,
      selected: unit === state.selected,
      press: state.placeOf(id, view) ? () => press(unit) : undefined,
    };
  }
  return Object.keys(view.status.score).map((side) => ({
    side,
    entries: state.units.filter((unit) => unit.side === side).map(entry),
  }));
}

/** @type {(unit: Unit, view: View) => RosterEntry["state"]} */
function stateOf({ id, side }, { units, turn, phase, active }) {
  if (!units[id].health) return "out";
  if (side !== turn || phase === "deploying" || phase === "over") return "waiting";
  if (!units[id].ready) return "done";
  return id === active ? "acting" : "ready";
}

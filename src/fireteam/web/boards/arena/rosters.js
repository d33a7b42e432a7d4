/** Both teams, for the table to keep in view. */

/**
 * @import { Roster } from "../interface.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { View } from "messages/arena"
 */

/** @type {(state: BoardState, view: View, press: (unit: Unit) => void) => Roster[]} */
export function rosters(state, view, press) {
  return ["red", "blu"].map((side) => ({
    side,
    entries: state.units
      .filter((unit) => unit.side === side)
      .map((unit) => {
        const { health, ready, status } = view.units[unit.id];
        const inTurn = ready ? "ready" : "done";
        return {
          id: unit.id,
          name: unit.title,
          portrait: unit.badge,
          health: [{ left: health, most: unit.card.health }],
          state: !health
            ? "out"
            : side === view.turn && view.phase === "playing"
              ? inTurn
              : "waiting",
          description: status,
          selected: unit === state.selected,
          press: () => press(unit),
        };
      }),
  }));
}

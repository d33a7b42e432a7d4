/** Out of turn, pressing a unit shows whom it could attack and where it could move. */

import { latestOnly } from "../../ui/latest-only.js";
import { reachOutline, reactionOverlay, targetsOverlay } from "./overlay.js";

/**
 * @import { BoardState, Mode } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { UnitPreview } from "messages/arena"
 */

/** @type {(state: BoardState) => Mode} */
export function watchingMode(state) {
  const { reaction } = state.view;
  /** @type {UnitPreview | null} */
  let shown = null;
  const previews = latestOnly(
    (/** @type {string} */ unit) => state.preview({ kind: "unit", unit }),
    (answer) => {
      if (answer.kind === "unit") shown = answer;
    },
  );
  /** @param {Unit | undefined} unit */
  function select(unit) {
    previews.cancel();
    [state.selected, shown] = [unit && unit !== state.selected ? unit : null, null];
    const at = state.placeOf(state.selected?.id);
    if (!unit || !at) return;
    state.camera.panTo([at]);
    if (state.host.threats) void previews.ask(unit.id);
  }
  state.selected = null;
  return {
    press: select,
    tap: (at, { touch }) => select(state.unitAt(at, touch)),
    cancel: () => select(undefined),
    suggest() {},
    leave: previews.cancel,
    overlay() {
      if (!shown) return reaction ? reactionOverlay(state, reaction) : {};
      return { reach: reachOutline(shown), ...targetsOverlay(state, shown.exchange.shots) };
    },
    actions: () => ({}),
  };
}

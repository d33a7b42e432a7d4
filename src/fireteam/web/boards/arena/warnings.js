/** What a step, or the end of a turn, would waste or cost, in words. */

import { capitalized, html } from "../../ui/elements.js";

/**
 * @import { Proposal } from "../../ui/action-bar.js"
 * @import { Context } from "./preview-text.js"
 * @import { BoardState } from "./state.js"
 * @import { LostMove, MovePreview, PlainPreview } from "messages/arena"
 */

/** @type {(state: BoardState, ids: string[], many?: string) => string} "the Scout", or "3 units". */
export function named(state, ids, many = "units") {
  const distinct = [...new Set(ids)];
  return distinct.length === 1 ? `the ${state.unit(ids[0]).title}` : `${distinct.length} ${many}`;
}

/** @type {(state: BoardState, lost: LostMove) => string} */
export const lostMoveSentence = (state, { unit, is_at_risk }) =>
  `${capitalized(named(state, [unit]))} would lose its move${is_at_risk ? ", at high risk" : ""}.`;

/** @type {(state: BoardState, ids: string[]) => string} What those units have left to do. */
const attackOf = (state, ids) =>
  ids.some((id) => state.unit(id).has("heal")) ? "heal or attack" : "attack";

/** @type {(state: BoardState, moves: MovePreview[]) => string | false} */
export function trapWarning(state, moves) {
  const blows = moves.flatMap(({ traps }) => traps.map(({ odds }) => odds));
  if (!blows.length) return false;
  const victims = capitalized(
    named(
      state,
      blows.map(({ victim }) => victim),
    ),
  );
  const harm = Math.round(blows.reduce((sum, { average }) => sum + average, 0));
  const traps = blows.length > 1 ? `${blows.length} traps` : "a trap";
  return `${victims} would set off ${traps}: about ${harm} damage.`;
}

/** @type {(state: BoardState, ids: string[]) => string | null} */
export function forfeitWarning(state, ids) {
  const attacks = ids.length > 1 ? "their attacks" : `its ${attackOf(state, ids)}`;
  return ids.length ? `${capitalized(named(state, ids))} would lose ${attacks}.` : null;
}

/** @type {(state: BoardState, step: PlainPreview, context: Context) => Proposal} */
export function describePlain(state, step, context) {
  const { label, unused, could_engage, at_risk, wastes_turn, point_warning } = step;
  /** @type {(ids: string[], rest: string) => string | false} */
  const about = (ids, rest) => ids.length > 0 && `${capitalized(named(state, ids))} ${rest}.`;
  const [warning, next] = [
    point_warning,
    context.dropsStep && "The step that you previewed has not been played.",
    about(unused, `could still ${attackOf(state, unused)}`),
    wastes_turn && "No unit has done anything in this turn.",
    about(at_risk, "would be left unmoved, at high risk"),
    !unused.length && about(could_engage, "could still move and attack"),
  ].filter((reason) => typeof reason === "string");
  return { text: [html("b", {}, `${label}?`), next && ` ${next}`], label, warning };
}

/** The action bar during a turn. Units, targets and spots are chosen on the board, not here. */

import { html } from "../../ui/elements.js";
import { averageDamage, counted, exchangeDetails } from "./odds-text.js";
import { refusedProposal } from "./preview-text.js";
import { supportAction, supportChoices } from "./support.js";
import { lostMoveSentence, named } from "./warnings.js";

/**
 * @import { Action, Actions, Proposal } from "../../ui/action-bar.js"
 * @import { BoardState } from "./state.js"
 * @import { Turn } from "./turn.js"
 * @import { AttackPreview } from "messages/arena"
 */

/** @type {(state: BoardState, turn: Turn) => Actions} */
export function turnActions(state, turn) {
  const { plan, attack } = turn;
  const isEnding = plan.preview?.kind === "plain" && plan.canConfirm;
  const end = { label: "End turn", key: "e", ends: true, primary: !turn.ready.length };
  const isAiming = attack && plan.isPinned && !attack.manners[0].refusal;
  const hasPlan = plan.canCancel || turn.isAdvancing || !!turn.support || turn.waypoints.length > 0;
  return {
    proposal: {
      ...(plan.proposal ?? guidance(state, turn)),
      ...offerToApproach(turn),
      confirm: plan.canConfirm ? () => plan.confirm() : undefined,
      cancel: hasPlan ? () => turn.clear() : undefined,
    },
    choices: [
      ...(isAiming ? attackChoices(turn, attack) : unitChoices(state, turn)),
      !isEnding && { ...end, run: () => turn.end() },
    ],
  };
}

/** @type {(turn: Turn) => Partial<Proposal>} For an enemy that is pointed at, and is out of range. */
function offerToApproach({ attack, target, canMove }) {
  if (!target || !canMove || attack?.manners[0].refusal?.rule !== "A7") return {};
  return { text: `Out of range. Pick the ${target.title} on the board to move closer.` };
}

/** @param {string[]} choices As in "a, b, or c". */
const either = (choices) =>
  choices.map((each, n) => (n && n === choices.length - 1 ? `or ${each}` : each)).join(", ");

/** @type {(state: BoardState, turn: Turn) => Proposal} */
function guidance(state, turn) {
  const { unit, unitPreview, shots, ready } = turn;
  if (turn.isAdvancing) return { text: "Pick a spot, and every unit heads for it." };
  if (turn.support) return { text: turn.support.advice };
  if (turn.wantsWaypoint) return { text: "Pick a spot for the move to pass through." };
  if (turn.wantsJump)
    return { text: `Rocket Jump over terrain, for ${unitPreview?.jump_cost} health: pick a spot.` };
  if (!unit) return { text: "Every unit is done. End the turn." };
  if (unitPreview?.move_refusal && !ready.includes(unit))
    return refusedProposal(unitPreview.move_refusal);
  const choices = [
    turn.canMove && "a spot to move to",
    shots.length > 0 && "a ringed enemy",
    ...turn.supports.map(
      ({ label, refusal }) => !refusal && `“${label.replaceAll(" ", "\u00a0")}”`,
    ),
    !turn.canMove && !shots.length && (ready.length > 1 ? "another unit" : "“End\u00a0turn”"),
  ];
  const shaded = state.host.threats && "Enemies can fire on shaded ground from where they stand.";
  const lost = unitPreview?.lost_move;
  const advice = lost
    ? ` if it acts, ${lostMoveSentence(state, lost).replace(/^The/, "the")}`
    : ` pick ${either(choices.filter((each) => each !== false))}.`;
  return {
    text: [html("b", {}, `${unit.title}:`), advice],
    warning: turn.leftBehind.length
      ? `The advance stopped before ${named(state, turn.leftBehind)} moved.`
      : null,
    details: [
      html("p", {}, "The outline shows how far it can move. ", shaded),
      unitPreview && exchangeDetails(state, unitPreview, shots.length > 0),
    ],
  };
}

/** @type {(state: BoardState, turn: Turn) => (Action | false)[]} */
function unitChoices(state, turn) {
  const { unit, unitPreview, shots, ready, isAdvancing } = turn;
  const advance = (ready.length > 1 || isAdvancing) && {
    label: "Advance",
    detail: "all units",
    key: "v",
    selected: isAdvancing,
    run: () => turn.toggleAdvance(),
  };
  if (turn.support) return supportChoices(turn, turn.support);
  const { point } = state.host.scene;
  if (isAdvancing)
    return [
      advance,
      !!point && { label: "To the point", key: "p", run: () => turn.pointAt(point.at, "pin") },
      { label: "To enemy", key: "a", run: () => turn.aimAtNext() },
    ];
  const canMove = !!unitPreview && turn.canMove;
  return [
    shots.length > 0 && {
      label: "Aim",
      detail: counted(shots.length, "target"),
      key: "a",
      run: () => turn.aimAtNext(),
    },
    ...turn.supports.map((offer) => supportAction(turn, offer)),
    advance,
    ready.some((other) => other !== unit) && {
      label: "Next unit",
      key: "n",
      repeats: true,
      run: () => {
        turn.selectNext();
        // The arrow keys belong to the board.
        state.host.viewport.focus();
      },
    },
    canMove && { label: "Good spot", key: "g", repeats: true, run: () => turn.offerDestination() },
    canMove && {
      label: "Waypoint",
      key: "w",
      selected: turn.wantsWaypoint,
      run: () => turn.addWaypoint(),
    },
    canMove &&
      unitPreview.jump_cost !== null && {
        label: "Rocket Jump",
        detail: `over walls${state.host.viewport.isCompact ? "" : `, −${unitPreview.jump_cost} HP`}`,
        key: "j",
        selected: turn.wantsJump,
        refusal: unitPreview.jump_refusal,
        run: () => turn.toggleJump(),
      },
  ];
}

/** @type {(turn: Turn, attack: AttackPreview) => (Action | false)[]} */
function attackChoices(turn, { manners: [asked, other] }) {
  const steady = [asked, other].find((manner) => manner?.steady);
  return [
    turn.shots.length > 1 &&
      !turn.unit?.has("flame") && {
        label: "Next target",
        key: "a",
        repeats: true,
        run: () => turn.aimAtNext(),
      },
    !!steady && {
      label: steady.name,
      detail: steady.odds[0] && averageDamage(steady.odds[0]),
      key: "s",
      selected: asked.steady,
      refusal: steady.refusal,
      run: () => turn.plan.ask({ kind: "step", step: other.step }, "pin"),
    },
  ];
}

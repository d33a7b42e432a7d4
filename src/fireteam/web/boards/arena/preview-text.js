/** The engine's previews in words: one short line, a warning, and the arithmetic behind them. */

import { percent } from "../../lib/percent.js";
import { capitalized, html } from "../../ui/elements.js";
import { refusalText, ruleLink } from "../../ui/rule-links.js";
import { briefOdds, counted, exchangeDetails, oddsDetails } from "./odds-text.js";

/**
 * @import { Proposal } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { StepPreview } from "./plan.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { AdvancePreview, AttackPreview, MovePreview, PlainPreview, Refusal } from "messages/arena"
 */

const list = new Intl.ListFormat("en-GB");
/** The most letters in the line. */
const LINE_LETTERS = 70;
/** A chance of defeat from which the line stresses the risk. */
const HIGH_RISK = 0.5;

/** @type {(state: BoardState, ids: string[], many?: string) => string} "the Scout", or "3 units". */
function named(state, ids, many = "units") {
  const distinct = [...new Set(ids)];
  return distinct.length === 1 ? `the ${state.unit(ids[0]).title}` : `${distinct.length} ${many}`;
}

/** @type {(move: MovePreview, target: Unit) => string} */
export function approachPurpose({ may_attack, exchange }, { id, title }) {
  const arrives = may_attack && exchange.shots.some(({ odds }) => odds.victim === id);
  return `${arrives ? "to attack" : "towards"} the ${title}`;
}

/** @type {(state: BoardState, move: MovePreview) => string} What enemies could do to it there. */
function riskSentence(state, move) {
  const { risk } = move;
  if (!risk) return "";
  const blows = [...blowsOf([move]).drawn, ...risk.threats.map(({ odds }) => odds)];
  if (!blows.length) return "No enemy can reach it.";
  const enemies = blows.map(({ attacker }) => attacker);
  const damage = `≈${Math.round(risk.damage)} damage from ${named(state, enemies, "enemies")}`;
  return `Risk: ${risk.defeat >= 0.01 ? `${percent(risk.defeat)} defeat, ` : ""}${damage}.`;
}

/** @param {Refusal} refusal */
export const refusedProposal = (refusal) => ({
  text: `${capitalized(refusal.message)}.`,
  details: refusalText(refusal),
});

/** @type {(state: BoardState, preview: StepPreview, purpose?: string) => Proposal} */
export function describe(state, preview, purpose) {
  if (preview.kind === "move") return describeMove(state, preview, purpose);
  if (preview.kind === "attack") return describeAttack(state, preview);
  return preview.kind === "advance"
    ? describeAdvance(state, preview)
    : describePlain(state, preview);
}

/** @type {(state: BoardState, ids: string[]) => string | null} */
function forfeitWarning(state, ids) {
  const attacks = ids.length > 1 ? "their attacks" : "its attack";
  return ids.length ? `${capitalized(named(state, ids))} would lose ${attacks}.` : null;
}

/** @param {MovePreview[]} moves What the movers deal and suffer on the way. */
function blowsOf(moves) {
  /** @param {"attacker" | "victim"} role */
  const as = (role) =>
    moves.flatMap(({ unit, hazards }) =>
      hazards.map(({ odds }) => odds).filter((odds) => odds[role] === unit),
    );
  return { dealt: as("attacker"), drawn: as("victim") };
}

/** @type {(state: BoardState, moves: MovePreview[]) => Child} */
function blowDetails(state, moves) {
  const { dealt, drawn } = blowsOf(moves);
  return [
    oddsDetails(state, "Bats", dealt, "victim", "A14"),
    oddsDetails(state, "May draw fire from", drawn, "attacker", "A19"),
  ];
}

/** @type {(state: BoardState, move: MovePreview, purpose?: string) => Proposal} */
function describeMove(state, move, purpose) {
  const { refusal, cost, exchange, may_attack, length, allowance } = move;
  if (refusal?.rule === "A9" || refusal?.rule === "A10")
    return { text: "It can get no nearer to that spot.", details: refusalText(refusal) };
  if (refusal) return refusedProposal(refusal);
  const { dealt, drawn } = blowsOf([move]);
  const verb = cost === null ? "Move" : "Jump";
  const walk = move.falls_short ? "Move part way" : "Move here";
  const action = purpose ? `${verb} ${purpose}` : cost === null ? walk : `Jump for ${cost} health`;
  const risk = riskSentence(state, move);
  const outcomes = [
    purpose && cost && `${cost} health`,
    drawn.length > 0 && "draws fire",
    dealt.length > 0 && `bats ${dealt.length}`,
    !purpose && may_attack && exchange.shots.length > 0 && counted(exchange.shots.length, "target"),
  ].filter(Boolean);
  // The board shows these too, so they give way to the risk.
  while (outcomes.length && `${action}: ${outcomes.join(", ")}. ${risk}`.length > LINE_LETTERS)
    outcomes.pop();
  const defeat = move.risk?.defeat ?? 0;
  const reckless = `${percent(defeat)} risk of defeat there. A much safer spot exists.`;
  return {
    text: [
      html("b", {}, action),
      outcomes.length ? `: ${outcomes.join(", ")}. ` : ". ",
      defeat >= HIGH_RISK ? html("b", { class: "arena-high-risk" }, risk) : risk,
    ],
    label: verb,
    warning: forfeitWarning(state, move.forfeits) ?? (move.is_reckless ? reckless : null),
    details: [
      html(
        "p",
        {},
        `${length} of ${allowance} in, to ${move.path.at(-1)}${cost ? `, for ${cost} health` : ""}. `,
        ruleLink(cost === null ? "A9" : "A15"),
      ),
      blowDetails(state, [move]),
      exchangeDetails(state, move, may_attack),
    ],
  };
}

/** @type {(state: BoardState, advance: AdvancePreview) => Proposal} */
function describeAdvance(state, { moves, forfeits }) {
  if (!moves.length) return { text: "No unit can get nearer to that spot." };
  const firers = blowsOf(moves).drawn.map(({ attacker }) => attacker);
  const exposed = moves.filter(({ risk }) => risk?.threats.length).length;
  const worst = Math.max(...moves.map(({ risk }) => risk?.defeat ?? 0));
  const atWorst = worst >= 0.01 ? `, at worst ${percent(worst)} defeat` : "";
  const warnings = [
    forfeitWarning(state, forfeits),
    firers.length > 0 && `${capitalized(named(state, firers))} may fire.`,
  ];
  const lengths = moves.map(({ unit, length }) => `the ${state.unit(unit).title} ${length} in`);
  return {
    text: [
      html("b", {}, `Advance ${counted(moves.length, "unit")}`),
      exposed ? `: enemies could reach ${exposed}${atWorst}.` : ".",
    ],
    label: "Go",
    warning: warnings.filter(Boolean).join(" ") || null,
    details: [
      html(
        "p",
        {},
        `In turn: ${list.format(lengths)}. Each is finished when the next moves. `,
        ruleLink("A4"),
      ),
      blowDetails(state, moves),
    ],
  };
}

/** @type {(state: BoardState, attack: AttackPreview) => Proposal} */
function describeAttack(state, { manners: [manner, other], targets, gap, forfeits }) {
  if (manner.refusal) return refusedProposal(manner.refusal);
  const aimed = manner.odds.filter(({ victim }) => targets.includes(victim));
  const splashed = manner.odds.filter((odds) => !aimed.includes(odds));
  const [main] = aimed;
  const outcome =
    targets.length > 1 ? `about ${Math.round(main.average)} damage each` : briefOdds(main);
  const whom = named(state, targets);
  return {
    text: [
      html("b", {}, manner.steady ? manner.name : `${manner.name} ${whom}`),
      `: ${outcome}.`,
      manner.steady && " Gives up the move.",
    ],
    label: "Fire",
    warning: forfeitWarning(state, forfeits),
    details: [
      oddsDetails(state, `${manner.name}, from ${gap} in`, aimed, "victim", "A11"),
      oddsDetails(state, "Splashes", splashed, "victim", "A16"),
      other && oddsDetails(state, `${other.name} instead`, other.odds.slice(0, 1), "victim", "A11"),
      targets.length > 1 && html("p", {}, "To spare a target, press it in the roster."),
    ],
  };
}

/** @type {(state: BoardState, step: PlainPreview) => Proposal} */
function describePlain(state, { label, unused, wastes_turn }) {
  const wasted = wastes_turn ? "No unit has done anything in this turn." : null;
  return {
    text: `${label}?`,
    label,
    warning: unused.length ? `${capitalized(named(state, unused))} could still attack.` : wasted,
  };
}

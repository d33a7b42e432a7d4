/** The engine's previews in words: one short line, a warning, and the arithmetic behind them. */

import { percent } from "../../lib/percent.js";
import { capitalized, html } from "../../ui/elements.js";
import { refusalText, ruleLink } from "../../ui/rule-links.js";

/**
 * @import { Proposal } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { StepPreview } from "./plan.js"
 * @import { BoardState } from "./state.js"
 * @import { AdvancePreview, AttackPreview, MovePreview, Odds, PlainPreview, PossibleAttacks, Refusal } from "messages/arena"
 */

const list = new Intl.ListFormat("en-GB");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(state: BoardState, ids: string[]) => string} "the Scout", or "3 units". */
function named(state, ids) {
  const distinct = [...new Set(ids)];
  return distinct.length === 1 ? `the ${state.unit(ids[0]).title}` : `${distinct.length} units`;
}

/** @param {Odds} odds */
export const averageDamage = ({ average }) => `≈${average.toFixed(1)} damage`;

/** @param {Odds} odds */
export function briefOdds({ average, defeat }) {
  const damage = `about ${Math.round(average)} damage`;
  return defeat ? `${damage}, ${percent(defeat)} to defeat` : damage;
}

/** @type {(state: BoardState, label: string, all: Odds[], who: "victim" | "attacker", rule: string) => Child} */
export function oddsDetails({ host }, label, all, who, rule) {
  /** @param {Odds} odds */
  const sentence = (odds) => {
    const { hit, dice, critical_from, average, defeat, burn, defeat_with_burn } = odds;
    const parts = [
      hit < 1 && `${percent(hit)} to hit`,
      `${counted(dice, "die", "dice")} with criticals from ${critical_from}`,
      `${average.toFixed(1)} damage on average`,
      `${percent(defeat)} to defeat`,
      burn > 0 && `${percent(defeat_with_burn)} once it has burnt for ${burn}`,
    ];
    return ` ${host.names[odds[who]]}: ${parts.filter(Boolean).join(", ")}.`;
  };
  return (
    all.length > 0 && html("p", {}, html("b", {}, label), all.map(sentence), " ", ruleLink(rule))
  );
}

/** @type {(state: BoardState, exchange: PossibleAttacks, canAttack: boolean) => Child} */
export function exchangeDetails(state, { shots, threats }, canAttack) {
  const [dealt, taken] = [shots, threats].map((all) => all.map(({ odds }) => odds));
  return [
    canAttack && oddsDetails(state, "Can attack", dealt, "victim", "A11"),
    oddsDetails(state, "Can be attacked by", taken, "attacker", "A11"),
  ];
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
  const walk = move.falls_short ? "Go as far as it can" : "Move here";
  const verb = cost === null ? "Move" : "Jump";
  const action = cost === null ? walk : `Rocket Jump for ${cost} health`;
  const outcomes = [
    drawn.length > 0 && "draws fire",
    dealt.length > 0 && `bats ${dealt.length}`,
    may_attack && exchange.shots.length > 0 && counted(exchange.shots.length, "target"),
    exchange.threats.length > 0 &&
      `open to ${counted(exchange.threats.length, "enemy", "enemies")}`,
  ].filter((words) => words !== false);
  return {
    text: [
      html("b", {}, purpose ? `${verb} ${purpose}` : action),
      outcomes.length ? `: ${outcomes.slice(0, purpose ? 2 : undefined).join(", ")}.` : ".",
    ],
    label: verb,
    warning: forfeitWarning(state, move.forfeits),
    details: [
      html(
        "p",
        {},
        `${length} of ${allowance} in, to ${move.path.at(-1)}${cost ? `, for ${cost} health` : ""}. `,
        ruleLink(cost === null ? "A9" : "A15"),
      ),
      blowDetails(state, [move]),
      exchangeDetails(state, exchange, may_attack),
    ],
  };
}

/** @type {(state: BoardState, advance: AdvancePreview) => Proposal} */
function describeAdvance(state, { moves, forfeits }) {
  if (!moves.length) return { text: "No unit can get nearer to that spot." };
  const firers = blowsOf(moves).drawn.map(({ attacker }) => attacker);
  const exposed = moves.filter(({ exchange }) => exchange.threats.length).length;
  const warnings = [
    forfeitWarning(state, forfeits),
    firers.length > 0 && `${capitalized(named(state, firers))} may fire.`,
  ];
  const lengths = moves.map(({ unit, length }) => `the ${state.unit(unit).title} ${length} in`);
  return {
    text: [
      html("b", {}, `Advance ${counted(moves.length, "unit")}`),
      exposed ? `: ${exposed} would be open to attack.` : ".",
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
      oddsDetails(state, `${manner.name}, from ${gap} in.`, aimed, "victim", "A12"),
      oddsDetails(state, "Splashes", splashed, "victim", "A16"),
      other &&
        oddsDetails(state, `${other.name} instead.`, other.odds.slice(0, 1), "victim", "A12"),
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

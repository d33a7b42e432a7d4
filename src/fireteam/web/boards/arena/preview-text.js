/** The engine's previews in words: one short line, a warning, and the arithmetic behind them. */

import { percent } from "../../lib/percent.js";
import { capitalized, html } from "../../ui/elements.js";
import { refusalText, ruleLink } from "../../ui/rule-links.js";
import { briefOdds, counted, exchangeDetails, oddsDetails } from "./odds-text.js";
import { describeSupport } from "./support.js";
import { describePlain, forfeitWarning, lostMoveSentence, named, trapWarning } from "./warnings.js";

/**
 * @import { Proposal } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { StepPreview } from "./plan.js"
 * @import { BoardState } from "./state.js"
 * @import { AdvancePreview, AttackPreview, MovePreview, Refusal } from "messages/arena"
 */

/**
 * @typedef {object} Context How a step came to be previewed.
 * @property {string} [purpose] Of a move, such as "to take cover".
 * @property {string} [target] The enemy that a move is made in order to attack.
 * @property {boolean} [isHint] A hint has weighed the risks, so it carries no warning.
 * @property {boolean} [dropsStep] It takes the place of a step that awaited confirming.
 *
 * @typedef {Proposal & {isCostly?: boolean}} Description A costly step always awaits confirming.
 */

const list = new Intl.ListFormat("en-GB");
/** The most letters in the line. */
const LINE_LETTERS = 70;
/** A chance of defeat from which the line stresses the risk. */
const HIGH_RISK = 0.5;
/** Below this chance of defeating a target, the damage says more. */
const WORTHWHILE_CHANCE = 0.15;

/** By what a move does about the point: its name in the line, and the note beside its ghost. */
export const POINT_WORDS = {
  waits: { action: "Wait on the point", note: "on the point" },
  takes: { action: "Take the point", note: "takes the point" },
  holds: { action: "Hold the point", note: "holds the point" },
  contests: { action: "Contest the point", note: "contests the point" },
  leaves: { action: "Leave the point", note: "leaves the point" },
};

/** @type {(state: BoardState, move: MovePreview) => string} "64% to lose the Pyro". */
const chanceToLose = (state, { unit, risk }) =>
  `${percent(risk?.defeat ?? 0)} to lose ${named(state, [unit])}`;

/** @type {(state: BoardState, move: MovePreview) => string} What it could do at its end. */
function gainClause(state, { attack, could_heal }) {
  if (!attack) return could_heal.length ? `, then heal ${named(state, could_heal)}` : "";
  const target = named(state, [attack.target]);
  return attack.defeat >= WORTHWHILE_CHANCE
    ? `, then ${percent(attack.defeat)} to defeat ${target}`
    : `, then ≈${Math.round(attack.damage)} damage to ${target}`;
}

/** @type {(state: BoardState, move: MovePreview) => string} What enemies could do to it there. */
function riskSentence(state, move) {
  const { risk } = move;
  if (!risk) return "";
  const blows = [...blowsOf([move]).drawn, ...move.traps, ...risk.threats];
  if (!blows.length) return "No enemy can reach it.";
  if (risk.defeat >= 0.01) return `At worst ${chanceToLose(state, move)}.`;
  return `At worst it takes ≈${Math.round(risk.damage)} damage.`;
}

/** @param {Refusal} refusal */
export const refusedProposal = (refusal) => ({
  text: `${capitalized(refusal.message)}.`,
  details: refusalText(refusal),
});

/** @type {(state: BoardState, preview: StepPreview, context: Context) => Description} */
export function describe(state, preview, context) {
  const proposal = describeStep(state, preview, context);
  if (context.isHint) return { ...proposal, warning: null };
  const first = preview.kind === "advance" ? preview.moves[0] : preview;
  // Only a legal step has a label.
  const lost = proposal.label && "lost_move" in first ? first.lost_move : null;
  const warnings = [lost && lostMoveSentence(state, lost), proposal.warning];
  return {
    ...proposal,
    warning: warnings.filter(Boolean).join(" ") || null,
    isCostly: !!proposal.warning || lost?.is_at_risk || (preview.kind === "move" && !!preview.cost),
  };
}

/** @type {(state: BoardState, preview: StepPreview, context: Context) => Proposal} */
function describeStep(state, preview, context) {
  if (preview.kind === "move") return describeMove(state, preview, context);
  if (preview.kind === "attack") return describeAttack(state, preview);
  if (preview.kind === "support")
    return preview.refusal
      ? refusedProposal(preview.refusal)
      : { ...describeSupport(preview), warning: forfeitWarning(state, preview.forfeits) };
  return preview.kind === "advance"
    ? describeAdvance(state, preview)
    : describePlain(state, preview, context);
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
  const sprung = moves.flatMap(({ traps }) => traps.map(({ odds }) => odds));
  return [
    oddsDetails(state, "Bats", dealt, "victim", "A14"),
    oddsDetails(state, "May draw fire from", drawn, "attacker", "A19"),
    oddsDetails(state, "Sets off a trap laid by", sprung, "attacker", "A29"),
  ];
}

/** @type {(state: BoardState, move: MovePreview, context: Context) => Proposal} */
function describeMove(state, move, { purpose, isHint }) {
  const { refusal, cost, attack, may_attack, length, allowance } = move;
  if (refusal?.rule === "A9" || refusal?.rule === "A10")
    return { text: "It can get no nearer to that spot.", details: refusalText(refusal) };
  if (refusal) return refusedProposal(refusal);
  const { dealt, drawn } = blowsOf([move]);
  const hasSequel = !!attack || move.could_heal.length > 0;
  const verb = cost === null ? "Move" : "Jump";
  const walk = move.falls_short ? "Move part way" : hasSequel ? "Move" : "Move here";
  const aim = hasSequel ? undefined : purpose;
  const deed = move.point ? POINT_WORDS[move.point].action : aim && `${verb} ${aim}`;
  const action = deed || (cost === null ? walk : `Jump for ${cost} health`);
  const [gain, risk] = [gainClause(state, move), riskSentence(state, move)];
  const outcomes = [
    deed && cost && `${cost} health`,
    move.health_gain > 0 && `+${move.health_gain}\u00a0HP`,
    move.stays_cloaked && "cloaked",
    drawn.length > 0 && "draws fire",
    dealt.length > 0 && `bats ${dealt.length}`,
  ].filter(Boolean);
  const noted = () => (outcomes.length ? ` (${outcomes.join(", ")})` : "");
  const isTooLong = () => `${action}${noted()}${gain}. ${risk}`.length > LINE_LETTERS;
  // The board shows these too, so they give way to the odds.
  while (outcomes.length && isTooLong()) outcomes.pop();
  /** @param {string} words */
  const fitted = (words) =>
    isTooLong()
      ? words.replace(" the ", " ").replace(/ for (\d+) health/, " (−$1\u00a0HP)")
      : words;
  const isStressed = !isHint && (move.risk?.defeat ?? 0) >= HIGH_RISK;
  const reckless = `${capitalized(named(state, [move.unit]))} would be much safer elsewhere.`;
  return {
    text: [
      html("b", {}, fitted(action)),
      `${noted()}${fitted(gain)}. `,
      isStressed ? html("b", { class: "arena-high-risk" }, fitted(risk)) : fitted(risk),
    ],
    label: verb,
    warning:
      trapWarning(state, [move]) ||
      (forfeitWarning(state, move.forfeits) ?? (move.is_reckless ? reckless : null)),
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
  const exposed = moves.filter(({ risk }) => risk?.threats.length).map(({ unit }) => unit);
  const [worst] = [...moves].sort((a, b) => (b.risk?.defeat ?? 0) - (a.risk?.defeat ?? 0));
  const danger =
    (worst.risk?.defeat ?? 0) >= 0.01
      ? `At worst ${chanceToLose(state, worst)}.`
      : exposed.length > 0 && `Enemies could reach ${named(state, exposed)}.`;
  const warnings = [
    trapWarning(state, moves),
    forfeitWarning(state, forfeits),
    firers.length > 0 && `${capitalized(named(state, firers))} may fire.`,
  ];
  const lengths = moves.map(({ unit, length }) => `the ${state.unit(unit).title} ${length} in`);
  return {
    text: [html("b", {}, `Advance ${counted(moves.length, "unit")}`), danger ? `. ${danger}` : "."],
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
function describeAttack(
  state,
  { manners: [manner, other], targets, gap, forfeits, uncloaks, is_lobbed },
) {
  if (manner.refusal) return refusedProposal(manner.refusal);
  const aimed = manner.odds.filter(({ victim }) => targets.includes(victim));
  const splashed = manner.odds.filter((odds) => !aimed.includes(odds));
  const [main] = aimed;
  const outcome =
    targets.length > 1 ? `about ${Math.round(main.average)} damage each` : briefOdds(main);
  const whom = `${is_lobbed ? "at " : ""}${named(state, targets)}`;
  return {
    text: [
      html("b", {}, manner.steady ? manner.name : `${manner.name} ${whom}`),
      `: ${outcome}.`,
      manner.steady && " Gives up the move.",
      uncloaks && !manner.steady && " Uncloaks.",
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

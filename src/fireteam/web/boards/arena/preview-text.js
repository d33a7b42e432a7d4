/** The engine's previews in words. */

import { percent } from "../../lib/percent.js";
import { capitalized, html } from "../../ui/elements.js";
import { refusalText, ruleLink } from "../../ui/rule-links.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { AttackPreview, PossibleAttacks, MovePreview, Odds, Shot } from "messages/arena"
 */

/** @typedef {Record<string, string>} Names Display names, by id. */

const list = new Intl.ListFormat("en-GB");

/** @param {string[]} words */
export const listed = (words) => list.format(words);

/** @param {number} count */
const diceText = (count) => `${count} ${count === 1 ? "die" : "dice"}`;

/** @param {Odds} odds */
export function briefOdds({ average, defeat }) {
  return `≈${average.toFixed(1)} damage${defeat ? ` · ${percent(defeat)} to defeat` : ""}`;
}

/** @param {Odds} odds */
export function fullOdds(odds) {
  const { hit, dice, critical_from, average, defeat, burn, defeat_with_burn } = odds;
  const parts = [
    hit < 1 && `${percent(hit)} to hit`,
    diceText(dice) + (critical_from < 6 ? ` with criticals from ${critical_from}` : ""),
    `${average.toFixed(1)} damage on average`,
    `${percent(defeat)} to defeat`,
    burn > 0 && `${percent(defeat_with_burn)} once it has burnt for ${burn}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** @type {(tone: string, label: string, items: string[], rule?: string) => Child[]} */
function clause(tone, label, items, rule) {
  if (!items.length) return [];
  return [" ", html("b", { class: `arena-${tone}` }, label), ` ${listed(items)}. `, ruleLink(rule)];
}

/**
 * @param {PossibleAttacks} exchange
 * @param {Names} names
 * @param {boolean} canAttack Whether the unit has an attack left.
 */
export function possibleAttacksText({ shots, threats }, names, canAttack) {
  /** @type {(shot: Shot, who: "victim" | "attacker") => string} */
  const named = ({ odds }, who) => `${names[odds[who]]} (≈${odds.average.toFixed(1)})`;
  const targets = canAttack ? shots.map((shot) => named(shot, "victim")) : [];
  const attackers = threats.map((shot) => named(shot, "attacker"));
  return [...clause("good", "Can attack", targets), ...clause("bad", "Open to", attackers)];
}

/** @type {(move: MovePreview, names: Names) => Child[]} */
export function moveText(move, names) {
  if (move.refusal) return [refusalText(move.refusal)];
  const odds = move.hazards.map((hazard) => hazard.odds);
  const batted = odds.filter(({ cause }) => cause === "bat");
  const fired = odds.filter(({ cause }) => cause === "reaction");
  const verb = move.cost === null ? "Move" : "Rocket Jump";
  const price = move.cost === null ? "" : `, for ${move.cost} health`;
  return [
    html("b", {}, `${verb} to ${move.path.at(-1)}`),
    `: ${move.length} of ${move.allowance} in${price}.`,
    ...clause(
      "good",
      "Bats",
      batted.map((each) => `${names[each.victim]} (${briefOdds(each)})`),
      "A14",
    ),
    ...clause(
      "bad",
      "May draw fire from",
      fired.map((each) => `${names[each.attacker]} (${briefOdds(each)})`),
      "A19",
    ),
    ...possibleAttacksText(move.exchange, names, move.may_attack),
  ];
}

/** @type {(attack: AttackPreview, names: Names) => Child[]} */
export function attackText({ manners: [manner, other], gap }, names) {
  if (manner.refusal) return [refusalText(manner.refusal)];
  const [main, ...rest] = manner.odds;
  /** @param {boolean} splash */
  const others = (splash) =>
    rest
      .filter(({ cause }) => (cause === "splash") === splash)
      .map((odds) => `${names[odds.victim]} (${briefOdds(odds)})`);
  return [
    html("b", {}, `${manner.name}: ${names[main.victim]}`),
    `, ${gap} in away. ${capitalized(fullOdds(main))}.`,
    manner.steady && " Gives up the move.",
    ...clause("good", "Also", others(false)),
    ...clause("good", "Splashes", others(true), "A16"),
    ...clause("other", `${other?.name}:`, other?.odds.slice(0, 1).map(briefOdds) ?? []),
  ];
}

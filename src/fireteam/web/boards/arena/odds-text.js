/** The odds of attacks, in words. */

import { percent } from "../../lib/percent.js";
import { html } from "../../ui/elements.js";
import { ruleLink } from "../../ui/rule-links.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { BoardState } from "./state.js"
 * @import { MovePreview, Odds, UnitPreview } from "messages/arena"
 */

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {Odds} odds */
export const averageDamage = ({ average }) => `≈${average.toFixed(1)} damage`;

/** @param {Odds} odds */
export const briefOdds = ({ hit, average, defeat }) =>
  [
    hit < 1 && `${percent(hit)} to hit`,
    `about ${Math.round(average)} damage`,
    defeat > 0 && `${percent(defeat)} to defeat`,
  ]
    .filter(Boolean)
    .join(", ");

/** @type {(name: string, odds: Odds, stake: string) => Child} The outcome, and under it the dice. */
function oddsItem(name, odds, stake) {
  const { hit, dice, critical_from, average, defeat, burn, defeat_with_burn } = odds;
  const faces = critical_from === 6 ? "each 6" : `each ${critical_from} or more`;
  return html(
    "li",
    {},
    `${name}: about ${average.toFixed(1)} damage, ${percent(defeat)} to ${stake}.`,
    html(
      "small",
      {},
      hit < 1 && [`${percent(hit)} to hit. `, ruleLink("A21"), " "],
      `Rolls ${counted(dice, "die", "dice")}, and ${faces} adds another. `,
      ruleLink("A12"),
      burn > 0 && [
        ` Burning adds ${burn}, for ${percent(defeat_with_burn)} to ${stake}. `,
        ruleLink("A18"),
      ],
    ),
  );
}

/** @type {(state: BoardState, label: string, all: Odds[], who: "victim" | "attacker", rule: string) => Child} */
export function oddsDetails(state, label, all, who, rule) {
  const items = all.map((odds) => {
    // One enemy can make two rolls, such as a shot and a blow in passing.
    const isSecond = all.find((other) => other[who] === odds[who]) !== odds;
    const trait = state.unit(odds.attacker).card.traits.find(({ key }) => key === odds.cause);
    const name = state.host.names[odds[who]];
    const source = isSecond && trait ? `${name}'s ${trait.name.replace(/!$/, "")}` : name;
    const stake = who === "victim" ? "defeat it" : `lose the ${state.unit(odds.victim).title}`;
    return oddsItem(source, odds, stake);
  });
  return (
    all.length > 0 && [
      html("b", {}, `${label} `),
      ruleLink(rule),
      html("ul", { class: "arena-odds" }, items),
    ]
  );
}

/** @type {(state: BoardState, preview: UnitPreview | MovePreview, canAttack: boolean) => Child} */
export function exchangeDetails(state, preview, canAttack) {
  const { unit, exchange, risk } = preview;
  const attack = "attack" in preview ? preview.attack : null;
  const dealt = exchange.shots.map(({ odds }) => odds);
  const [standing, moving] = [false, true].map((moves) =>
    (risk?.threats ?? []).filter((threat) => threat.moves === moves).map(({ odds }) => odds),
  );
  return [
    canAttack && oddsDetails(state, "Your attacks", dealt, "victim", "A11"),
    oddsDetails(state, "Enemy attacks next turn", standing, "attacker", "A11"),
    oddsDetails(state, "Enemy attacks next turn, after moving", moving, "attacker", "A4"),
    !!risk?.threats.length &&
      html(
        "p",
        {},
        `At worst they all go for the ${state.unit(unit).title}: about ${Math.round(risk.damage)} damage, and ${percent(risk.defeat)} to lose it.`,
        !!attack?.defeat &&
          ` That allows for its ${percent(attack.defeat)} chance to defeat the ${state.unit(attack.target).title} first.`,
      ),
  ];
}

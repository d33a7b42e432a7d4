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

/** @type {(name: string, odds: Odds) => Child} The outcome, and under it the dice. */
function oddsItem(name, odds) {
  const { hit, dice, critical_from, average, defeat, burn, defeat_with_burn } = odds;
  const faces = critical_from === 6 ? "each 6" : `each ${critical_from} or more`;
  return html(
    "li",
    {},
    `${name}: about ${average.toFixed(1)} damage, ${percent(defeat)} to defeat.`,
    html(
      "small",
      {},
      hit < 1 && [`${percent(hit)} to hit. `, ruleLink("A21"), " "],
      `Rolls ${counted(dice, "die", "dice")}, and ${faces} adds another. `,
      ruleLink("A12"),
      burn > 0 && [
        ` Burning adds ${burn}, for ${percent(defeat_with_burn)} to defeat. `,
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
    return oddsItem(isSecond && trait ? `${name}'s ${trait.name.replace(/!$/, "")}` : name, odds);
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
export function exchangeDetails(state, { exchange, risk }, canAttack) {
  const dealt = exchange.shots.map(({ odds }) => odds);
  const [standing, moving] = [false, true].map((moves) =>
    (risk?.threats ?? []).filter((threat) => threat.moves === moves).map(({ odds }) => odds),
  );
  return [
    canAttack && oddsDetails(state, "Can attack", dealt, "victim", "A11"),
    oddsDetails(state, "Can fire on it from where they stand", standing, "attacker", "A11"),
    oddsDetails(state, "Can move, then hit it", moving, "attacker", "A4"),
    !!risk?.threats.length &&
      html(
        "p",
        {},
        `If they all go for it: about ${Math.round(risk.damage)} damage, and a ${percent(risk.defeat)} risk of defeat.`,
      ),
  ];
}

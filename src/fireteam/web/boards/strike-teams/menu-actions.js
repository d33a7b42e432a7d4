/** The action bar: a button for each option of the engine's menu, and the step to confirm. */

import { select } from "../../ui/elements.js";
import { NO_MENU } from "./controls.js";
import { menuText, outcomeText } from "./preview-text.js";

/**
 * @import { Actions, Proposal } from "../../ui/action-bar.js"
 * @import { CharacterArt } from "./art.js"
 * @import { Controls, StrikeHost } from "./controls.js"
 * @import { Figures } from "./figures.js"
 */

/** @type {Record<string, string | undefined>} */
const LETTER_KEYS = { end: "e", pass: "p" };

/** @type {(controls: Controls, host: StrikeHost, figures: Figures, art: CharacterArt) => Actions} */
export function menuActions(controls, host, figures, art) {
  const { menu, chosenOption } = controls;
  if (menu === NO_MENU) return {};
  const buttons = menu.options.map((option, index) => {
    const { intent, label, detail, refusal, step } = option;
    const character = intent.verb === "activate" && figures.characterOf(intent.figure);
    return {
      label,
      detail,
      refusal,
      run: () => controls.pick(option),
      emblem: character ? art.portrait(character.id) : undefined,
      key: LETTER_KEYS[intent.verb] ?? (index < 9 ? String(index + 1) : undefined),
      selected: step || refusal ? undefined : option === chosenOption,
    };
  });
  return {
    proposal: proposal(controls, host),
    choices: [...buttons, menu.dial > 0 && payment(controls)],
  };
}

/** @type {(controls: Controls, host: StrikeHost) => Proposal} */
function proposal(controls, host) {
  const { menu, chosenOption, intent, outcome, pinned, pinnedDestination } = controls;
  if (pinnedDestination) {
    const text = `Move to ${pinnedDestination.destination}, then choose a target.`;
    return { text, label: "Next", confirm: () => controls.setIntent(pinnedDestination) };
  }
  if (!outcome)
    return {
      text: menuText(menu, chosenOption, host),
      cancel: intent ? () => controls.cancel() : undefined,
    };
  const decision = pinned && {
    confirm: () => host.play(outcome.step),
    cancel: () => controls.clearPreview(),
  };
  return { text: outcomeText(outcome, host), label: outcome.label, ...decision };
}

/** @param {Controls} controls */
function payment(controls) {
  const ways = Array.from({ length: controls.menu.dial + 1 }, (_, cp) => [
    String(cp),
    cp ? `Pay ${cp} CP first` : "Pay AP first",
  ]);
  return select(ways, String(controls.cp), (cp) => controls.setPayment(Number(cp)), {
    key: "payment",
    "aria-label": "Payment",
  });
}

/** The action bar: a button for each option of the engine's menu, and the step to confirm. */

import { html } from "../../ui/elements.js";
import { refusalText, withRuleLinks } from "../../ui/rule-links.js";
import { cardPicture } from "./card-pictures.js";
import { NO_MENU } from "./controls.js";

/**
 * @import { Action, Actions, Proposal } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { Controls, StrikeHost } from "./controls.js"
 * @import { Tokens } from "./tokens.js"
 * @import { Option, StepOutcome } from "messages/strike-teams"
 */

/** @type {Record<string, string | undefined>} */
const LETTER_KEYS = { activate: "a", rest: "r", wait: "w", end: "e", pass: "p" };
/** @type {Record<string, string | undefined>} By picture, so that the digits are left for cards. */
const PICTURE_KEYS = { run: "g", march: "t", free: "f" };
/** @type {Record<string, string | undefined>} Verbs that share another's picture and card. */
const ALIKE = { reinforce: "respawn" };

/** @type {(controls: Controls, host: StrikeHost, tokens: Tokens, news?: string) => Actions} */
export function menuActions(controls, host, tokens, news) {
  const { menu, chosenOption, intent: chosen } = controls;
  if (menu === NO_MENU || !menu.options.length) return {};
  // One button serves every power that can hit an object under an enemy.
  const smashes = menu.options.filter(({ intent }) => intent.verb === "smash");
  const smash = smashes.find(({ intent }) => intent.card === chosen?.card) ?? smashes[0];
  const options = menu.options.filter((each) => each === smash || !smashes.includes(each));
  const isStuck =
    !menu.marks.length && options.every((each) => each.refusal || each.intent.verb === "end");

  /** @type {(option: Option, index: number) => Action} */
  const button = (option, index) => {
    const { intent, label, detail, refusal, step } = option;
    const { verb } = intent;
    const character = tokens.characterOf(intent.figure);
    const isAbility = verb === "use" || verb === "smash" || verb === "react";
    const ability = isAbility && character.cards.find(({ id }) => id === intent.card);
    const picture = ability ? ability.picture : (ALIKE[verb] ?? verb);
    const isDearer =
      !!ability && controls.view.characters[character.id].dearer.includes(ability.id);
    return {
      label,
      detail,
      isDearer: isDearer && /\d/.test(detail),
      refusal,
      run: () => controls.pick(option),
      emblem: verb === "activate" ? tokens.art.portrait(character.id) : cardPicture(picture),
      card: ability
        ? `${intent.figure}/${ability.id}`
        : glossaryCard(verb === "free" ? "captive" : picture, host),
      key:
        LETTER_KEYS[verb] ?? PICTURE_KEYS[picture] ?? (index < 9 ? String(index + 1) : undefined),
      ends: verb === "end" || verb === "wait" || verb === "pass",
      primary: verb === "end" && isStuck && !controls.pinned,
      selected: step || refusal || verb === "wait" ? undefined : option === chosenOption,
    };
  };
  const canPay = menu.dial > 0 && !isStuck;
  /** @param {Option} option The confirm button has taken its name and its place. */
  const isBeingConfirmed = ({ step, intent }) =>
    intent.verb in LETTER_KEYS &&
    !!controls.pinned &&
    (intent.verb === "wait" ? "end" : step) === controls.outcome?.step;
  const buttons = options.map((each, index) => !isBeingConfirmed(each) && button(each, index));
  return {
    proposal: proposal(controls, host, news),
    choices: [...buttons, canPay && payment(controls)],
  };
}

/** @type {(verb: string, host: StrikeHost) => string | undefined} */
const glossaryCard = (verb, { scene }) => (verb in scene.glossary ? `?${verb}` : undefined);

/** @type {(sentences: string[]) => Child} */
const detailsOf = (sentences) =>
  sentences.length > 0 && sentences.map((sentence) => html("p", {}, withRuleLinks(sentence)));

/** @type {(controls: Controls, host: StrikeHost, news?: string) => Proposal} */
function proposal(controls, host, news) {
  const { menu, chosenOption, intent, outcome, pinned, pinnedDestination } = controls;
  const cancel = intent || pinned ? () => controls.cancel() : undefined;
  if (pinnedDestination) {
    const confirm = () => controls.setIntent(pinnedDestination);
    return { text: "Move here, and then choose a target.", label: "Next", confirm, cancel };
  }
  if (!outcome) {
    const text = chosenOption?.prompt ?? [news && [html("b", {}, news), " "], menu.line];
    return { text, details: detailsOf(menu.details), cancel };
  }
  if (outcome.refusal) return { text: outcome.line, details: refusalText(outcome.refusal), cancel };
  const confirm = pinned ? () => controls.confirm() : undefined;
  const label = outcome.step === "end" ? `${outcome.label} anyway` : outcome.label;
  return {
    ...describe(outcome, host),
    label: outcome.warning ? label : outcome.label,
    confirm,
    cancel,
  };
}

/** @type {(outcome: StepOutcome, host: StrikeHost) => Proposal} */
function describe({ line, sentences, risk, warning }, host) {
  if (!risk || !host.threats) return { text: line, details: detailsOf(sentences), warning };
  const danger = html(risk.is_lethal ? "b" : "span", { class: "in-danger" }, risk.line);
  return {
    text: [line, " ", danger],
    details: detailsOf([...sentences, ...risk.sentences]),
    warning,
  };
}

/** @type {(controls: Controls) => Action} Each press pays one more CP first, and then none again. */
function payment(controls) {
  const { cp, menu } = controls;
  return {
    label: "Payment",
    detail: cp ? `${cp} CP first` : "AP, then CP",
    card: "?pay",
    key: "c",
    selected: cp > 0,
    repeats: true,
    run: () => controls.setPayment((cp + 1) % (menu.dial + 1)),
  };
}

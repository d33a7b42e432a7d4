/** The question to a unit that may fire at a mover, with what each answer leads to. */

import { capitalized, html } from "../../ui/elements.js";
import { ruleLink } from "../../ui/rule-links.js";
import { briefOdds, fullOdds } from "./preview-text.js";

/**
 * @import { BoardState, Mode } from "./state.js"
 * @import { ReactionPreview } from "messages/arena"
 */

/** @type {(state: BoardState, reaction: ReactionPreview) => Mode} */
export function reactionMode(state, { odds, later_movers: later }) {
  const { host, view } = state;
  const attacker = state.unit(odds.attacker);
  const mover = `${host.names[odds.victim]} (${view.units[odds.victim].health} health)`;
  const text = [
    html("b", {}, `Fire at the ${mover}?`),
    ` ${capitalized(fullOdds(odds))}. It is the ${host.names[attacker.id]}'s one shot this turn. `,
    ruleLink("A19"),
  ];
  const fire = { label: "Fire", run: () => host.play("fire") };
  const pass = { label: "Hold fire", run: () => host.play("pass") };
  const kept = later ? `Keep the shot: ${later} more may move` : "Nobody else can move this turn";
  /** @type {typeof fire | undefined} */
  let suggested;
  state.selected = attacker;
  return {
    choose: (unit) => (state.selected = unit),
    leave: () => (state.selected = null),
    suggest: (step) => (suggested = step === "fire" ? fire : pass),
    overlay: () => ({}),
    actions: () => ({
      proposal: { text, label: suggested?.label, confirm: suggested?.run },
      choices: [
        { ...fire, key: "f", primary: true, detail: briefOdds(odds), emblem: attacker.badge },
        { ...pass, key: "p", detail: kept },
      ],
    }),
  };
}

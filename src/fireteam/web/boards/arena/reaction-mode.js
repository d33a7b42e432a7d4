/** The question to a unit that may fire at a mover, with what each answer leads to. */

import { html } from "../../ui/elements.js";
import { averageDamage, briefOdds, counted, oddsDetails } from "./odds-text.js";
import { reactionOverlay } from "./overlay.js";

/**
 * @import { BoardState, Mode } from "./state.js"
 * @import { ReactionPreview } from "messages/arena"
 */

/** @type {(state: BoardState, reaction: ReactionPreview) => Mode} */
export function reactionMode(state, reaction) {
  const { host, camera } = state;
  const { odds, later_movers: later } = reaction;
  const attacker = state.unit(odds.attacker);
  const text = [
    html("b", {}, `Fire at the moving ${state.unit(odds.victim).title}?`),
    ` One shot a turn: ${briefOdds(odds)}.`,
  ];
  const details = [
    oddsDetails(state, `The ${attacker.title} fires at`, [odds], "victim", "A19"),
    html(
      "p",
      {},
      `Holding fire keeps the shot. ${counted(later, "more enemy", "more enemies")} may move in this turn.`,
    ),
  ];
  const fire = { label: "Fire", run: () => host.play("fire") };
  const pass = { label: "Hold fire", run: () => host.play("pass") };
  const kept = later ? `${later} to move` : "last mover";
  /** @type {typeof fire | undefined} */
  let suggested;
  state.selected = attacker;
  return {
    press: ({ id }) => camera.panTo(state.placesOf([id])),
    tap(at, { touch }) {
      const id = state.unitAt(at, touch)?.id;
      if (id === odds.victim) suggested = fire;
      else camera.panTo(state.placesOf([id]));
    },
    cancel: () => (suggested = undefined),
    leave() {},
    suggest: (step) => (suggested = step === "fire" ? fire : pass),
    overlay: () => reactionOverlay(state, reaction),
    actions: () => ({
      proposal: { text, details, label: suggested?.label, confirm: suggested?.run },
      choices: [
        { ...fire, key: "f", primary: !suggested, detail: averageDamage(odds), card: attacker.id },
        { ...pass, key: "p", detail: kept, ends: true },
      ],
    }),
  };
}

/** The question to a unit that may fire at a mover, with what each answer leads to. */

import { html } from "../../kit/dom.js";
import { ruleLink } from "../../kit/rules.js";
import { brief, capital, inFull } from "./wording.js";

/** @type {(board: import("./board.js").ArenaBoard, reaction: import("../../types/arena.js").Reaction) => import("./board.js").Mode} */
export function reacting(board, reaction) {
  const { host, tokens, view } = board;
  const { odds, later_movers: later } = reaction;
  const mover = `${host.names[odds.victim]} (${view.units[odds.victim].health} health)`;
  const text = [
    html("b", {}, `Fire at the ${mover}?`),
    ` ${capital(inFull(odds))}. It is the ${host.names[odds.attacker]}'s one shot this turn. `,
    ruleLink("A19"),
  ];
  const fire = { label: "Fire", run: () => host.play("fire") };
  const pass = { label: "Hold fire", run: () => host.play("pass") };
  const kept = later ? `Keep the shot: ${later} more may move` : "Nobody else can move this turn";
  board.select(tokens.get(odds.attacker));
  host.actions.propose({ text });
  host.actions.offer([
    {
      ...fire,
      key: "f",
      primary: true,
      detail: brief(odds),
      emblem: tokens.get(odds.attacker).badge(),
    },
    { ...pass, key: "p", detail: kept },
  ]);
  return {
    choose: (token) => board.select(token),
    leave: () => board.select(null),
    suggest(step) {
      const { label, run } = step === "fire" ? fire : pass;
      host.actions.propose({ text, label, confirm: run });
    },
  };
}

/** The end of a game: who won and why, and what to do next. */

import { goToTable } from "../../lib/seat-tokens.js";
import { ignoreDoubleClick } from "../../ui/action-bar.js";
import { sideMark } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, div, html, linkButton } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { paragraphs } from "../layout.js";
import { fileLink } from "./menu.js";

/**
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { VNode } from "../../ui/elements.js"
 * @import { DiceReport } from "../dice-check/report.js"
 * @import { LiveGame } from "./game.js"
 */

/** @param {LiveGame} game */
function verdict({ welcome, ownSides, latest }) {
  const { winner } = latest.state;
  if (winner === "draw") return "A draw";
  return ownSides.join() === winner ? "You win!" : `Victory for ${welcome.names[winner]}`;
}

/** @param {LiveGame} game */
function nextSteps(game) {
  const { id, seats, one_screen } = game.welcome;
  const { rematch, seats: everyone } = game.room;
  /** @type {(label: string, swap: boolean) => VNode} */
  const again = (label, swap) => {
    const start = async () => goToTable(await game.request("POST", "rematch", { swap }));
    return button(
      label,
      ignoreDoubleClick(() => withErrorToast(start)),
      { class: swap ? null : "primary" },
    );
  };
  const swappable = !rematch && everyone.length === 2 && !(one_screen && seats.length === 2);
  return [
    seats.length > 0 && again(rematch ? "Join the rematch" : "Rematch", false),
    seats.length > 0 && swappable && again("Swap sides", true),
    !seats.length && !!rematch && linkButton("Watch the rematch", `/games/${rematch}`),
    linkButton("Review", `/games/${id}/replay#review`),
    fileLink(id),
  ];
}

/** @type {(game: LiveGame) => Actions} */
export const endingActions = (game) => ({
  proposal: { text: html("b", {}, verdict(game)) },
  choices: nextSteps(game),
});

/** @type {(game: LiveGame, diceReport: DiceReport) => Promise<unknown>} */
export function openEnding(game, diceReport) {
  const { state, view, events } = game.latest;
  const last = events.at(-1);
  // The last event is the headline. A resignation's already gives the standing.
  const said = last?.kind === "resigned" ? last.standing : last?.text;
  /** @type {string[]} */
  const result = view.result;
  const repeated = result.find((sentence) => sentence.includes(said));
  const details = result.filter((sentence) => sentence !== repeated);
  return openDialog(verdict(game), () => [
    html(
      "div",
      { class: "winner-banner", "data-side": state.winner, "aria-hidden": true },
      sideMark(state.winner),
      game.welcome.names[state.winner] ?? "Nobody wins",
    ),
    html(
      "div",
      // Not the Rematch button, which one Enter too many would press.
      { class: "result", tabindex: -1, autofocus: true },
      html("p", {}, html("b", {}, last?.text)),
      paragraphs(details),
    ),
    diceReport.view(),
    div("columns", nextSteps(game)),
  ]);
}

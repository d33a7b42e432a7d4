/** The end of a game: who won and why, and what to do next. */

import { once } from "../kit/actions.js";
import { attempt } from "../kit/api.js";
import { openDialog } from "../kit/dialogs.js";
import { button, fill, html } from "../kit/dom.js";
import { fileLink } from "./menu.js";
import { resultList, sideMark } from "./screen.js";
import { sitDown } from "./tickets.js";

/** @typedef {import("./live.js").LiveGame} LiveGame */

const dialogChoices = html("div", { class: "columns" });

/** @param {LiveGame} game */
function verdict({ welcome, company, shown }) {
  const { winner } = shown.state;
  if (winner === "draw") return "A draw";
  const held = company.room.seats.filter(({ seat }) => welcome.seats.includes(seat));
  const won = held.length > 0 && held.every(({ side }) => side === winner);
  return won ? "You win!" : `Victory for ${welcome.names[winner]}`;
}

/** @param {LiveGame} game */
function nextSteps(game) {
  const { id, seats, one_screen } = game.welcome;
  const { rematch, seats: everyone } = game.company.room;
  /** @type {(label: string, swap: boolean) => HTMLElement} */
  const again = (label, swap) =>
    button(
      label,
      once(() => attempt(async () => sitDown(await game.ask("POST", "rematch", { swap })))),
      { class: swap ? null : "primary" },
    );
  const swappable = !rematch && everyone.length === 2 && !(one_screen && seats.length === 2);
  return [
    seats.length > 0 && again(rematch ? "Join the rematch" : "Rematch", false),
    seats.length > 0 && swappable && again("Swap sides", true),
    !seats.length &&
      !!rematch &&
      html("a", { class: "button", href: `/games/${rematch}` }, "Watch the rematch"),
    html("a", { class: "button", href: `/games/${id}/replay#review` }, "Review"),
    fileLink(id),
  ];
}

/**
 * Offer what to do next, under the board and in the dialog.
 * @param {LiveGame} game
 */
export function offerEnding(game) {
  game.screen.actions.propose({ text: html("b", {}, verdict(game)) });
  game.screen.actions.offer(nextSteps(game));
  fill(dialogChoices, nextSteps(game));
  if (game.diceReport.start()) game.screen.guide(game.diceReport.beside);
}

/** @param {LiveGame} game */
export function showEnding(game) {
  const { state, view, events } = game.shown;
  const last = events.at(-1)?.text;
  const rest = view.result.filter((/** @type {string} */ sentence) => sentence !== last);
  return openDialog(verdict(game), () => [
    html(
      "div",
      { class: "laurels", "data-side": state.winner, "aria-hidden": true },
      sideMark(state.winner),
      game.welcome.names[state.winner] ?? "Honours even",
    ),
    html(
      "div",
      // Not the Rematch button, which one Enter too many would press.
      { class: "result", tabindex: -1, autofocus: true },
      html("p", {}, html("b", {}, last)),
      resultList({ result: rest }),
    ),
    game.diceReport.inDialog,
    dialogChoices,
  ]);
}

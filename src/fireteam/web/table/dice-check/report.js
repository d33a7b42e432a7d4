/** Telling the players of a finished game what this page's check of the dice found. */

import { RequestError } from "../../lib/api.js";
import { announce } from "../../ui/dialogs.js";
import { button, classes, div, html, paragraphs } from "../../ui/elements.js";
import { redraw } from "../../ui/redraw.js";

import { checkDice, plural } from "./check.js";

/**
 * @import { LiveGame } from "../live/game.js"
 * @import { Evidence } from "./record.js"
 */

const LINES_SHOWN = 4;

export class DiceReport {
  /** @type {{verdict: string, lines: string[], isBad?: boolean, retry?: () => unknown} | undefined} */
  #result;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** Check the dice, unless that has been done. */
  start() {
    if (this.#result) return;
    const { evidence, sawRolls } = this.#game.diceRecord;
    if (evidence) void this.#check(evidence);
    else if (this.#game.welcome.real_dice)
      this.#setResult("The dice were real, so they cannot be checked.");
    else if (sawRolls)
      this.#setResult("The dice cannot be checked: the server offered no proof of them.");
  }

  /** Null if the game has no dice to report on. */
  view() {
    if (!this.#result) return null;
    const { verdict, lines, isBad, retry } = this.#result;
    return div(
      classes("dice-report", isBad && "notice error"),
      html("b", {}, verdict),
      isBad
        ? paragraphs(lines)
        : lines.length > 0 &&
            html("details", {}, html("summary", {}, "What was checked"), paragraphs(lines)),
      retry && button("Try again", retry, { class: "small" }),
    );
  }

  /** @param {Evidence} evidence */
  async #check(evidence) {
    this.#setResult("Checking the dice…");
    try {
      const replies = ["dice", "frames"].map((route) => this.#game.request("GET", route));
      const [proof, frames] = await Promise.all(replies);
      const { seats } = this.#game.welcome;
      const { faults, gaps, rolls, steps } = await checkDice(evidence, proof, frames, seats);
      const gives = rolls ? `, and gives the ${plural(rolls, "roll")} that the server made` : "";
      const matched = `The server rolls from a secret number, and showed this browser a fingerprint of it (the commitment). The number that it has now revealed fits that fingerprint${gives}.`;
      const own = steps ? ` This browser's randomness was used at ${plural(steps, "step")}.` : "";
      if (faults.length)
        this.#setResult("The dice failed this page's check: they may have been rigged.", faults, {
          isBad: true,
        });
      else if (gaps.length)
        this.#setResult("This page could check the dice only in part, and found nothing wrong.", [
          matched + own,
          ...gaps,
        ]);
      else this.#setResult("This page checked the dice: nobody rigged them.", [matched + own]);
    } catch (error) {
      const cause =
        error instanceof RequestError ? error.message : "The server's reply makes no sense.";
      this.#setResult("The dice could not be checked.", [cause], {
        isBad: true,
        retry: () => this.#check(evidence),
      });
    }
    const { verdict, lines = [], isBad } = this.#result ?? {};
    announce([verdict, ...(isBad ? lines : [])].join(" "));
  }

  /** @type {(verdict: string, lines?: string[], options?: {isBad?: boolean, retry?: () => unknown}) => void} */
  #setResult(verdict, lines = [], options = {}) {
    const more = lines.length > LINES_SHOWN ? [`And ${lines.length - LINES_SHOWN} more.`] : [];
    this.#result = { verdict, lines: [...lines.slice(0, LINES_SHOWN), ...more], ...options };
    redraw();
  }
}

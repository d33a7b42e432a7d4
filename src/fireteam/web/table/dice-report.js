/** Telling the players of a finished game what this page's check of the dice found. */

import { Refusal } from "../kit/api.js";
import { announce } from "../kit/dialogs.js";
import { button, classes, fill, html } from "../kit/dom.js";
import { checkDice, counted } from "./dice-check.js";

const LINES_SHOWN = 4;

/** @type {(lines: string[]) => HTMLElement[]} */
function firstOf(lines) {
  const more = lines.length > LINES_SHOWN ? [`And ${lines.length - LINES_SHOWN} more.`] : [];
  return [...lines.slice(0, LINES_SHOWN), ...more].map((line) => html("p", {}, line));
}

export class DiceReport {
  /** It is shown twice: beside the board, and in the dialog that ends the game. */
  beside = html("div");
  inDialog = html("div");
  #started = false;
  #game;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** Check the dice, once. Returns whether the game has any to report on. */
  start() {
    const { dice, welcome } = this.#game;
    const { evidence } = dice;
    if (!this.#started) {
      if (evidence) void this.#check(evidence);
      else if (welcome.real_dice) this.#say("The dice were real, so they cannot be checked.");
      else if (dice.sawRolls)
        this.#say("The dice cannot be checked.", ["The server gave no commitment."]);
    }
    this.#started = true;
    return this.beside.hasChildNodes();
  }

  /** @param {import("./dice-record.js").Evidence} evidence */
  async #check(evidence) {
    const game = this.#game;
    this.#say("Checking the dice…");
    try {
      const [proof, frames] = await Promise.all([
        game.ask("GET", "dice"),
        game.ask("GET", "frames"),
      ]);
      const { faults, gaps, rolls, steps } = await checkDice(
        evidence,
        proof,
        frames,
        game.welcome.seats,
      );
      const gives = rolls ? `, and gives the ${counted(rolls, "roll")} that the server made` : "";
      const matched = `The secret matches the commitment${gives}.`;
      const own = steps ? ` This browser's randomness was used at ${counted(steps, "step")}.` : "";
      if (faults.length) this.#say("The dice failed this page's check.", faults, { isBad: true });
      else if (gaps.length)
        this.#say("This page could check the dice only in part.", [matched + own, ...gaps]);
      else this.#say("This page checked the dice.", [matched + own]);
    } catch (error) {
      const cause = error instanceof Refusal ? error.message : "The server's reply makes no sense.";
      this.#say("The dice could not be checked.", [cause], {
        isBad: true,
        retry: () => this.#check(evidence),
      });
    }
    announce(this.beside.textContent ?? "");
  }

  /** @type {(verdict: string, lines?: string[], options?: {isBad?: boolean, retry?: () => unknown}) => void} */
  #say(verdict, lines = [], { isBad, retry } = {}) {
    for (const place of [this.beside, this.inDialog]) {
      place.className = classes("dice-report", isBad && "notice error");
      fill(
        place,
        html("b", {}, verdict),
        firstOf(lines),
        retry && button("Try again", retry, { class: "small" }),
      );
    }
  }
}

/** Typing in dice that were rolled on a real table. */

import { die } from "../../ui/dice.js";
import { html } from "../../ui/elements.js";

/**
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { LiveGame } from "./game.js"
 */

const FACES = [1, 2, 3, 4, 5, 6];

export class RealDice {
  /** @type {number[]} */
  #faces = [];
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  clear() {
    this.#faces = [];
  }

  /** @returns {Actions} */
  actions() {
    const [faces, count] = [this.#faces, this.#game.latest.state.dice];
    const isComplete = faces.length === count;
    const words = faces.length
      ? `${faces.length} of ${count}: ${faces.join(", ")}`
      : `Roll ${count === 1 ? "1 die" : `${count} dice`}, then type or tap each face.`;
    return {
      proposal: {
        text: html(
          "span",
          { class: "row typed-dice" },
          faces.map((face) => die(face)),
          words,
        ),
        // Always there, so that the faces do not move under a finger.
        cancel: () => this.clear(),
        confirm: isComplete ? () => this.#game.play(`roll ${faces.join(" ")}`) : undefined,
      },
      choices: FACES.map((face) => ({
        label: String(face),
        key: String(face),
        emblem: die(face),
        repeats: true,
        run: () => isComplete || faces.push(face),
      })),
    };
  }
}

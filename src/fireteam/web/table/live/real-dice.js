/** Typing in dice that were rolled on a real table. */

import { die } from "../../ui/dice.js";
import { span } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";

/**
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { LiveGame } from "./game.js"
 */

const FACES = [1, 2, 3, 4, 5, 6];

/** @type {(game: LiveGame, faces: number[]) => Actions} They add to `faces`, or take from it. */
export function realDiceActions(game, faces) {
  const count = game.latest.state.dice;
  const words = faces.length
    ? `${faces.length} of ${count}: ${faces.join(", ")}`
    : `Roll ${count === 1 ? "1 die" : `${count} dice`}, then type or tap each face.`;
  /** @param {number} face */
  const add = (face) => {
    if (faces.length < count) faces.push(face);
    // Enter presses a button that has the focus, and must now confirm the roll.
    if (faces.length === count) game.screen.viewport?.focus();
  };
  return {
    proposal: {
      text: span(
        "row typed-dice",
        faces.map((face) => die(face)),
        words,
      ),
      // Always there, so that the faces do not move under a finger.
      cancel: () => faces.splice(0),
      confirm:
        faces.length === count ? () => game.commands.play(`roll ${faces.join(" ")}`) : undefined,
    },
    choices: [
      ...FACES.map((face) => ({
        label: String(face),
        key: String(face),
        emblem: die(face),
        repeats: true,
        run: () => add(face),
      })),
      {
        label: "Delete",
        key: "Backspace",
        emblem: icon("back"),
        repeats: true,
        run: () => faces.pop(),
      },
    ],
  };
}

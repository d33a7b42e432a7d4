/** Typing in dice that were rolled on a real table. */

import { die } from "../kit/dice.js";
import { html } from "../kit/dom.js";

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * @param {import("../kit/actions.js").ActionBar} actions
 * @param {number} count How many dice are due.
 * @param {{play(step: string): unknown}} game
 */
export function askForDice(actions, count, game) {
  /** @param {number[]} faces */
  function ask(faces) {
    const done = faces.length === count;
    const dice = count === 1 ? "1 die" : `${count} dice`;
    const words = faces.length
      ? `${faces.length} of ${count}: ${faces.join(", ")}`
      : `Roll ${dice}, then type or tap each face.`;
    actions.propose({
      text: html(
        "span",
        { class: "row typed-dice" },
        faces.map((face) => die(face)),
        words,
      ),
      // Always there, so that the faces do not move under a finger.
      cancel: () => ask([]),
      confirm: done ? () => game.play(`roll ${faces.join(" ")}`) : undefined,
    });
    actions.offer(
      FACES.map((face) => ({
        label: String(face),
        key: String(face),
        emblem: die(face),
        repeats: true,
        run: () => !done && ask([...faces, face]),
      })),
    );
  }
  ask([]);
}

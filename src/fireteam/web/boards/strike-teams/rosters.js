/** Each side's characters, for the table to keep in view. */

import { shotsShown } from "./preview.js";

/**
 * @import { Roster, RosterEntry } from "../interface.js"
 * @import { CharacterFigures } from "./figures/figures.js"
 * @import { Controls, StrikeHost } from "./controls.js"
 * @import { CharacterText, CharacterView, View } from "messages/strike-teams"
 */

/** @type {Record<CharacterView["status"], [RosterEntry["state"], string]>} */
export const STATES = {
  active: ["acting", "Acting now"],
  ready: ["ready", "Ready to activate"],
  done: ["done", "Has activated"],
  defeated: ["out", "Defeated"],
  waiting: ["waiting", "Waiting"],
};

/** @type {(character: CharacterText, id: string, view: View) => number} */
export function healthLeft({ health }, id, view) {
  return Math.max(0, health - (view.figures[id]?.wounds ?? health));
}

/** @type {(view: View, host: StrikeHost, controls: Controls, art: CharacterFigures) => Roster[]} */
export function rostersOf(view, { scene, names }, controls, art) {
  const shots = shotsShown(view, controls);

  /** @type {(character: CharacterText) => RosterEntry} */
  const entry = (character) => {
    const { id, name, figures, health: most } = character;
    const { ap, status } = view.characters[id];
    const [state, words] = STATES[status];
    const health = figures.map((figure) => {
      const left = healthLeft(character, figure, view);
      const shot = shots.find((each) => each.figure === figure);
      // A preview promises only what no reaction can prevent.
      const loss = view.incoming ? shot?.damage : shot?.least;
      return { left, most, loss: Math.min(left, loss ?? 0) };
    });
    const places = figures.map((figure, index) => {
      const square = view.figures[figure]?.square;
      const condition = square
        ? `${health[index].left} of ${most} health, on ${square}${view.figures[figure].is_stunned ? ", stunned" : ""}`
        : "defeated";
      return `${names[figure]}: ${condition}.`;
    });
    const choices = controls.menu.figures.filter((figure) => figures.includes(figure));
    const next = choices[(choices.indexOf(controls.menu.figure ?? "") + 1) % choices.length];
    return {
      id,
      name,
      portrait: art.portrait(id),
      health,
      points: `${ap} AP`,
      state,
      description: `${words}, with ${ap} AP. ${places.join(" ")}`,
      selected: figures.includes(controls.menu.figure ?? ""),
      press: next ? () => controls.pressFigure(next) : undefined,
    };
  };

  return Object.entries(view.command).map(([side, points]) => ({
    side,
    points: `${points} CP`,
    entries: scene.characters.filter((each) => each.side === side).map(entry),
  }));
}

/** The figures on the map. */

import { caption, classes, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { onSquare } from "./grid.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Cue } from "../../ui/animation-timeline.js"
 * @import { CharacterArt } from "./art.js"
 * @import { CharacterText, View } from "messages/strike-teams"
 */

const TOKEN_SCALE = 0.0225;
const BAR_WIDTH = 0.62;
/** More wounds than this would make a health bar's notches a blur. */
const MOST_NOTCHES = 6;

export class Figures {
  #art;
  /** @type {Map<string, CharacterText>} */
  #characters;

  /** @param {CharacterText[]} characters @param {CharacterArt} art */
  constructor(characters, art) {
    this.#art = art;
    this.#characters = new Map(characters.flatMap((each) => each.figures.map((id) => [id, each])));
  }

  /** @param {string | null | undefined} id */
  characterOf(id) {
    return this.#characters.get(id ?? "");
  }

  view = memoized(
    /** @type {(view: View, chosen: string | null, cue: Cue<unknown, View> | null) => VNode[]} */
    (view, chosen, cue) => {
      // A figure that is moving passes over the others.
      const isMoving = (/** @type {string} */ id) => Number(!!cue?.moves?.[id]);
      const ids = Object.keys(view.figures).sort((a, b) => isMoving(a) - isMoving(b));
      return ids.map((id) => {
        const { square, wounds, note } = view.figures[id];
        const attributes = {
          key: id,
          class: classes("figure", note, id === chosen && "chosen"),
          "data-figure": id,
          transform: onSquare(square),
          motion: cue?.moves?.[id],
        };
        return svg(
          "g",
          attributes,
          svg("g", { motion: cue?.poses?.[id] }, this.#token(id), this.#health(id, wounds)),
        );
      });
    },
  );

  /** @type {(id: string, square: string) => VNode} A see-through copy of a figure. */
  ghost(id, square) {
    return svg("g", { class: "figure ghost", transform: onSquare(square) }, this.#token(id));
  }

  /** @param {string} id */
  #token(id) {
    const character = this.#characters.get(id);
    const corner = { x: -0.29, y: -0.29 };
    return [
      svg("circle", { class: "halo", r: 0.47 }),
      this.#art.token(character?.id ?? "", `scale(${TOKEN_SCALE})`),
      character?.role === "henchmen" && [
        svg("circle", { class: "number", r: 0.14, cx: corner.x, cy: corner.y }),
        caption(corner, character.figures.indexOf(id) + 1, 0.2, "plain"),
      ],
    ];
  }

  /** @type {(id: string, wounds: number) => VNode[]} */
  #health(id, wounds) {
    const health = this.#characters.get(id)?.health ?? 1;
    const left = Math.max(0, health - wounds);
    const bar = { x: -BAR_WIDTH / 2, y: 0.33, height: 0.11 };
    const notches = Array.from(
      { length: health > MOST_NOTCHES ? 0 : health - 1 },
      (_, index) => `M${bar.x + (BAR_WIDTH * (index + 1)) / health} ${bar.y}v${bar.height}`,
    );
    const counted = health > MOST_NOTCHES && wounds > 0;
    return [
      svg("rect", { class: "health-lost", ...bar, width: BAR_WIDTH }),
      svg("rect", { class: "health-left", ...bar, width: (BAR_WIDTH * left) / health }),
      svg("path", { class: "health-notches", d: notches.join("") }),
      ...(counted ? [caption({ x: 0, y: 0.37 }, `${left}♥`, 0.19)] : []),
    ];
  }
}

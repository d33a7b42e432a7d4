/** The reaction that led to a position, for the line to name once its animation has passed. */

/**
 * @import { Frame } from "../interface.js"
 * @import { GameEvent, View } from "messages/strike-teams"
 */

export class Reactions {
  /** @type {WeakMap<View, string>} */
  #sentences = new WeakMap();
  #names;

  /** @param {Record<string, string>} names */
  constructor(names) {
    this.#names = names;
  }

  /** @param {Frame<View, GameEvent>} frame */
  note({ view, events }) {
    for (const event of events)
      if (event.kind === "reacted" && !view.incoming)
        this.#sentences.set(view, `${this.#names[event.figure]} used ${event.name}.`);
  }

  /** @param {View} view */
  before(view) {
    return this.#sentences.get(view);
  }
}

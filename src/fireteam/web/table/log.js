/** What has happened, a sentence an event, each with its rule. */

import { html } from "../kit/dom.js";
import { ruleLink } from "../kit/rules.js";

/**
 * @typedef {Record<string, any>} Event Every game's have `kind`, `rule` and `text`.
 * @typedef {import("../types/server.js").Update} Update
 */

/**
 * How many steps the game has after an update.
 * @param {Update} update
 */
export const stepsAfter = ({ kept, steps }) => kept + steps.length;

export class Log {
  /** @type {{played: number, line: HTMLElement}[]} */
  #entries = [];
  // Reversed by its style, which keeps it scrolled to the newest line unless the reader moves it.
  #lines = html("ol");
  element = html("div", { class: "log", tabindex: 0, role: "group" }, this.#lines);

  /**
   * @param {Event} event
   * @param {number} played How many steps the game has once the event is over.
   */
  add(event, played) {
    const heading = /^(round|turn)-/.test(event.kind);
    const line = html("li", { class: heading ? "heading" : null }, event.text, " ");
    line.append(ruleLink(event.rule) ?? "");
    this.#entries.push({ played, line });
    this.#lines.append(line);
  }

  /**
   * Drop what came after that many steps.
   * @param {number} played
   */
  rewind(played) {
    while ((this.#entries.at(-1)?.played ?? -1) > played) this.#entries.pop()?.line.remove();
  }

  /** @param {Update[]} frames */
  rewrite(frames) {
    this.rewind(-1);
    for (const frame of frames)
      for (const event of frame.events) this.add(event, stepsAfter(frame));
  }
}

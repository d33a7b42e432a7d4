/** The bar under the board: what can be done now, and the step that awaits confirming. */

import { toast } from "./dialogs.js";
import { button, classes, fill, html } from "./dom.js";
import { distance } from "./gestures.js";
import { icon } from "./icons.js";
import { reason } from "./rules.js";

/**
 * @typedef {import("./dom.js").Child} Child
 *
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {Child} [detail] A second line, such as its cost or what it leads to.
 * @property {Node} [emblem]
 * @property {string} [key] A key that runs it from anywhere on the page. The table keeps `u`, `h`
 *   and `?`, and the stage `+`, `-` and `0`.
 * @property {boolean} [selected] Makes it a toggle, on or off.
 * @property {boolean} [primary]
 * @property {boolean} [repeats] A double click runs it twice.
 * @property {{rule?: string | null, message: string} | null} [refusal] Why it is unavailable,
 *   which pressing it shows.
 *
 * @typedef {object} Proposal
 * @property {Child} text What the step under the pointer leads to, or why it is refused.
 * @property {() => unknown} [confirm] Adds the confirm button, which Enter presses too.
 * @property {string} [label] The confirm button's; "Confirm" by default.
 * @property {() => unknown} [cancel] Adds a cancel button, which Escape presses too.
 */

/** A phone counts quick taps as a double tap even when they are on different buttons. */
const SAME_SPOT_PIXELS = 16;
let lastClick = { x: Number.NaN, y: Number.NaN };
addEventListener("click", ({ x, y }) => {
  lastClick = { x, y };
});

/**
 * The second click of a double click would land on whatever button took the first one's place.
 * @param {() => unknown} run
 * @returns {(event: MouseEvent) => unknown}
 */
export const once = (run) => (event) =>
  (event.detail < 2 || distance(lastClick, event) >= SAME_SPOT_PIXELS) && run();

export class ActionBar {
  #proposal = html("div", { class: "proposal", "aria-live": "polite", tabindex: 0, role: "note" });
  #decision = html("div", { class: "decision" });
  #choices = html("div", { class: "choices" });
  /** @type {Map<string, () => unknown>} */
  #keys = new Map();
  /** @type {Proposal | null} */
  #pending = null;

  element = html(
    "section",
    { class: "actions", "aria-label": "Actions" },
    this.#proposal,
    this.#decision,
    this.#choices,
  );

  /**
   * Replace the row of buttons. An element, such as a select, goes in as it is.
   * @param {(Action | Element | false | null | undefined)[]} actions
   */
  offer(actions) {
    this.#keys.clear();
    fill(
      this.#choices,
      actions.map((action) => (!action || action instanceof Element ? action : this.#add(action))),
    );
  }

  /**
   * Replace the line above the buttons: guidance, a preview, or a step to confirm.
   * @param {Proposal | null} proposal
   */
  propose(proposal) {
    this.#pending = proposal;
    const { text, confirm, cancel, label = "Confirm" } = proposal ?? {};
    fill(this.#proposal, text);
    fill(
      this.#decision,
      cancel && button("Cancel", cancel, { "data-key": "cancel" }),
      confirm &&
        button([icon("check"), label], once(confirm), { class: "primary", "data-key": "confirm" }),
    );
  }

  clear() {
    this.offer([]);
    this.propose(null);
  }

  /**
   * Run what a key stands for, and say whether it stood for anything.
   * @param {string} key
   */
  press(key) {
    const decisions = { Enter: this.#pending?.confirm, Escape: this.#pending?.cancel };
    const run = key === "Enter" || key === "Escape" ? decisions[key] : this.#keys.get(key);
    run?.();
    return Boolean(run);
  }

  /** @param {Action} action */
  #add({ label, run, detail, emblem, key, selected, primary, repeats, refusal }) {
    const act = refusal ? () => toast(reason(refusal), "error") : run;
    if (key) this.#keys.set(key, act);
    const words = html("span", {}, html("b", {}, label), !!detail && html("small", {}, detail));
    const shortcut = !!key && html("kbd", { "aria-hidden": true }, key);
    return button([emblem, words, shortcut], repeats ? act : once(act), {
      class: classes("action", primary && "primary"),
      title: refusal?.message,
      "data-key": label,
      "aria-pressed": selected,
      "aria-disabled": refusal ? true : null,
      "aria-keyshortcuts": key,
    });
  }
}

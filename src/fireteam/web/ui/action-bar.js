/** The bar under the board: what can be done now, and the step that awaits confirming. */

import { distance } from "../lib/geometry.js";
import { toast } from "./dialogs.js";
import { button, classes, html } from "./elements.js";
import { icon } from "./icons.js";
import { refusalText } from "./rule-links.js";

/**
 * @import { Child, VNode } from "./elements.js"
 * @import { Refusal } from "./rule-links.js"
 */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {Child} [detail] A second line, such as its cost or what it leads to.
 * @property {VNode} [emblem]
 * @property {string} [key] A key that runs it from anywhere on the page. The table keeps `u`, `h`
 *   and `?`, and the viewport `+`, `-` and `0`.
 * @property {boolean} [selected] Makes it a toggle, on or off.
 * @property {boolean} [primary]
 * @property {boolean} [repeats] A double click runs it twice.
 * @property {Refusal | null} [refusal] Why it is unavailable,
 *   which pressing it shows.
 *
 * @typedef {object} Proposal
 * @property {Child} text What the step under the pointer leads to, or why it is refused.
 * @property {() => unknown} [confirm] Adds the confirm button, which Enter presses too.
 * @property {string} [label] The confirm button's; "Confirm" by default.
 * @property {() => unknown} [cancel] Adds a cancel button, which Escape presses too.
 *
 * @typedef {object} Actions
 * @property {Proposal} [proposal] The line above the buttons: guidance, a preview, or a step to confirm.
 * @property {(Action | Child)[]} [choices] The row of buttons. An element goes in as it is.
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
export const ignoreDoubleClick = (run) => (event) =>
  (event.detail < 2 || distance(lastClick, event) >= SAME_SPOT_PIXELS) && run();

/** @type {(choice: Action | Child) => choice is Action} */
const isAction = (choice) => !!choice && typeof choice === "object" && "run" in choice;

/** @type {(action: Action) => () => unknown} */
const effectOf = ({ run, refusal }) => (refusal ? () => toast(refusalText(refusal), "error") : run);

/**
 * @param {Actions} actions
 * @param {number} positionNumber The buttons are new for each position, so that a press that began
 *   in one position, or the focus that it left, cannot play a step in the next.
 */
export function actionBar({ proposal, choices = [] }, positionNumber) {
  const { text, confirm, cancel, label = "Confirm" } = proposal ?? {};
  return html(
    "section",
    { class: "actions", "aria-label": "Actions" },
    html("div", { class: "proposal", "aria-live": "polite", tabindex: 0, role: "note" }, text),
    html(
      "div",
      { class: "decision", key: `decision ${positionNumber}` },
      cancel && button("Cancel", cancel, { key: "cancel" }),
      confirm &&
        button([icon("check"), label], ignoreDoubleClick(confirm), {
          class: "primary",
          key: "confirm",
        }),
    ),
    html(
      "div",
      { class: "choices", key: `choices ${positionNumber}` },
      choices.map((choice) => (isAction(choice) ? actionButton(choice) : choice)),
    ),
  );
}

/** @type {(actions: Actions, key: string) => (() => unknown) | undefined} What a key stands for. */
export function actionForKey({ proposal, choices = [] }, key) {
  if (key === "Enter") return proposal?.confirm;
  if (key === "Escape") return proposal?.cancel;
  const action = choices.filter(isAction).findLast((each) => each.key === key);
  return action && effectOf(action);
}

/** @param {Action} action */
function actionButton(action) {
  const { label, detail, emblem, key, selected, primary, repeats, refusal } = action;
  const run = effectOf(action);
  const words = html("span", {}, html("b", {}, label), !!detail && html("small", {}, detail));
  const shortcut = !!key && html("kbd", { "aria-hidden": true }, key);
  return button([emblem, words, shortcut], repeats ? run : ignoreDoubleClick(run), {
    key: label,
    class: classes("action", primary && "primary"),
    title: refusal?.message,
    "aria-pressed": selected,
    "aria-disabled": refusal ? true : null,
    "aria-keyshortcuts": key,
  });
}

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
 * @property {string} [detail] A second line of at most 18 characters: its cost or its result.
 * @property {string} [card] The id of the board's card that pointing or a long press shows.
 * @property {boolean} [ends] It ends the turn or passes, so it keeps its place at the bar's end.
 * @property {VNode} [emblem]
 * @property {string} [key] A key that runs it from anywhere on the page. The table keeps `u`, `h`,
 *   `d`, `i`, `l`, `m` and `?`, and the viewport `+`, `-` and `0`.
 * @property {boolean} [selected] Makes it a toggle, on or off.
 * @property {boolean} [primary]
 * @property {boolean} [repeats] A double click runs it twice.
 * @property {Refusal | null} [refusal] Why it is unavailable,
 *   which pressing it shows.
 *
 * @typedef {object} Proposal
 * @property {Child} text One line of at most 70 characters, with no rule's number: what to do, what
 *   the step under the pointer leads to, or why it is refused.
 * @property {string | null} [warning] What the step would forfeit or waste, in at most 60 characters.
 * @property {Child} [details] The arithmetic and the rule, shown at one press.
 * @property {() => unknown} [confirm] Adds the confirm button, which Enter presses too.
 * @property {string} [label] The confirm button's; "Confirm" by default.
 * @property {() => unknown} [cancel] Adds a cancel button, which Escape presses too.
 *
 * @typedef {object} Actions
 * @property {Proposal} [proposal] The line above the buttons: guidance, a preview, or a step to confirm.
 * @property {(Action | Child)[]} [choices] The buttons, which share two rows on a phone. An element
 *   goes in as it is.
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

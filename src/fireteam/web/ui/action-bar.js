/** The bar under the board: what can be done now, and the step that awaits confirming. */

import { distance } from "../lib/geometry.js";
import { toast } from "./dialogs.js";
import { button, classes, div, html } from "./elements.js";
import { icon, iconButton } from "./icons.js";
import { refusalText } from "./rule-links.js";

/**
 * @import { Attributes, Child, VNode } from "./elements.js"
 * @import { Refusal } from "./rule-links.js"
 */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [detail] A second line of at most 18 characters: its cost or its result.
 * @property {boolean} [isDearer] It costs more than usual, so its detail stands out.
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
 * @property {(Action | Child)[]} [choices] The buttons, which share two or three rows on a phone. An element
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
 * @typedef {object} BarParts What the table adds to the bar.
 * @property {number} positionNumber The buttons are new for each position, so that a press that
 *   began in one position, or the focus that it left, cannot play a step in the next.
 * @property {Child} tools At the end of the line.
 * @property {(id: string) => Attributes} showsCard The handlers by which a button shows a card.
 */

/** @type {(actions: Actions, parts: BarParts) => VNode} */
export function actionBar({ proposal, choices = [] }, { positionNumber, tools, showsCard }) {
  const { text, confirm, cancel, label = "Confirm" } = proposal ?? {};
  const all = /** @type {(Action | Child)[]} */ ([...choices].flat().filter(Boolean));
  const ending = all.filter(isAction).filter(({ ends }) => ends);
  const others = all.filter((choice) => !(isAction(choice) && choice.ends));
  /** @param {Action | Child} choice */
  const view = (choice) => (isAction(choice) ? actionButton(choice, showsCard) : choice);
  const count = others.length;
  return html(
    "section",
    { class: "actions", "aria-label": "Actions" },
    html("div", { id: "prompt", class: "proposal", "aria-live": "polite", role: "note" }, text),
    div("action-tools", cancel && iconButton("close", "Cancel", cancel, { key: "cancel" }), tools),
    html(
      "div",
      {
        class: classes(
          "choices",
          count > 3 && "many",
          count > 6 && "crowded",
          count > 8 && "packed",
        ),
        key: `choices ${positionNumber}`,
        "--two-row-columns": count > 3 ? Math.ceil(count / 2) : count || 1,
        "--three-row-columns": Math.ceil(count / 3) || 1,
        "--four-row-columns": Math.ceil(count / 4) || 1,
      },
      others.map(view),
    ),
    html(
      "div",
      // With a way to cancel, a way to confirm may follow, and must not push the choices aside.
      { class: classes("decision", cancel && "reserved"), key: `decision ${positionNumber}` },
      confirm &&
        button([icon("check"), html("b", {}, label)], ignoreDoubleClick(confirm), {
          class: "action primary",
          key: "confirm",
        }),
      ending.map(view),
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

/** @type {(action: Action, showsCard: BarParts["showsCard"]) => VNode} */
function actionButton(action, showsCard) {
  const { label, detail, emblem, key, card, selected, primary, repeats, refusal } = action;
  const run = effectOf(action);
  const words = html("span", {}, html("b", {}, label), !!detail && html("small", {}, detail));
  const shortcut = !!key && html("kbd", { "aria-hidden": true }, key === "Backspace" ? "⌫" : key);
  return button([emblem, words, shortcut], repeats ? run : ignoreDoubleClick(run), {
    ...(card ? showsCard(card) : {}),
    key: label,
    class: classes("action", primary && "primary", action.isDearer && "dearer"),
    title: refusal?.message,
    "aria-pressed": selected,
    "aria-disabled": refusal ? true : null,
    "aria-keyshortcuts": key,
  });
}

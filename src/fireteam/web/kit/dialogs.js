/** Modal dialogs, passing notices, and words for screen readers. */

import { button, byId, html } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child */

const ANNOUNCEMENTS_KEPT = 20;

/**
 * Settles with what `close` was given, or undefined if the dialog was dismissed.
 * @template [Answer=void]
 * @param {string} title
 * @param {(close: (answer?: Answer) => void) => Child} content
 * @returns {Promise<Answer | undefined>}
 */
export function openDialog(title, content) {
  return new Promise((resolve) => {
    const dialog = html("dialog", { "aria-label": title, onclose: () => close() });
    /** @param {Answer} [answer] */
    const close = (answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    dialog.append(
      html("h2", {}, title),
      html("div", { class: "stack" }, content(close)),
      button(icon("close"), () => close(), { class: "quiet dismiss", "aria-label": "Close" }),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * Ask before something that may be regretted.
 * @param {string} title
 * @param {Child} text
 * @param {string} yes The confirming button's label.
 */
export async function confirmed(title, text, yes) {
  const answer = await openDialog(title, (/** @type {(answer?: boolean) => void} */ close) => [
    html("p", {}, text),
    html(
      "div",
      { class: "row end" },
      button("Go back", () => close()),
      button(yes, () => close(true), { class: "primary", autofocus: true }),
    ),
  ]);
  return answer === true;
}

/**
 * A notice that replaces the last one and leaves by itself.
 * @param {Child} content
 * @param {"info" | "error"} [tone]
 */
export function toast(content, tone = "info") {
  byId("toasts").replaceChildren(html("div", { class: `toast ${tone}` }, content));
}

/**
 * Say something to screen readers only. The table already announces events and the prompt.
 * @param {string} text
 */
export function announce(text) {
  const region = byId("announcements");
  region.append(html("p", {}, text));
  if (region.childElementCount > ANNOUNCEMENTS_KEPT) region.firstElementChild?.remove();
}

/** Modal dialogs, passing notices, and words for screen readers. */

import { button, div, html } from "./elements.js";
import { icon } from "./icons.js";
import { mount } from "./patch.js";
import { redraw } from "./redraw.js";

/** @import { Child, VNode } from "./elements.js" */

const ANNOUNCEMENTS_KEPT = 20;

/** @type {{title: string, view: () => VNode, close: () => void}[]} */
let dialogs = [];
/** @type {VNode | null} */
let notice = null;
/** @type {VNode[]} */
let announcements = [];
let isNoticeAnError = false;
let nextKey = 0;

mount("dialogs", () => dialogs.map(({ view }) => view()));
mount("toasts", () => notice);
mount("announcements", () => announcements);

/** After Escape, `dialogs` still has a closed dialog until its `close` event comes. */
export const isDialogOpen = () => !!document.querySelector("dialog[open]");

export function closeDialogs() {
  for (const { close } of dialogs) close();
}

/**
 * Settles with what `close` was given, or undefined if the dialog was dismissed.
 * @template [Result=void]
 * @param {string} title
 * @param {(close: (result?: Result) => void) => Child} content A view, run in every redraw.
 * @returns {Promise<Result | undefined>}
 */
export function openDialog(title, content) {
  // A button that asks the server first can be pressed again before its dialog opens.
  dialogs.find((dialog) => dialog.title === title)?.close();
  return new Promise((resolve) => {
    const key = nextKey++;
    /** @type {HTMLDialogElement | undefined} */
    let element;
    /** @param {HTMLDialogElement} dialog */
    const created = (dialog) => {
      element = dialog;
      dialog.showModal();
    };
    /** @param {Result} [result] */
    const close = (result) => {
      // Closing it, unlike removing it, gives the focus back to where it was.
      element?.close();
      dialogs = dialogs.filter((dialog) => dialog.view !== view);
      redraw();
      resolve(result);
    };
    const dismiss = () => close();
    const view = () =>
      html(
        "dialog",
        { key, "aria-label": title, created, onclose: dismiss },
        html("h2", {}, title),
        div("stack", content(close)),
        button(icon("close"), dismiss, { class: "quiet dismiss", "aria-label": "Close" }),
      );
    dialogs = [...dialogs, { title, view, close }];
    redraw();
  });
}

/** @type {(...buttons: Child[]) => VNode} The row of buttons at the foot of a dialog. */
export const dialogButtons = (...buttons) => div("row end", buttons);

/**
 * Ask before something that may be regretted.
 * @param {string} title
 * @param {Child} text
 * @param {string} yes The confirming button's label.
 */
export async function askToConfirm(title, text, yes) {
  const answer = await openDialog(title, (/** @type {(answer?: boolean) => void} */ close) => [
    html("p", {}, text),
    dialogButtons(
      button("Go back", () => close()),
      button(yes, () => close(true), { class: "primary", autofocus: true }),
    ),
  ]);
  return answer === true;
}

/**
 * A notice that replaces the last one and leaves by itself. Null removes it at once.
 * @type {(content: Child, tone?: "info" | "error") => void}
 */
export function toast(content, tone = "info") {
  isNoticeAnError = tone === "error";
  notice = content ? html("div", { key: nextKey++, class: `toast ${tone}` }, content) : null;
  redraw();
}

/** Remove the notice if it is an error, once its cause has passed. */
export function clearErrorToast() {
  if (isNoticeAnError) toast(null);
}

/**
 * Say something to screen readers only. The table already announces events and the prompt.
 * @param {string} text
 */
export function announce(text) {
  announcements = [...announcements, html("p", { key: nextKey++ }, text)].slice(
    -ANNOUNCEMENTS_KEPT,
  );
  redraw();
}

/** A link to give to somebody, with a button that copies it. */

import { button, div, html } from "./elements.js";

/** @import { VNode } from "./elements.js" */

/** @type {Record<string, string>} By link, what pressing its button has done. */
const copied = {};

/** @type {(label: string, link: string, autofocus?: boolean) => VNode} */
export function linkRow(label, link, autofocus) {
  /** @param {any} event */
  const copy = async ({ currentTarget }) => {
    currentTarget.previousSibling.select();
    // The clipboard is only offered to pages served with TLS or from this machine.
    const written = navigator.clipboard?.writeText(link).then(() => true);
    copied[link] = (await written?.catch(() => false)) ? "Copied" : "Selected";
  };
  return div(
    "link-row",
    html("input", { readonly: true, value: link, "aria-label": label }),
    button(copied[link] ?? "Copy", copy, { "aria-label": `Copy: ${label}`, autofocus }),
  );
}

export const localServerNotice = () =>
  html(
    "p",
    { class: "notice" },
    "This server answers only on this computer. For friends elsewhere, start it with ",
    html("code", {}, "fireteam serve --host 0.0.0.0"),
  );

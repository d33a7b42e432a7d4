/** The pack as TOML. What is typed here is kept exactly, comments and all. */

import { div, html } from "../../ui/elements.js";

/** @import { Draft } from "../drafts/draft.js" */

/** After a pause this long, typing starts a new step for Undo. */
const PAUSE_MS = 1500;
let undoGroup = { until: 0 };

/** @param {Draft} draft */
export function tomlView(draft) {
  /** @param {InputEvent & {target: HTMLTextAreaElement}} event */
  const oninput = ({ timeStamp, target }) => {
    if (timeStamp > undoGroup.until) undoGroup = { until: 0 };
    undoGroup.until = timeStamp + PAUSE_MS;
    draft.write(target.value, undoGroup);
  };
  const errors = draft.errors.map(({ key, message }) =>
    html("p", { class: "bad" }, !!key && html("code", {}, key, ": "), message),
  );
  const about = "It says only what differs from the pack that it extends. Your comments are kept.";
  return div(
    "sheet stack",
    html("h2", {}, "TOML"),
    html("p", { class: "muted" }, about),
    html("textarea", {
      class: "source",
      "aria-label": "The pack as TOML",
      spellcheck: "false",
      autocapitalize: "off",
      wrap: "off",
      readonly: !!draft.now.ahead,
      value: draft.now.text,
      oninput,
    }),
    html("div", { class: "faults", role: "status" }, errors),
  );
}

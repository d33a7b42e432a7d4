/** The pack as TOML. What is typed here is kept exactly, comments and all. */

import { html } from "../kit/dom.js";
import { refresh } from "./marks.js";

/** @type {(draft: import("./draft.js").Draft) => import("./collections.js").View} */
export function sourceView(draft) {
  const plain = { spellcheck: "false", autocapitalize: "off", wrap: "off" };
  const area = html("textarea", { class: "source", "aria-label": "The pack as TOML", ...plain });
  const faults = html("div", { class: "faults", role: "status" });
  let stroke = { until: 0 };
  area.addEventListener("input", ({ timeStamp }) => {
    // A pause in typing is a place that undo comes back to.
    if (timeStamp > stroke.until) stroke = { until: 0 };
    stroke.until = timeStamp + 1500;
    draft.write(area.value, stroke);
  });
  const update = () => {
    area.readOnly = !!draft.now.ahead;
    if (area.value !== draft.now.text) area.value = draft.now.text;
    const lines = draft.errors.map(({ key, message }) =>
      html("p", { class: "bad" }, !!key && html("code", {}, key, ": "), message),
    );
    refresh(faults, lines);
  };
  const about = "It says only what differs from the pack that it extends. Your comments are kept.";
  const element = html(
    "div",
    { class: "sheet stack" },
    html("h2", {}, "TOML"),
    html("p", { class: "muted" }, about),
    area,
    faults,
  );
  update();
  return { element, update };
}

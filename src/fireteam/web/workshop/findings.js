/** What a job found: its verdict, its scores with their intervals, its games and its reports. */

import { toast } from "../kit/dialogs.js";
import { button, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { describe, put } from "./tables.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {{label: string, value: number, low: number, high: number}} Score
 * @typedef {{verdict: string, caption: string, scores: Score[], cautions: string[],
 *   samples: string[], changes: Record<string, number>, reports: string[]}} Finding
 */

/** @type {(share: number) => string} */
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** @param {Score} score */
function scoreRow({ label, value, low, high }) {
  return [
    html("b", {}, label),
    html("span", { class: "interval", "--low": low, "--high": high, "--value": value }),
    html(
      "span",
      {},
      html("b", {}, percent(value)),
      html("small", {}, ` ${percent(low)} to ${percent(high)}`),
    ),
  ];
}

/** @type {(changes: Record<string, number>, draft: Draft) => HTMLElement} */
function proposal(changes, draft) {
  const apply = () => {
    draft.reshape((contents) => {
      for (const [key, value] of Object.entries(changes)) put(contents, key, value);
    });
    toast("Your pack has the tuned values. Undo takes them back.");
  };
  const lines = Object.entries(changes).map(([key, value]) =>
    html(
      "li",
      {},
      `${describe(key, draft.now.contents)}: ${draft.value(key)} → `,
      html("b", {}, value),
    ),
  );
  return html(
    "div",
    { class: "row spread notice" },
    html("ul", { class: "notes" }, lines),
    button("Use these values", apply, { class: "primary" }),
  );
}

/** @type {(job: string, finding: Finding, draft: Draft, play: () => unknown) => HTMLElement[]} */
export function findingView(
  job,
  { verdict, caption, scores, cautions, samples, changes, reports },
  draft,
  play,
) {
  const path = `/api/workshop/jobs/${job}`;
  const watch = samples.map((title, sample) =>
    html(
      "a",
      { class: "button", href: `/workshop?job=${job}&sample=${sample}`, target: "_blank" },
      icon("play"),
      title,
    ),
  );
  const opening = reports.map((title, number) =>
    html("a", { href: `${path}/reports/${number}`, target: "_blank" }, title),
  );
  const summary = html(
    "div",
    { class: "sheet stack finding" },
    html("h2", {}, verdict),
    html("div", { class: "scores" }, scores.map(scoreRow)),
    html("small", {}, `${caption}. Each band is a 95% interval, and the line marks an even game.`),
    Object.keys(changes).length > 0 && proposal(changes, draft),
    cautions.map((caution) => html("p", { class: "notice" }, caution)),
    watch.length > 0 && [
      html("h3", {}, "Watch the games behind the number"),
      html("div", { class: "row" }, watch),
    ],
    html(
      "div",
      { class: "row spread onward" },
      html(
        "div",
        { class: "row" },
        opening,
        html("a", { href: `${path}/reports/0`, download: "report.html" }, "Save the report"),
        html("a", { href: `${path}/rows`, download: true }, "Save as CSV"),
      ),
      button([icon("play"), "Play it yourself"], play, { class: "primary" }),
    ),
  );
  return [
    summary,
    html("iframe", { class: "report", title: reports[0], src: `${path}/reports/0` }),
  ];
}

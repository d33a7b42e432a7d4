/** What a job found: its verdict, its scores with their intervals, its games and its reports. */

import { toast } from "../kit/dialogs.js";
import { button, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { shown } from "./marks.js";
import { describe, put, same, valueAt } from "./tables.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {{label: string, value: number, low: number, high: number}} Score
 * @typedef {{verdict: string, caption: string, scores: Score[], cautions: string[],
 *   samples: string[], changes: Record<string, number>, reports: string[]}} Finding
 * @typedef {Record<string, unknown>} Origins By tuned key, its `originOf` when tuning began.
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

/**
 * The value at a key. In a list it is the whole item, since another may later take its place.
 * @type {(draft: Draft, key: string) => unknown}
 */
export const originOf = (draft, key) =>
  valueAt(draft.now.contents, key.match(/^.*\.\d+(?=\.)/)?.[0] ?? key);

/** @type {(changes: Record<string, number>, origins: Origins, draft: Draft) => HTMLElement} */
function proposal(changes, origins, draft) {
  const apply = () => {
    const wanted = Object.keys(changes).filter((key) => draft.value(key) !== changes[key]);
    const edited = wanted.filter((key) => !same(originOf(draft, key), origins[key]));
    draft.reshape((contents) => {
      for (const key of wanted) if (!edited.includes(key)) put(contents, key, changes[key]);
    });
    const names = edited.map((key) => describe(key, draft.now.contents)).join(", ");
    if (names)
      toast(`Left as it is, because you have edited it since tuning began: ${names}.`, "error");
    else toast("Your pack has the tuned values. Undo takes them back.");
  };
  const lines = Object.entries(changes).map(([key, value]) =>
    html(
      "li",
      {},
      `${describe(key, draft.now.contents)}: ${shown(draft.value(key))} → `,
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

/** @type {(job: string, finding: Finding, origins: Origins, draft: Draft, play: () => unknown) => HTMLElement[]} */
export function findingView(
  job,
  { verdict, caption, scores, cautions, samples, changes, reports },
  origins,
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
    Object.keys(changes).length > 0 && proposal(changes, origins, draft),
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

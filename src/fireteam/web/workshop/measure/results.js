/** What a job found: its verdict, its scores with their intervals, its games and its reports. */

import { toast } from "../../ui/dialogs.js";
import { button, div, html } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import { valueText } from "../forms/annotations.js";
import { describeKey, isEqual, setValue, valueAt } from "../pack/keys.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { JobSummary, Score } from "messages/server"
 */

/** @typedef {Record<string, unknown>} Origins By tuned key, its `originOf` when tuning began. */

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

/** @type {(changes: Record<string, number>, origins: Origins, draft: Draft) => VNode} */
function tunedValues(changes, origins, draft) {
  const apply = () => {
    const wanted = Object.keys(changes).filter((key) => draft.value(key) !== changes[key]);
    const edited = wanted.filter((key) => !isEqual(originOf(draft, key), origins[key]));
    draft.edit((contents) => {
      for (const key of wanted) if (!edited.includes(key)) setValue(contents, key, changes[key]);
    });
    const names = edited.map((key) => describeKey(key, draft.now.contents)).join(", ");
    if (names)
      toast(`Left as it is, because you have edited it since tuning began: ${names}.`, "error");
    else toast("Your pack has the tuned values. Undo takes them back.");
  };
  const lines = Object.entries(changes).map(([key, value]) =>
    html(
      "li",
      {},
      `${describeKey(key, draft.now.contents)}: ${valueText(draft.value(key))} → `,
      html("b", {}, value),
    ),
  );
  return div(
    "row spread notice",
    html("ul", { class: "notes" }, lines),
    button("Use these values", apply, { class: "primary" }),
  );
}

/** @type {(job: string, finding: JobSummary, origins: Origins, draft: Draft, play: () => unknown) => VNode[]} */
export function resultsView(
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
  const reportLinks = reports.map((title, number) =>
    html("a", { href: `${path}/reports/${number}`, target: "_blank" }, title),
  );
  const summary = div(
    "sheet stack finding",
    html("h2", {}, verdict),
    div("scores", scores.map(scoreRow)),
    html("small", {}, `${caption}. Each band is a 95% interval, and the line marks an even game.`),
    Object.keys(changes).length > 0 && tunedValues(changes, origins, draft),
    cautions.map((caution) => html("p", { class: "notice" }, caution)),
    watch.length > 0 && [html("h3", {}, "Watch the games behind the number"), div("row", watch)],
    div(
      "row spread result-links",
      div(
        "row",
        reportLinks,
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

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

/** @type {(tuned: string) => [side: string, key: string]} The side is empty if it is for both. */
function sideAndKey(tuned) {
  const colon = tuned.indexOf(":");
  return [tuned.slice(0, Math.max(colon, 0)), tuned.slice(colon + 1)];
}

/**
 * The value at a key. In a list it is the whole item, since another may later take its place.
 * A change for one side also rewrites its roster and adds a class, so it rests on those too.
 * @type {(draft: Draft, tuned: string) => unknown}
 */
export function originOf(draft, tuned) {
  const [[side, key], { contents }] = [sideAndKey(tuned), draft.now];
  const value = valueAt(contents, key.match(/^.*\.\d+(?=\.)/)?.[0] ?? key);
  if (!side) return value;
  return [value, valueAt(contents, "rosters"), draft.namesIn("classes").map(([id]) => id)];
}

/** @type {(draft: Draft, tuned: string) => string} */
function describeTuned(draft, tuned) {
  const [side, key] = sideAndKey(tuned);
  return describeKey(key, draft.now.contents) + (side && `, only for ${side}`);
}

/** @type {(finding: JobSummary, origins: Origins, draft: Draft) => VNode} */
function tunedValues({ changes, one_sided_edits: oneSidedEdits }, origins, draft) {
  const apply = () => {
    /** @type {(key: string) => Record<string, unknown>} */
    const editsFor = (key) => (sideAndKey(key)[0] ? oneSidedEdits : { [key]: changes[key] });
    const wanted = Object.keys(changes).filter((tuned) =>
      Object.entries(editsFor(tuned)).some(([key, value]) => !isEqual(draft.value(key), value)),
    );
    const stale = wanted.filter((key) => !isEqual(originOf(draft, key), origins[key]));
    // The changes for one side are made together, or not at all.
    const edited = wanted.filter((key) =>
      stale.some((other) => other === key || (sideAndKey(other)[0] && sideAndKey(key)[0])),
    );
    const edits = wanted.filter((key) => !edited.includes(key)).map(editsFor);
    draft.edit((contents) => {
      for (const [key, value] of edits.flatMap(Object.entries)) setValue(contents, key, value);
    });
    const names = edited.map((key) => describeTuned(draft, key)).join(", ");
    if (names)
      toast(`Left as it is, because you have edited it since tuning began: ${names}.`, "error");
    else toast("Your pack has the tuned values. Undo takes them back.");
  };
  const lines = Object.entries(changes).map(([key, value]) =>
    html(
      "li",
      {},
      `${describeTuned(draft, key)}: ${valueText(draft.value(sideAndKey(key)[1]))} → `,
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
export function resultsView(job, finding, origins, draft, play) {
  const { verdict, caption, scores, cautions, samples, changes, reports } = finding;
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
    Object.keys(changes).length > 0 && tunedValues(finding, origins, draft),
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

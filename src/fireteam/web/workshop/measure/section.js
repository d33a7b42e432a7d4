/** Measuring a draft: the questions that can be asked, and the job that is answering one. */

import { request, sleep } from "../../lib/api.js";
import { announce } from "../../ui/dialogs.js";
import { button, classes, div, html, selectField } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { afterRedraw, redraw } from "../../ui/redraw.js";
import { labelFromName } from "../pack/keys.js";
import { originOf, resultsView } from "./results.js";
import { TuningForm } from "./tuning-form.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { Origins } from "./results.js"
 * @import { TuningRequest } from "./tuning-form.js"
 * @import { JobStatus, NewJob } from "messages/server"
 */

const POLL_MS = 400;
const CHECKS = [
  ["stronger", "A stronger bot"],
  ["none", "No check"],
];
const GAME_COUNTS = [
  ["", "Automatic"],
  ["40", "40: a glance"],
  ["200", "200: to within 7 points"],
  ["1100", "1,100: to within 3 points"],
  ["10000", "10,000: to within 1 point"],
];

const scrollToJob = () =>
  afterRedraw(() => document.querySelector(".job > *")?.scrollIntoView({ block: "nearest" }));

export class MeasureSection {
  /** @type {Record<string, string>} What the person last chose for each setting. */
  #chosen = { games: "", first: "veteran", second: "veteran", map: "", mission: "" };
  /** @type {Partial<JobStatus> | null} The latest news of the job. */
  #job = null;
  /** @type {{job: string, text: string, origins?: Origins}} The job's id, and the pack that it was given. */
  #started = history.state;
  #draft;
  #bots;
  #play;
  #tuning;

  /** @param {Draft} draft @param {string[][]} bots @param {() => unknown} play */
  constructor(draft, bots, play) {
    this.#draft = draft;
    this.#bots = bots;
    this.#play = play;
    this.#tuning = new TuningForm(draft, (asked) => this.#start("tune", asked));
    // The job is kept with the page's history, so that it is still there after a replay.
    if (this.#started?.job) void this.#follow(this.#started.job);
  }

  /** Each setting's label, its options, and the chosen one if the pack still has it. */
  get #settings() {
    const draft = this.#draft;
    const places = ["map", "mission"].filter((name) => draft.namesIn(`${name}s`).length > 1);
    return [
      { name: "games", label: "Games", options: GAME_COUNTS },
      ...["first", "second"].map((name, at) => ({
        name,
        label: `Bot for ${labelFromName(draft.game.sides[at])}`,
        options: this.#bots,
      })),
      { name: "check", label: "Check the verdict with", options: CHECKS },
      ...places.map((name) => ({
        name,
        label: labelFromName(name),
        options: [["", "The pack's first"], ...draft.namesIn(`${name}s`)],
      })),
    ].map(({ name, label, options }) => {
      const [value] = options.find(([id]) => id === this.#chosen[name]) ?? options[0];
      return { name, label, options, value };
    });
  }

  view() {
    const { base, changes, now } = this.#draft;
    const isChanged = changes.length > 0;
    /** @type {(kind: NewJob["kind"], label: string, isMain: boolean) => VNode} */
    const ask = (kind, label, isMain) =>
      button([isMain && icon("ruler"), label], () => this.#start(kind), {
        key: kind,
        class: isMain ? "primary" : "",
      });
    const compare = !!base && ask("compare", `Compare with ${base.name}`, isChanged);
    const measure = ask("measure", "Measure its balance", !isChanged);
    const settings = this.#settings.map(({ name, label, options, value }) =>
      selectField(label, options, value, (id) => (this.#chosen[name] = id)),
    );
    const questions = div(
      "sheet stack",
      html("h2", {}, "Measure"),
      html(
        "p",
        { class: "muted" },
        "Bots play your pack many times. A side's score is its share of the wins; a draw counts half. ",
        "A verdict takes about a minute.",
      ),
      div("fields", settings),
      div("row", isChanged ? [compare, measure] : [measure, compare]),
      this.#tuning.view(),
    );
    const isStale = !!this.#job?.finding && this.#started.text !== now.text;
    return div(
      "stack",
      questions,
      isStale && html("p", { class: "notice" }, "The pack has changed since this was measured."),
      div("stack job", this.#job && this.#jobView(this.#job)),
    );
  }

  /** @param {Partial<JobStatus>} job */
  #jobView(job) {
    const { status, played, total, finding } = job;
    const { job: id, origins = {} } = this.#started;
    if (finding) return resultsView(id, finding, origins, this.#draft, this.#play);
    if (status !== "running")
      return html(
        "p",
        { class: classes("notice", status === "failed" && "error") },
        verdictOf(job),
      );
    const count = played
      ? `${played.toLocaleString()} of ${total?.toLocaleString()} games played`
      : "Starting the bots…";
    const cancel = button("Cancel", () => withErrorToast(() => this.#cancel()));
    return div(
      "sheet stack",
      div("row spread", html("span", {}, count), cancel),
      html("progress", { "aria-label": "Games played", value: played || null, max: total }),
    );
  }

  /** @type {(kind: NewJob["kind"], tuning?: TuningRequest) => Promise<void>} */
  async #start(kind, tuning = {}) {
    const draft = this.#draft;
    if (!(await draft.isPlayable("measured"))) return;
    const { games, check, first, second, map, mission } = Object.fromEntries(
      this.#settings.map(({ name, value }) => [name, value]),
    );
    const where = { map: map || null, mission: mission || null };
    /** @type {NewJob} */
    const body = {
      ...draft.source,
      kind,
      games: games ? Number(games) : null,
      check: check !== "none",
      bots: [first, second],
      ...where,
      ...tuning,
    };
    const origins = Object.fromEntries(
      Object.keys(tuning.vary ?? {}).map((key) => [key, originOf(draft, key)]),
    );
    await this.#cancel().catch(() => {});
    const job = await withErrorToast(() => request("POST", "/api/workshop/jobs", { body }));
    if (!job) return;
    this.#started = { job: job.id, text: body.text, origins };
    history.replaceState(this.#started, "");
    void this.#follow(job.id);
    scrollToJob();
  }

  async #cancel() {
    if (this.#job?.status === "running")
      await request("DELETE", `/api/workshop/jobs/${this.#started.job}`);
  }

  /** @param {string} id Poll until it ends, another job starts, or the page goes elsewhere. */
  async #follow(id) {
    this.#job = { status: "running" };
    while (true) {
      /** @type {JobStatus} */
      const job = await request("GET", `/api/workshop/jobs/${id}`).catch((error) => ({
        status: "failed",
        trouble: error.message,
      }));
      if (history.state?.job !== id) return;
      this.#job = job;
      if (job.status !== "running") break;
      redraw();
      await sleep(POLL_MS);
    }
    announce(verdictOf(this.#job));
    scrollToJob();
  }
}

/** @type {(job: Partial<JobStatus>) => string} */
const verdictOf = ({ status, trouble, finding }) =>
  finding?.verdict ?? (status === "cancelled" ? "Cancelled." : `${trouble}`);

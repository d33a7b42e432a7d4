/** Measuring a draft: the questions that can be asked, and the job that is answering one. */

import { attempt, request } from "../kit/api.js";
import { announce } from "../kit/dialogs.js";
import { button, field, fill, html, select, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { namesIn } from "./files.js";
import { findingView, originOf } from "./findings.js";
import { changesIn } from "./marks.js";
import { titled } from "./tables.js";
import { Tuner } from "./tuner.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {"measure" | "compare" | "tune"} Kind
 * @typedef {{id: string, status: string, played: number, total: number, trouble: string | null,
 *   finding: import("./findings.js").Finding | null}} Job
 */

const POLL_MS = 400;
/** @type {[string, string][]} */
const GAMES = [
  ["40", "40: a glance"],
  ["200", "200: to within 7 points"],
  ["1100", "1,100: to within 3 points"],
  ["10000", "10,000: to within 1 point"],
];

export class Lab {
  /** @type {Record<string, string>} What the settings' controls show. */
  #chosen = { games: "200", first: "veteran", second: "veteran", map: "", mission: "" };
  #answer = html("div", { class: "stack answer" });
  #stale = html(
    "p",
    { class: "notice", hidden: true },
    "The pack has changed since this was measured.",
  );
  #draft;
  #bots;
  #play;
  #tuner;

  /**
   * @param {Draft} draft
   * @param {string[]} bots
   * @param {() => unknown} play
   */
  constructor(draft, bots, play) {
    this.#draft = draft;
    this.#bots = bots;
    this.#play = play;
    this.#tuner = new Tuner(draft, (asked) => this.#start("tune", asked));
    // The job is kept with the page's history, so that it is still there after a replay.
    if (history.state?.job) void this.#follow(history.state.job);
  }

  /** @returns {import("./collections.js").View} */
  view() {
    const { base } = this.#draft;
    const isChanged = changesIn(this.#draft).length > 0;
    /** @type {(kind: Kind, label: string, isMain: boolean) => HTMLElement} */
    const ask = (kind, label, isMain) =>
      button([isMain && icon("ruler"), label], () => this.#start(kind), {
        class: isMain ? "primary" : "",
      });
    const compare = !!base && ask("compare", `Compare with ${base.name}`, isChanged);
    const measure = ask("measure", "Measure its balance", !isChanged);
    const questions = html(
      "div",
      { class: "sheet stack" },
      html("h2", {}, "Measure"),
      html(
        "p",
        { class: "muted" },
        "Bots play your pack many times. A side's score is its share of the wins; a draw counts half. ",
        "Stalled games are not scored.",
      ),
      html("div", { class: "fields" }, this.#settings()),
      html("div", { class: "row" }, isChanged ? [compare, measure] : [measure, compare]),
      this.#tuner.view(),
    );
    return {
      element: html("div", { class: "stack" }, questions, this.#stale, this.#answer),
      update: () => this.#markIfStale(),
    };
  }

  #settings() {
    const draft = this.#draft;
    /** @type {(name: string, label: string, options: [string, string][]) => HTMLElement} */
    const choice = (name, label, options) => {
      if (!options.some(([id]) => id === this.#chosen[name])) this.#chosen[name] = options[0][0];
      const choose = (/** @type {string} */ id) => {
        this.#chosen[name] = id;
      };
      return field(label, select(options, this.#chosen[name], choose));
    };
    /** @type {[string, string][]} */
    const bots = this.#bots.map((bot) => [bot, titled(bot)]);
    const places = ["map", "mission"].filter((name) => namesIn(draft, `${name}s`).length > 1);
    for (const name of ["map", "mission"]) if (!places.includes(name)) this.#chosen[name] = "";
    return [
      choice("games", "Games", GAMES),
      ...["first", "second"].map((name, at) =>
        choice(name, `Bot for ${draft.game.sides[at]}`, bots),
      ),
      ...places.map((name) =>
        choice(name, titled(name), [["", "The pack's first"], ...namesIn(draft, `${name}s`)]),
      ),
    ];
  }

  #markIfStale() {
    const isMeasured = !!this.#answer.querySelector(".finding");
    this.#stale.hidden = !isMeasured || history.state?.text === this.#draft.now.text;
  }

  /** @type {(kind: Kind, more?: {vary?: object}) => Promise<void>} */
  async #start(kind, more = {}) {
    if (!(await this.#draft.isPlayable("measured"))) return;
    const { games, first, second, map, mission } = this.#chosen;
    const where = { map: map || null, mission: mission || null };
    const body = {
      ...this.#draft.source,
      kind,
      games: Number(games),
      bots: [first, second],
      ...where,
      ...more,
    };
    const origins = Object.fromEntries(
      Object.keys(more.vary ?? {}).map((key) => [key, originOf(this.#draft, key)]),
    );
    await this.#cancel(history.state?.job).catch(() => {});
    const job = await attempt(() => request("POST", "/api/workshop/jobs", { body }));
    if (!job) return;
    history.replaceState({ job: job.id, text: body.text, origins }, "");
    void this.#follow(job.id);
    this.#answer.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} [id] */
  async #cancel(id) {
    if (id && this.#answer.querySelector("progress"))
      await request("DELETE", `/api/workshop/jobs/${id}`);
  }

  /** @param {string} id */
  async #follow(id) {
    const bar = html("progress", { "aria-label": "Games played" });
    const count = html("span", {}, "Starting the bots…");
    const cancel = button("Cancel", () => attempt(() => this.#cancel(id)));
    fill(
      this.#answer,
      html(
        "div",
        { class: "sheet stack" },
        html("div", { class: "row spread" }, count, cancel),
        bar,
      ),
    );
    this.#markIfStale();
    while (history.state?.job === id) {
      /** @type {Job} */
      const job = await request("GET", `/api/workshop/jobs/${id}`).catch((error) => ({
        status: "failed",
        trouble: error.message,
      }));
      if (history.state?.job !== id) return;
      if (job.status !== "running") return this.#conclude(job);
      if (job.played) {
        set(bar, { value: job.played, max: job.total });
        count.textContent = `${job.played.toLocaleString()} of ${job.total.toLocaleString()} games played`;
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** @param {Job} job */
  #conclude({ id, status, trouble, finding }) {
    const tone = status === "failed" ? "notice error" : "notice";
    const words = finding?.verdict ?? (status === "cancelled" ? "Cancelled." : `${trouble}`);
    fill(
      this.#answer,
      finding
        ? findingView(id, finding, history.state.origins ?? {}, this.#draft, this.#play)
        : html("p", { class: tone }, words),
    );
    announce(words);
    this.#markIfStale();
    this.#answer.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
}

/** The coach's review of a finished game: the win chance over time, and the costliest decisions. */

import { attempt, request } from "../kit/api.js";
import { button, byId, fill, html, set, svg } from "../kit/dom.js";
import { sideMark } from "./screen.js";

/**
 * @typedef {import("../types/server.js").Review} Review
 * @typedef {import("../types/server.js").Mistake} Mistake
 */

const CHART = { width: 320, height: 110 };
const POLL_MS = 500;

/** @param {number} chance */
const percent = (chance) => `${Math.round(100 * chance)}%`;

export class ReviewPanel {
  #panel = html("div", { class: "review stack", tabindex: 0, role: "group" });
  #cursor = svg("path", { class: "cursor" });
  #reading = html("small");
  /** @type {Review | undefined} */
  #review;
  #played = 0;
  #replay;

  /** @param {import("./replay.js").Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    if (!replay.welcome.update.state.winner) return;
    replay.screen.tabs.add("Review", this.#panel);
    this.#offer();
    if (location.hash === "#review") void this.#fetch();
  }

  /** @param {number} played How many steps the replay has reached. */
  mark(played) {
    this.#played = played;
    if (!this.#review) return;
    const { chances, sides } = this.#review;
    const { names } = this.#replay.welcome;
    set(this.#cursor, { d: `M${this.#across(played)} 0V${CHART.height}` });
    const chance = chances[played];
    fill(
      this.#reading,
      `Win chance here: ${names[sides[0]]} ${percent(chance)}, `,
      `${names[sides[1]]} ${percent(1 - chance)}`,
    );
  }

  #offer() {
    fill(
      this.#panel,
      html("p", {}, "The coach can chart this game and find the decisions that cost most."),
      button("Review this game", () => this.#fetch(), { class: "primary" }),
    );
  }

  async #fetch() {
    const bar = html("progress", { max: 1, "aria-label": "Review" });
    fill(this.#panel, html("p", { class: "thinking" }, "The coach is going through the game"), bar);
    this.#replay.screen.tabs.open("Review");
    byId("side").classList.add("reviewing");
    while (!this.#review) {
      /** @type {import("../types/server.js").Reviewing | undefined} */
      const reply = await attempt(() => this.#ask("review"));
      if (!reply) return this.#offer();
      bar.value = reply.progress;
      if (reply.review) this.#show(reply.review);
      else await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  /** @type {(route: string, body?: object) => Promise<any>} */
  #ask(route, body) {
    return request("POST", `/api/games/${this.#replay.welcome.id}/${route}`, { body });
  }

  /** @param {Review} review */
  #show(review) {
    this.#review = review;
    const { mistakes, luck, summary } = review;
    fill(
      this.#panel,
      html("div", {}, this.#chart(review), this.#reading),
      summary.map((sentence) => html("p", {}, sentence)),
      mistakes.length > 0 && html("h2", {}, "The costliest decisions"),
      mistakes.map((mistake) => this.#mistake(mistake)),
      !!luck?.swings.length && html("h2", {}, "The rolls that mattered"),
      luck?.swings.map(({ at, text }) =>
        html(
          "div",
          { class: "moment" },
          html("p", {}, text),
          button("Go there", () => this.#replay.visit(at), { class: "small" }),
        ),
      ),
    );
    this.mark(this.#played);
  }

  /** @param {number} played */
  #across(played) {
    return (CHART.width * played) / Math.max(1, (this.#review?.chances.length ?? 0) - 1);
  }

  /** @param {Review} review */
  #chart({ chances, sides, mistakes }) {
    const { width, height } = CHART;
    const { names } = this.#replay.welcome;
    /** @param {number} played */
    const point = (played) => [this.#across(played), height * (1 - chances[played])];
    const curve = `M${chances.map((_, played) => point(played)).join("L")}`;
    /** @param {MouseEvent} event */
    const onclick = ({ clientX }) => {
      const box = chart.getBoundingClientRect();
      this.#replay.visit(Math.round(((clientX - box.left) / box.width) * (chances.length - 1)));
    };
    const [first, last] = [percent(chances[0]), percent(chances[chances.length - 1])];
    const label = `The win chance of ${names[sides[0]]}, from ${first} to ${last}`;
    const chart = svg(
      "svg",
      {
        class: "chart",
        viewBox: `0 0 ${width} ${height}`,
        role: "img",
        "aria-label": label,
        onclick,
      },
      svg("rect", { width, height, "data-side": sides[1] }),
      svg("path", { d: `${curve}V${height}H0z`, "data-side": sides[0] }),
      svg("path", { class: "even", d: `M0 ${height / 2}H${width}` }),
      svg("path", { class: "curve", d: curve }),
      mistakes.map(({ at }) => svg("circle", { cx: point(at)[0], cy: point(at)[1], r: 4 })),
      svg("text", { x: 5, y: 14 }, names[sides[1]]),
      svg("text", { x: 5, y: height - 6 }, names[sides[0]]),
      this.#cursor,
    );
    return chart;
  }

  /** @param {Mistake} mistake */
  #mistake(mistake) {
    const { at, side, turn, cost, text } = mistake;
    const name = this.#replay.welcome.names[side];
    return html(
      "div",
      { class: "moment" },
      html("h3", {}, sideMark(side), ` ${name}, turn ${turn}: −${percent(cost)}`),
      html("p", {}, text),
      html(
        "div",
        { class: "row" },
        button("As played", () => this.#replay.visit(at), { class: "small" }),
        button("The better line", () => this.#showLine(mistake), { class: "small" }),
      ),
    );
  }

  /** @param {Mistake} mistake */
  async #showLine({ at, better }) {
    const steps = better.map(({ step }) => step);
    const line = await attempt(() => this.#ask("line", { played: at, steps }));
    if (!line) return;
    this.#replay.visit(at, line.slice(1));
    this.#replay.screen.guide([
      html("h2", {}, "A better line"),
      html(
        "ol",
        {},
        better.map(({ reason }) => html("li", {}, reason)),
      ),
      html(
        "div",
        { class: "row" },
        button("Play it through", () => this.#replay.toggle(), { class: "small primary" }),
        button("Back to the game", () => this.#replay.visit(at), { class: "small" }),
      ),
    ]);
  }
}

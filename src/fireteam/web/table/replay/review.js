/** The coach's review of a finished game: the win chance over time, and the costliest decisions. */

import { request, sleep } from "../../lib/api.js";
import { percent } from "../../lib/percent.js";
import { sideMark } from "../../ui/cards.js";
import { button, div, html, svg } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { memoized, redraw } from "../../ui/redraw.js";
import { adviceList } from "../advice.js";
import { paragraphs } from "../layout.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Playback } from "./playback.js"
 * @import { Mistake, Review, ReviewStatus } from "messages/server"
 */

const CHART = { width: 320, height: 110 };
const POLL_MS = 500;

/** @param {Playback} playback */
export function betterLineGuide(playback) {
  const { branch } = playback;
  if (!branch) return null;
  return [
    html("h2", {}, "A better line"),
    div(
      "row",
      button("Play it through", () => playback.togglePlaying(), { class: "small primary" }),
      button("Back to the game", () => playback.visit(branch.played), { class: "small" }),
    ),
    adviceList(branch.advice),
  ];
}

export class ReviewPanel {
  wasRequested = false;
  /** @type {Partial<ReviewStatus> | undefined} The latest reply; undefined if none is awaited. */
  #reply;
  #playback;

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
  }

  async fetch() {
    [this.wasRequested, this.#reply] = [true, {}];
    this.#playback.screen.tabs.open("Review");
    while (this.#reply && !this.#reply.review) {
      this.#reply = await withErrorToast(() => this.#post("review"));
      redraw();
      await sleep(POLL_MS);
    }
  }

  /** @type {(route: string, body?: object) => Promise<any>} */
  #post(route, body) {
    return request("POST", `/api/games/${this.#playback.welcome.id}/${route}`, { body });
  }

  view() {
    return html("div", { class: "review stack", tabindex: 0, role: "group" }, this.#content());
  }

  #content() {
    if (!this.#reply)
      return [
        html("p", {}, "The coach can chart this game and find the decisions that cost most."),
        button("Review this game", () => this.fetch(), { class: "primary" }),
      ];
    const { review, progress } = this.#reply;
    if (review) return this.#report(review, this.#playback.realSteps);
    return [
      html("p", { class: "thinking" }, "The coach is going through the game"),
      html("progress", { max: 1, value: progress, "aria-label": "Review" }),
    ];
  }

  #report = memoized((/** @type {Review} */ review, /** @type {number} */ played) => {
    const { mistakes, luck, summary, chances, sides } = review;
    const [first, second] = sides.map((side) => this.#playback.welcome.names[side]);
    const share = Math.round(100 * chances[played]);
    const here = `${first} ${share}%, ${second} ${100 - share}%`;
    return [
      html("div", {}, this.#chart(review, played), html("small", {}, `Win chance here: ${here}`)),
      paragraphs(summary),
      mistakes.length > 0 && html("h2", {}, "The costliest decisions"),
      mistakes.map((mistake) => this.#mistake(mistake)),
      !!luck?.swings.length && html("h2", {}, "The rolls that mattered"),
      luck?.swings.map(({ at, title, text }) =>
        div(
          "review-item",
          html("h3", {}, title),
          html("p", {}, text),
          button("Go there", () => this.#show(at), { class: "small" }),
        ),
      ),
    ];
  });

  /** @type {(review: Review, current: number) => VNode} */
  #chart({ chances, sides, mistakes }, current) {
    const { width, height } = CHART;
    const { names } = this.#playback.welcome;
    /** @param {number} played */
    const point = (played) => [
      (width * played) / Math.max(1, chances.length - 1),
      height * (1 - chances[played]),
    ];
    const curve = `M${chances.map((_, played) => point(played)).join("L")}`;
    /** @param {MouseEvent & {currentTarget: Element}} event */
    const onclick = ({ clientX, currentTarget }) => {
      const box = currentTarget.getBoundingClientRect();
      this.#playback.visit(Math.round(((clientX - box.left) / box.width) * (chances.length - 1)));
    };
    const [first, last] = [percent(chances[0]), percent(chances[chances.length - 1])];
    const label = `The win chance of ${names[sides[0]]}, from ${first} to ${last}`;
    return svg(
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
      svg("path", { class: "cursor", d: `M${point(current)[0]} 0V${height}` }),
    );
  }

  /** @param {Mistake} mistake */
  #mistake(mistake) {
    const { at, side, title, chance_played, chance_better } = mistake;
    /** @type {(label: string, text: string) => VNode} */
    const part = (label, text) => html("p", {}, html("b", {}, label), ` ${text}`);
    return div(
      "review-item",
      html("h3", {}, sideMark(side), ` ${title}`),
      html("p", {}, `Win chance ${percent(chance_played)} instead of ${percent(chance_better)}.`),
      part("Played:", mistake.what_was_played),
      part("Allowed:", mistake.allowed),
      part("Better:", mistake.better_plan),
      part("Gains:", mistake.gains),
      div(
        "row",
        button("As played", () => this.#show(at), { class: "small" }),
        button("The better line", () => this.#showLine(mistake), { class: "small" }),
      ),
    );
  }

  /** On a phone, the board is above the review. @type {Playback["visit"]} */
  #show(played, line) {
    this.#playback.visit(played, line);
    scrollTo({ top: 0 });
  }

  /** @param {Mistake} mistake */
  async #showLine({ at, better }) {
    const steps = better.map(({ step }) => step);
    const line = await withErrorToast(() => this.#post("line", { played: at, steps }));
    if (line) this.#show(at, { frames: line.slice(1), advice: better });
  }
}

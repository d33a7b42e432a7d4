/** What a review draws on the board: both plans at a mistake, and then the rest of the one followed. */

import { GAMES } from "../../games.js";
import { button, div } from "../../ui/elements.js";
import { PAGE_GAME } from "../../ui/rule-links.js";
import { LABELS, planArrows, sampleArrow } from "./arrows.js";
import { differences, mainStrokes, strokesOf } from "./strokes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { GameReview } from "./review.js"
 * @import { Plans, Stroke } from "./strokes.js"
 * @import { Frame } from "../screen.js"
 */

const { createSketcher } = await GAMES[PAGE_GAME].loadSketcher();

/** The ground shown round the arrows, in radii of a piece. */
const MARGIN = 3;
/** About how much of a small board's width its buttons cover, on the right. */
const TOOLS_SHARE = 0.18;

export class ReviewSketch {
  /** @type {Plans} */
  #plans = { played: [], better: [] };
  /** @type {Stroke[]} The others are drawn faintly. */
  #bold = [];
  #isComparing = false;
  /** @type {keyof Plans | null} The plan that the key has been pressed to show by itself. */
  #only = null;
  #review;
  #sketcher;

  /** @param {GameReview} review */
  constructor(review) {
    this.#review = review;
    this.#sketcher = createSketcher(review.playback.welcome.scene);
  }

  /** Work out the arrows of the position that is shown, and bring them into view. */
  update() {
    const { playback, currentMistake: mistake } = this.#review;
    const { frames, index, branch, screen } = playback;
    const { radius } = this.#sketcher;
    this.#plans = { played: [], better: [] };
    this.#only = null;
    this.#isComparing = !!mistake && !branch && index === playback.indexAfter(mistake.at);
    if (!mistake) return;
    /** @param {Frame[]} following */
    const strokes = (following) =>
      strokesOf(this.#sketcher, mistake.side, [frames[index], ...following]);
    if (branch) this.#plans.better = strokes(frames.slice(index + 1));
    else this.#plans.played = strokes(frames.slice(index + 1, playback.endOf(mistake) + 1));
    const line = this.#isComparing && this.#review.betterLines.get(mistake);
    if (line) this.#plans = differences({ ...this.#plans, better: strokes(line) }, radius);
    const all = [...this.#plans.better, ...this.#plans.played];
    this.#bold = this.#isComparing
      ? mainStrokes(this.#plans, mistake.gains, screen.names)
      : all.slice(0, 1);
    this.#bringIntoView(this.#bold.flatMap(({ points }) => points));
  }

  /** @param {Point[]} points */
  #bringIntoView(points) {
    const { viewport } = this.#review.playback.screen;
    const { radius } = this.#sketcher;
    if (!viewport || !points.length) return;
    const framing = { margin: MARGIN * radius };
    if (!this.#isComparing || !viewport.isCompact) return viewport.reveal(points, framing);
    // A small board closes in on the arrows, but keeps some ground round a short one.
    const around = [-1, 1].map((way) => ({ ...points[0], y: points[0].y + way * framing.margin }));
    const xs = points.map(({ x }) => x);
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const underTools = { ...points[0], x: right + TOOLS_SHARE * (right - left) };
    viewport.frame([...points, ...around, underTools], framing);
  }

  arrows() {
    const { viewport, isAnimating } = this.#review.playback.screen;
    if (!viewport || isAnimating) return null;
    const only = this.#only;
    const plans = only ? { played: [], better: [], [only]: this.#plans[only] } : this.#plans;
    if (!plans.played.length && !plans.better.length) return null;
    const scale = { radius: this.#sketcher.radius, pixel: viewport.pixel };
    return planArrows(plans, scale, (stroke) => !only && !this.#bold.includes(stroke));
  }

  /** Says which arrows are which, where both kinds are drawn. */
  key() {
    const { betterLines, currentMistake } = this.#review;
    const hasLine = !!currentMistake && betterLines.has(currentMistake);
    /** @param {keyof Plans} plan */
    const entry = (plan) => {
      const toggle = () => {
        this.#only = this.#only === plan ? null : plan;
      };
      return button([sampleArrow(plan), LABELS[plan]], toggle, {
        class: "small",
        disabled: plan === "better" && !hasLine,
        title: "Show only these arrows",
        "aria-pressed": String(this.#only === plan),
      });
    };
    return this.#isComparing && div("plan-key", entry("played"), entry("better"));
  }
}

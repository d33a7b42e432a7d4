/** The step that is being pointed at or awaits confirming, and the engine's preview of it. */

import { latestOnly } from "../../ui/latest-only.js";
import { describe } from "./preview-text.js";

/**
 * @import { Context } from "./preview-text.js"
 * @import { BoardState } from "./state.js"
 * @import { Preview, Query } from "messages/arena"
 */

/**
 * @typedef {Extract<Preview, {kind: "move" | "advance" | "attack" | "support" | "plain"}>} StepPreview
 *
 * @typedef {"hover" | "aim" | "pin" | "play"} Intent What to do with a preview. A hover follows the
 *   pointer, and the others await confirming: `aim` only if the step is legal. With `play`, a step
 *   that costs and forfeits nothing is played at once.
 *
 * @typedef {{query: Query, intent: Intent, context: Context}} Request
 * @typedef {{preview: StepPreview, context: Context}} Played
 */

/** @param {Preview} preview @returns {preview is StepPreview} */
const isAboutAStep = (preview) =>
  ["move", "advance", "attack", "support", "plain"].includes(preview.kind);

/** @type {(state: BoardState, played: Played | null) => string[]} The units of an advance that still stand where they did. */
export function leftBehind(state, played) {
  if (played?.preview.kind !== "advance") return [];
  const unmoved = played.preview.moves.filter(
    ({ unit, path }) => `${state.placeOf(unit)}` === `${path[0]}`,
  );
  return unmoved.map(({ unit }) => unit);
}

export class Plan {
  /** @type {StepPreview | null} */
  preview = null;
  /** Whether it awaits confirming, rather than following the mouse. */
  isPinned = false;
  /** Whether `preview` has been played or is being replaced, and so cannot be confirmed. */
  #isOutdated = false;
  /** @type {Context} */
  #context = {};
  /** @type {Request | null} */
  #latest = null;
  #state;
  #onPreview;
  #previews;

  /** @param {BoardState} state @param {(preview: StepPreview) => void} onPreview */
  constructor(state, onPreview) {
    this.#state = state;
    this.#onPreview = onPreview;
    this.#previews = latestOnly(
      (/** @type {Request} */ { query }) => state.preview(query),
      (answer, request) => this.#use(answer, request),
    );
  }

  /** Those that confirming would play: none if it is refused. */
  get #steps() {
    const { preview } = this;
    if (preview?.kind === "advance") return preview.moves.map(({ step }) => step);
    const step = preview?.kind === "attack" ? preview.manners[0] : preview;
    return !step || ("refusal" in step && step.refusal) ? [] : [step.step];
  }

  get canConfirm() {
    return this.isPinned && !this.#isOutdated && this.#steps.length > 0;
  }

  /** Not while a click is on its way to being played. */
  get canCancel() {
    return this.canConfirm || (this.isPinned && this.#latest?.intent !== "play");
  }

  /** Whether a step awaits confirming, or will once its preview arrives. */
  get isPending() {
    return this.canConfirm || (this.canCancel && this.#isOutdated);
  }

  get proposal() {
    return this.preview && describe(this.#state, this.preview, this.#context);
  }

  /** @type {(query: Query, intent: Intent, context?: Context) => void} */
  ask(query, intent, context = {}) {
    // Pinned from now, not from the answer: the next hover must not overtake this request.
    if (intent !== "hover") this.isPinned = this.#isOutdated = true;
    this.#latest = { query, intent, context };
    void this.#previews.ask(this.#latest);
  }

  clear() {
    this.#previews.cancel();
    this.preview = null;
    this.isPinned = this.#isOutdated = false;
  }

  confirm() {
    const [state, steps, { preview }] = [this.#state, this.#steps, this];
    if (!this.canConfirm || !preview) return;
    this.#isOutdated = true;
    state.lastActor = "unit" in preview ? state.unit(preview.unit) : null;
    state.lastPlayed = { preview, context: this.#context };
    void (preview.kind === "advance" ? state.host.playAll(steps) : state.host.play(steps[0]));
  }

  /** @type {(answer: Preview, request: Request) => void} */
  #use(answer, request) {
    if (this.isPinned && request !== this.#latest) return;
    if (!isAboutAStep(answer)) return;
    [this.preview, this.#isOutdated, this.#context] = [answer, false, request.context];
    const isFree = !this.proposal?.isCostly;
    if (!this.#steps.length && request.intent !== "pin") this.isPinned = false;
    else if (request.intent === "play" && isFree) return this.confirm();
    this.#onPreview(answer);
  }
}

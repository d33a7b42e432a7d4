/** From the engine's menu and the player's pointing to one step. */

import { playSound } from "../../sound/sounds.js";
import { latestOnly } from "../../ui/latest-only.js";
import { redraw } from "../../ui/redraw.js";

/**
 * @import { Host } from "../interface.js"
 * @import { Intent, Menu, Option, StepOutcome, Preview, Query, Scene, View } from "messages/strike-teams"
 */

/**
 * @typedef {Host<Scene, Query, Preview>} StrikeHost
 * @typedef {"hover" | "pin" | "play"} PreviewUse Whether a preview goes when the pointer does,
 *   waits to be confirmed, or is played at once unless it carries a warning.
 */

/** @type {Menu} */
export const NO_MENU = {
  kind: "menu",
  line: "",
  details: [],
  figure: null,
  figures: [],
  options: [],
  intent: null,
  marks: [],
  danger: {},
  dial: 0,
};

/** @param {Intent} intent */
const keyOf = ({ verb, figure, card }) => `${verb} ${figure} ${card}`;

/** @type {(view: View, square: string | null) => string | undefined} */
export const figureOn = ({ figures }, square) =>
  Object.keys(figures).find((id) => figures[id].square === square);

export class Controls {
  /** @type {View} Set by `setPosition`, which comes before anything else. */
  view = /** @type {any} */ (null);
  menu = NO_MENU;
  /** @type {Intent | null} The action picked, if the player has not left it to the square. */
  intent = null;
  /** How many Command Points to spend before any AP. */
  cp = 0;
  /** @type {Query | null} The preview that waits to be confirmed. */
  pinned = null;
  /** @type {StepOutcome | null} */
  outcome = null;
  /** @type {{figure: string, path: string[]} | null} What is known of a move before the engine answers. */
  ghost = null;
  /** @type {Intent | null} A card's destination, which waits to be confirmed before its target is chosen. */
  pinnedDestination = null;
  /** @type {string[]} */
  #seats = [];
  /** The player's own choice. Without one, the engine chooses. */
  #figure = "";
  /** @type {string | null} */
  #pointed = null;
  /** Counts positions, so that pointing that waited for a menu is not applied to a later one. */
  #position = 0;
  #menuLoaded = Promise.resolve();
  #host;
  #onChoice;
  #menus;
  #outcomes;

  /** @param {StrikeHost} host @param {() => void} onChoice Called when a menu or a hint has come. */
  constructor(host, onChoice) {
    this.#host = host;
    this.#onChoice = onChoice;
    this.#menus = latestOnly(host.preview, (menu) => menu.kind === "menu" && this.#onMenu(menu));
    this.#outcomes = latestOnly(
      (/** @type {{query: Query, use: PreviewUse}} */ { query }) => host.preview(query),
      (outcome, { use }) => outcome.kind === "outcome" && this.#onOutcome(outcome, use),
    );
  }

  /** @type {(view: View, seats: string[]) => void} */
  setPosition(view, seats) {
    const hasActed = Object.values(view.figures).some(({ note }) => note === "acting");
    const hasTurnPassed = view.status.turn !== this.view?.status.turn;
    if (view !== this.view && (hasActed || hasTurnPassed)) this.#figure = "";
    this.#position += 1;
    this.#pointed = null;
    this.#menus.cancel();
    this.clearPreview();
    [this.view, this.#seats, this.menu, this.intent, this.cp] = [view, seats, NO_MENU, null, 0];
    if (seats.length) this.#loadMenu();
  }

  get chosenOption() {
    const { intent } = this;
    return this.menu.options.find((option) => intent && keyOf(option.intent) === keyOf(intent));
  }

  get marks() {
    return (this.chosenOption ?? this.menu).marks;
  }

  /** Whether to outline the ground that takes CP or a March: only once AP alone do not go far enough. */
  get showsDial() {
    const square = this.#pointed;
    const near = this.marks.filter(({ kind }) => kind === "ground");
    if (!near.length) return true;
    return !!square && !figureOn(this.view, square) && !near.some((at) => at.square === square);
  }

  /** @param {string | null} square The figure there, if she can be chosen. */
  selectableOn(square) {
    const id = figureOn(this.view, square);
    return id && !this.intent && this.menu.figures.includes(id) ? id : undefined;
  }

  /** @param {string} figure */
  selectFigure(figure) {
    [this.#figure, this.intent] = [figure, null];
    this.clearPreview();
    if (figure !== this.menu.figure) this.#loadMenu();
  }

  /** @param {string} figure Choose her or, if the player has already done so, activate her. */
  pressFigure(figure) {
    const activation = this.menu.options.find(({ intent }) => intent.verb === "activate");
    const isRepeat = figure === this.#figure && figure === this.menu.figure;
    if (activation && isRepeat) void this.pick(activation);
    else this.selectFigure(figure);
  }

  /** @type {(square: string | null, use: PreviewUse) => Promise<void>} */
  async pointAt(square, use) {
    if (!(await this.#isStillCurrent())) return;
    if (use === "hover" && (this.pinned || this.pinnedDestination)) return;
    this.#pointed = square;
    redraw();
    const other = this.selectableOn(square);
    if (other && use === "play") return this.pressFigure(other);
    this.clearPreview();
    const option = this.chosenOption;
    const intent = option?.intent ?? this.menu.intent;
    if (!square || other || !intent) return;
    const mark = this.marks.findLast((each) => each.square === square);
    // Crossing empty ground on the way to a target is no mistake.
    const isAiming = intent.verb !== "auto" && this.marks.every(({ path }) => path.length < 2);
    if (use === "hover" && isAiming && !mark && !figureOn(this.view, square)) return;
    if (mark?.path.length) this.ghost = { figure: intent.figure, path: mark.path };
    if (!(mark && option?.needs_target))
      return this.#ask({ kind: "point", intent, square, cp: this.cp }, use);
    if (use === "play") this.setIntent({ ...intent, destination: square });
    else if (use === "pin") this.pinnedDestination = { ...intent, destination: square };
  }

  /** @param {string | null} square Whether its preview has been shown, and waits to be confirmed. */
  awaitsConfirming(square) {
    return !!this.outcome && this.pinned?.kind === "point" && this.pinned.square === square;
  }

  /** @param {string} step */
  async suggest(step) {
    this.clearPreview();
    if (!(await this.#isStillCurrent())) return;
    this.intent = null;
    this.clearPreview();
    await this.#ask({ kind: "step", step }, "pin");
  }

  /** @param {Option} option Do what its button stands for. */
  async pick(option) {
    const { intent, step, warning, marks } = option;
    if (intent.verb === "wait") {
      const { square } = this.view.figures[intent.figure];
      this.setIntent(null);
      return this.#ask({ kind: "point", intent, square, cp: 0 }, "play");
    }
    if (step) {
      const needsPreview = (warning || intent.verb === "use") && this.outcome?.step !== step;
      return needsPreview ? this.suggest(step) : void (await this.#host.play(step));
    }
    const isRepeat = option === this.chosenOption;
    this.setIntent(isRepeat ? null : intent);
    if (!isRepeat && marks.length === 1) await this.pointAt(marks[0].square, "pin");
  }

  /** Play the previewed step. */
  confirm() {
    if (!this.outcome) return;
    const { activation, run, step } = this.outcome;
    const before = [activation, run].flatMap((each) => each ?? []);
    void (before.length ? this.#host.playAll([...before, step]) : this.#host.play(step));
  }

  /** @param {Intent | null} intent */
  setIntent(intent) {
    const changesMarks = intent?.destination || this.intent?.destination;
    this.intent = intent;
    this.pinned = this.pinnedDestination = null;
    if (changesMarks) this.#loadMenu();
    else this.clearPreview();
  }

  /** @param {number} cp */
  setPayment(cp) {
    const { pinned } = this;
    this.cp = cp;
    this.#loadMenu();
    this.clearPreview();
    if (pinned?.kind === "point") void this.#ask({ ...pinned, cp }, "pin");
  }

  /** Drop the preview or, if there is none, the picked action. */
  cancel() {
    if (!this.pinned && !this.pinnedDestination && this.intent) this.setIntent(null);
    this.clearPreview();
  }

  clearPreview() {
    this.#outcomes.cancel();
    this.pinned = this.outcome = this.ghost = this.pinnedDestination = null;
  }

  /** Wait for the menu. False if the player may not decide, or the position has been set again. */
  async #isStillCurrent() {
    const position = this.#position;
    await this.#menuLoaded;
    return position === this.#position && this.#seats.length > 0;
  }

  /** @type {(query: Query, use: PreviewUse) => Promise<void>} */
  #ask(query, use) {
    this.pinned = use === "hover" ? null : query;
    return this.#outcomes.ask({ query, use });
  }

  /** @type {(outcome: StepOutcome, use: PreviewUse) => void} */
  #onOutcome(outcome, use) {
    const { refusal, warning, is_offer, figure } = outcome;
    this.outcome = outcome;
    if (refusal) this.pinned = null;
    if (refusal && use === "play") playSound("refused");
    else if (use === "play" && !warning && !is_offer) {
      this.pinned = null;
      this.confirm();
    } else if (this.pinned?.kind === "step") {
      if (figure && figure !== this.menu.figure && this.menu.figures.includes(figure)) {
        this.#figure = figure;
        this.#loadMenu();
      } else this.#onChoice();
    }
  }

  #loadMenu() {
    const begun = this.intent?.destination ? this.intent : null;
    const [figure, seats] = [this.#figure, this.#seats];
    this.#menuLoaded = this.#menus.ask({ kind: "menu", figure, seats, begun, cp: this.cp });
  }

  /** @param {Menu} menu */
  #onMenu(menu) {
    this.menu = menu;
    if (!this.pinned) this.clearPreview();
    this.#onChoice();
  }
}

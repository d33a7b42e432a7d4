/** From the engine's menu and the player's pointing to one step. */

import { askToConfirm, toast } from "../../ui/dialogs.js";
import { latestOnly } from "../../ui/latest-only.js";
import { memoized, redraw } from "../../ui/redraw.js";
import { refusalText } from "../../ui/rule-links.js";

/**
 * @import { Host } from "../interface.js"
 * @import { Figures } from "./figures.js"
 * @import { Intent, MarkedSquare, Menu, Option, StepOutcome, Preview, Query, Scene, View } from "messages/strike-teams"
 */

/**
 * @typedef {Host<Scene, Query, Preview>} StrikeHost
 * @typedef {Map<string, {option: Option, mark: MarkedSquare}>} MarkedSquares By square, what pointing at it means.
 * @typedef {"hover" | "pin" | "play"} PreviewUse Whether a preview goes when the pointer does,
 *   waits to be confirmed, or is played at once.
 */

/** @type {Menu} */
export const NO_MENU = { kind: "menu", figure: null, figures: [], options: [], dial: 0 };

/** @param {Intent} intent */
const keyOf = ({ verb, figure, card }) => `${verb} ${figure} ${card}`;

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
  /** @type {MarkedSquares} Those of the last position that had any. */
  previousMarks = new Map();
  /** @type {string[]} */
  #seats = [];
  #figure = "";
  #menuLoaded = Promise.resolve();
  #host;
  #figures;
  #menus;
  #outcomes;

  /** @param {StrikeHost} host @param {Figures} figures */
  constructor(host, figures) {
    this.#host = host;
    this.#figures = figures;
    this.#menus = latestOnly(host.preview, (menu) => menu.kind === "menu" && this.#onMenu(menu));
    this.#outcomes = latestOnly(
      (/** @type {{query: Query, use: PreviewUse}} */ { query }) => host.preview(query),
      (outcome, { use }) => outcome.kind === "outcome" && this.#onOutcome(outcome, use),
    );
  }

  /** @type {(view: View, seats: string[]) => void} */
  setPosition(view, seats) {
    if (this.marks.size) this.previousMarks = this.marks;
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
    return this.#marks(this.menu, this.chosenOption);
  }

  #marks = memoized((/** @type {Menu} */ menu, /** @type {Option | undefined} */ chosen) => {
    /** @type {MarkedSquares} */
    const marks = new Map();
    for (const option of chosen ? [chosen] : menu.options)
      for (const mark of option.marks) {
        const taken = marks.get(mark.square);
        const overrides = !taken || taken.option.intent.verb === "move";
        if (overrides && (chosen || this.#isObvious(option, mark)))
          marks.set(mark.square, { option, mark });
      }
    return marks;
  });

  /** @type {(option: Option, mark: MarkedSquare) => boolean} Whether pointing alone can mean this. */
  #isObvious({ intent }, { square, path }) {
    if (intent.verb === "smash") return false;
    if (intent.verb === "respawn")
      return this.menu.options.every((each) => each.intent.verb !== "end");
    return intent.verb !== "use" || (path.length === 0 && this.#isEnemyOn(square));
  }

  /** @param {string | null} square */
  #figureOn(square) {
    return Object.keys(this.view.figures).find((id) => this.view.figures[id].square === square);
  }

  /** @param {string} square */
  #isEnemyOn(square) {
    const [theirs, ours] = [this.#figureOn(square), this.menu.figure].map(
      (id) => this.#figures.characterOf(id)?.side,
    );
    return theirs !== undefined && theirs !== ours;
  }

  /** @param {string | null} square The henchman there, if he can be chosen. */
  selectableOn(square) {
    const id = this.#figureOn(square);
    return id && !this.intent && this.menu.figures.includes(id) ? id : undefined;
  }

  /** @param {string} figure */
  selectFigure(figure) {
    if (figure === this.menu.figure) return this.cancel();
    [this.#figure, this.intent] = [figure, null];
    this.clearPreview();
    this.#loadMenu();
  }

  /** @type {(square: string | null, use: PreviewUse) => Promise<void>} */
  async pointAt(square, use) {
    await this.#menuLoaded;
    if (!this.#seats.length || (use === "hover" && this.pinned)) return;
    redraw();
    const other = this.selectableOn(square);
    if (other && use === "play") return this.selectFigure(other);
    this.clearPreview();
    if (!square || other) return;
    const marked = this.marks.get(square);
    const intent = marked?.option.intent ?? this.#likelyIntent(square);
    if (!intent) return;
    if (marked?.mark.path.length) this.ghost = { figure: intent.figure, path: marked.mark.path };
    if (!marked?.option.needs_target)
      return this.#ask({ kind: "point", intent, square, cp: this.cp }, use);
    if (use === "play") this.setIntent({ ...intent, destination: square });
    else if (use === "pin") this.pinnedDestination = { ...intent, destination: square };
  }

  /** @param {string} square What an unmarked square would mean, so the engine can say why not. */
  #likelyIntent(square) {
    const verb = this.#isEnemyOn(square) ? "use" : "move";
    return (this.chosenOption ?? this.menu.options.find((each) => each.intent.verb === verb))
      ?.intent;
  }

  /** @param {string} step */
  async suggest(step) {
    this.clearPreview();
    await this.#menuLoaded;
    this.clearPreview();
    await this.#ask({ kind: "step", step }, "pin");
  }

  /** @param {Option} option Do what its button stands for. */
  async pick(option) {
    const { intent, step, warning, marks } = option;
    if (step && intent.verb === "use") return this.suggest(step);
    if (step) {
      if (warning && !(await askToConfirm("End the activation?", warning, "End it"))) return;
      return void (await this.#host.play(step));
    }
    const isRepeat = option === this.chosenOption;
    this.setIntent(isRepeat ? null : intent);
    if (!isRepeat && marks.length === 1) await this.pointAt(marks[0].square, "pin");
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
    if (!this.pinned && this.intent) this.setIntent(null);
    this.clearPreview();
  }

  clearPreview() {
    this.#outcomes.cancel();
    this.pinned = this.outcome = this.ghost = this.pinnedDestination = null;
  }

  /** @type {(query: Query, use: PreviewUse) => Promise<void>} */
  #ask(query, use) {
    this.pinned = use === "hover" ? null : query;
    return this.#outcomes.ask({ query, use });
  }

  /** @type {(outcome: StepOutcome, use: PreviewUse) => void} */
  #onOutcome(outcome, use) {
    if (outcome.refusal) this.pinned = null;
    if (use === "play" && !outcome.refusal) return void this.#host.play(outcome.step);
    if (use === "play" && outcome.refusal) toast(refusalText(outcome.refusal), "error");
    this.outcome = outcome;
  }

  #loadMenu() {
    const begun = this.intent?.destination ? this.intent : null;
    this.#menuLoaded = this.#menus.ask({ kind: "menu", figure: this.#figure, begun, cp: this.cp });
  }

  /** @param {Menu} menu */
  #onMenu(menu) {
    const isOurs = (/** @type {Option} */ { seat, intent }) =>
      this.#seats.includes(seat) ||
      this.#seats.includes(this.#figures.characterOf(intent.figure)?.side ?? "");
    this.menu = { ...menu, options: menu.options.filter(isOurs) };
    if (this.pinned) return;
    this.clearPreview();
    const intent = this.chosenOption?.intent;
    if (intent?.destination) this.ghost = { figure: intent.figure, path: [intent.destination] };
  }
}

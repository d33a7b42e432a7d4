/** From the engine's menu and the player's pointing to one step. */

import { confirmed, toast } from "../../kit/dialogs.js";
import { select } from "../../kit/dom.js";
import { latestOnly } from "../../kit/latest.js";
import { reason } from "../../kit/rules.js";
import { guidance, told } from "./telling.js";

/**
 * @typedef {import("../../types/strike-teams.js").Intent} Intent
 * @typedef {import("../../types/strike-teams.js").Mark} Mark
 * @typedef {import("../../types/strike-teams.js").Menu} Menu
 * @typedef {import("../../types/strike-teams.js").Option} Option
 * @typedef {import("../../types/strike-teams.js").Outcome} Outcome
 * @typedef {import("../../types/strike-teams.js").Query} Query
 * @typedef {import("../../types/strike-teams.js").View} View
 *
 * @typedef {"glance" | "pin" | "play"} Commitment Whether a preview goes when the pointer does,
 *   waits to be confirmed, or is played at once.
 */

/** @type {Menu} */
const NO_MENU = { kind: "menu", figure: null, figures: [], options: [], dial: 0 };
/** @type {Record<string, string | undefined>} */
const LETTER_KEYS = { end: "e", pass: "p" };

/** @param {Intent} intent */
const keyOf = ({ verb, figure, card }) => `${verb} ${figure} ${card}`;

export class Controls {
  #host;
  #parts;
  /** @type {View | null} */
  #view = null;
  /** @type {string[]} */
  #seats = [];
  #menu = NO_MENU;
  #figure = "";
  /** @type {Intent | null} The action picked, if the player has not left it to the square. */
  #intent = null;
  #cp = 0;
  /** @type {Query | null} */
  #pinned = null;
  #menus;
  #outcomes;
  /** Settles when the menu for the shown position has come. */
  ready = Promise.resolve();

  /**
   * @param {import("./board.js").Host} host
   * @param {import("./board.js").Parts} parts
   */
  constructor(host, parts) {
    this.#host = host;
    this.#parts = parts;
    this.#menus = latestOnly(host.preview, (menu) => menu.kind === "menu" && this.#offer(menu));
    this.#outcomes = latestOnly(
      (/** @type {{query: Query, commitment: Commitment}} */ { query }) => host.preview(query),
      (outcome, { commitment }) => outcome.kind === "outcome" && this.#answer(outcome, commitment),
    );
  }

  /** @type {(view: View, seats: string[]) => void} */
  show(view, seats) {
    this.stop();
    this.#view = view;
    this.#seats = seats;
    if (seats.length) this.#refresh();
  }

  stop() {
    this.#menus.cancel();
    this.#outcomes.cancel();
    this.#seats = [];
    this.#menu = NO_MENU;
    this.#intent = this.#pinned = null;
    this.#cp = 0;
  }

  get isPinned() {
    return this.#pinned !== null;
  }

  /** The figure whose actions are on offer. */
  get figure() {
    return this.#menu.figure;
  }

  /** Every square that means something now, with what it means. */
  marks() {
    const chosen = this.#chosen();
    /** @type {Map<string, {option: Option, mark: Mark}>} */
    const marks = new Map();
    for (const option of chosen ? [chosen] : this.#menu.options)
      for (const mark of option.marks) {
        const taken = marks.get(mark.square);
        const overrides = !taken || taken.option.intent.verb === "move";
        if (overrides && (chosen || this.#isObvious(option, mark)))
          marks.set(mark.square, { option, mark });
      }
    return marks;
  }

  /** @type {(option: Option, mark: Mark) => boolean} Whether pointing alone can mean this. */
  #isObvious({ intent }, { square, path }) {
    if (intent.verb === "smash") return false;
    if (intent.verb === "respawn")
      return this.#menu.options.every((each) => each.intent.verb !== "end");
    return intent.verb !== "use" || (path.length === 0 && this.#isEnemyOn(square));
  }

  /** @param {string} square */
  #isEnemyOn(square) {
    const { figures } = this.#parts;
    const [theirs, ours] = [figures.on(square), this.figure].map(
      (id) => figures.characterOf(id ?? "")?.side,
    );
    return theirs !== undefined && theirs !== ours;
  }

  #chosen() {
    const intent = this.#intent;
    return this.#menu.options.find((option) => intent && keyOf(option.intent) === keyOf(intent));
  }

  /** @param {string} square The henchman there, if he can be chosen. */
  selectable(square) {
    const id = this.#parts.figures.on(square);
    return id && !this.#intent && this.#menu.figures.includes(id) ? id : undefined;
  }

  /** @param {string} figure */
  select(figure) {
    if (figure === this.figure) return this.cancel();
    this.#figure = figure;
    this.#intent = null;
    this.unpin();
    this.#refresh();
  }

  /** @returns {string | undefined} The henchman after the chosen one. */
  nextFigure() {
    const { figures, figure } = this.#menu;
    return figures[(figures.indexOf(figure ?? "") + 1) % figures.length];
  }

  /**
   * @param {string | null} square
   * @param {Commitment} commitment
   */
  async point(square, commitment) {
    await this.ready;
    if (!this.#seats.length || (commitment === "glance" && this.#pinned)) return;
    const other = square && this.selectable(square);
    if (other && commitment === "play") return this.select(other);
    const marked = square ? this.marks().get(square) : undefined;
    const intent = marked?.option.intent ?? (square && this.#hopefulIntent(square));
    this.unpin();
    if (!square || !intent || other) return;
    if (marked?.mark.path.length) this.#parts.overlay.ghost(intent.figure, marked.mark.path);
    if (!marked?.option.needs_target)
      return this.#ask({ kind: "point", intent, square, cp: this.#cp }, commitment);
    const begin = () => this.#begin({ ...intent, destination: square });
    if (commitment === "play") begin();
    else if (commitment === "pin")
      this.#host.actions.propose({
        text: `Move to ${square}, then choose a target.`,
        confirm: begin,
        label: "Next",
      });
  }

  /** @param {string} square What an unmarked square would mean, so the engine can say why not. */
  #hopefulIntent(square) {
    const verb = this.#isEnemyOn(square) ? "use" : "move";
    return (this.#chosen() ?? this.#menu.options.find((each) => each.intent.verb === verb))?.intent;
  }

  /** @param {string} step */
  async suggest(step) {
    await this.ready;
    this.#outcomes.cancel();
    await this.#ask({ kind: "step", step }, "pin");
  }

  /** Drop the preview or, if there is none, the picked action. */
  cancel() {
    if (!this.#pinned && this.#intent) this.#begin(null);
    this.unpin();
  }

  unpin() {
    this.#pinned = null;
    this.#outcomes.cancel();
    if (!this.#seats.length) return;
    this.#parts.overlay.preview(null);
    if (this.#view?.incoming) this.#parts.overlay.incoming(this.#view.incoming);
    const cancel = this.#intent ? () => this.cancel() : undefined;
    this.#host.actions.propose({ text: guidance(this.#menu, this.#chosen(), this.#host), cancel });
  }

  /** @type {(query: Query, commitment: Commitment) => Promise<void>} */
  #ask(query, commitment) {
    this.#pinned = commitment === "glance" ? null : query;
    return this.#outcomes.ask({ query, commitment });
  }

  /** @type {(outcome: Outcome, commitment: Commitment) => void} */
  #answer(outcome, commitment) {
    const { actions, play } = this.#host;
    if (outcome.refusal) this.#pinned = null;
    if (commitment === "play" && !outcome.refusal) return void play(outcome.step);
    if (commitment === "play" && outcome.refusal) toast(reason(outcome.refusal), "error");
    if (!this.#view?.incoming) this.#parts.overlay.preview(outcome);
    const decide = this.#pinned && {
      confirm: () => play(outcome.step),
      cancel: () => this.unpin(),
    };
    actions.propose({ text: told(outcome, this.#host), label: outcome.label, ...decide });
  }

  /** @param {Intent | null} intent */
  #begin(intent) {
    const changesMarks = intent?.destination || this.#intent?.destination;
    this.#intent = intent;
    this.#pinned = null;
    if (changesMarks) this.#refresh();
    else this.#offer(this.#menu);
  }

  #refresh() {
    const begun = this.#intent?.destination ? this.#intent : null;
    this.ready = this.#menus.ask({ kind: "menu", figure: this.#figure, begun, cp: this.#cp });
  }

  /** @param {Menu} whole */
  #offer(whole) {
    const { figures, overlay, panel } = this.#parts;
    const mine = (/** @type {Option} */ { seat, intent }) =>
      this.#seats.includes(seat) ||
      this.#seats.includes(figures.characterOf(intent.figure)?.side ?? "");
    const menu = { ...whole, options: whole.options.filter(mine) };
    this.#menu = menu;
    const chosen = this.#chosen();
    const buttons = menu.options.map((option, index) =>
      this.#button(option, index, option === chosen),
    );
    this.#host.actions.offer([...buttons, menu.dial > 0 && this.#payment(menu.dial)]);
    figures.select(menu.figure);
    overlay.marks(
      [...this.marks().values()].map(({ option, mark }) => ({ mark, verb: option.intent.verb })),
    );
    const picked = [menu.figure ?? "", chosen?.intent.card ?? ""];
    if (this.#view) panel.show(this.#view, { press: (id) => this.#presser(id), chosen: picked });
    if (this.#pinned) return;
    this.unpin();
    if (chosen?.intent.destination)
      overlay.ghost(chosen.intent.figure, [chosen.intent.destination]);
  }

  /** @param {string} id What pressing a henchman or a card in the panel does. */
  #presser(id) {
    if (this.#menu.figures.includes(id)) return () => this.select(id);
    const option = this.#menu.options.find(({ intent }) => intent.card === id);
    if (!option) return undefined;
    const { refusal, step } = option;
    if (refusal) return () => toast(reason(refusal), "error");
    return () => (step ? this.suggest(step) : this.#pick(option));
  }

  /** @type {(option: Option, index: number, chosen: boolean) => import("../../kit/actions.js").Action} */
  #button(option, index, chosen) {
    const { intent, label, detail, refusal, step } = option;
    const character = this.#parts.figures.characterOf(intent.figure);
    const pictured = intent.verb === "activate" && character;
    return {
      label,
      detail,
      refusal,
      run: () => this.#pick(option),
      emblem: pictured ? this.#parts.looks.badge(character.id) : undefined,
      key: LETTER_KEYS[intent.verb] ?? (index < 9 ? String(index + 1) : undefined),
      selected: step || refusal ? undefined : chosen,
    };
  }

  /** @param {Option} option */
  async #pick(option) {
    const { intent, step, warning, marks } = option;
    if (step && intent.verb === "use") return this.suggest(step);
    if (step) {
      if (warning && !(await confirmed("End the activation?", warning, "End it"))) return;
      return void (await this.#host.play(step));
    }
    const again = option === this.#chosen();
    this.#begin(again ? null : intent);
    if (!again && marks.length === 1) await this.point(marks[0].square, "pin");
  }

  /** @param {number} dial */
  #payment(dial) {
    const ways = Array.from({ length: dial + 1 }, (_, cp) => {
      const label = cp ? `Pay ${cp} CP first` : "Pay AP first";
      return /** @type {const} */ ([String(cp), label]);
    });
    const change = (/** @type {string} */ value) => {
      this.#cp = Number(value);
      this.#refresh();
      if (this.#pinned?.kind === "point") void this.#ask({ ...this.#pinned, cp: this.#cp }, "pin");
      else this.unpin();
    };
    return select(ways, String(this.#cp), change, {
      "aria-label": "Payment",
      "data-key": "payment",
    });
  }
}

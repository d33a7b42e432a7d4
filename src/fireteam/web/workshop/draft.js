/** The pack being edited, with its history. The server writes its TOML and finds its faults. */

import { attempt, request } from "../kit/api.js";
import { toast } from "../kit/dialogs.js";
import { latestOnly } from "../kit/latest.js";
import { Schema } from "./schema.js";
import { entries, fits, isWithin, nameAt, put, same, valueAt } from "./tables.js";

/**
 * @typedef {import("./tables.js").Table} Table
 * @typedef {{key: string, message: string, highlight: string[], warning?: boolean}} Fault
 * @typedef {{id: string, name: string, description: string, stored: boolean}} Shelved
 * @typedef {{id: string, title: string, sides: string[], packs: Shelved[], schema: Table,
 *   references: Record<string, string[]>}} Game
 * @typedef {{id: string, name: string, contents: Table}} Base
 *
 * @typedef {object} Moment The pack at one point of its history.
 * @property {string} text
 * @property {Table | null} contents Null while the text cannot be read.
 * @property {boolean} [ahead] The contents have a change that the text does not have yet.
 *
 * @typedef {{past: Moment[], future: Moment[]}} History What Undo and Redo lead to, nearest last.
 */

const QUIET_MS = 200;
const MOMENTS_KEPT = 200;

/** @type {(moment: Moment) => Moment} Without the contents, if the text can give them again. */
export const briefly = ({ text, contents, ahead }) =>
  ahead ? { text, contents, ahead } : { text, contents: null };

/**
 * Fires `change` whenever anything about it changes, `reshape` when forms must be rebuilt, and
 * `read` when typed text has been turned into contents.
 */
export class Draft extends EventTarget {
  /** @type {Base | null} */
  base = null;
  /** @type {Fault[]} Errors, or if there are none, warnings. */
  faults = [];
  #past;
  #future;
  /** @type {Moment | null} */
  #checked = null;
  /** @type {unknown} */
  #stroke = null;
  /** @type {string[]} */
  #rulebook = [];
  #timer = 0;
  #checks = latestOnly(
    (/** @type {Moment} */ moment) => this.#ask(moment),
    (answer, moment) => this.#accept(answer, moment),
  );
  #reviews = latestOnly(
    (/** @type {Moment} */ { text }) =>
      request("POST", "/api/workshop/drafts/warnings", {
        body: { game: this.game.id, text },
      }).catch(() => null),
    (/** @type {Fault[]} */ warnings, moment) => {
      if (moment !== this.now) return;
      this.faults = warnings.map((fault) => ({ ...fault, warning: true }));
      this.#fire("change");
    },
  );

  /**
   * @param {Game} game
   * @param {Moment} moment
   * @param {History} history
   */
  constructor(game, moment, { past, future }) {
    super();
    this.game = game;
    this.schema = new Schema(game.schema);
    this.now = moment;
    this.#past = past;
    this.#future = future;
  }

  /** @returns {History} */
  get history() {
    return { past: this.#past, future: this.#future };
  }

  get errors() {
    return this.faults.filter((fault) => !fault.warning);
  }

  get isChecked() {
    return this.#checked === this.now;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The pack as the server's routes take it. Await `settled` first. */
  get source() {
    return { game: this.game.id, text: this.now.text };
  }

  /** @type {(key: string) => any} What stands at a key, or else its default. */
  value(key) {
    return valueAt(this.now.contents, key) ?? this.schema.at(key).default ?? undefined;
  }

  /** @type {(key: string) => any} What the extended pack has at a key. */
  original(key) {
    return valueAt(this.base?.contents, key) ?? this.schema.at(key).default ?? undefined;
  }

  /** @type {(key: string) => boolean} */
  isChanged(key) {
    return !!this.base && !same(this.value(key), this.original(key));
  }

  /** @type {(key: string) => boolean} Whether the rulebook gives the original value. */
  isPrinted(key) {
    return this.#rulebook.some((mark) => isWithin(key, mark));
  }

  /** @type {(key: string) => [id: string, name: string][] | null} The ids that a key may name. */
  choices = (key) => {
    const found = Object.entries(this.game.references).find(([pattern]) => fits(key, pattern));
    if (!found) return null;
    return found[1].flatMap((table) =>
      entries(this.value(table)).map(
        ([id]) =>
          /** @type {[string, string]} */ ([id, nameAt(this.now.contents, `${table}.${id}`)]),
      ),
    );
  };

  /**
   * Change the contents. Changes in a row with the same `stroke` are undone together.
   * @param {(contents: Table) => void} change
   * @param {unknown} [stroke]
   */
  edit(change, stroke = null) {
    if (!this.now.contents) return;
    const contents = structuredClone(this.now.contents);
    change(contents);
    if (JSON.stringify(contents) === JSON.stringify(this.now.contents)) return;
    this.#advance({ text: this.now.text, contents, ahead: true }, stroke);
  }

  /** @type {(change: (contents: Table) => void) => void} A change that adds or removes fields. */
  reshape(change) {
    this.edit(change);
    this.#fire("reshape");
  }

  /** @type {(key: string, value: unknown, stroke?: unknown) => void} */
  set(key, value, stroke) {
    // A default that the extended pack leaves unsaid stays unsaid.
    const isUnsaid = valueAt(this.base?.contents, key) === undefined;
    const isDefault = isUnsaid && same(value, this.schema.at(key).default);
    this.edit((contents) => put(contents, key, isDefault ? undefined : value), stroke);
  }

  /** @type {(key: string) => void} Go back to what the extended pack has. */
  revert(key) {
    const original = structuredClone(valueAt(this.base?.contents, key));
    this.reshape((contents) => put(contents, key, original));
  }

  /** @type {(text: string, stroke?: unknown) => void} */
  write(text, stroke) {
    this.#advance({ text, contents: null }, stroke);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** Whether the text, the contents and the errors now agree; false if the server is away. */
  async settled() {
    // An edit may come while the server is answering for the one before.
    for (let asked = null; !this.isChecked && asked !== this.now; ) {
      clearTimeout(this.#timer);
      asked = this.now;
      await this.#checks.ask(asked);
    }
    return this.isChecked;
  }

  /** @param {string} done What cannot be done to a pack with errors, such as "saved". */
  async isPlayable(done) {
    if (!(await this.settled())) return false;
    if (this.errors.length)
      toast(`A pack with errors cannot be ${done}. Mend them first.`, "error");
    return !this.errors.length;
  }

  /** @type {(from: Moment[], to: Moment[]) => void} */
  #travel(from, to) {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.now);
    this.#stroke = null;
    this.#arrive(moment);
    this.#fire("reshape");
  }

  /** @type {(moment: Moment, stroke: unknown) => void} */
  #advance(moment, stroke) {
    if (!stroke || stroke !== this.#stroke)
      this.#past = [...this.#past, this.now].slice(-MOMENTS_KEPT);
    this.#stroke = stroke;
    this.#future = [];
    this.#arrive(moment);
  }

  /** @param {Moment} moment */
  #arrive(moment) {
    this.now = moment;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settled(), QUIET_MS);
    this.#fire("change");
  }

  /** @param {Moment} moment */
  async #ask({ text, contents, ahead }) {
    const body = { game: this.game.id, text, contents: ahead ? contents : null };
    return (await attempt(() => request("POST", "/api/workshop/drafts/check", { body }))) ?? null;
  }

  /** @type {(answer: Moment & {base: Base | null, rulebook: string[], errors: Fault[]}, moment: Moment) => void} */
  #accept({ text, contents, base, rulebook, errors }, moment) {
    const wasUnread = !moment.contents;
    Object.assign(moment, { text, contents: moment.contents ?? contents, ahead: false });
    if (moment !== this.now) return;
    this.#checked = moment;
    [this.base, this.#rulebook] = [base, rulebook];
    // Old warnings stay until the new ones arrive, so that they do not flicker.
    this.faults = errors.length ? errors : this.faults.filter((fault) => fault.warning);
    if (!errors.length) this.#reviews.ask(moment);
    if (wasUnread) this.#fire("read");
    this.#fire("change");
  }

  /** @param {"change" | "reshape" | "read"} name */
  #fire(name) {
    this.dispatchEvent(new Event(name));
  }
}

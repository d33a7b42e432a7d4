/** The pack being edited, with its history. The server writes its TOML and finds its faults. */

import { request } from "../../lib/api.js";
import { toast } from "../../ui/dialogs.js";
import { withErrorToast } from "../../ui/errors.js";
import { latestOnly } from "../../ui/latest-only.js";
import { memoized, redraw } from "../../ui/redraw.js";
import {
  changedKeys,
  entriesOf,
  isEqual,
  isWithin,
  matchesPattern,
  nameAt,
  setValue,
  splitKey,
  valueAt,
} from "../pack/keys.js";
import { Schema } from "../pack/schema.js";

/**
 * @import { Table } from "../pack/keys.js"
 * @import { BasePack, CheckResult, FaultInfo, GamePacks } from "messages/server"
 */

/**
 * @typedef {FaultInfo & {warning?: boolean}} PackFault
 *
 * @typedef {object} Snapshot The pack at one point of its history. Browsers store these.
 * @property {string} text
 * @property {Table | null} contents Null while the text cannot be read.
 * @property {boolean} [ahead] The contents have a change that the text does not have yet.
 *
 * @typedef {{past: Snapshot[], future: Snapshot[]}} UndoHistory What Undo and Redo lead to, nearest last.
 */

const CHECK_DELAY_MS = 200;
const SNAPSHOTS_KEPT = 200;

/** @type {(snapshot: Snapshot) => Snapshot} Without the contents, if the text can give them again. */
export const compact = ({ text, contents, ahead }) =>
  ahead ? { text, contents, ahead } : { text, contents: null };

/** Fires `change` whenever anything about it changes. */
export class Draft extends EventTarget {
  /** @type {BasePack | null} */
  base = null;
  /** @type {PackFault[]} Errors, or if there are none, warnings. */
  faults = [];
  #past;
  #future;
  /** @type {Snapshot | null} */
  #checked = null;
  /** @type {unknown} */
  #undoGroup = null;
  /** @type {string[]} */
  #rulebook = [];
  #timer = 0;
  #checks = latestOnly(
    (/** @type {Snapshot} */ snapshot) => this.#requestCheck(snapshot),
    (answer, snapshot) => this.#onChecked(answer, snapshot),
  );
  #warnings = latestOnly(
    (/** @type {Snapshot} */ { text }) =>
      request("POST", "/api/workshop/drafts/warnings", {
        body: { game: this.game.id, text },
      }).catch(() => null),
    (/** @type {PackFault[]} */ warnings, snapshot) => {
      if (snapshot !== this.now) return;
      this.faults = warnings.map((fault) => ({ ...fault, warning: true }));
      this.notifyChange();
    },
  );

  /**
   * @param {GamePacks} game
   * @param {Snapshot} snapshot
   * @param {UndoHistory} history
   */
  constructor(game, snapshot, { past, future }) {
    super();
    this.game = game;
    this.schema = new Schema(game.schema);
    this.now = snapshot;
    this.#past = past;
    this.#future = future;
  }

  /** @returns {UndoHistory} */
  get history() {
    return { past: this.#past, future: this.#future };
  }

  get errors() {
    return this.faults.filter((fault) => !fault.warning);
  }

  /** @param {string} key */
  faultsWithin(key) {
    return this.faults.filter((fault) => isWithin(fault.key, key));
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

  /** The pack as the server's routes take it. Await `waitForCheck` first. */
  get source() {
    return { game: this.game.id, text: this.now.text };
  }

  /** @type {(key: string) => any} What stands at a key, or else its default. */
  value(key) {
    const [outer, name] = splitKey(key);
    const written = valueAt(this.now.contents, key) ?? valueAt(this.#defaultList(outer), name);
    return written ?? this.schema.at(key).default ?? undefined;
  }

  /** @type {(key: string) => unknown[] | undefined} What a list that is left out stands for. */
  #defaultList(key) {
    const usual = this.schema.at(key).default;
    return Array.isArray(usual) && valueAt(this.now.contents, key) == null ? usual : undefined;
  }

  /** @type {(key: string) => any} What the extended pack has at a key. */
  original(key) {
    return valueAt(this.base?.contents, key) ?? this.schema.at(key).default ?? undefined;
  }

  /** @type {(key: string) => boolean} */
  isChanged(key) {
    const known = this.#changedByKey(this.now.contents, this.base);
    known[key] ??= !!this.base && !isEqual(this.value(key), this.original(key));
    return known[key];
  }

  /** @type {(contents: unknown, base: unknown) => Record<string, boolean>} Every redraw asks, and a map can be large. */
  #changedByKey = memoized(() => Object.create(null));

  /** The keys at which the draft differs from its base, other than its name and description. */
  get changes() {
    return this.#changes(this.now.contents, this.base);
  }

  /** @type {(contents: Table | null, base: BasePack | null) => string[]} */
  #changes = memoized((contents, base) =>
    base && contents
      ? changedKeys(base.contents, contents).filter((key) => !/^(name|description)$/.test(key))
      : [],
  );

  /** @type {(key: string) => boolean} Whether the rulebook gives the original value. */
  isFromRulebook(key) {
    return this.#rulebook.some((mark) => isWithin(key, mark));
  }

  /** @type {(key: string) => [id: string, name: string][] | null} The ids that a key may name. */
  choices = (key) => {
    const found = Object.entries(this.game.references).find(([pattern]) =>
      matchesPattern(key, pattern),
    );
    return found ? found[1].flatMap((table) => this.namesIn(table)) : null;
  };

  /** @type {(table: string) => [id: string, name: string][]} */
  namesIn(table) {
    return entriesOf(this.value(table)).map(([id]) => [
      id,
      nameAt(this.now.contents, `${table}.${id}`),
    ]);
  }

  /**
   * Change the contents. Changes in a row with the same `undoGroup` are undone together.
   * @param {(contents: Table) => void} change
   * @param {unknown} [undoGroup]
   */
  edit(change, undoGroup = null) {
    if (!this.now.contents) return;
    const contents = structuredClone(this.now.contents);
    change(contents);
    if (JSON.stringify(contents) === JSON.stringify(this.now.contents)) return;
    this.#record({ text: this.now.text, contents, ahead: true }, undoGroup);
  }

  /** @type {(key: string, value: unknown, undoGroup?: unknown) => void} */
  set(key, value, undoGroup) {
    // A default value is not written out, unless the extended pack writes that key.
    const isAbsentInBase = valueAt(this.base?.contents, key) === undefined;
    const isDefault = isAbsentInBase && isEqual(value, this.schema.at(key).default);
    const [outer] = splitKey(key);
    const list = this.#defaultList(outer);
    this.edit((contents) => {
      if (list) setValue(contents, outer, [...list]);
      setValue(contents, key, isDefault ? undefined : value);
    }, undoGroup);
  }

  /** @type {(key: string) => void} Go back to what the extended pack has. */
  revert(key) {
    const original = structuredClone(valueAt(this.base?.contents, key));
    this.edit((contents) => setValue(contents, key, original));
  }

  /** @type {(text: string, undoGroup?: unknown) => void} */
  write(text, undoGroup) {
    this.#record({ text, contents: null }, undoGroup);
  }

  undo() {
    this.#moveInHistory(this.#past, this.#future);
  }

  redo() {
    this.#moveInHistory(this.#future, this.#past);
  }

  /** Whether the text, the contents and the errors now agree; false if the server is away. */
  async waitForCheck() {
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
    if (!(await this.waitForCheck())) return false;
    if (this.errors.length) toast(`A pack with errors cannot be ${done}. Fix them first.`, "error");
    return !this.errors.length;
  }

  /** @type {(from: Snapshot[], to: Snapshot[]) => void} */
  #moveInHistory(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.now);
    this.#undoGroup = null;
    this.#setSnapshot(snapshot);
  }

  /** @type {(snapshot: Snapshot, undoGroup: unknown) => void} */
  #record(snapshot, undoGroup) {
    if (!undoGroup || undoGroup !== this.#undoGroup)
      this.#past = [...this.#past, this.now].slice(-SNAPSHOTS_KEPT);
    this.#undoGroup = undoGroup;
    this.#future = [];
    this.#setSnapshot(snapshot);
  }

  /** @param {Snapshot} snapshot */
  #setSnapshot(snapshot) {
    this.now = snapshot;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.waitForCheck(), CHECK_DELAY_MS);
    this.notifyChange();
  }

  /** @param {Snapshot} snapshot */
  async #requestCheck({ text, contents, ahead }) {
    const body = { game: this.game.id, text, contents: ahead ? contents : null };
    return (
      (await withErrorToast(() => request("POST", "/api/workshop/drafts/check", { body }))) ?? null
    );
  }

  /** @type {(answer: CheckResult, snapshot: Snapshot) => void} */
  #onChecked({ text, contents, base, rulebook, errors }, snapshot) {
    Object.assign(snapshot, { text, contents: snapshot.contents ?? contents, ahead: false });
    if (snapshot !== this.now) return;
    this.#checked = snapshot;
    [this.base, this.#rulebook] = [base, rulebook];
    // Old warnings stay until the new ones arrive, so that they do not flicker.
    this.faults = errors.length ? errors : this.faults.filter((fault) => fault.warning);
    if (!errors.length) this.#warnings.ask(snapshot);
    this.notifyChange();
  }

  notifyChange() {
    this.dispatchEvent(new Event("change"));
    redraw();
  }
}

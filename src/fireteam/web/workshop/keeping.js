/** Where a draft is kept: in this browser after every change, and on the server when saved. */

import { attempt, Refusal, request } from "../kit/api.js";
import { confirmed, toast } from "../kit/dialogs.js";
import { recall, remember } from "../kit/storage.js";
import { Draft } from "./draft.js";

/**
 * @typedef {import("./draft.js").Game} Game
 * @typedef {import("./draft.js").Moment} Moment
 * @typedef {{id: string, version: string, text: string}} Stored
 * @typedef {{moment: Moment, stored: Stored | null}} Unsaved
 */

const CONFLICT = 409;

/** @type {(game: string, id: string) => string} */
export const addressOf = (game, id) => `/workshop?${new URLSearchParams({ game, pack: id })}`;

/** @type {(game: string) => Record<string, Unsaved>} By stored id, or by a made-up `draft.N`. */
export const unsavedDrafts = (game) => recall(`workshop.${game}`, {});

/** @type {(game: string, id: string, unsaved?: Unsaved) => void} */
export function keepUnsaved(game, id, unsaved) {
  remember(`workshop.${game}`, { ...unsavedDrafts(game), [id]: unsaved });
}

/** @type {(game: string, text: string) => void} Open the editor on a pack that is not stored yet. */
export function startDraft(game, text) {
  const id = `draft.${Date.now()}`;
  keepUnsaved(game, id, { moment: { text, contents: null }, stored: null });
  history.pushState(null, "", addressOf(game, id));
  dispatchEvent(new PopStateEvent("popstate"));
}

export class Keeper {
  /** @type {Promise<boolean> | null} */
  #saving = null;

  /** @type {(game: Game, id: string) => Promise<Keeper>} Unsaved work comes before the stored pack. */
  static async open(game, id) {
    const unsaved = unsavedDrafts(game.id)[id];
    if (unsaved?.moment) return new Keeper(new Draft(game, unsaved.moment), id, unsaved.stored);
    /** @type {Stored} */
    const stored = await request("GET", `/api/workshop/packs/${game.id}/${encodeURIComponent(id)}`);
    return new Keeper(new Draft(game, { text: stored.text, contents: null }), id, stored);
  }

  /**
   * @param {Draft} draft
   * @param {string} id
   * @param {Stored | null} stored
   */
  constructor(draft, id, stored) {
    this.draft = draft;
    this.id = id;
    this.stored = stored;
    draft.addEventListener("change", () => this.#keep());
  }

  get isSaved() {
    return !this.draft.now.ahead && this.draft.now.text === this.stored?.text;
  }

  /** Whether the pack is now on the server. One with errors is not saved. */
  save() {
    this.#saving ??= this.#save().finally(() => {
      this.#saving = null;
    });
    return this.#saving;
  }

  async #save() {
    if (!(await this.draft.isPlayable("saved"))) return false;
    const stored = this.isSaved ? this.stored : await attempt(() => this.#send());
    if (!stored) return false;
    keepUnsaved(this.draft.game.id, this.id);
    [this.id, this.stored] = [stored.id, stored];
    history.replaceState(history.state, "", addressOf(this.draft.game.id, this.id) + location.hash);
    this.draft.dispatchEvent(new Event("change"));
    return true;
  }

  /** @returns {Promise<Stored | undefined>} */
  async #send() {
    const { game, text } = this.draft.source;
    const add = () => request("POST", `/api/workshop/packs/${game}`, { body: { text } });
    if (!this.stored) return add();
    try {
      const body = { text, version: this.stored.version };
      return await request("PUT", `/api/workshop/packs/${game}/${this.id}`, { body });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== CONFLICT) throw error;
      const offer = `${error.message} Saving yours as a copy keeps both.`;
      if (!(await confirmed("Changed elsewhere", offer, "Save as a copy"))) return undefined;
      const copy = await add();
      toast(`Saved as ${copy.id}.`);
      return copy;
    }
  }

  #keep() {
    const unsaved = { moment: this.draft.now, stored: this.stored };
    keepUnsaved(this.draft.game.id, this.id, this.isSaved ? undefined : unsaved);
  }
}

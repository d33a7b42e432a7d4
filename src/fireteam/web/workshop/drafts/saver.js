/** Where a draft is kept: in this browser after every change, and on the server when saved. */

import { RequestError, request } from "../../lib/api.js";
import { randomHex } from "../../lib/hex.js";
import { askToConfirm, toast } from "../../ui/dialogs.js";
import { withErrorToast } from "../../ui/errors.js";
import {
  draftOfVersion,
  isAtRisk,
  isUntouched,
  removeDraft,
  storeDraft,
  unsavedDrafts,
} from "./browser-storage.js";
import { compact, Draft } from "./draft.js";
import { storedUndoHistory, storeUndoHistory } from "./undo-storage.js";

/**
 * @import { UnsavedDraft } from "./browser-storage.js"
 * @import { GamePacks, StoredPack } from "messages/server"
 */

const CONFLICT = 409;

/** @type {(game: string, pack: string, draft?: string) => string} `draft` is an unsaved one's key. */
export const addressOf = (game, pack, draft) =>
  `/workshop?${new URLSearchParams({ game, pack, ...(draft && { draft }) })}`;

/** @type {(address: string) => void} Go elsewhere in the workshop without loading a page. */
export function navigateTo(address) {
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @type {(game: string, id: string) => Promise<StoredPack>} */
export const fetchStoredPack = (game, id) =>
  request("GET", `/api/workshop/packs/${game}/${encodeURIComponent(id)}`);

/** @type {(game: string, text: string) => void} Open the editor on a pack that is not stored yet. */
export function startDraft(game, text) {
  const { pack, key } = storeDraft(game, {
    key: randomHex(),
    pack: `draft.${Date.now()}`,
    name: "Unnamed pack",
    moment: { text, contents: null },
    stored: null,
  });
  navigateTo(addressOf(game, pack, key));
}

export class DraftSaver {
  /** @type {Promise<boolean> | null} */
  #saving = null;
  /** @type {UnsavedDraft | undefined} The draft as this tab last read or wrote it. */
  #unsaved;
  /** Until this tab edits the draft, it never writes over what another tab has stored. */
  #isEdited = false;
  #opened;
  #listening = new AbortController();

  /**
   * The draft with this key, or else the newest one over the stored pack, or else that pack.
   * @type {(game: GamePacks, id: string, key: string | null) => Promise<DraftSaver>}
   */
  static async open(game, id, key) {
    const drafts = unsavedDrafts(game.id).filter(({ pack }) => pack === id);
    const isStored = game.packs.some((pack) => pack.id === id);
    const named = drafts.find((each) => each.key === key) ?? (isStored ? undefined : drafts[0]);
    if (named) return new DraftSaver(game, id, named.stored, named);
    const stored = await fetchStoredPack(game.id, id);
    return new DraftSaver(game, id, stored, draftOfVersion(drafts, stored));
  }

  /**
   * @param {GamePacks} game
   * @param {string} id
   * @param {StoredPack | null} stored
   * @param {UnsavedDraft} [unsaved]
   */
  constructor(game, id, stored, unsaved) {
    this.#opened = { ...(unsaved?.moment ?? { text: stored?.text ?? "", contents: null }) };
    this.draft = new Draft(game, this.#opened, storedUndoHistory(game.id, id, this.#opened));
    this.id = id;
    this.stored = stored;
    /** The pack's. While its TOML is being typed, or cannot be read, the last one stays. */
    this.name = unsaved?.name ?? "Unnamed pack";
    this.#unsaved = unsaved;
    const { signal } = this.#listening;
    this.draft.addEventListener("change", () => this.#store(), { signal });
    // A page that the Back button restores has missed the `storage` events.
    for (const name of ["storage", "pageshow"])
      addEventListener(name, () => this.draft.notifyChange(), { signal });
    addEventListener("pagehide", () => this.storeAll(), { signal });
  }

  get isSaved() {
    return !this.draft.now.ahead && this.draft.now.text === this.stored?.text;
  }

  /** Whether closing the page would lose edits, because the browser's storage refused them. */
  get isAtRisk() {
    return !!this.#unsaved && isAtRisk(this.#game, this.#unsaved);
  }

  /** Whether another tab has changed, saved or discarded the draft that this one only shows. */
  get isOutdated() {
    return !this.#isEdited && !!this.#unsaved && !isUntouched(this.#game, this.#unsaved);
  }

  /** Whether the browser has other drafts of this pack. */
  get hasOtherDrafts() {
    const key = this.#unsaved?.key;
    return unsavedDrafts(this.#game).some((each) => each.pack === this.id && each.key !== key);
  }

  get #game() {
    return this.draft.game.id;
  }

  /** Keep the draft and its Undo history, and say whether both will outlast the page. */
  storeAll() {
    this.#store();
    return storeUndoHistory(this.id, this.draft) && !this.isAtRisk;
  }

  /** The page has gone on to something else. */
  close() {
    this.#listening.abort();
    this.storeAll();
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
    const stored = await withErrorToast(() => this.#send());
    if (!stored) return false;
    [this.id, this.stored, this.#isEdited] = [stored.id, stored, true];
    if (this.#listening.signal.aborted) this.#store();
    else this.draft.notifyChange();
    return true;
  }

  /** @returns {Promise<StoredPack | undefined>} */
  async #send() {
    const { game, text } = this.draft.source;
    const add = () => request("POST", `/api/workshop/packs/${game}`, { body: { text } });
    if (!this.stored) return add();
    try {
      const body = { text, version: this.stored.version };
      return await request("PUT", `/api/workshop/packs/${game}/${this.id}`, { body });
    } catch (error) {
      if (!(error instanceof RequestError) || error.status !== CONFLICT) throw error;
      const offer = `${error.message} Saving yours as a copy keeps both.`;
      if (!(await askToConfirm("Changed elsewhere", offer, "Save as a copy"))) return undefined;
      const copy = await add();
      toast(`Saved as ${copy.id}.`);
      return copy;
    }
  }

  #store() {
    const { now } = this.draft;
    this.#isEdited ||= now !== this.#opened;
    if (now.contents) this.name = `${now.contents.name ?? "Unnamed pack"}`;
    const last = this.#unsaved;
    const draft = {
      key: last?.key ?? randomHex(),
      revision: last?.revision,
      pack: this.id,
      name: this.name,
      moment: compact(now),
      stored: this.stored,
    };
    if (this.isSaved) {
      if (last) removeDraft(this.#game, last);
      this.#unsaved = undefined;
    } else if (this.#mustWrite(draft)) this.#unsaved = storeDraft(this.#game, draft);
    const address = addressOf(this.#game, this.id, this.#unsaved?.key);
    if (!this.#listening.signal.aborted && address !== location.pathname + location.search)
      history.replaceState(history.state, "", address + location.hash);
  }

  /** @param {UnsavedDraft} draft */
  #mustWrite({ name, moment, stored }) {
    const last = this.#unsaved;
    if (!last) return true;
    if (!isUntouched(this.#game, last)) return this.#isEdited;
    if (this.isAtRisk || name !== last.name) return true;
    const isSame = moment.text === last.moment.text && moment.contents === last.moment.contents;
    return this.#isEdited && !(isSame && stored === last.stored);
  }
}

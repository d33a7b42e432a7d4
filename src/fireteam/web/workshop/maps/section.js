/** The maps section: the game's own editor for each map, and importing from other programs. */

import { asRequestError, request } from "../../lib/api.js";
import { dialogButtons, openDialog } from "../../ui/dialogs.js";
import { button, div, field, form, html, input } from "../../ui/elements.js";
import { errorNotice } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { Viewport } from "../../ui/viewport.js";
import { faultList } from "../forms/annotations.js";
import { collectionView } from "../forms/collection.js";
import { fieldKeys, tableForm } from "../forms/fields.js";
import { unusedId } from "../pack/keys.js";

/**
 * @import { Draft } from "../drafts/draft.js"
 * @import { MapEditor, MapEditorModule } from "./tools.js"
 * @import { ImportedMap } from "messages/server"
 */

const IMPORT_BYTES = 64 * 1024 * 1024;

export class MapsSection {
  /** @type {{key: string, number: number, viewport: Viewport, editor: MapEditor} | undefined} For the map on show. */
  #open;
  #editorsMade = 0;
  #draft;
  #chosen;
  #module;
  #nearestStored;

  /**
   * @param {Draft} draft
   * @param {Record<string, string>} chosen By table, the id of the entry that the person last chose.
   * @param {MapEditorModule} module
   * @param {() => string} nearestStored The id of the stored or built-in pack that is nearest the draft.
   */
  constructor(draft, chosen, module, nearestStored) {
    this.#draft = draft;
    this.#chosen = chosen;
    this.#module = module;
    this.#nearestStored = nearestStored;
  }

  /** Forget the tool, the zoom and the mirror, as the map may be changed in other ways. */
  reset() {
    this.#open = undefined;
  }

  deselect() {
    this.#open?.editor.deselect?.();
  }

  view() {
    return collectionView(this.#draft, "maps", this.#chosen, {
      blank: () => this.#module.blankMap(this.#draft),
      view: (key) => this.#mapView(key),
      buttons: button([icon("upload"), "Import a map"], () => this.#import(), { class: "add" }),
    });
  }

  /** @param {string} key */
  #editorFor(key) {
    if (this.#open?.key === key) return this.#open;
    const viewport = new Viewport("The map", () => editor);
    /** @type {MapEditor} */
    const editor = this.#module.createEditor(this.#draft, key, viewport);
    this.#open = { key, number: ++this.#editorsMade, viewport, editor };
    return this.#open;
  }

  /** @param {string} key */
  #mapView(key) {
    const draft = this.#draft;
    const { number, viewport, editor } = this.#editorFor(key);
    const names = ["name", "description"].filter((name) => draft.schema.at(`${key}.${name}`).type);
    return html(
      "div",
      { key: number, class: "stack" },
      div("row", editor.tools()),
      div("canvas", viewport.view(editor.layers())),
      // Below the map, which would otherwise jump while it is being drawn on.
      faultList(draft, key, fieldKeys(draft, key, names)),
      div("fields", editor.settings(), html("small", { class: "wide" }, editor.keyboardHelp)),
      html("div", {}, tableForm(draft, key, names)),
    );
  }

  async #import() {
    const imported = await askForMap(this.#draft.game.id, this.#nearestStored());
    if (!imported) return;
    const id = unusedId(imported.id, this.#draft.value("maps"));
    this.#chosen.maps = id;
    this.#draft.edit((contents) => {
      contents.maps = { [id]: imported.table, ...contents.maps };
    });
    const notes = ["It is now the pack's default map.", ...imported.notes].map((note) =>
      html("li", {}, note),
    );
    await openDialog("The map was imported", (close) => [
      html("ul", { class: "notes" }, notes),
      dialogButtons(button("OK", () => close(), { class: "primary" })),
    ]);
  }
}

/** @type {(game: string, pack: string) => Promise<ImportedMap | undefined>} */
function askForMap(game, pack) {
  /** @type {File | undefined} */
  let file;
  let [scale, message, isImporting] = ["1", "", false];
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    file = target.files?.[0];
    target.setCustomValidity(
      (file?.size ?? 0) > IMPORT_BYTES ? "It is larger than the limit of 64 MB." : "",
    );
  };
  /** @param {(imported: ImportedMap) => void} close */
  async function send(close) {
    const query = new URLSearchParams({ game, pack, name: file?.name ?? "", scale });
    isImporting = true;
    await request("POST", `/api/workshop/import?${query}`, { body: file }).then(close, (error) => {
      message = asRequestError(error).message;
    });
    isImporting = false;
  }
  const picker = html("input", {
    type: "file",
    accept: ".dd2vtt,.df2vtt,.uvtt,.tmx,.tmj,.json",
    required: true,
    onchange,
  });
  const limits = { type: "number", min: 0.01, max: 20, step: "any", required: true };
  return openDialog("Import a map", (/** @type {(answer?: ImportedMap) => void} */ close) =>
    form(
      { class: "stack" },
      () => send(close),
      field("File", picker, "Universal VTT (.dd2vtt, .uvtt), or a Tiled map (.tmx, .tmj)."),
      field(
        "Scale",
        input(scale, (text) => (scale = text), limits),
        "How many squares or inches one cell of its grid becomes.",
      ),
      errorNotice(message),
      isImporting && html("progress", { "aria-label": "Importing" }),
      dialogButtons(html("button", { class: "primary" }, "Import")),
    ),
  );
}

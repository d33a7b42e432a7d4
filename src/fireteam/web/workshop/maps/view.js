/** The maps section: the game's own editor for each map, and importing from other programs. */

import { request } from "../../kit/api.js";
import { openDialog } from "../../kit/dialogs.js";
import { button, field, fill, html } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { Stage } from "../../kit/stage.js";
import { collectionView } from "../collections.js";
import { tableForm } from "../forms.js";
import { freshId } from "../tables.js";

/**
 * @typedef {import("../draft.js").Draft} Draft
 * @typedef {import("../collections.js").View} View
 * @typedef {import("./tools.js").MapEditor} MapEditor
 * @typedef {{id: string, table: object, notes: string[]}} Imported
 */

const IMPORT_BYTES = 64 * 1024 * 1024;

/**
 * @param {Draft} draft
 * @param {{id: string}} chosen
 * @param {MapEditor} editor
 * @param {() => string} savedAs The id of the stored or built-in pack that is nearest the draft.
 */
export function mapsView(draft, chosen, editor, savedAs) {
  async function bringIn() {
    const imported = await askForMap(draft, savedAs());
    if (!imported) return;
    chosen.id = freshId(imported.id, draft.value("maps"));
    draft.reshape((contents) => {
      contents.maps = { [chosen.id]: imported.table, ...contents.maps };
    });
    await openDialog("The map is in", (close) => [
      html(
        "ul",
        { class: "notes" },
        ["It is now the pack's default map.", ...imported.notes].map((note) =>
          html("li", {}, note),
        ),
      ),
      html(
        "div",
        { class: "row end" },
        button("OK", () => close(), { class: "primary" }),
      ),
    ]);
  }
  return collectionView(draft, "maps", chosen, {
    blank: () => editor.blank(draft),
    body: (key) => mapBody(draft, key, editor),
    buttons: button([icon("upload"), "Import a map"], bringIn, { class: "add" }),
  });
}

/** @type {(draft: Draft, key: string, editor: MapEditor) => View} */
function mapBody(draft, key, editor) {
  const stage = new Stage("The map");
  const mounted = editor.mount(draft, key, stage);
  const names = ["name", "description"].filter((name) => draft.schema.at(`${key}.${name}`).type);
  const captions = html("div");
  const rebuild = () => {
    mounted.letGo?.();
    fill(captions, tableForm(draft, key, names));
  };
  rebuild();
  const element = html(
    "div",
    { class: "stack" },
    html("div", { class: "row" }, mounted.tools),
    html("div", { class: "canvas" }, stage.element),
    // Below the map, which would otherwise jump while it is being drawn on.
    html("div", { class: "faults" }),
    html("div", { class: "fields" }, mounted.settings),
    captions,
  );
  return { element, rebuild, update: () => mounted.draw() };
}

/** @type {(draft: Draft, pack: string) => Promise<Imported | undefined>} */
function askForMap({ game }, pack) {
  return openDialog("Import a map", (/** @type {(answer?: Imported) => void} */ close) => {
    const accept = ".dd2vtt,.df2vtt,.uvtt,.tmj,.json";
    const picker = html("input", { type: "file", accept, required: true });
    const scale = html("input", {
      type: "number",
      value: 1,
      min: 0.01,
      max: 20,
      step: "any",
      required: true,
    });
    const trouble = html("p", { class: "notice error", role: "alert" });
    const progress = html("progress", { hidden: true, "aria-label": "Importing" });
    /** @param {Event} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const [body] = picker.files ?? [];
      const query = new URLSearchParams({
        game: game.id,
        pack,
        name: body.name,
        scale: scale.value,
      });
      progress.hidden = false;
      try {
        close(await request("POST", `/api/workshop/import?${query}`, { body }));
      } catch (error) {
        trouble.textContent = /** @type {Error} */ (error).message;
      }
      progress.hidden = true;
    };
    picker.addEventListener("change", () => {
      const isLarge = (picker.files?.[0]?.size ?? 0) > IMPORT_BYTES;
      picker.setCustomValidity(isLarge ? "It is larger than the limit of 64 MB." : "");
    });
    return html(
      "form",
      { class: "stack", onsubmit },
      field("File", picker, "Universal VTT (.dd2vtt, .uvtt), or a Tiled map (.tmj)."),
      field("Scale", scale, "How many squares or inches one cell of its grid becomes."),
      trouble,
      progress,
      html("div", { class: "row end" }, html("button", { class: "primary" }, "Import")),
    );
  });
}

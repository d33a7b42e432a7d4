/** One pack's page: its toolbar, its sections, and the summary of faults and changes. */

import { isDialogOpen, toast } from "../ui/dialogs.js";
import { button, div, html } from "../ui/elements.js";
import { icon, iconButton } from "../ui/icons.js";
import { isCommand, isComposing } from "../ui/keyboard.js";
import { afterRedraw } from "../ui/redraw.js";
import { STORAGE_WARNING } from "./drafts/browser-storage.js";
import { downloadToml, printAndPlay } from "./export.js";
import { faultList, faultsAndChanges, focusOn, statusBadge } from "./forms/annotations.js";
import { collectionView } from "./forms/collection.js";
import { fieldKeys, tableForm } from "./forms/fields.js";
import { tomlView } from "./forms/toml.js";
import { MapsSection } from "./maps/section.js";
import { MeasureSection } from "./measure/section.js";
import { labelFromName } from "./pack/keys.js";
import { entrySchema } from "./pack/schema.js";
import { playDraft } from "./playtest.js";

/**
 * @import { Child } from "../ui/elements.js"
 * @import { DraftSaver } from "./drafts/saver.js"
 * @import { MapEditorModule } from "./maps/tools.js"
 */

const HEADER = ["format", "game", "name", "description", "extends", "remove", "rulebook"];
const PROVENANCE =
  "Only values marked “Rulebook” are the publisher's. The rest are ours, or yours.";
const OUTDATED =
  "Another tab has since changed, saved or discarded this draft. An edit here starts a separate one. ";
const OTHER_DRAFTS = "This pack has other unsaved changes, which are kept as a separate draft. ";
const [ABOUT, TOML, MEASURE] = ["about", "toml", "measure"];
/** @type {Record<string, string | undefined>} */
const TITLES = { options: "House rules", [TOML]: "TOML" };

/** @param {string} section */
const titleOf = (section) => TITLES[section] ?? labelFromName(section);

export class Editor {
  /** @type {Record<string, string>} By table, the id of the entry that the person last chose. */
  #chosen = {};
  /** @type {Child} It depends on the browser's storage, which is too slow to read in every redraw. */
  #notices;
  #wasAtRisk = false;
  #section;
  #saver;
  #draft;
  #maps;
  #measuring;
  #tables;
  /** The pack's top-level values that are no table, which are shown with the house rules. */
  #otherKeys;

  /** @param {DraftSaver} saver @param {MapEditorModule} mapEditor @param {string[][]} bots */
  constructor(saver, mapEditor, bots) {
    const { draft } = saver;
    this.#saver = saver;
    this.#draft = draft;
    const nearestStored = () => saver.stored?.id ?? draft.base?.id ?? draft.game.packs[0].id;
    this.#maps = new MapsSection(draft, this.#chosen, mapEditor, nearestStored);
    this.#measuring = new MeasureSection(draft, bots, () => playDraft(saver));
    const keys = Object.keys(draft.game.schema.properties).filter((key) => !HEADER.includes(key));
    const tables = keys.filter((key) => draft.schema.at(key).type === "object");
    this.#tables = [...tables.filter((key) => key !== "options"), "options"];
    this.#otherKeys = keys.filter((key) => !tables.includes(key));
    const asked = location.hash.slice(1);
    this.#section = this.#sections.includes(asked) ? asked : this.#tables[0];
    draft.addEventListener("change", () => this.#checkStorage());
    this.#checkStorage();
  }

  get #sections() {
    return [...this.#tables, ABOUT, TOML, MEASURE];
  }

  #checkStorage() {
    const { isAtRisk, isOutdated, hasOtherDrafts } = this.#saver;
    // The notice may be scrolled out of sight.
    if (isAtRisk && !this.#wasAtRisk) toast(STORAGE_WARNING, "error");
    this.#wasAtRisk = isAtRisk;
    const link = html("a", { href: "/workshop" }, "See all your packs and drafts");
    this.#notices = [
      isAtRisk && html("p", { class: "notice error" }, STORAGE_WARNING),
      (isOutdated || hasOtherDrafts) &&
        html("p", { class: "notice" }, isOutdated ? OUTDATED : OTHER_DRAFTS, link),
    ];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!isCommand(event) || isComposing(event) || isDialogOpen()) return;
    const key = event.key.toLowerCase();
    const box = document.activeElement;
    const isOutsidePack =
      box instanceof HTMLInputElement && !box.matches(".field[data-field] input");
    if (key === "s") {
      // A map's width and height act when they are left.
      if (isOutsidePack) box.dispatchEvent(new Event("change"));
      void this.#saver.save();
    } else if (isOutsidePack)
      return; // The box's own typing is to be undone, not an edit out of sight.
    else if (key === "y" || (key === "z" && event.shiftKey)) this.#moveInHistory("redo");
    else if (key === "z") this.#moveInHistory("undo");
    else return;
    event.preventDefault();
  }

  /** @param {"undo" | "redo"} direction */
  #moveInHistory(direction) {
    this.#draft[direction]();
    this.#maps.deselect();
  }

  /** @param {string} section */
  #open(section) {
    this.#section = section;
    this.#maps.reset();
    history.replaceState(history.state, "", `#${section}`);
  }

  /** @param {string} key */
  #goTo(key) {
    const [first, id] = key.split(".");
    const isCaption = first === "name" || first === "description";
    const elsewhere = isCaption ? ABOUT : this.#otherKeys.includes(first) ? "options" : TOML;
    if (id) this.#chosen[first] = id;
    this.#open(this.#tables.includes(first) ? first : elsewhere);
    afterRedraw(() => document.querySelector(".content")?.scrollIntoView({ block: "nearest" }));
    focusOn(key);
  }

  view() {
    const measure = button([icon("ruler"), "Measure the effect"], () => this.#open(MEASURE), {
      class: "primary",
    });
    return div(
      "editor",
      this.#toolbar(),
      html("div", { class: "draft-notices", role: "alert" }, this.#notices),
      html(
        "nav",
        { class: "sections", "aria-label": "Sections" },
        this.#sections.map((section) => this.#tab(section)),
      ),
      div(
        "editor-body",
        html("div", { class: "content", key: this.#section }, this.#content()),
        html(
          "aside",
          { class: "summary", "aria-label": "Faults and changes" },
          faultsAndChanges(this.#draft, (key) => this.#goTo(key)),
          this.#section !== MEASURE && measure,
          html("small", {}, PROVENANCE),
        ),
      ),
    );
  }

  #toolbar() {
    const [draft, saver] = [this.#draft, this.#saver];
    const count = draft.errors.length;
    const status = [
      `${draft.game.title} · ${saver.isSaved ? "Saved" : "Not saved"}`,
      count > 0 && html("b", { class: "bad" }, ` · ${count} error${count > 1 ? "s" : ""}`),
    ];
    return html(
      "header",
      { class: "toolbar" },
      div(
        "pack-title",
        html(
          "a",
          { class: "button quiet", href: "/workshop", "aria-label": "All packs" },
          icon("back"),
        ),
        html("div", {}, html("h1", {}, saver.name), html("small", { role: "status" }, status)),
      ),
      div(
        "row",
        iconButton("undo", "Undo", () => this.#moveInHistory("undo"), {
          class: "quiet",
          "aria-disabled": !draft.canUndo,
        }),
        iconButton("undo", "Redo", () => this.#moveInHistory("redo"), {
          class: "quiet redo",
          "aria-disabled": !draft.canRedo,
        }),
        iconButton("download", "Download as TOML", () => downloadToml(draft), { class: "quiet" }),
        button("Print", () => printAndPlay(draft), { class: "quiet" }),
        button("Save", () => saver.save()),
        button([icon("play"), "Play it"], () => playDraft(saver), { class: "primary" }),
      ),
    );
  }

  /** @param {string} section */
  #tab(section) {
    const label = [
      titleOf(section),
      this.#tables.includes(section) && statusBadge(this.#draft, section),
    ];
    const current = section === this.#section ? "page" : null;
    return button(label, () => this.#open(section), {
      key: section,
      class: "quiet",
      "aria-current": current,
    });
  }

  #content() {
    const [draft, section] = [this.#draft, this.#section];
    if (section === TOML) return tomlView(draft);
    if (!draft.now.contents) {
      const text = "The forms come back when the TOML can be read. ";
      return html(
        "p",
        { class: "notice" },
        text,
        button("Open the TOML", () => this.#open(TOML)),
      );
    }
    if (section === MEASURE) return this.#measuring.view();
    if (section === "maps") return this.#maps.view();
    if (entrySchema(draft.schema.at(section))) return collectionView(draft, section, this.#chosen);
    return html(
      "div",
      { class: "sheet stack", "data-field": section },
      html("h2", {}, titleOf(section)),
      faultList(draft, section, fieldKeys(draft, section)),
      section === ABOUT ? tableForm(draft, "", ["name", "description"]) : tableForm(draft, section),
      section === "options" && tableForm(draft, "", this.#otherKeys),
    );
  }
}

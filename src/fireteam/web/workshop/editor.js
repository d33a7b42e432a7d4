/** One pack's page: its toolbar, its sections, and the summary of faults and changes. */

import { toast } from "../kit/dialogs.js";
import { button, fill, html, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isCommand, isComposing } from "../kit/keys.js";
import { collectionView } from "./collections.js";
import { downloadToml, printAndPlay } from "./files.js";
import { focusOn, tableForm } from "./forms.js";
import { AT_RISK, keepingNotices } from "./keeping-notices.js";
import { Lab } from "./lab.js";
import { mapsView } from "./maps/view.js";
import { annotate, badge, refresh, summary } from "./marks.js";
import { entryRule } from "./schema.js";
import { sourceView } from "./source.js";
import { titled } from "./tables.js";
import { playDraft } from "./trial.js";

/**
 * @typedef {import("./collections.js").View} View
 * @typedef {import("./keeping.js").Keeper} Keeper
 * @typedef {import("./maps/tools.js").MapEditor} MapEditor
 */

const HEADER = ["format", "game", "name", "description", "extends", "remove", "rulebook"];
const PROVENANCE =
  "Only values marked “Rulebook” are the publisher's. The rest are ours, or yours.";
const [ABOUT, SOURCE, LAB] = ["about", "toml", "measure"];
/** @type {Record<string, string | undefined>} */
const TITLES = { options: "House rules", [SOURCE]: "TOML" };

export class Editor {
  #section;
  /** @type {Record<string, {id: string}>} The entry on show in each collection. */
  #chosen = {};
  /** @type {View} */
  #view = { element: html("div") };
  #title = html("h1");
  #status = html("small", { role: "status" });
  #notices = html("div", { class: "keeping", role: "alert" });
  #tabs = html("nav", { class: "sections", "aria-label": "Sections" });
  #content = html("div", { class: "content" });
  #summary = html("aside", { class: "summary", "aria-label": "Faults and changes" });
  #undo = this.#tool("undo", "Undo", () => this.#draft.undo());
  #redo = set(
    this.#tool("undo", "Redo", () => this.#draft.redo()),
    { class: "quiet redo" },
  );
  #wasAtRisk = false;
  #keeper;
  #draft;
  #mapEditor;
  #lab;
  #tables;
  #loose;

  /**
   * @param {Keeper} keeper
   * @param {MapEditor} mapEditor
   * @param {string[]} bots
   */
  constructor(keeper, mapEditor, bots) {
    const { draft } = keeper;
    this.#keeper = keeper;
    this.#draft = draft;
    this.#mapEditor = mapEditor;
    this.#lab = new Lab(draft, bots, () => playDraft(keeper));
    const keys = Object.keys(draft.game.schema.properties).filter((key) => !HEADER.includes(key));
    const tables = keys.filter((key) => draft.schema.at(key).type === "object");
    this.#tables = [...tables.filter((key) => key !== "options"), "options"];
    this.#loose = keys.filter((key) => !tables.includes(key));
    const asked = location.hash.slice(1);
    this.#section = this.#sections.includes(asked) ? asked : this.#tables[0];
    const body = html("div", { class: "bench" }, this.#content, this.#summary);
    this.element = html(
      "div",
      { class: "editor" },
      this.#toolbar(),
      this.#notices,
      this.#tabs,
      body,
    );
    draft.addEventListener("change", () => this.#update());
    draft.addEventListener("reshape", () => this.#rebuild());
    draft.addEventListener("read", () => this.#section !== SOURCE && this.#show());
    this.#show();
  }

  get #sections() {
    return [...this.#tables, ABOUT, SOURCE, LAB];
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!isCommand(event) || isComposing(event) || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const box = document.activeElement;
    const isApart = box instanceof HTMLInputElement && !box.matches(".field[data-field] input");
    if (key === "s") {
      // A map's width and height act when they are left.
      if (isApart) box.dispatchEvent(new Event("change"));
      void this.#keeper.save();
    } else if (isApart)
      return; // Its own typing is what is to be undone, not an edit out of sight.
    else if (key === "y" || (key === "z" && event.shiftKey)) this.#draft.redo();
    else if (key === "z") this.#draft.undo();
    else return;
    event.preventDefault();
  }

  /** @type {(name: import("../kit/icons.js").IconName, label: string, act: () => unknown) => HTMLButtonElement} */
  #tool(name, label, act) {
    return button(icon(name), act, { class: "quiet", "aria-label": label, title: label });
  }

  #toolbar() {
    const back = html(
      "a",
      { class: "button quiet", href: "/workshop", "aria-label": "All packs" },
      icon("back"),
    );
    return html(
      "header",
      { class: "toolbar" },
      html("div", { class: "naming" }, back, html("div", {}, this.#title, this.#status)),
      html(
        "div",
        { class: "row" },
        this.#undo,
        this.#redo,
        this.#tool("download", "Download as TOML", () => downloadToml(this.#draft)),
        button("Print", () => printAndPlay(this.#draft), { class: "quiet" }),
        button("Save", () => this.#keeper.save()),
        button([icon("play"), "Play it"], () => playDraft(this.#keeper), { class: "primary" }),
      ),
    );
  }

  /** @param {string} section */
  #open(section) {
    this.#section = section;
    history.replaceState(history.state, "", `#${section}`);
    this.#show();
  }

  /** @param {string} key */
  #goTo(key) {
    const [first, id] = key.split(".");
    const isCaption = first === "name" || first === "description";
    const elsewhere = isCaption ? ABOUT : this.#loose.includes(first) ? "options" : SOURCE;
    if (id) this.#chosen[first] = { id };
    this.#open(this.#tables.includes(first) ? first : elsewhere);
    this.#content.scrollIntoView({ block: "nearest" });
    focusOn(key);
  }

  #show() {
    this.#view = this.#build();
    fill(this.#content, this.#view.element);
    this.#update();
  }

  #rebuild() {
    if (this.#view.rebuild && this.#draft.now.contents) this.#view.rebuild();
    else if (this.#section !== SOURCE) this.#show();
    this.#update();
  }

  /** @returns {View} */
  #build() {
    const [draft, section] = [this.#draft, this.#section];
    if (section === SOURCE) return sourceView(draft);
    if (!draft.now.contents) {
      const text = "The forms come back when the TOML can be read. ";
      const mend = button("Open the TOML", () => this.#open(SOURCE));
      return { element: html("p", { class: "notice" }, text, mend) };
    }
    if (section === LAB) return this.#lab.view();
    this.#chosen[section] ??= { id: "" };
    const nearest = () => this.#keeper.stored?.id ?? draft.base?.id ?? "standard";
    if (section === "maps") return mapsView(draft, this.#chosen.maps, this.#mapEditor, nearest);
    if (entryRule(draft.schema.at(section)))
      return collectionView(draft, section, this.#chosen[section]);
    const element = html(
      "div",
      { class: "sheet stack", "data-field": section },
      html("h2", {}, TITLES[section] ?? titled(section)),
      html("div", { class: "faults" }),
      section === ABOUT ? tableForm(draft, "", ["name", "description"]) : tableForm(draft, section),
      section === "options" && tableForm(draft, "", this.#loose),
    );
    return { element };
  }

  #update() {
    const draft = this.#draft;
    const { isSaved, isAtRisk } = this.#keeper;
    const count = draft.errors.length;
    this.#title.textContent = `${draft.value("name") ?? "Unnamed pack"}`;
    const errors =
      count > 0 && html("b", { class: "bad" }, ` · ${count} error${count > 1 ? "s" : ""}`);
    refresh(this.#status, draft.game.title, " · ", isSaved ? "Saved" : "Not saved", errors);
    // The notice may be scrolled out of sight.
    if (isAtRisk && !this.#wasAtRisk) toast(AT_RISK, "error");
    this.#wasAtRisk = isAtRisk;
    refresh(this.#notices, keepingNotices(this.#keeper));
    set(this.#undo, { "aria-disabled": !draft.canUndo });
    set(this.#redo, { "aria-disabled": !draft.canRedo });
    refresh(
      this.#tabs,
      this.#sections.map((section) => this.#tab(section)),
    );
    const next = button([icon("ruler"), "Measure the effect"], () => this.#open(LAB), {
      class: "primary",
    });
    refresh(
      this.#summary,
      ...summary(draft, (key) => this.#goTo(key)),
      this.#section !== LAB && next,
      html("small", {}, PROVENANCE),
    );
    this.#view.update?.();
    annotate(this.#content, draft);
  }

  /** @param {string} section */
  #tab(section) {
    const label = [
      TITLES[section] ?? titled(section),
      this.#tables.includes(section) && badge(this.#draft, section),
    ];
    const current = section === this.#section ? "page" : null;
    return button(label, () => this.#open(section), {
      class: "quiet",
      "aria-current": current,
      "data-key": section,
    });
  }
}

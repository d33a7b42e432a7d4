/** A table keyed by id, such as the cards: a list of its entries beside the chosen one's form. */

import { openDialog, toast } from "../kit/dialogs.js";
import { button, field, fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { tableForm } from "./forms.js";
import { badge, refresh } from "./marks.js";
import { below, entries, freshId, keysLike, nameAt, put, split, valueAt } from "./tables.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./tables.js").Table} Table
 * @typedef {import("../kit/dom.js").Child} Child
 * @typedef {{element: HTMLElement, update?: () => void, rebuild?: () => void}} View
 *   `update` follows every change to the draft, and `rebuild` a change of its shape.
 *
 * @typedef {object} Special What makes one collection's entries more than a form.
 * @property {() => Table} blank
 * @property {(key: string) => View} body It has a `.faults` for the entry's own.
 * @property {Child} buttons
 */

/**
 * @param {Draft} draft
 * @param {string} table
 * @param {{id: string}} chosen The entry on show. The caller keeps it between visits.
 * @param {Special} [special]
 * @returns {View}
 */
export function collectionView(draft, table, chosen, special) {
  const noun = table.replace(/(?<=ss)es$|s$/, "");
  const ids = () => entries(draft.value(table)).map(([id]) => id);
  const list = html("div", { class: "entries" });
  const heading = html("h2");
  const pane = html("div", { class: "sheet stack entry" });
  /** @type {(View & {key: string}) | null} */
  let body = null;

  /** @type {(id: string, change?: (contents: Table) => void) => void} */
  const choose = (id, change = () => {}) => {
    chosen.id = id;
    draft.reshape(change);
  };

  /** @param {Table} [model] */
  async function add(model) {
    const name = await asked(`A new ${noun}`, "Name", model ? `${model.name ?? chosen.id} 2` : "");
    if (!name) return;
    const id = freshId(name, draft.value(table));
    const key = below(table, id);
    const entry = model ?? special?.blank() ?? draft.schema.blank(key, draft.choices);
    const added = { [id]: { ...structuredClone(entry), name } };
    choose(id, (contents) => {
      const others = Object.fromEntries(entries(contents[table]));
      // A new map goes first, so that it is the one that is measured and played.
      contents[table] = special ? { ...added, ...others } : { ...others, ...added };
    });
  }

  /** @param {string} key */
  async function rename(key) {
    const help = "Steps and game files use it. Other entries that name it will follow.";
    const typed = await asked(`Change the ${noun}'s id`, "Id", chosen.id, help);
    if (!typed || typed === chosen.id) return;
    const id = freshId(typed, draft.value(table));
    choose(id, (contents) => renamed(draft, contents, key, id));
  }

  /** @param {string} key */
  function actions(key) {
    const first = () =>
      choose(chosen.id, (all) => put(all, table, { [chosen.id]: null, ...valueAt(all, table) }));
    const remove = () => {
      toast(`Removed ${nameAt(draft.now.contents, key)}. Undo brings it back.`);
      choose("", (contents) => put(contents, key, undefined));
    };
    const small = (/** @type {string} */ name) => ({ class: "small", "data-key": name });
    return html(
      "div",
      { class: "row" },
      button(html("code", {}, chosen.id), () => rename(key), {
        ...small("id"),
        title: "Change its id",
        "aria-label": `Change the id ${chosen.id}`,
      }),
      button("Duplicate", () => add(draft.value(key)), small("duplicate")),
      chosen.id !== ids()[0] && button("Put first", first, small("first")),
      button("Remove", remove, { class: "small danger", "data-key": "remove" }),
    );
  }

  function update() {
    const key = below(table, chosen.id);
    heading.textContent = nameAt(draft.now.contents, key);
    refresh(
      list,
      ids().map((id) => entryButton(draft, below(table, id), id === chosen.id, () => choose(id))),
    );
    body?.update?.();
  }

  function rebuild() {
    if (!ids().includes(chosen.id)) chosen.id = ids()[0] ?? "";
    const key = below(table, chosen.id);
    pane.hidden = !chosen.id;
    pane.dataset.field = key;
    if (chosen.id && body?.key === key && body.rebuild) body.rebuild();
    else
      body = chosen.id
        ? { key, ...(special?.body(key) ?? { element: tableForm(draft, key) }) }
        : null;
    const top = html("div", { class: "row spread" }, heading, actions(key));
    fill(pane, top, !special && html("div", { class: "faults" }), body?.element);
    update();
  }

  const adding = button([icon("plus"), `New ${noun}`], () => add(), { class: "add" });
  const element = html(
    "div",
    { class: `collection ${special ? "across" : ""}`, "data-field": table },
    html("div", { class: "faults" }),
    html("div", { class: "picker" }, list, adding, special?.buttons),
    pane,
  );
  rebuild();
  return { element, update, rebuild };
}

/** @type {(draft: Draft, key: string, isChosen: boolean, choose: () => void) => HTMLElement} */
function entryButton(draft, key, isChosen, choose) {
  const [owner] = entries(draft.value(key)).flatMap(
    ([name, value]) => draft.choices(below(key, name))?.filter(([id]) => id === value) ?? [],
  );
  const label = html(
    "span",
    {},
    nameAt(draft.now.contents, key),
    owner && html("small", { class: "owner" }, owner[1]),
  );
  return button([label, badge(draft, key)], choose, { "aria-pressed": isChosen, "data-key": key });
}

/** @type {(draft: Draft, contents: Table, key: string, id: string) => void} It keeps its place. */
function renamed(draft, contents, key, id) {
  const [table, old] = split(key);
  const pairs = entries(contents[table]).map(([each, entry]) => [each === old ? id : each, entry]);
  contents[table] = Object.fromEntries(pairs);
  for (const [pattern, tables] of Object.entries(draft.game.references))
    for (const mention of tables.includes(table) ? keysLike(contents, pattern) : [])
      if (valueAt(contents, mention) === old) put(contents, mention, id);
}

/** @type {(title: string, label: string, value: string, help?: string) => Promise<string | undefined>} */
function asked(title, label, value, help) {
  return openDialog(title, (/** @type {(answer?: string) => void} */ close) => {
    const input = html("input", { value, required: true, maxlength: 60, autofocus: true });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      close(input.value.trim());
    };
    const done = html("div", { class: "row end" }, html("button", { class: "primary" }, "OK"));
    return html("form", { class: "stack", onsubmit }, field(label, input, help), done);
  });
}

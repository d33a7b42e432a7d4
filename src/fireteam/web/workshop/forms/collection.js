/** A table keyed by id, such as the cards: a list of its entries beside the chosen one's form. */

import { dialogButtons, openDialog, toast } from "../../ui/dialogs.js";
import { button, classes, div, field, form, html, input } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import {
  childKey,
  entriesOf,
  keysLike,
  nameAt,
  setValue,
  splitKey,
  unusedId,
  valueAt,
} from "../pack/keys.js";
import { faultList, focusOn, statusBadge } from "./annotations.js";
import { fieldKeys, tableForm } from "./fields.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { Table } from "../pack/keys.js"
 */

/**
 * @typedef {object} CustomEntries For a collection whose entries are more than a form.
 * @property {() => Table} blank
 * @property {(key: string) => Child} view It shows the entry's own faults too.
 * @property {Child} buttons
 */

/**
 * @param {Draft} draft
 * @param {string} table
 * @param {Record<string, string>} chosen By table, the id of the entry that the person last chose.
 * @param {CustomEntries} [custom]
 */
export function collectionView(draft, table, chosen, custom) {
  const noun = table.replace(/(?<=ss)es$|s$/, "");
  const ids = entriesOf(draft.value(table)).map(([id]) => id);
  const id = ids.includes(chosen[table]) ? chosen[table] : (ids[0] ?? "");
  const key = childKey(table, id);

  /** @type {(id: string, change: (contents: Table) => void) => void} */
  const editAndShow = (id, change) => {
    chosen[table] = id;
    draft.edit(change);
  };

  /** @param {Table} [model] */
  async function add(model) {
    const name = await askForText(`A new ${noun}`, "Name", model ? `${model.name ?? id} 2` : "");
    if (!name) return;
    const newId = unusedId(name, draft.value(table));
    const entry =
      model ?? custom?.blank() ?? draft.schema.blank(childKey(table, newId), draft.choices);
    const added = { [newId]: { ...structuredClone(entry), name } };
    editAndShow(newId, (contents) => {
      const others = Object.fromEntries(entriesOf(contents[table]));
      // A new map goes first, so that it is the one that is measured and played.
      contents[table] = custom ? { ...added, ...others } : { ...others, ...added };
    });
  }

  async function changeId() {
    const help = "Steps and game files use it. Other entries that name it will follow.";
    const typed = await askForText(`Change the ${noun}'s id`, "Id", id, help);
    if (!typed || typed === id) return;
    const newId = unusedId(typed, draft.value(table));
    editAndShow(newId, (contents) => renameEntry(draft, contents, key, newId));
  }

  function putFirst() {
    editAndShow(id, (all) => setValue(all, table, { [id]: null, ...valueAt(all, table) }));
    focusOn(key);
  }

  function remove() {
    toast(`Removed ${nameAt(draft.now.contents, key)}. Undo brings it back.`);
    editAndShow("", (contents) => setValue(contents, key, undefined));
  }

  const buttons = [
    button(html("code", {}, id), changeId, {
      key: "id",
      class: "small",
      title: "Change its id",
      "aria-label": `Change the id ${id}`,
    }),
    button("Duplicate", () => add(draft.value(key)), { class: "small" }),
    id !== ids[0] && button("Put first", putFirst, { key: "first", class: "small" }),
    button("Remove", remove, { class: "small danger" }),
  ];
  const list = ids.map((each) =>
    entryButton(draft, childKey(table, each), each === id, () => (chosen[table] = each)),
  );
  return html(
    "div",
    { class: classes("collection", custom && "across"), "data-field": table },
    faultList(draft, table, [key]),
    div(
      "picker",
      div("entries", list),
      button([icon("plus"), `New ${noun}`], () => add(), { class: "add" }),
      custom?.buttons,
    ),
    !!id &&
      html(
        "div",
        { class: "sheet stack entry", "data-field": key },
        div("row spread", html("h2", {}, nameAt(draft.now.contents, key)), div("row", buttons)),
        custom?.view(key) ?? [faultList(draft, key, fieldKeys(draft, key)), tableForm(draft, key)],
      ),
  );
}

/** @type {(draft: Draft, key: string, isChosen: boolean, choose: () => void) => VNode} */
function entryButton(draft, key, isChosen, choose) {
  const [owner] = entriesOf(draft.value(key)).flatMap(
    ([name, value]) => draft.choices(childKey(key, name))?.filter(([id]) => id === value) ?? [],
  );
  const label = html(
    "span",
    {},
    nameAt(draft.now.contents, key),
    owner && html("small", { class: "owner" }, owner[1]),
  );
  return button([label, statusBadge(draft, key)], choose, { key, "aria-pressed": isChosen });
}

/** @type {(draft: Draft, contents: Table, key: string, id: string) => void} It keeps its place. */
function renameEntry(draft, contents, key, id) {
  const [table, old] = splitKey(key);
  const pairs = entriesOf(contents[table]).map(([each, entry]) => [
    each === old ? id : each,
    entry,
  ]);
  contents[table] = Object.fromEntries(pairs);
  for (const [pattern, tables] of Object.entries(draft.game.references))
    for (const mention of tables.includes(table) ? keysLike(contents, pattern) : [])
      if (valueAt(contents, mention) === old) setValue(contents, mention, id);
}

/** @type {(title: string, label: string, initial: string, help?: string) => Promise<string | undefined>} */
function askForText(title, label, initial, help) {
  let text = initial;
  const limits = { required: true, maxlength: 60, autofocus: true };
  return openDialog(title, (/** @type {(answer?: string) => void} */ close) =>
    form(
      { class: "stack" },
      () => close(text.trim()),
      field(
        label,
        input(text, (typed) => (text = typed), limits),
        help,
      ),
      dialogButtons(html("button", { class: "primary" }, "OK")),
    ),
  );
}

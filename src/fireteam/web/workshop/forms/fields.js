/** Forms made from the schema. They edit the draft as you type. */

import { button, checkbox, classes, div, html, select } from "../../ui/elements.js";
import { icon, iconButton } from "../../ui/icons.js";
import {
  asList,
  childKey,
  entriesOf,
  labelFromName,
  setValue,
  splitKey,
  valueAt,
} from "../pack/keys.js";
import { entrySchema, isNumber } from "../pack/schema.js";
import { faultList, focusOn, isOverridden, provenance } from "./annotations.js";

/**
 * @import { Attributes, VNode } from "../../ui/elements.js"
 * @import { Draft, Snapshot } from "../drafts/draft.js"
 * @import { SchemaNode } from "../pack/schema.js"
 */

const LONG_TEXT = 200;

/** The text last typed, such as "1.0", which is shown instead of its value until the next change. */
let typed = { key: "", text: "", snapshot: /** @type {Snapshot | null} */ (null) };
/** All that is typed during one visit to a field is undone together. */
let undoGroup = {};

/** @type {(draft: Draft, key: string) => string[]} */
const propertiesAt = (draft, key) => Object.keys(draft.schema.at(key).properties ?? {});

/** @type {(draft: Draft, key: string) => boolean} Whether it is a table or a list. */
const isPart = (draft, key) => /object|array/.test(draft.schema.at(key).type);

/** @type {(draft: Draft, key: string, names?: string[]) => string[]} The keys that `tableForm` has fields for. */
export const fieldKeys = (draft, key, names = propertiesAt(draft, key)) =>
  names
    .map((name) => childKey(key, name))
    .filter((each) => !isPart(draft, each) || !isAbsent(draft, each));

/**
 * The fields of the table at a key: plain values first, then its parts, then parts to add.
 * @param {Draft} draft
 * @param {string} key
 * @param {string[]} [names] All of them by default.
 * @returns {VNode}
 */
export function tableForm(draft, key, names = propertiesAt(draft, key)) {
  const keys = names.map((name) => childKey(key, name));
  const parts = keys.filter((each) => isPart(draft, each));
  const absent = parts.filter((each) => isAbsent(draft, each));
  const plain = keys.filter((each) => !parts.includes(each));
  return div(
    "stack",
    plain.length > 0 &&
      div(
        "fields",
        plain.map((each) => valueField(draft, each)),
      ),
    parts.filter((each) => !absent.includes(each)).map((each) => part(draft, each)),
    absent.length > 0 &&
      div(
        "row",
        absent.map((each) => addButton(draft, each)),
      ),
  );
}

/** @type {(draft: Draft, key: string) => boolean} A part that is left out and means nothing. */
function isAbsent(draft, key) {
  const isEmpty = !entriesOf(draft.schema.at(key).default).some(([, value]) => value);
  return valueAt(draft.now.contents, key) == null && isEmpty;
}

/** @type {(key: string) => string} */
function labelOf(key) {
  const [outer, name] = splitKey(key);
  if (!/^\d+$/.test(name)) return labelFromName(name);
  return `${labelFromName(splitKey(outer)[1]).replace(/s$/, "")} ${Number(name) + 1}`;
}

/** @type {(draft: Draft, key: string) => VNode} */
function addButton(draft, key) {
  const rule = draft.schema.at(key);
  const blank = (/** @type {string} */ at) => draft.schema.blank(at, draft.choices);
  const add = () => {
    // A list of ids starts full, since it is quicker to strike a few out than to add the rest.
    const everyone = draft.choices(childKey(key, 0))?.map(([id]) => id);
    const value = rule.items ? (everyone ?? [blank(childKey(key, 0))]) : blank(key);
    draft.edit((contents) => setValue(contents, key, value));
    focusOn(key);
  };
  const name = splitKey(key)[1].replaceAll("_", " ");
  const attributes = { class: "small add", title: rule.description, "aria-label": `Add ${name}` };
  return button([icon("plus"), labelFromName(name)], add, { ...attributes, key: `add ${key}` });
}

/** @type {(draft: Draft, key: string) => VNode} */
function removeButton(draft, key) {
  const label = `Remove ${labelOf(key).toLowerCase()}`;
  const remove = () => {
    draft.set(key, undefined);
    focusOn(splitKey(key)[0]);
  };
  return iconButton("close", label, remove, { class: "quiet small" });
}

/** @type {(draft: Draft, key: string) => VNode} A table or list inside an entry. */
function part(draft, key) {
  const rule = draft.schema.at(key);
  const [outer, name] = splitKey(key);
  const isRequired = draft.schema.at(outer).required?.includes(name);
  const isWritten = valueAt(draft.now.contents, key) != null;
  const isList = rule.type === "array";
  const isById = entrySchema(rule) !== undefined;
  const inner = isList
    ? asList(draft.value(key)).map((_, index) => childKey(key, index))
    : fieldKeys(draft, key, isById ? idsAt(draft, key) : undefined);
  return html(
    "section",
    {
      key,
      class: classes("part stack", rule.items && "list"),
      role: "group",
      "aria-label": labelOf(key),
      "data-field": key,
    },
    html(
      "header",
      {},
      html("h3", {}, labelOf(key)),
      html("small", {}, /^\d+$/.test(name) ? "" : rule.description),
      !isRequired && isWritten && removeButton(draft, key),
    ),
    faultList(draft, key, inner),
    isList ? listForm(draft, key) : isById ? tableByIdForm(draft, key) : tableForm(draft, key),
  );
}

/** @type {(draft: Draft, key: string) => string[]} */
const idsAt = (draft, key) => entriesOf(draft.value(key)).map(([id]) => id);

/** @type {(draft: Draft, key: string) => VNode} A table whose keys are ids, such as loadouts. */
function tableByIdForm(draft, key) {
  const ids = idsAt(draft, key);
  const unused = (draft.choices(childKey(key, "<id>")) ?? []).filter(([id]) => !ids.includes(id));
  const addButtons = unused.map(([id, name]) => {
    const entry = childKey(key, id);
    const add = () => {
      draft.edit((contents) => setValue(contents, entry, draft.schema.blank(entry, draft.choices)));
      focusOn(entry);
    };
    const label = `Add ${name} to ${labelOf(key).toLowerCase()}`;
    return button([icon("plus"), name], add, { class: "small add", "aria-label": label, key: id });
  });
  return div("stack", tableForm(draft, key, ids), unused.length > 0 && div("row", addButtons));
}

/** @type {(draft: Draft, key: string) => VNode} */
function listForm(draft, key) {
  const items = asList(draft.value(key));
  const next = childKey(key, items.length);
  const ofTables = isPart(draft, next);
  const add = () => {
    const unused = draft.choices(next)?.find(([id]) => !items.includes(id))?.[0];
    const item = unused ?? draft.schema.blank(next, draft.choices);
    draft.edit((contents) => setValue(contents, key, structuredClone([...items, item])));
    focusOn(next);
  };
  const rows = items.map((_, place) => {
    const item = childKey(key, place);
    if (ofTables) return part(draft, item);
    return div("item", valueField(draft, item), removeButton(draft, item));
  });
  const isFull = items.length >= draft.schema.at(key).maxItems;
  const label = `Add ${labelOf(next).toLowerCase()}`;
  return div(
    "stack",
    html("div", { class: ofTables ? "stack" : "fields" }, rows),
    !isFull && html("div", {}, button([icon("plus"), label], add, { class: "small add" })),
  );
}

/** @type {(draft: Draft, key: string) => VNode} */
function valueField(draft, key) {
  const rule = draft.schema.at(key);
  const isInvalid = draft.faultsWithin(key).some((fault) => !fault.warning);
  const about = { key, "aria-describedby": `about-${key}`, "aria-invalid": isInvalid };
  const range = isNumber(rule) && "minimum" in rule && ` ${rule.minimum} to ${rule.maximum}.`;
  const isBoolean = rule.type === "boolean";
  return html(
    "div",
    {
      key: `field ${key}`,
      class: classes(
        "field",
        rule.maxLength > LONG_TEXT && "wide",
        isOverridden(draft, key) && "changed",
      ),
      "data-field": key,
    },
    isBoolean
      ? checkbox(labelOf(key), draft.value(key) === true, (on) => draft.set(key, on), about)
      : html("label", {}, html("span", {}, labelOf(key)), control(draft, key, rule, about)),
    html(
      "div",
      { id: `about-${key}` },
      faultList(draft, key),
      div("provenance", provenance(draft, key)),
      html("small", {}, rule.description, range),
    ),
  );
}

/** @type {(draft: Draft, key: string, rule: SchemaNode, about: Attributes) => VNode} */
function control(draft, key, rule, about) {
  const value = String(draft.value(key) ?? "");
  /** @type {[string, string][] | undefined} */
  const options =
    draft.choices(key) ??
    rule.enum?.map((/** @type {unknown} */ id) => [id, labelFromName(`${id}`)]);
  if (options) {
    if (rule.nullable) options.unshift(["", "None"]);
    if (!options.some(([id]) => `${id}` === value)) options.push([value, value]);
    const chosen = (/** @type {string} */ id) => (isNumber(rule) ? Number(id) : id || undefined);
    return select(options, value, (id) => draft.set(key, chosen(id)), about);
  }
  const kind = inputKind(rule);
  const inherited = inheritedValue(draft, key);
  const stored = value || (kind.type === "color" ? draft.schema.blank(key, draft.choices) : "");
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target: { value: text } }) => {
    // A blank is sent as it is where the key needs a value, so that the validator says so.
    const blank = rule.nullable || inherited !== undefined ? undefined : "";
    const parsed = isNumber(rule) && Number.isFinite(+text) ? +text : text;
    draft.set(key, text === "" ? blank : parsed, undoGroup);
    typed = { key, text, snapshot: draft.now };
  };
  const attributes = {
    ...about,
    value: typed.key === key && typed.snapshot === draft.now ? typed.text : stored,
    placeholder: inherited,
    oninput,
    onfocus: () => (undoGroup = {}),
  };
  return rule.maxLength > LONG_TEXT
    ? html("textarea", { rows: 2, ...attributes })
    : html("input", { ...kind, ...attributes });
}

/** @type {(draft: Draft, key: string) => any} What a blank field gets from the entries that its own `extends`. */
function inheritedValue({ now: { contents } }, key) {
  const [table, id, ...rest] = key.split(".");
  // A set visits what is added to it meanwhile, and each only once even if they form a circle.
  const chain = new Set([id]);
  for (const each of chain) {
    const entry = valueAt(contents, `${table}.${each}`);
    const value = valueAt(entry, rest.join("."));
    if (each !== id && value !== undefined) return value;
    if (entry?.extends) chain.add(entry.extends);
  }
}

/** @param {SchemaNode} rule */
function inputKind(rule) {
  if (rule.word || !isNumber(rule))
    return { type: rule.pattern?.startsWith("^#") ? "color" : "text" };
  const step = rule.type === "integer" ? 1 : "any";
  return { type: "number", min: rule.minimum, max: rule.maximum, step };
}

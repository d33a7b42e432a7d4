/** Forms made from the schema. They edit the draft as you type; `marks.js` annotates them. */

import { button, checkbox, classes, html, select } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isNumber } from "./schema.js";
import { below, entries, listed, put, split, titled, valueAt } from "./tables.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./schema.js").Rule} Rule
 */

const LONG_TEXT = 200;

/**
 * The fields of the table at a key: plain values first, then its parts, then parts to add.
 * @param {Draft} draft
 * @param {string} key
 * @param {string[]} [names] All of them by default.
 * @returns {HTMLElement}
 */
export function tableForm(draft, key, names = Object.keys(draft.schema.at(key).properties ?? {})) {
  const keys = names.map((name) => below(key, name));
  const parts = keys.filter((each) => /object|array/.test(draft.schema.at(each).type));
  const absent = parts.filter((each) => isAbsent(draft, each));
  const plain = keys.filter((each) => !parts.includes(each));
  return html(
    "div",
    { class: "stack" },
    plain.length > 0 &&
      html(
        "div",
        { class: "fields" },
        plain.map((each) => valueField(draft, each)),
      ),
    parts.filter((each) => !absent.includes(each)).map((each) => part(draft, each)),
    absent.length > 0 &&
      html(
        "div",
        { class: "row" },
        absent.map((each) => adder(draft, each)),
      ),
  );
}

/** @type {(draft: Draft, key: string) => boolean} A part that is left out and means nothing. */
function isAbsent(draft, key) {
  const isEmpty = !entries(draft.schema.at(key).default).some(([, value]) => value);
  return valueAt(draft.now.contents, key) == null && isEmpty;
}

/** @type {(key: string) => string} */
function labelOf(key) {
  const [outer, name] = split(key);
  if (!/^\d+$/.test(name)) return titled(name);
  return `${titled(split(outer)[1]).replace(/s$/, "")} ${Number(name) + 1}`;
}

/** @type {(draft: Draft, key: string) => HTMLElement} */
function adder(draft, key) {
  const rule = draft.schema.at(key);
  const blank = (/** @type {string} */ at) => draft.schema.blank(at, draft.choices);
  const add = () => {
    // A list of ids starts full, since it is quicker to strike a few out than to add the rest.
    const everyone = draft.choices(below(key, 0))?.map(([id]) => id);
    const value = rule.items ? (everyone ?? [blank(below(key, 0))]) : blank(key);
    draft.reshape((contents) => put(contents, key, value));
    focusOn(key);
  };
  const name = split(key)[1].replaceAll("_", " ");
  const attributes = { class: "small add", title: rule.description, "aria-label": `Add ${name}` };
  return button([icon("plus"), titled(name)], add, { ...attributes, "data-key": `add ${key}` });
}

/** @type {(key: string) => void} Move to the first control at or nearest above a key. */
export function focusOn(key) {
  const place = document.querySelector(`[data-field="${CSS.escape(key)}"]`);
  if (!place) return key ? focusOn(split(key)[0]) : undefined;
  const control = place.querySelector("input, select, textarea") ?? place.querySelector("button");
  if (control instanceof HTMLElement) control.focus();
}

/** @type {(draft: Draft, key: string) => HTMLElement} */
function remover(draft, key) {
  const label = `Remove ${labelOf(key).toLowerCase()}`;
  const remove = () => {
    draft.reshape((contents) => put(contents, key, undefined));
    focusOn(split(key)[0]);
  };
  return button(icon("close"), remove, { class: "quiet small", "aria-label": label, title: label });
}

/** @type {(draft: Draft, key: string) => HTMLElement} A table or list inside an entry. */
function part(draft, key) {
  const rule = draft.schema.at(key);
  const [outer, name] = split(key);
  const isFixed = draft.schema.at(outer).required?.includes(name);
  const isWritten = valueAt(draft.now.contents, key) != null;
  return html(
    "section",
    {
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
      !isFixed && isWritten && remover(draft, key),
    ),
    html("div", { class: "faults" }),
    rule.type === "array" ? listForm(draft, key) : tableForm(draft, key),
  );
}

/** @type {(draft: Draft, key: string) => HTMLElement} */
function listForm(draft, key) {
  const items = listed(draft.value(key));
  const next = below(key, items.length);
  const ofTables = /object|array/.test(draft.schema.at(next).type);
  const add = () => {
    // Not `items`: the fields have been editing the list since this form was built.
    const current = listed(draft.value(key));
    const unused = draft.choices(next)?.find(([id]) => !current.includes(id))?.[0];
    const item = unused ?? draft.schema.blank(next, draft.choices);
    draft.reshape((contents) => put(contents, key, structuredClone([...current, item])));
    focusOn(next);
  };
  const rows = items.map((_, place) => {
    const item = below(key, place);
    if (ofTables) return part(draft, item);
    return html("div", { class: "item" }, valueField(draft, item), remover(draft, item));
  });
  const isFull = items.length >= draft.schema.at(key).maxItems;
  const label = `Add ${labelOf(next).toLowerCase()}`;
  return html(
    "div",
    { class: "stack" },
    html("div", { class: ofTables ? "stack" : "fields" }, rows),
    !isFull && html("div", {}, button([icon("plus"), label], add, { class: "small add" })),
  );
}

/** @type {(draft: Draft, key: string) => HTMLElement} */
function valueField(draft, key) {
  const rule = draft.schema.at(key);
  const about = { "data-key": key, "aria-describedby": `about-${key}` };
  const range = isNumber(rule) && "minimum" in rule && ` ${rule.minimum} to ${rule.maximum}.`;
  const isTruth = rule.type === "boolean";
  return html(
    "div",
    { class: classes("field", rule.maxLength > LONG_TEXT && "wide"), "data-field": key },
    isTruth
      ? checkbox(labelOf(key), draft.value(key) === true, (on) => draft.set(key, on), about)
      : html("label", {}, html("span", {}, labelOf(key)), control(draft, key, rule, about)),
    html(
      "div",
      { id: `about-${key}` },
      html("div", { class: "faults" }),
      html("div", { class: "provenance" }),
      html("small", {}, rule.description, range),
    ),
  );
}

/** @type {(draft: Draft, key: string, rule: Rule, about: Record<string, string>) => HTMLElement} */
function control(draft, key, rule, about) {
  const value = String(draft.value(key) ?? "");
  /** @type {[string, string][] | undefined} */
  const options =
    draft.choices(key) ?? rule.enum?.map((/** @type {unknown} */ id) => [id, titled(`${id}`)]);
  if (options) {
    if (rule.nullable) options.unshift(["", "None"]);
    if (!options.some(([id]) => `${id}` === value)) options.push([value, value]);
    const chosen = (/** @type {string} */ id) => (isNumber(rule) ? Number(id) : id || undefined);
    return select(options, value, (id) => draft.set(key, chosen(id)), about);
  }
  const input =
    rule.maxLength > LONG_TEXT
      ? html("textarea", { rows: 2, ...about })
      : html("input", { ...inputKind(rule), ...about });
  input.value = value || (input.type === "color" ? draft.schema.blank(key, draft.choices) : "");
  let stroke = {};
  input.addEventListener("focus", () => {
    stroke = {};
  });
  input.addEventListener("input", () => {
    // A blank is sent as it is where the key needs a value, so that the validator says so.
    const blank = rule.nullable ? undefined : "";
    const typed = isNumber(rule) && Number.isFinite(+input.value) ? +input.value : input.value;
    draft.set(key, input.value === "" ? blank : typed, stroke);
  });
  return input;
}

/** @param {Rule} rule */
function inputKind(rule) {
  if (rule.word || !isNumber(rule))
    return { type: rule.pattern?.startsWith("^#") ? "color" : "text" };
  const step = rule.type === "integer" ? 1 : "any";
  return { type: "number", min: rule.minimum, max: rule.maximum, step };
}

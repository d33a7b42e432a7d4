/** A pack's nested tables, addressed by dotted keys such as `cards.hurl-shield.cost`. */

import { capitalized } from "../../ui/elements.js";

/** @typedef {Record<string, any>} Table */

/**
 * @param {unknown} value
 * @returns {value is Table}
 */
export function isTable(value) {
  return typeof value === "object" && !!value && !Array.isArray(value);
}

/** @type {(value: unknown) => [string, any][]} Those of a table or list; none of anything else. */
export const entriesOf = (value) =>
  typeof value === "object" && value ? Object.entries(value) : [];

/** @type {(value: unknown) => any[]} A draft may hold anything where a list belongs. */
export const asList = (value) => (Array.isArray(value) ? value : []);

/** @type {(key: string, name: string | number) => string} */
export const childKey = (key, name) => (key ? `${key}.${name}` : `${name}`);

/** @type {(key: string, outer: string) => boolean} */
export const isWithin = (key, outer) => `${key}.`.startsWith(`${outer}.`);

/** @type {(key: string) => [outer: string, name: string]} */
export function splitKey(key) {
  const dot = key.lastIndexOf(".");
  return [key.slice(0, Math.max(dot, 0)), key.slice(dot + 1)];
}

/** @type {(data: any, key: string) => any} */
export function valueAt(data, key) {
  let value = data;
  for (const part of key ? key.split(".") : []) {
    if (typeof value !== "object" || !value || !Object.hasOwn(value, part)) return undefined;
    value = value[part];
  }
  return value;
}

/**
 * Set a value, making the tables above it, or remove it if it is undefined.
 * @type {(data: Table, key: string, value: unknown) => void}
 */
export function setValue(data, key, value) {
  const [outer, name] = splitKey(key);
  const holder = valueAt(data, outer);
  if (typeof holder !== "object" || !holder) {
    if (value !== undefined) setValue(data, outer, { [name]: value });
  } else if (value !== undefined) holder[name] = value;
  else if (Array.isArray(holder)) holder.splice(Number(name), 1);
  else delete holder[name];
}

/** @type {(a: unknown, b: unknown) => boolean} */
export function isEqual(a, b) {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const names = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...names].every((name) => isEqual(valueAt(a, name), valueAt(b, name)));
}

/** @type {(data: any, pattern: string, key?: string) => string[]} Keys that fit `cards.*.owner`. */
export function keysLike(data, pattern, key = "") {
  if (!pattern) return [key];
  const [first, ...rest] = pattern.split(".");
  return entriesOf(data)
    .filter(([name]) => first === "*" || first === name)
    .flatMap(([name, value]) => keysLike(value, rest.join("."), childKey(key, name)));
}

/** @type {(key: string, pattern: string) => boolean} */
export function matchesPattern(key, pattern) {
  const [parts, wanted] = [key.split("."), pattern.split(".")];
  return parts.length === wanted.length && wanted.every((w, i) => w === "*" || w === parts[i]);
}

/** @type {(value: unknown) => boolean} */
const holdsTables = (value) => isTable(value) || asList(value).some(isTable);

/** @type {(before: any, after: any, key?: string) => string[]} The narrowest keys that differ. */
export function changedKeys(before, after, key = "") {
  if (isEqual(before, after)) return [];
  if (!holdsTables(before) || !holdsTables(after)) return [key];
  if (asList(before).length !== asList(after).length) return [key];
  const names = new Set([...Object.keys(after), ...Object.keys(before)]);
  return [...names].flatMap((name) =>
    changedKeys(valueAt(before, name), valueAt(after, name), childKey(key, name)),
  );
}

/** @type {(name: string) => string} `figure_name` as "Figure name". */
export const labelFromName = (name) => capitalized(name.replaceAll(/[-_]/g, " "));

/** @type {(data: unknown, key: string) => string} What people call the entry at a key. */
export function nameAt(data, key) {
  const name = valueAt(data, childKey(key, "name"));
  return typeof name === "string" && name.trim() ? name : labelFromName(splitKey(key)[1]);
}

/** @type {(key: string, ...sources: unknown[]) => string} Such as "Hurl Shield › attack › strength". */
export function describeKey(key, ...sources) {
  const [section, id, ...rest] = key.split(".");
  if (!id) return labelFromName(section || "pack");
  const entry = `${section}.${id}`;
  const source = sources.find((data) => valueAt(data, entry) !== undefined);
  const words = rest.map((part) => (/^\d+$/.test(part) ? Number(part) + 1 : part));
  return [nameAt(source, entry), ...words].join(" › ").replaceAll("_", " ");
}

/** @type {(title: string, table: unknown) => string} An id like the title that the table lacks. */
export function unusedId(title, table) {
  const plain = title.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase();
  const stem = (plain.match(/[a-z][a-z0-9]*|(?<=[a-z].*)\d+/g) ?? ["new"]).join("-").slice(0, 34);
  let id = stem;
  for (let count = 2; valueAt(table, id) !== undefined; count += 1) id = `${stem}-${count}`;
  return id;
}

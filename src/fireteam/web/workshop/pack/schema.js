/** Reading the JSON Schema that the server makes from a game's pack model. */

import { isTable } from "./keys.js";

/**
 * @typedef {Record<string, any>} SchemaNode One part of the schema, with its references followed.
 *   `nullable` says that the key may be left out and then has no value at all, and `word`
 *   is one that may stand for a number, such as "any".
 */

const PLACEHOLDER_TEXTS = ["New", "a", "#566074"];

export class Schema {
  #root;

  /** @param {SchemaNode} root */
  constructor(root) {
    this.#root = root;
  }

  /** @type {(rule: SchemaNode) => SchemaNode} */
  #resolved({ $ref, oneOf, anyOf = oneOf, ...own }) {
    if ($ref) return { ...this.#resolved(this.#root.$defs[$ref.split("/").pop()]), ...own };
    if (!anyOf) return own;
    const kinds = /** @type {SchemaNode[]} */ (anyOf).filter((kind) => kind.type !== "null");
    const word = kinds.find((kind) => "const" in kind)?.const;
    return { ...this.#resolved(kinds[0]), ...own, nullable: kinds.length < anyOf.length, word };
  }

  /** @type {(key: string) => SchemaNode} The rule for a dotted key; empty if the key is unknown. */
  at(key) {
    let rule = this.#root;
    for (const name of key ? key.split(".") : []) {
      const inner =
        rule.properties && Object.hasOwn(rule.properties, name)
          ? rule.properties[name]
          : (rule.prefixItems?.[name] ?? rule.items ?? entrySchema(rule));
      const inherited = isTable(rule.default) ? rule.default[name] : undefined;
      rule = inner ? this.#resolved(inner) : {};
      if (inherited != null) rule.default = inherited;
    }
    return rule;
  }

  /**
   * The least that can stand at a key: its required parts, at plain values.
   * @param {string} key
   * @param {(key: string) => [string, string][] | null} choices The ids that a key may name.
   * @returns {any}
   */
  blank(key, choices) {
    const rule = this.at(key);
    const named = choices(key);
    if (named) return named[0]?.[0] ?? "";
    if (rule.default != null) return structuredClone(rule.default);
    if (rule.enum) return rule.enum[0];
    if (rule.type === "boolean") return false;
    if (rule.type === "string")
      return PLACEHOLDER_TEXTS.find((text) => text.match(rule.pattern)) ?? "";
    if (isNumber(rule)) return Math.min(Math.max(1, rule.minimum ?? 1), rule.maximum ?? 1);
    /** @param {string | number} name */
    const inner = (name) => this.blank(`${key}.${name}`, choices);
    if (rule.type === "array")
      return Array.from({ length: rule.minItems ?? 0 }, (_, i) => inner(i));
    /** @type {string[]} */
    const required = rule.required ?? [];
    return Object.fromEntries(required.map((name) => [name, inner(name)]));
  }
}

/** @type {(rule: SchemaNode) => SchemaNode | undefined} For a table keyed by id, the rule for each entry. */
export function entrySchema(rule) {
  const inner = Object.values(rule.patternProperties ?? {})[0] ?? rule.additionalProperties;
  return isTable(inner) ? inner : undefined;
}

/** @type {(rule: SchemaNode) => boolean} */
export const isNumber = (rule) => rule.type === "integer" || rule.type === "number";

/** The form that says which numbers tuning may change, and how far. */

import { button, field, fill, html, select } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isNumber } from "./schema.js";
import { below, describe, entries, same, valueAt } from "./tables.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @type {(draft: Draft, key?: string) => string[]} The keys of the pack's numbers, but a map's. */
function numbersIn(draft, key = "") {
  return entries(valueAt(draft.now.contents, key)).flatMap(([name, value]) => {
    const inner = below(key, name);
    if (typeof value === "number") return isNumber(draft.schema.at(inner)) ? [inner] : [];
    return inner === "maps" ? [] : numbersIn(draft, inner);
  });
}

/** @type {(value: number, limits: import("../kit/dom.js").Attributes, take: (value: number) => void) => HTMLElement} */
function numberInput(value, limits, take) {
  const input = html("input", { type: "number", value, required: true, ...limits });
  input.addEventListener("input", () => take(input.valueAsNumber));
  return input;
}

export class Tuner {
  /** @type {Record<string, [number, number]>} */
  #vary = {};
  #target = 50;
  #form = html("form", { class: "stack" });
  #element = html("details", {}, html("summary", {}, "Let the computer tune it"), this.#form);
  #draft;

  /**
   * @param {Draft} draft
   * @param {(asked: {vary: object, target: number}) => unknown} start
   */
  constructor(draft, start) {
    this.#draft = draft;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      start({ vary: this.#vary, target: this.#target / 100 });
    });
  }

  view() {
    const draft = this.#draft;
    const numbers = numbersIn(draft);
    for (const key of Object.keys(this.#vary)) if (!numbers.includes(key)) delete this.#vary[key];
    const offered = numbers
      .filter((key) => !(key in this.#vary))
      .map((key) => {
        const isPrinted = draft.isPrinted(key) && same(draft.value(key), draft.original(key));
        const label = `${describe(key, draft.now.contents)} (${draft.value(key)}${isPrinted ? ", rulebook" : ""})`;
        return /** @type {[string, string]} */ ([key, label]);
      });
    const adding = select([["", "Choose a number…"], ...offered], "", (key) => this.#add(key), {
      "data-key": "vary",
    });
    const target = numberInput(this.#target, { min: 1, max: 99 }, (value) => {
      this.#target = value;
    });
    fill(
      this.#form,
      html(
        "p",
        { class: "muted" },
        "It looks for the smallest change that reaches your target, then checks it on fresh games. Each trial plays the number of games above.",
      ),
      html(
        "div",
        { class: "fields" },
        field("It may change", adding),
        field(`Target for ${draft.game.sides[0]}, in %`, target),
      ),
      Object.keys(this.#vary).map((key) => this.#range(key)),
      html("div", {}, html("button", { disabled: !Object.keys(this.#vary).length }, "Tune")),
    );
    return this.#element;
  }

  /** @param {string} key */
  #add(key) {
    const { minimum, maximum } = this.#draft.schema.at(key);
    const value = this.#draft.value(key);
    const reach = Math.max(2, Math.round(value / 2));
    this.#vary[key] = [Math.max(minimum, value - reach), Math.min(maximum, value + reach)];
    this.view();
  }

  /** @param {string} key */
  #range(key) {
    const { minimum, maximum, type } = this.#draft.schema.at(key);
    const limits = { min: minimum, max: maximum, step: type === "integer" ? 1 : "any" };
    const name = describe(key, this.#draft.now.contents);
    const ends = ["From", "To"].map((label, end) =>
      field(
        label,
        numberInput(this.#vary[key][end], limits, (value) => {
          this.#vary[key][end] = value;
        }),
      ),
    );
    const drop = () => {
      delete this.#vary[key];
      this.view();
    };
    const dropping = button(icon("close"), drop, {
      class: "quiet",
      "aria-label": `Leave ${name} alone`,
    });
    return html(
      "div",
      { class: "range", role: "group", "aria-label": name },
      html("b", {}, name),
      ends,
      dropping,
    );
  }
}

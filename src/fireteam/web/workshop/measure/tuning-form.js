/** The form that says which numbers tuning may change, and how far. */

import { button, div, field, form, html, input, selectField } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import { asList, childKey, describeKey, entriesOf, isEqual, valueAt } from "../pack/keys.js";
import { isNumber } from "../pack/schema.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { NewJob } from "messages/server"
 */

/** @typedef {Pick<NewJob, "vary" | "target" | "max_draws" | "min_turns" | "max_turns">} TuningRequest */

/** @type {(draft: Draft, key: string) => boolean} Whether the key is of a class in both rosters. */
function isSharedBySides(draft, key) {
  const [table, id] = key.split(".");
  const rosters = draft.game.sides.map((side) => valueAt(draft.now.contents, `rosters.${side}`));
  return table === "classes" && rosters.every((roster) => asList(roster).includes(id));
}

/** @type {(text: string, unit?: number) => number | null} */
const numberOrNull = (text, unit = 1) => (text === "" ? null : Number(text) / unit);

/** @type {(draft: Draft, key?: string) => string[]} The keys of the pack's numbers, but a map's. */
function numbersIn(draft, key = "") {
  return entriesOf(valueAt(draft.now.contents, key)).flatMap(([name, value]) => {
    const inner = childKey(key, name);
    if (typeof value === "number") return isNumber(draft.schema.at(inner)) ? [inner] : [];
    return inner === "maps" ? [] : numbersIn(draft, inner);
  });
}

export class TuningForm {
  /** @type {Record<string, string[]>} By key, the lowest and highest values as they were typed. */
  #ranges = {};
  /** @type {Record<string, string>} By key, the one side to change it for. */
  #sides = {};
  #target = "50";
  /** @type {Record<string, string>} As they were typed; one that is empty has its default. */
  #limits = { draws: "", fewest: "", most: "" };
  #isOpen = false;
  #draft;
  #start;

  /** @param {Draft} draft @param {(asked: TuningRequest) => unknown} start */
  constructor(draft, start) {
    this.#draft = draft;
    this.#start = start;
  }

  view() {
    const draft = this.#draft;
    const numbers = numbersIn(draft);
    const varied = Object.keys(this.#ranges).filter((key) => numbers.includes(key));
    const offered = numbers
      .filter((key) => !varied.includes(key))
      .map((key) => {
        const isFromRulebook =
          draft.isFromRulebook(key) && isEqual(draft.value(key), draft.original(key));
        return [
          key,
          `${describeKey(key, draft.now.contents)} (${draft.value(key)}${isFromRulebook ? ", rulebook" : ""})`,
        ];
      });
    const target = input(this.#target, (text) => (this.#target = text), {
      type: "number",
      required: true,
      min: 1,
      max: 99,
    });
    /** @type {(name: string, label: string, max?: number) => VNode} */
    const limit = (name, label, max) =>
      field(
        label,
        input(this.#limits[name], (text) => (this.#limits[name] = text), {
          type: "number",
          min: 0,
          max,
          placeholder: "Automatic",
        }),
      );
    return html(
      "details",
      { open: this.#isOpen, ontoggle: ({ target }) => (this.#isOpen = target.open) },
      html("summary", {}, "Let the computer tune it"),
      form(
        { class: "stack" },
        () => this.#submit(varied),
        html(
          "p",
          { class: "muted" },
          "It looks for the smallest change that reaches your target without many more draws or a much longer or shorter game, then checks it on fresh games. Each trial plays the number of games above, so it takes several minutes.",
        ),
        div(
          "fields",
          selectField("It may change", [["", "Choose a number…"], ...offered], "", (key) =>
            this.#add(key),
          ),
          field(`Target for ${draft.game.sides[0]}, in %`, target),
          limit("draws", "Most draws, in %", 100),
          limit("fewest", "Fewest turns a game"),
          limit("most", "Most turns a game"),
        ),
        varied.map((key) => this.#range(key)),
        html("div", {}, html("button", { disabled: !varied.length }, "Tune")),
      ),
    );
  }

  /** @param {string[]} keys */
  #submit(keys) {
    const ranges = keys.map((key) => {
      const side = isSharedBySides(this.#draft, key) && this.#sides[key];
      return [side ? `${side}:${key}` : key, this.#ranges[key].map(Number)];
    });
    return this.#start({
      vary: Object.fromEntries(ranges),
      target: Number(this.#target) / 100,
      max_draws: numberOrNull(this.#limits.draws, 100),
      min_turns: numberOrNull(this.#limits.fewest),
      max_turns: numberOrNull(this.#limits.most),
    });
  }

  /** @param {string} key */
  #add(key) {
    const { minimum, maximum } = this.#draft.schema.at(key);
    const value = this.#draft.value(key);
    const spread = Math.max(2, Math.round(value / 2));
    this.#ranges[key] = [Math.max(minimum, value - spread), Math.min(maximum, value + spread)].map(
      String,
    );
  }

  /** @param {string} key */
  #range(key) {
    const { minimum: min, maximum: max, type } = this.#draft.schema.at(key);
    const limits = {
      type: "number",
      required: true,
      min,
      max,
      step: type === "integer" ? 1 : "any",
    };
    const [name, range] = [describeKey(key, this.#draft.now.contents), this.#ranges[key]];
    const sides = this.#draft.game.sides.map((side) => [side, `Only ${side}`]);
    return html(
      "div",
      { key, class: "range", role: "group", "aria-label": name },
      html("b", {}, name),
      ["From", "To"].map((label, end) =>
        field(
          label,
          input(range[end], (text) => (range[end] = text), limits),
        ),
      ),
      isSharedBySides(this.#draft, key) &&
        selectField(
          "For",
          [["", "Both sides"], ...sides],
          this.#sides[key] ?? "",
          (side) => (this.#sides[key] = side),
        ),
      button(icon("close"), () => delete this.#ranges[key], {
        class: "quiet",
        "aria-label": `Leave ${name} alone`,
      }),
    );
  }
}

/** The part of the new game's form that asks for a mission drawn from the pack's tiles and cards. */

import { checkbox, field, html, selectField } from "../ui/elements.js";

/** @import { DrawChoices, Participants } from "messages/server" */

const MISSION_NUMBERS = 100_000;
const FIRST_TEAM = 2;
const LENGTHS = [
  ["3", "Three stages"],
  ["2", "Two stages"],
  ["1", "One stage"],
];

export class DrawnMissionForm {
  #seed = crypto.getRandomValues(new Uint32Array(1))[0] % MISSION_NUMBERS;
  #level = 0;
  #stages = LENGTHS.length;
  #heroes;
  #choices;

  /** @param {DrawChoices} choices */
  constructor(choices) {
    this.#choices = choices;
    this.#heroes = Object.keys(choices.heroes).slice(0, FIRST_TEAM);
  }

  /** A new game's `draw`. */
  get value() {
    const levels = { heroes: this.#level, mastermind: this.#level };
    const scenarios = Array(this.#stages).fill("any");
    return { seed: this.#seed, heroes: this.#heroes, levels, scenarios };
  }

  /** @type {(usual: Participants) => Participants} */
  participants({ names }) {
    return { names: { ...names, ...this.#choices.heroes }, split_seats: { heroes: this.#heroes } };
  }

  /** Small fields, for the form's rows of two. */
  fields() {
    const levels = Array.from({ length: this.#choices.top_level + 1 }, (_, n) => [`${n}`, `${n}`]);
    const seed = html("input", {
      type: "number",
      required: true,
      min: 0,
      value: Number.isNaN(this.#seed) ? "" : this.#seed,
      title: "The same number and choices give the same mission.",
      onchange: ({ target }) => (this.#seed = target.valueAsNumber),
    });
    return [
      field("Mission number", seed),
      selectField(
        "Characters' level",
        levels,
        `${this.#level}`,
        (level) => (this.#level = Number(level)),
      ),
      selectField("Length", LENGTHS, `${this.#stages}`, (count) => (this.#stages = Number(count))),
    ];
  }

  teamView() {
    const { heroes, most_heroes } = this.#choices;
    const boxes = Object.entries(heroes).map(([id, name]) => {
      const isChosen = this.#heroes.includes(id);
      const toggle = () =>
        (this.#heroes = Object.keys(heroes).filter((each) =>
          each === id ? !isChosen : this.#heroes.includes(each),
        ));
      const disabled = this.#heroes.length === (isChosen ? 1 : most_heroes);
      return checkbox(name, isChosen, toggle, { disabled });
    });
    return html(
      "fieldset",
      { class: "team-choice" },
      html("legend", {}, `Heroes: 1 to ${most_heroes}`),
      boxes,
    );
  }
}

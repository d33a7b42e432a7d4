/** What never changes about each unit: its side, its class's card and its picture. */

import { svg } from "../../ui/elements.js";
import { ClassFigures } from "./figures/figures.js";

/** @import { RosterUnit, Scene } from "messages/arena" */

/** RED's base has a toothed rim and BLU's a plain ring. The outer edge is the base of the rules. */
const BASE = [
  svg("circle", { r: 1, class: "edge" }),
  svg("circle", { r: 0.89, class: "face" }),
  svg("circle", { r: 0.8, class: "teeth", pathLength: 32 }),
];

export class Unit {
  /** @param {RosterUnit} entry @param {Scene} scene @param {ClassFigures} figures */
  constructor({ id, side, card, number }, scene, figures) {
    this.id = id;
    this.side = side;
    this.card = scene.cards[card];
    /** Its name without its side. */
    this.title = number > 1 ? `${this.card.name} ${number}` : this.card.name;
    this.base = svg("g", { class: "base", "data-side": side }, BASE);
    // It is larger than its base, and stands a little back so that the front of the base shows.
    this.figure = svg(
      "g",
      { transform: "translate(0 -.3) scale(1.3)" },
      figures.figure(card, side),
    );
    this.portrait = figures.portrait(card, side);
  }

  /** @param {string} trait */
  has(trait) {
    return this.card.traits.some(({ key }) => key === trait);
  }
}

/** @param {Scene} scene */
export function unitsOf(scene) {
  const figures = new ClassFigures(scene.cards);
  return scene.roster.map((entry) => new Unit(entry, scene, figures));
}

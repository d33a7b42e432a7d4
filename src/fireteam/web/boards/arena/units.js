/** What never changes about each unit: its side, its class's card and its picture. */

import { svg } from "../../ui/elements.js";
import { base, chooseArt } from "./emblems.js";

/** @import { RosterUnit, Scene } from "messages/arena" */

export class Unit {
  /** @param {RosterUnit} entry @param {Scene} scene */
  constructor({ id, side, card, number }, scene, art = "") {
    this.id = id;
    this.side = side;
    this.number = number;
    this.card = scene.cards[card];
    /** Its name without its side. */
    this.title = number > 1 ? `${this.card.name} ${number}` : this.card.name;
    this.base = base(side, art);
    /** The base, for a button or a card. */
    this.badge = svg(
      "svg",
      { class: "arena-badge", viewBox: "-1 -1 2 2", "aria-hidden": true },
      this.base,
    );
  }

  /** @param {string} trait */
  has(trait) {
    return this.card.traits.some(({ key }) => key === trait);
  }
}

/** @param {Scene} scene */
export function unitsOf(scene) {
  const art = chooseArt(scene.cards);
  return scene.roster.map((entry) => new Unit(entry, scene, art.get(entry.card)));
}

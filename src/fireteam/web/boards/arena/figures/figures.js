/** Each class's figure and portrait. A pack's new class borrows a drawing that suits it. */

import { svg } from "../../../ui/elements.js";
import { drawParts, drawPortrait } from "../../../ui/figure-parts.js";
import { CLASSES } from "./classes.js";
import { SPARES } from "./spares.js";

/** @import { VNode } from "../../../ui/elements.js" */
/** @import { Drawing } from "../../../ui/figure-parts.js" */

/** @typedef {Record<string, {traits: {key: string}[]}>} Cards What is read of a scene's cards. */

const DRAWINGS = { ...CLASSES, ...SPARES };

/** @typedef {keyof typeof DRAWINGS} Name */

const NAMES = /** @type {Name[]} */ (Object.keys(DRAWINGS));

/** @type {Record<string, Name[] | undefined>} */
const BY_TRAIT = {
  run: ["scout"],
};

/**
 * No two classes share a drawing while any is free.
 * @param {Cards} cards
 * @returns {Map<string, Drawing>}
 */
function chooseDrawings(cards) {
  const free = new Set(NAMES.filter((name) => !Object.hasOwn(cards, name)));
  return new Map(
    Object.entries(cards).map(([key, { traits }], index) => {
      const suited = traits.flatMap((trait) => BY_TRAIT[trait.key] ?? []);
      const name =
        NAMES.find((each) => each === key) ??
        [...suited, ...NAMES.toReversed()].find((each) => free.has(each)) ??
        NAMES[index % NAMES.length];
      free.delete(name);
      return [key, DRAWINGS[name]];
    }),
  );
}

export class ClassFigures {
  #drawings;
  /** @type {Map<string, {figure: VNode, portrait: VNode}>} */
  #looks = new Map();

  /** @param {Cards} cards */
  constructor(cards) {
    this.#drawings = chooseDrawings(cards);
  }

  /** @type {(key: string, side: string) => {figure: VNode, portrait: VNode}} */
  #look(key, side) {
    const drawing = this.#drawings.get(key);
    if (!drawing) throw new Error(`the game has no class ${key}`);
    const colours = { class: `class-figure-${side}` };
    const look = this.#looks.get(`${side} ${key}`) ?? {
      figure: svg("g", colours, drawParts(drawing, "translate(0 .45) scale(.028)")),
      portrait: drawPortrait(drawing, colours),
    };
    this.#looks.set(`${side} ${key}`, look);
    return look;
  }

  /**
   * A `g` that faces right, in radii of the unit's base: x is from -1.3 to 1.3, and y from -2.3 to
   * 0.6, with the feet at 0.45.
   * @param {string} key
   * @param {string} side
   */
  figure(key, side) {
    return this.#look(key, side).figure;
  }

  /**
   * A square `svg`, to go among text.
   * @param {string} key
   * @param {string} side
   */
  portrait(key, side) {
    return this.#look(key, side).portrait;
  }
}

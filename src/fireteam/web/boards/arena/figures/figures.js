/** Each class's figure and portrait. A pack's new class borrows a drawing that suits it. */

import { svg } from "../../../ui/elements.js";
import { drawParts, drawPortrait, flagged } from "../../../ui/figure-parts.js";
import { CLASSES } from "./classes.js";
import { SPARES } from "./spares.js";
import { SPECIALISTS } from "./specialists.js";

/** @import { VNode } from "../../../ui/elements.js" */
/** @import { Drawing } from "../../../ui/figure-parts.js" */

/** @typedef {Record<string, {traits: {key: string}[], is_built?: boolean}>} Cards What is read of a scene's cards. */

const DRAWINGS = { ...CLASSES, ...SPECIALISTS, ...SPARES };

/** @typedef {keyof typeof DRAWINGS} Name */

const NAMES = /** @type {Name[]} */ (Object.keys(DRAWINGS));

/** @type {Record<string, Name[] | undefined>} */
const BY_TRAIT = {
  run: ["scout", "gunner"],
  bat: ["scout"],
  jump: ["soldier"],
  splash: ["soldier", "demoman"],
  flame: ["pyro"],
  reaction: ["heavy", "guard"],
  steady: ["heavy", "walker"],
  aim: ["sniper"],
  lob: ["demoman"],
  traps: ["demoman"],
  heal: ["medic"],
  build: ["engineer"],
  cloak: ["spy"],
  backstab: ["spy"],
};

/**
 * A class gets the drawing that its key is, or else contains (`field-medic`), or else one that suits
 * its traits. When none is free, they are used again with flags.
 * @param {Cards} cards
 */
function chooseDrawings(cards) {
  /** @type {Map<string, Drawing>} */
  const chosen = new Map();
  const free = new Set(NAMES);
  /** @type {((key: string) => string[])[]} */
  const preferences = [
    (key) => [key],
    (key) => NAMES.filter((name) => key.includes(name)),
    (key) => (cards[key].is_built ? ["sentry", "walker"] : []),
    (key) => cards[key].traits.flatMap((trait) => BY_TRAIT[trait.key] ?? []),
    () => NAMES.toReversed(),
  ];
  for (const preferred of preferences) {
    for (const key of Object.keys(cards).filter((each) => !chosen.has(each))) {
      const [name] = preferred(key).flatMap((each) => [...free].filter((left) => left === each));
      if (!name) continue;
      free.delete(name);
      chosen.set(key, DRAWINGS[name]);
    }
  }
  const rest = Object.keys(cards).filter((key) => !chosen.has(key));
  for (const [index, key] of rest.entries()) {
    const copy = 1 + Math.floor(index / NAMES.length);
    chosen.set(key, flagged(DRAWINGS[NAMES[index % NAMES.length]], copy, -95));
  }
  return chosen;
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
      figure: svg("g", colours, drawParts(drawing, "translate(0 .45) scale(.027)")),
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

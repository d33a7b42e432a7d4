/** Each character's figure, portrait and colour. No two characters of a game look alike. */

import { classes, svg } from "../../../ui/elements.js";
import { drawParts, drawPortrait, flagged, oval } from "../../../ui/figure-parts.js";
import { brightened, darkened, spareColour, standsApart } from "./colours.js";
import { ENEMIES } from "./enemies.js";
import { HEROES } from "./heroes.js";

/** @import { CharacterText } from "messages/strike-teams" */
/** @import { VNode } from "../../../ui/elements.js" */
/** @import { Drawing } from "../../../ui/figure-parts.js" */

/**
 * @typedef {NonNullable<CharacterText["emblem"]>} Emblem
 * @typedef {CharacterText["role"]} Role
 */

/** @type {Record<Emblem, Drawing>} */
const DRAWINGS = { ...HEROES, ...ENEMIES };
const EMBLEMS = /** @type {Emblem[]} */ (Object.keys(DRAWINGS));

/** @type {Record<Role, Emblem[]>} What suits a character whose pack names no emblem. */
const SUITED = {
  hero: ["bolt", "flame", "arrow", "hammer", "lantern", "shield", "reactor", "wrench"],
  villain: ["crown", "skull", "flame"],
  henchmen: ["skull", "gear", "wing", "serpent", "fist"],
};

/** @type {Record<Role, string>} Heroes stand on a disc, henchmen on a hexagon, villains on a star. */
const BASES = {
  hero: oval(0, 0, 33, 8),
  villain: "M-46 0l14-3-2-6 34 2 34-2-2 6 14 3-14 3 2 5-34-1-34 1 2-5z",
  henchmen: "M-39 0l17-8h44l17 8-17 8h-44z",
};

/** @type {(role: Role, drawing: Drawing, colour: string) => {figure: VNode, portrait: VNode, colour: string}} */
function lookOf(role, drawing, colour) {
  const paints = { "--own": colour, "--own-bright": brightened(colour) };
  const isHero = role === "hero";
  const figure = svg(
    "g",
    { class: "character-figure", transform: "translate(0 .24) scale(.01)", ...paints },
    svg(
      "g",
      { class: classes("character-base", isHero && "hero-base") },
      svg("path", { class: "base-edge", d: BASES[role], transform: "translate(0 2.5)" }),
      svg("path", { class: "base-top", d: BASES[role] }),
    ),
    drawParts(drawing, `translate(0 1) scale(${isHero ? 0.98 : -0.98} 0.98)`),
  );
  return { figure, portrait: drawPortrait(drawing, { class: "character", ...paints }), colour };
}

export class CharacterFigures {
  /** @type {Map<string, ReturnType<typeof lookOf>>} */
  #looks = new Map();

  /** @param {Pick<CharacterText, "id" | "role" | "emblem" | "colour">[]} characters */
  constructor(characters) {
    const emblems = characters.flatMap(({ emblem }) => emblem ?? []);
    const colours = characters.flatMap(({ colour }) => (colour ? darkened(colour) : []));
    /** @type {(emblem: Emblem) => number} */
    const uses = (emblem) => emblems.filter((each) => each === emblem).length;
    /** @type {Map<Emblem, string[]>} The colours in which each emblem has been drawn. */
    const drawn = new Map();
    for (const { id, role, ...asked } of characters) {
      const emblem =
        asked.emblem ??
        [...SUITED[role], ...EMBLEMS].reduce((best, each) =>
          uses(each) < uses(best) ? each : best,
        );
      const copies = drawn.get(emblem) ?? [];
      const wanted = asked.colour && darkened(asked.colour);
      const colour = wanted && standsApart(wanted, copies) ? wanted : spareColour(role, colours);
      this.#looks.set(id, lookOf(role, flagged(DRAWINGS[emblem], copies.length, -71), colour));
      if (!asked.emblem) emblems.push(emblem);
      colours.push(colour);
      drawn.set(emblem, [...copies, colour]);
    }
  }

  /** @param {string} id */
  #look(id) {
    const look = this.#looks.get(id);
    if (!look) throw new Error(`the game has no character ${id}`);
    return look;
  }

  /**
   * A `g` round a square's centre: x is from -0.5 to 0.5, and y from -0.5 to 0.36. Heroes face
   * right, and their enemies left.
   * @param {string} id
   */
  figure(id) {
    return this.#look(id).figure;
  }

  /** @param {string} id A square `svg`, to go among text. */
  portrait(id) {
    return this.#look(id).portrait;
  }

  /** @param {string} id White text is legible on it. */
  colour(id) {
    return this.#look(id).colour;
  }
}

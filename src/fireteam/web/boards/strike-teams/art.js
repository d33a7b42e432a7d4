/** Emblems, card pictures and tokens. Pictures are drawn round the origin, 24 units across. */

import { svg } from "../../ui/elements.js";
import { star } from "./grid.js";

/** @import { CardText, CharacterText } from "messages/strike-teams" */

/**
 * @typedef {NonNullable<CharacterText["emblem"]>} Emblem
 * @typedef {[paint: "light" | "gold" | "red" | "ice" | "own" | "dark" | "line", d: string][]} Picture
 */

/** @type {(radius: number, x?: number, y?: number) => string} */
const disc = (radius, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

const SHIELD_OUTLINE = "M0-11l9.5 3v7C9.5 5 5 9 0 11.5-5 9-9.5 5-9.5-1v-7z";

/** @type {Record<Emblem, Picture>} */
const EMBLEMS = {
  shield: [
    ["light", SHIELD_OUTLINE],
    ["red", "M-6.5 1h3v7l-3-3zM-1.5 1h3v9L0 11l-1.5-1zM3.5 1h3v4l-3 3z"],
    ["own", "M0-11l9.5 3v9h-19v-9z"],
    ["light", "M0-9.3l1.3 3.1 3.3.2L2-3.8l.9 3.3L0-2.3-2.9-.5l.9-3.3L-4.6-6l3.3-.2z"],
  ],
  reactor: [
    ["gold", star(16, 11.5, 9.6)],
    ["dark", disc(7.6)],
    ["ice", disc(6)],
    ["light", "M1.5-5.5L-3.5 1H0l-1.5 4.5L3.5-1H0z"],
  ],
  serpent: [
    [
      "gold",
      "M-1-11c5 0 9 2 10 5l-5 1.5C1-7-3-6.5-3-4.5S8-2 8 4c0 7-11 9-18 3 7 1 13 .5 13-2.5S-8 3-8-4c0-4 3-7 7-7z",
    ],
    ["red", "M7-5.5l3 2.5 2-.3-1.4 1.5v2L9-2.3 6-5z"],
    ["dark", disc(0.9, 3, -8)],
  ],
  hammer: [
    ["gold", "M-1-2l3 3-9 10-3.5-3z"],
    ["light", "M0-11.5L11.5 0 5.5 5.5-6-6z"],
    ["line", "M2.5-9l-6 6M9-2.5L3 3"],
  ],
  bolt: [["gold", "M3-12L-8 2h6l-2 10L8-3H2l4-9z"]],
  arrow: [
    ["gold", "M-7-10C6-11 11-6 10 7L7 7C7-4 4-7-7-7z"],
    ["light", "M-7 5L4-6 2-8l9-3-3 9-2-2L-5 7v3l-3 2v-4h-4l2-3z"],
  ],
  lantern: [
    ["light", "M-3-8c0-5 6-5 6 0l4 3H-7zM-7 8H7v3H-7z"],
    ["gold", "M-6-5H6l1.5 6L6 8H-6l-1.5-7z"],
    ["red", "M0-3c4 4 3.5 9 0 9s-4-5 0-9z"],
  ],
  crown: [
    ["gold", "M-11-6l6 5 5-9 5 9 6-5-2.5 13h-17z"],
    ["light", "M-8.5 6h17v3.5h-17z"],
    ["red", disc(1.8, 0, 1.5)],
  ],
  gear: [
    [
      "light",
      "M-2-11h4l1 3.5 3.4-1.7 2.8 2.8L7.5-3 11-2v4L7.5 3l1.7 3.4-2.8 2.8L3 7.5 2 11h-4l-1-3.5-3.4 1.7-2.8-2.8L-7.5 3-11 2v-4l3.5-1-1.7-3.4 2.8-2.8L-3-7.5z",
    ],
    ["red", disc(3.8)],
  ],
  skull: [
    ["light", "M0-10.5c11 0 11 12 5.5 14.5v6h-11V4C-11 1.5-11-10.5 0-10.5z"],
    ["dark", "M-6.5-3l5 1.5-1 3h-3.5zM6.5-3l-5 1.5 1 3H6zM0 2l1.3 3h-2.6z"],
    ["line", "M-2 7v3M2 7v3"],
  ],
  flame: [
    ["gold", "M1-12c1 6 8 8 8 15 0 11-18 11-18 0 0-4 2-6 3-8l2 4c1-4 1-8 5-11z"],
    ["red", "M0-1c6 5 5 10 0 10s-5-5 0-10z"],
  ],
  wing: [
    ["light", "M-1-2C-5-12-13-9-11-4c1 3 5 4 10 4zM1-2C5-12 13-9 11-4 10-1 6 0 1 0z"],
    ["gold", `${disc(2.8, 0, -6)}M0-3.5C6-2 5 6 0 12-5 6-6-2 0-3.5z`],
    ["line", "M-4 1h8M-3.3 5h6.6"],
  ],
};

/** @type {Record<CardText["picture"], Picture>} */
const CARD_PICTURES = {
  melee: [
    ["light", "M11-11l-2 7-10 9-4-4 9-10z"],
    ["gold", "M-8-2L2 8l-2 2-4-4-5 5-2-2 5-5-4-4z"],
  ],
  ranged: [
    ["light", disc(9)],
    ["red", disc(5)],
    ["line", "M0-12v9M0 3v9M-12 0h9M3 0h9"],
  ],
  area: [
    ["gold", star(20, 12, 7.5)],
    ["red", star(12, 6, 3.5)],
  ],
  move: [
    ["gold", "M-11-8h5l7 8-7 8h-5l7-8z"],
    ["light", "M-1-8h5l7 8-7 8h-5l7-8z"],
  ],
  heal: [["light", "M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5z"]],
  defend: [
    ["light", SHIELD_OUTLINE],
    ["gold", "M0-11l9.5 3v7C9.5 5 5 9 0 11.5z"],
  ],
  modify: [["gold", "M0-11L10 0H4v10h-8V0h-6z"]],
};

/** @type {Record<CharacterText["role"], {emblems: Emblem[], colours: string[], outline: string}>} */
const ROLES = {
  hero: {
    emblems: ["bolt", "flame", "arrow", "hammer", "lantern", "shield", "reactor"],
    colours: ["#2459c4", "#c22a26", "#13777f", "#b4541a"],
    outline: disc(15.5),
  },
  villain: {
    emblems: ["crown", "skull", "flame"],
    colours: ["#6a2c91", "#7d1f46"],
    outline: star(24, 19, 15.5),
  },
  henchmen: {
    emblems: ["skull", "gear", "wing", "serpent"],
    colours: ["#23703a", "#4b5563", "#7a5c0e"],
    outline: star(6, 17),
  },
};

/** @param {Picture} picture */
const paint = (picture) => picture.map(([name, d]) => svg("path", { class: `paint-${name}`, d }));

/**
 * White text must be legible on it, whatever colour a pack asks for.
 * @param {string} colour
 */
const darkened = (colour) => `oklch(from ${colour} min(l, 0.54) c h)`;

/** How each character looks. One whose pack does not say gets an emblem that nobody else has. */
export class CharacterArt {
  /** @type {Map<string, {emblem: Emblem, colour: string, outline: string}>} */
  #looks = new Map();

  /** @param {CharacterText[]} characters */
  constructor(characters) {
    const taken = new Set(characters.flatMap(({ emblem, colour }) => [emblem, colour]));
    /** @type {<Choice extends string>(choices: Choice[]) => Choice} */
    const take = (choices) => {
      const choice = choices.find((each) => !taken.has(each)) ?? choices[0];
      taken.add(choice);
      return choice;
    };
    for (const { id, role, emblem, colour } of characters) {
      const { emblems, colours, outline } = ROLES[role];
      const look = { emblem: emblem ?? take(emblems), colour: darkened(colour ?? take(colours)) };
      this.#looks.set(id, { ...look, outline });
    }
  }

  /** @param {string} character */
  colour(character) {
    return this.#looks.get(character)?.colour;
  }

  /**
   * The emblem on its base, about 34 units across. Heroes are round, and their enemies angular.
   * @param {string} character
   * @param {string} [transform]
   */
  token(character, transform) {
    const look = this.#looks.get(character);
    return svg(
      "g",
      { class: "art", "--own": look?.colour, transform },
      svg("path", { class: "token-rim", d: look?.outline }),
      svg("path", { class: "token-base", d: look?.outline }),
      look && paint(EMBLEMS[look.emblem]),
    );
  }

  /** @param {string} character The token, to go among text. */
  portrait(character) {
    return svg("svg", { viewBox: "-20 -20 40 40", "aria-hidden": true }, this.token(character));
  }
}

/** @param {CardText["picture"]} name */
export function cardPicture(name) {
  const frame = { class: "art", viewBox: "-14 -14 28 28", "aria-hidden": true };
  return svg("svg", frame, paint(CARD_PICTURES[name]));
}

/** A picture for each class, on a 24-unit grid. A new class borrows one that suits its traits. */

import { svg } from "../../ui/elements.js";

/** @import { Scene } from "messages/arena" */

/** @type {(x: number, y: number, r: number) => string} */
const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const BARRELS = [0, 1, 2, 3, 4, 5].map((sixth) => {
  const angle = (sixth * Math.PI) / 3;
  return dot(12 + 6.1 * Math.sin(angle), 12 + 6.1 * Math.cos(angle), 2.2);
});

/** @type {Record<string, string>} */
const ART = {
  // A bat and a ball.
  scout: `M17.2 2.9a2.8 2.8 0 0 1 3.9 3.9c-3.6 3.6-7.3 6.2-10.3 8.3l-4.3 4.1.7.9-1.6 1.6-3.3-3.3 1.6-1.6.9.7 4.1-4.3c2.1-3 4.7-6.7 8.3-10.3z${dot(17.6, 17.4, 3)}`,
  // A rocket.
  soldier: `M21.5 2.5c.2 4.5-1.4 8.2-5 11.4l-.1 4.1-3.9 3.7-1-4.6-4.6-4.6-4.6-1L6 7.6l4.1-.1c3.2-3.6 6.9-5.2 11.4-5zM6 14.6 9.4 18c-1.4 2.3-3.9 3.2-6.9 3.5.3-3 1.2-5.5 3.5-6.9z${dot(15.4, 8.6, 1.8)}`,
  // A flame.
  pyro: "M12.5 1c.3 3.4 1.9 5 3.3 6.9.4-.7.7-1.5.7-2.4 2.5 2.6 3.7 5.7 3.7 8.7a8.2 8.2 0 0 1-16.4 0c0-2.3.9-4.3 2.5-6 .2 1.3.7 2.2 1.5 2.8C7.7 6.8 9.3 3.4 12.5 1zM12 12c-1.6 1.7-3.2 3.1-3.2 5a3.2 3.2 0 0 0 6.4 0c0-1.9-1.9-2.9-3.2-5z",
  // The muzzle of a six-barrelled gun.
  heavy: dot(12, 12, 10) + BARRELS.join("") + dot(12, 12, 1.5),
  // Cross-hairs.
  sniper: `${dot(12, 12, 9)}${dot(12, 12, 6.8)}M11 .5h2V3h-2zm0 20.5h2v2.5h-2zM.5 11H3v2H.5zM21 11h2.5v2H21zM11 5.2h2V9h-2zm0 9.8h2v3.8h-2zM5.2 11H9v2H5.2zm9.8 0h3.8v2H15z${dot(12, 12, 1.5)}`,
  star: "m12 1.5 3 6.8 7.4.7-5.6 4.9 1.7 7.3-6.5-3.8-6.5 3.8 1.7-7.3L1.6 9 9 8.3z",
  shield:
    "m12 2 8.5 3v6.5c0 5-3.5 8.8-8.5 11-5-2.2-8.5-6-8.5-11V5zm0 3.5V19c3.3-1.8 5.5-4.3 5.5-7.5V7.3z",
  bolt: "M14.5 1 4.5 13.5h6L9 23 19.5 9.5H13z",
  stripes: "m12 2 9 6v4.5l-9-6-9 6V8zm0 9 9 6v4.5l-9-6-9 6V17z",
  // A cross, a bomb and a hat, for the classes that packs are likeliest to add.
  medic: "M9 2.5h6V9h6.5v6H15v6.5H9V15H2.5V9H9z",
  demoman: `${dot(10.5, 14, 7.7)}M15 6.3l2.2-2.2 3.2 3.2-2.2 2.2z${dot(8, 11.5, 1.8)}`,
  spy: "M7 3h10l-.7 10H7.7zm.8 11.5h8.4l-.1 2H22c0 2.5-4.5 3.8-10 3.8S2 19 2 16.5h5.9z",
};

const GENERIC_ART = ["star", "stripes", "shield", "bolt"];

/** @type {Record<string, string[] | undefined>} */
const ART_BY_TRAIT = {
  run: ["scout", "bolt"],
  bat: ["scout"],
  jump: ["soldier"],
  splash: ["soldier", "demoman"],
  flame: ["pyro"],
  reaction: ["heavy", "shield"],
  steady: ["heavy", "shield"],
  aim: ["sniper"],
};

/**
 * Each class's picture. No two share one while any is free.
 * @param {Scene["cards"]} cards
 */
export function chooseArt(cards) {
  const names = Object.keys(ART);
  const free = new Set(names.filter((name) => !Object.hasOwn(cards, name)));
  const chosen = Object.entries(cards).map(([key, card], index) => {
    const suited = card.traits.flatMap((trait) => ART_BY_TRAIT[trait.key] ?? []);
    const spare = [...suited, ...GENERIC_ART, ...names.toReversed()].find((name) => free.has(name));
    const name = names.includes(key) ? key : (spare ?? names[index % names.length]);
    free.delete(name);
    return /** @type {const} */ ([key, ART[name]]);
  });
  return new Map(chosen);
}

export const FLAME = ART.pyro;

export function burningIcon() {
  const attributes = {
    class: "arena-fire",
    viewBox: "0 0 24 24",
    role: "img",
    "aria-label": "burning",
  };
  return svg("svg", attributes, svg("path", { d: FLAME }));
}

/**
 * A base of radius 1 about the origin. RED's rim is toothed and BLU's is smooth and pale.
 * @param {string} side
 * @param {string | undefined} art
 */
export function base(side, art) {
  return svg(
    "g",
    { class: "base", "data-side": side },
    svg("circle", { r: 0.97, class: "face" }),
    svg("circle", { r: 0.88, class: "rim", pathLength: 24 }),
    svg("path", { d: art, class: "art", transform: "scale(.06) translate(-12 -12)" }),
  );
}

/** Characters' colours, all written `#rrggbb`. */

/** For characters whose pack names no colour. */
export const PALETTE = {
  hero: ["#2459c4", "#c22a26", "#13777f", "#b4541a", "#b32d5e"],
  villain: ["#6a2c91", "#7d1f46", "#2b2f77"],
  henchmen: ["#23703a", "#4b5563", "#7a5c0e", "#5a7a00", "#a326a8", "#5c3317"],
};

/** White text has a contrast of 4.5 on a colour of this luminance. */
const PALEST = 0.18;
/** Colours nearer than this, in steps of red, green and blue, are taken for each other. */
const LEAST_DISTANCE = 45;

/** @type {(colour: string) => number[]} */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** @type {(colour: string, change: (channel: number) => number) => string} */
function changed(colour, change) {
  const levels = channels(colour).map((channel) => Math.min(255, Math.floor(change(channel))));
  return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = channels(colour).map(
    (level) => ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(colour: string) => string} Dark enough to carry white text. */
export const darkened = (colour) =>
  luminance(colour) > PALEST ? darkened(changed(colour, (level) => level * 0.97)) : colour;

/** @type {(colour: string) => string} Bright enough to stand out from a figure's ink. */
export const brightened = (colour) =>
  changed(colour, (level) => level * 1.25 + Math.max(8, 110 - Math.max(...channels(colour))));

/** @type {(colour: string, others: string[]) => number} How far it is from the nearest of them. */
function distance(colour, others) {
  const own = channels(colour);
  const gaps = others.map((other) => channels(other).map((level, index) => level - own[index]));
  return Math.min(...gaps.map((gap) => Math.hypot(...gap)));
}

/** @type {(colour: string, others: string[]) => boolean} */
export const standsApart = (colour, others) => distance(colour, others) >= LEAST_DISTANCE;

/**
 * One of the role's colours if any is free, or else whichever is least like those taken.
 * @param {keyof typeof PALETTE} role
 * @param {string[]} taken
 */
export function spareColour(role, taken) {
  const levels = ["20", "50", "80", "b0"];
  const mixes = levels.flatMap((red) =>
    levels.flatMap((green) => levels.map((blue) => darkened(`#${red}${green}${blue}`))),
  );
  return (
    PALETTE[role].find((colour) => standsApart(colour, taken)) ??
    mixes.reduce((best, mix) => (distance(mix, taken) > distance(best, taken) ? mix : best))
  );
}

/** @type {import("../../lobby/setup.js").About} */
export const ABOUT = {
  blurb:
    "Heroes storm a warehouse full of henchmen. Every move, blow and dodge comes out of the " +
    "same few action points, and there are only a few rounds to wreck the spawn points.",
  facts: "One Mastermind against a team · squares, cards and no luck",
};

/** @type {import("../../lobby/setup.js").About} */
export const ABOUT = {
  blurb:
    "RED against BLU, five a side, on an open table with no grid. Measure your moves, find a " +
    "line of sight and roll for damage. The last team standing wins.",
  facts: "Two sides · tape measure and dice",
  first: {
    question: "Who owns more hats?",
    help: "That player deploys and plays first, and has the pick of the colours above.",
  },
};

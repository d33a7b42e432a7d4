import { boots, eyes, limb, oval } from "../../../ui/figure-parts.js";

/** @type {import("../../../ui/figure-parts.js").Drawing} */
const PERSON = {
  face: [0, -56],
  parts: {
    boots: ["leather", boots(-18, 4)],
    body: ["own", limb(30, [0, -20], [0, -34]) + limb(10, [-34, -30], [34, -30])],
    head: ["skin", oval(0, -56, 14)],
    eyes: ["ink", eyes(3, -56), "flat"],
  },
};

export const ENEMIES = {
  serpent: PERSON,
  crown: PERSON,
  gear: PERSON,
  skull: PERSON,
  wing: PERSON,
};

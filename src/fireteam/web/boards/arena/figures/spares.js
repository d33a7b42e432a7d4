import { boots, eyes, limb, oval } from "../../../ui/figure-parts.js";

/** @type {import("../../../ui/figure-parts.js").Drawing} */
const PERSON = {
  face: [0, -72],
  parts: {
    boots: ["leather", boots(-18, 4)],
    body: ["own", limb(30, [0, -20], [0, -50]) + limb(10, [-34, -30], [34, -30])],
    head: ["skin", oval(0, -72, 14)],
    eyes: ["ink", eyes(3, -72), "flat"],
  },
};

export const SPARES = { medic: PERSON };

/** Drawings for the classes that packs add. Each keeps within x -43 to 43 and y -95 to 0. */

import { boots, box, eyes, limb, oval } from "../../../ui/figure-parts.js";

/** @import { Drawing } from "../../../ui/figure-parts.js" */

/** @type {Drawing} A guard behind a riot shield. */
const guard = {
  face: [-5, -55],
  parts: {
    legs: ["shade", limb(12, [-12, -22], [-28, -7]) + limb(12, [-2, -22], [3, -7])],
    boots: ["iron", boots(-37, -3)],
    body: ["own", limb(27, [-5, -36], [-8, -28])],
    arm: ["shade", limb(10, [-7, -36], [4, -30], [16, -35])],
    helmet: ["own", oval(-6, -56, 16, 15)],
    visor: ["glow", "M-9-61h19v11H-4z"],
    shield: ["own", "M15-78h19q8 38 0 77H15z"],
    window: ["glow", box(20, -68, 12, 7)],
    stripes: ["light", "M15-42l23-8v8l-23 8zM15-27l23-8-1 8-22 8z", "flat"],
  },
};

/** @type {Drawing} An officer with a standard. */
const officer = {
  face: [15, -53],
  parts: {
    flag: ["own", "M-8-92v26q-16 6-34 0l9-12-9-13q18 5 34-1z"],
    flagSpot: ["light", oval(-19, -77, 5), "flat"],
    pole: ["wood", limb(4, [-7, -93], [-7, -2])],
    legs: ["shade", limb(9, [10, -18], [9, -6]) + limb(9, [21, -18], [25, -6])],
    boots: ["iron", boots(3, 21)],
    arms: ["own", limb(8, [-5, -32], [8, -36], [24, -36], [36, -42])],
    coat: ["own", "M5-41h21l3 25H2z"],
    sash: ["gold", limb(4, [7, -38], [26, -20]), "flat"],
    gloves: ["light", oval(-7, -32, 5) + oval(38, -43, 4.5)],
    head: ["skin", oval(15, -52, 13, 12)],
    cap: ["own", "M3-57l-2-10 29-7-3 13 6 4z"],
    eyes: ["ink", eyes(19, -51), "flat"],
  },
};

/** @type {Drawing} A four-legged robot with a cannon. */
const walker = {
  face: [0, -42],
  parts: {
    legs: [
      "iron",
      limb(6, [-39, -3], [-32, -27], [-12, -22], [12, -22], [32, -27], [39, -3]) +
        limb(6, [-16, -3], [-9, -22], [9, -22], [16, -3]),
    ],
    aerial: ["steel", limb(2, [-12, -54], [-19, -73])],
    beacon: ["gold", oval(-19, -75, 4)],
    cannon: ["steel", box(14, -49, 22, 8) + box(34, -51, 7, 12)],
    dome: ["own", "M-23-24v-14a22 22 0 0 1 44 0v14z"],
    domeShade: ["shade", box(-23, -31, 44, 7), "flat"],
    eye: ["light", oval(4, -44, 8)],
    pupil: ["ink", oval(6, -44, 3.5), "flat"],
  },
};

/** @type {Drawing} A gunfighter with a pistol in each hand. */
const gunner = {
  face: [0, -64],
  parts: {
    legs: ["shade", limb(9, [-15, -6], [-5, -30], [5, -30], [13, -6])],
    boots: ["leather", boots(-22, 8)],
    pistols: ["steel", "M-43-63h18v16h-6v-9h-12zM25-63h18v7H31v9h-6z"],
    arms: ["own", limb(8, [-27, -48], [-10, -45], [10, -45], [27, -48])],
    poncho: ["own", "M-10-52h20l9 17L0-22l-19-13z"],
    trim: ["light", "M-17-40L0-29l17-11 2 5L0-22l-19-13z", "flat"],
    crest: ["own", "M-12-68l-8-15 11 3 2-13 8 11 10-8 1 22z"],
    head: ["tan", oval(0, -63, 13, 12)],
    eyes: ["ink", eyes(3, -64), "flat"],
  },
};

export const SPARES = { walker, guard, officer, gunner };

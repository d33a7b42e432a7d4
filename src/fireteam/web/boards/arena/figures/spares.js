/** Drawings for the classes that packs add. Each keeps within x -43 to 43 and y -95 to 0. */

import { boots, box, eyes, limb, oval, toothed } from "../../../ui/figure-parts.js";

/** @import { Drawing } from "../../../ui/figure-parts.js" */

/** @type {Drawing} A surgeon with a first-aid case and a huge syringe. */
const medic = {
  face: [-3, -60],
  parts: {
    legs: ["shade", limb(9, [-9, -18], [-9, -6]) + limb(9, [3, -18], [5, -6])],
    boots: ["light", boots(-16, 1)],
    arms: ["own", limb(8, [-31, -32], [-15, -42], [9, -42], [26, -38])],
    coat: ["own", "M-15-47H9l4 30h-32z"],
    case: ["light", box(-43, -28, 25, 20)],
    plus: ["own", box(-33.5, -26, 6, 16) + box(-38.5, -21, 16, 6), "flat"],
    needle: ["steel", `M30-70l2-24 2 24z${box(30, -40, 4, 14)}${box(24, -27, 16, 3)}`],
    syringe: ["light", box(24, -70, 16, 31)],
    dose: ["glow", box(26, -60, 12, 19), "flat"],
    head: ["brown", oval(-3, -59, 14, 13)],
    cap: ["own", "M-17-65l-2-14h32l-2 14z"],
    mask: ["glow", box(-10, -55, 20, 9)],
    maskFolds: ["line", "M-6-52H6M-6-49H6"],
    eyes: ["ink", eyes(1, -60), "flat"],
  },
};

/** @type {Drawing} A sapper who holds a bomb overhead. */
const demo = {
  face: [0, -47],
  parts: {
    legs: ["shade", limb(11, [-17, -6], [-7, -17], [7, -17], [15, -6])],
    boots: ["iron", boots(-26, 10)],
    arms: ["own", limb(9, [-19, -62], [-26, -44], [-10, -28], [10, -28], [26, -44], [19, -62])],
    body: ["own", box(-14, -33, 28, 20)],
    belt: ["gold", box(-14, -20, 28, 4), "flat"],
    fuse: ["wood", limb(3, [14, -82], [24, -88], [31, -85])],
    spark: ["gold", toothed([33, -85], 6, [9, 4])],
    bomb: ["iron", oval(0, -74, 20)],
    shine: ["light", oval(-8, -82, 4), "flat"],
    hands: ["skin", oval(-19, -63, 5.5) + oval(19, -63, 5.5)],
    head: ["skin", oval(0, -42, 13, 12)],
    cap: ["own", "M-13-46a13.3 13 0 0 1 26 0z"],
    eyes: ["ink", eyes(3, -41), "flat"],
  },
};

/** @type {Drawing} An agent hidden by a hat and a long coat. */
const spy = {
  face: [2, -65],
  parts: {
    boots: ["iron", boots(-10, 5)],
    coat: ["own", "M-10-54h24l1 45q-26 3-52-10 23-10 27-35z"],
    coatShade: ["shade", "M-10-54h5Q-6-26-19-12l-18-7q23-10 27-35z", "flat"],
    head: ["iron", oval(2, -62, 12)],
    eyes: ["light", "M-4-66l7 2-1 3h-5zM7-64l6-2-1 5H8z", "flat"],
    collar: ["shade", "M-15-62l19 8 15-7-4 14h-25z"],
    hat: ["own", "M-27-68l16-6 3-16 10 3 10-3 4 17 15 6z"],
    hatBand: ["light", "M-10-79h25l1 5h-27z", "flat"],
    dagger: ["steel", "M26-41l17-10-5 13-10 3z"],
    arm: ["own", limb(9, [2, -41], [12, -34], [21, -36])],
    glove: ["iron", oval(24, -37, 5)],
  },
};

/** @type {Drawing} A mechanic who leans on a spanner as tall as a person. */
const engineer = {
  face: [-13, -49],
  parts: {
    boots: ["leather", boots(-31, -10)],
    arms: ["shade", limb(9, [-29, -19], [-38, -26], [-26, -33], [0, -32], [20, -34])],
    overalls: ["own", box(-28, -36, 29, 28)],
    pocket: ["light", box(-18, -27, 12, 8), "flat"],
    spanner: ["steel", "M20 0v-58C4-66 7-86 18-92v17l7 4 7-4v-17c11 6 14 26-2 34V0z"],
    grip: ["own", box(20, -24, 10, 24)],
    glove: ["gold", oval(24, -34, 6.5)],
    buns: ["leather", oval(-27, -60, 7)],
    head: ["tan", oval(-13, -48, 14, 13)],
    cap: ["own", "M-27-52c2-15 25-15 28-3l6 3z"],
    eyes: ["ink", eyes(-9, -46), "flat"],
  },
};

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

export const SPARES = { medic, demo, spy, engineer, walker, guard, officer, gunner };

/** The four specialists and the sentry. Each keeps within x -43 to 43 and y -95 to 0. */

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
const demoman = {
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

/** @type {Drawing} A twin gun on a post, with a lamp for an eye. */
const sentry = {
  face: [2, -58],
  parts: {
    feet: ["iron", limb(6, [-21, -3], [-3, -17], [15, -3])],
    post: ["steel", box(-7, -48, 8, 34)],
    collar: ["gold", box(-11, -27, 16, 6)],
    barrels: ["steel", box(12, -70, 27, 7) + box(12, -58, 27, 7)],
    muzzles: ["iron", box(36, -72, 7, 11) + box(36, -60, 7, 11)],
    drum: ["gold", oval(-30, -58, 12)],
    hub: ["iron", oval(-31, -58, 4), "flat"],
    housing: ["own", "M-23-46v-24l8-8H10l7 7v25z"],
    housingShade: ["shade", box(-23, -52, 40, 6), "flat"],
    socket: ["ink", oval(0, -64, 8), "flat"],
    lamp: ["glow", oval(1, -64, 5), "flat"],
  },
};

export const SPECIALISTS = { sentry, medic, demoman, spy, engineer };

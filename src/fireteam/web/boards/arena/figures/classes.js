/** The five standard classes. Each keeps within x -43 to 43 and y -95 to 0. */

import { boots, box, eyes, limb, oval } from "../../../ui/figure-parts.js";

/** @import { Drawing } from "../../../ui/figure-parts.js" */

/** @type {Drawing} A sprinter in goggles, with a bat raised behind. */
const scout = {
  face: [11, -62],
  parts: {
    bat: ["wood", "M-13-47l-28-36q-4-11 8-11 3 1 5 6l19 39z"],
    batTape: ["light", "M-38-79l12-6 3 6-11 6z", "flat"],
    legs: [
      "shade",
      limb(10, [0, -28], [-13, -16], [-29, -21]) + limb(10, [3, -28], [19, -22], [16, -7]),
    ],
    shoes: ["light", `${boots(11)}M-38-26l9-1 1 16q-8 3-9-5z`],
    arms: ["own", limb(8, [-12, -48], [-9, -39], [5, -44], [22, -38], [33, -45])],
    body: ["own", limb(20, [7, -42], [1, -31])],
    stripe: ["light", limb(4, [-5, -39], [12, -32]), "flat"],
    hands: ["tan", oval(-12, -49, 5) + oval(35, -47, 5)],
    head: ["tan", oval(13, -62, 14, 13)],
    helmet: ["own", "M28-66C26-82 2-83-11-78q5 12 13 18l4-6z"],
    helmetStripe: ["light", "M-6-76q18-4 28 3l2 4q-13-7-28-4z", "flat"],
    goggles: ["glow", "M7-67h21v7l-8 1-2-2-3 2-8-1z"],
    mouth: ["line", "M15-54q3 1 6-1"],
  },
};

/** @type {Drawing} A trooper with a rocket on the shoulder. */
const soldier = {
  face: [-3, -59],
  parts: {
    legs: ["shade", limb(13, [-9, -22], [-17, -7]) + limb(13, [3, -22], [9, -7])],
    boots: ["iron", boots(-25, 3)],
    tube: ["steel", "M-43-76l11 3 49-14 5 16-49 14-9 9z"],
    tubeMouth: ["iron", "M-43-76l11 3 5 16-9 9z"],
    warhead: ["gold", "M15-87q13-11 28-1-5 18-22 20z"],
    warheadBand: ["own", "M15-87l6-4 7 21-7 2z"],
    body: ["own", "M-18-46h30l2 27h-34z"],
    bodyShade: ["shade", "M-18-46h7l-1 27h-8z", "flat"],
    belt: ["light", box(-19, -28, 32, 5), "flat"],
    arm: ["own", limb(9, [10, -37], [24, -44], [21, -62])],
    hand: ["tan", oval(20, -66, 5.5)],
    head: ["tan", oval(-2, -53, 14, 13)],
    helmet: ["own", "M-20-46v-13a16 15 0 0 1 32-2l2 2h-26v13z"],
    helmetStripe: ["light", "M-7-74h6q4 6 4 15h-6q0-9-4-15z", "flat"],
    eyes: ["ink", eyes(2, -52), "flat"],
    mouth: ["line", "M-1-45h6"],
  },
};

/** @type {Drawing} A welder's mask, a fuel tank and a tall flame. */
const pyro = {
  face: [-7, -54],
  parts: {
    tank: ["gold", limb(16, [-33, -52], [-33, -26]) + box(-36, -66, 6, 8)],
    tankBand: ["ink", box(-41, -42, 16, 5), "flat"],
    boots: ["iron", boots(-24, -2)],
    suit: ["own", "M-22-42H6l4 34H-4l-3-6-3 6h-15z"],
    suitShade: ["shade", "M-22-42h6l-1 34h-8z", "flat"],
    hood: ["own", limb(30, [-9, -56], [-9, -51])],
    mask: ["steel", "M-13-65H7v20q-10 7-20 0z"],
    window: ["ink", box(-10, -60, 15, 8), "flat"],
    reflection: ["fire", box(-4, -58, 7, 4), "flat"],
    flame: ["fire", "M27-43C8-56 22-68 17-82l8 6q0-12 11-19-3 14 4 25c7 13 1 25-13 27z"],
    flameCore: ["gold", "M28-46c-9-8 0-16 3-27 3 10 12 22-3 27z", "flat"],
    lance: ["iron", `${limb(8, [-4, -22], [17, -26], [25, -37])}M19-43l15 4-5 9-10-4z`],
    arm: ["own", limb(10, [-15, -34], [-10, -25], [1, -24])],
    glove: ["gold", oval(4, -24, 5.5)],
  },
};

/** @type {Drawing} A giant in plate armour, with a rotary gun. */
const heavy = {
  face: [-4, -66],
  parts: {
    legs: ["shade", box(-32, -24, 18, 18) + box(1, -24, 16, 18)],
    boots: ["iron", boots(-35, -27, 0, 7)],
    body: ["own", "M-36-58q30-22 58 0l-3 36h-51z"],
    bodyShade: ["shade", "M-35-44h56l-2 22h-51z", "flat"],
    pauldrons: ["own", "M-43-52l2-15 20-7 5 19zM10-55l4-16 14 5 2 13z"],
    rivets: ["light", oval(-35, -60, 2.2) + oval(-26, -62, 2.2) + oval(21, -60, 2.2), "flat"],
    helmet: ["steel", "M-17-57v-16a13 13 0 0 1 26 0v16l-11 5z"],
    crest: ["own", box(-7, -89, 7, 12)],
    slit: ["ink", box(-12, -74, 20, 6), "flat"],
    eyes: ["gold", box(-7, -73, 4, 4) + box(2, -73, 4, 4), "flat"],
    grille: ["line", "M-7-63v5M-2-63v6M3-63v5"],
    barrels: ["steel", box(8, -41, 35, 18)],
    barrelGaps: ["line", "M10-35h33M10-29h33"],
    drum: ["iron", limb(23, [-8, -32], [5, -32]) + box(31, -43, 5, 22)],
    arm: ["own", limb(15, [-33, -44], [-29, -32], [-16, -30])],
    fist: ["steel", oval(-11, -30, 7.5)],
  },
};

/** @type {Drawing} A kneeling sharpshooter in a cloak, with a long rifle. */
const sniper = {
  face: [-10, -50],
  parts: {
    leg: ["shade", limb(10, [-8, -16], [7, -20], [6, -6])],
    boot: ["leather", boots(1)],
    cloak: ["own", "M-25-42h18L-4 0l-9-4-7 4-9-4-14 4q9-20 18-42z"],
    cloakShade: ["shade", "M-25-42h5l-9 38-14 4z", "flat"],
    hood: ["own", "M2-52q-2-16-19-15l-19 1 10 13q-2 18 14 17 13-1 14-16z"],
    face: ["skin", oval(-10, -50, 9.5, 9)],
    eye: ["ink", oval(-14, -50, 1.9, 2.7), "flat"],
    eyepiece: ["glow", oval(-5, -51, 3.6)],
    scarf: ["iron", "M-24-42H0l-9 10z"],
    barrel: ["steel", limb(4, [8, -43], [38, -71]) + limb(7, [36, -69], [39, -72])],
    stock: ["wood", "M-10-30l28-24 4 5-15 14-10 13z"],
    scope: ["iron", limb(7, [5, -53], [15, -63])],
    lens: ["glow", oval(16, -64, 4)],
    arm: ["own", limb(8, [-16, -29], [4, -25], [13, -37])],
    hand: ["skin", oval(14, -40, 4.5)],
  },
};

export const CLASSES = { scout, soldier, pyro, heavy, sniper };

/** The emblems that suit heroes best. Each keeps within x -46 to 46 and y -71 to 0. */

import { boots, box, eyes, limb, oval } from "../../../ui/figure-parts.js";

/** @import { Drawing } from "../../../ui/figure-parts.js" */

/** @type {Drawing} A guard in a plumed helmet, behind a tall shield. */
const shield = {
  face: [-3, -47],
  parts: {
    plume: ["light", "M0-62C-4-74-32-75-39-50l8-3-1 9 14-10z"],
    legs: ["shade", limb(11, [-10, -18], [-21, -6]) + limb(11, [0, -18], [5, -6])],
    boots: ["steel", boots(-29, -1)],
    tunic: ["own", "M-19-37H9l3 23h-34z"],
    belt: ["gold", box(-20, -23, 30, 4), "flat"],
    arm: ["own", limb(10, [-18, -32], [-27, -25])],
    fist: ["skin", oval(-28, -23, 5)],
    helmet: ["own", "M-21-48a15.5 15.5 0 0 1 31 0v13h-33z"],
    helmetShade: ["shade", "M-21-48q0-9 8-14-5 12-2 27h-8z", "flat"],
    face: ["skin", "M-10-52H9v10q-2 7-9 7t-10-7z"],
    eyes: ["ink", eyes(0, -46), "flat"],
    rim: ["steel", "M10-47l17-6 17 6c1 22-4 35-17 46C14-12 9-25 10-47z"],
    field: ["own", "M14-44l13-5 13 5c0 18-4 28-13 37-9-9-13-19-13-37z", "flat"],
    fieldShade: ["shade", "M27-49l13 5c0 18-4 28-13 37z", "flat"],
    chevron: ["gold", "M14-38l13 8 13-8-2 10-11 7-11-7z", "flat"],
  },
};

/** @type {Drawing} An armoured flier, hovering on fixed wings. */
const reactor = {
  face: [0, -50],
  parts: {
    jet: ["fire", "M-8-15H8L5-6 0 1l-5-7z"],
    jetCore: ["gold", "M-4-14h8L0-4z", "flat"],
    wings: ["steel", "M-10-44l-35-20 3 17 26 17zM10-44l6 14 26-17 3-17z"],
    wingTips: ["own", "M-45-64l11 6 2 17-10-6zM45-64l-3 17-10 6 2-17z", "flat"],
    legs: ["shade", "M-10-26h20L7-13H-7z"],
    arms: ["shade", limb(9, [-15, -37], [-22, -25]) + limb(9, [15, -37], [22, -25])],
    fists: ["steel", oval(-23, -23, 5.5) + oval(23, -23, 5.5)],
    chest: ["own", "M-18-43h36l-2 9-7 12H-9l-7-12z"],
    core: ["glow", "M0-37l6 6-6 6-6-6z"],
    helmet: ["own", `${oval(0, -54, 14, 13)}M-3-65l2-6 5 6z`],
    helmetShade: ["shade", "M-6-66a14 13 0 0 0 2 24q-8-11-2-24z", "flat"],
    visor: ["glow", "M-7-57h20l-2 7-7 2-9-2z"],
  },
};

/** @type {Drawing} A smith with a sledgehammer. */
const hammer = {
  face: [-10, -43],
  parts: {
    boots: ["iron", boots(-33, -3)],
    backArm: ["tan", limb(13, [-28, -32], [-37, -22])],
    body: ["own", "M-31-36q20-10 40 0l2 28h-43z"],
    bodyShade: ["shade", "M-31-36l7-3v31h-8z", "flat"],
    apron: ["leather", "M-20-24H4l2 17h-28z"],
    head: ["tan", oval(-11, -47, 13)],
    cap: ["own", "M-24-51a13.3 13 0 0 1 26 0z"],
    beard: ["light", "M-23-44l8 4h13l5-4q2 16-11 21-15-4-15-21z"],
    eyes: ["ink", eyes(-8, -45), "flat"],
    handle: ["wood", limb(6, [20, -13], [28, -50])],
    arm: ["tan", limb(12, [8, -32], [14, -26], [22, -27])],
    sledge: ["steel", "M13-71l33 7-5 22-33-7z"],
    band: ["own", "M24.5-68.5l10 2-5 22-10-2z"],
  },
};

/** @type {Drawing} A kicker with a zigzag scarf. */
const bolt = {
  face: [-6, -52],
  parts: {
    scarf: ["gold", "M-14-47l-9-8-3 7-20-10 16 25 4-8 13 4z"],
    legs: [
      "shade",
      limb(10, [1, -24], [-3, -14], [0, -5]) + limb(10, [4, -27], [20, -31], [34, -39]),
    ],
    shoes: ["light", `${boots(-6)}M31-42l4-11q9-3 8 6l-3 14z`],
    body: ["own", limb(18, [-6, -37], [2, -27])],
    sash: ["gold", limb(3, [-4, -22], [9, -32]), "flat"],
    arm: ["own", limb(8, [-10, -35], [-16, -26])],
    fist: ["tan", oval(-17, -24, 4.5)],
    hair: ["light", "M-19-50l-7-12 9 1-4-9 12 4 3-5 6 6 9-2-2 13z"],
    head: ["tan", oval(-6, -51, 12, 11)],
    headband: ["own", "M-17-60H4l2 5h-24z"],
    eyes: ["ink", eyes(-3, -49.5), "flat"],
  },
};

/** @type {Drawing} A hooded archer with a longbow. */
const arrow = {
  face: [-9, -46],
  parts: {
    legs: ["shade", limb(8, [-13, -20], [-22, -6]) + limb(8, [-6, -20], [1, -6])],
    boots: ["leather", boots(-28, -4)],
    tunic: ["own", "M-18-37H0l3 20-12 3-12-3z"],
    hood: ["own", "M5-45q0-18-17-17l-21-4 10 13q-4 19 13 19 13 0 15-11z"],
    hoodShade: ["shade", "M-33-66l16 9q-4 14 3 23-12-3-9-19z", "flat"],
    face: ["skin", oval(-5, -46, 9, 8)],
    eyes: ["ink", eyes(-4, -47), "flat"],
    arms: ["shade", limb(7, [0, -32], [28, -33]) + limb(7, [-16, -31], [-30, -33])],
    string: ["line", "M17-68L5-33 17-4"],
    bow: ["gold", "M15-71q21 13 19 36T15-1q15-14 14-34T15-71z"],
    arrow: ["light", "M-2-35h38v-4l10 6-10 6v-4H-2z"],
    hand: ["skin", oval(29, -32, 4)],
  },
};

/** @type {Drawing} A lamplighter in a pointed hat. */
const lantern = {
  face: [-12, -42],
  parts: {
    robe: ["own", "M-20-31h16L6 0h-37z"],
    robeShade: ["shade", "M-20-31h5l-5 31h-11z", "flat"],
    hem: ["gold", "M-30-4H5l1 4h-37z", "flat"],
    head: ["skin", oval(-12, -38, 12, 11)],
    eyes: ["ink", eyes(-9, -37), "flat"],
    hat: ["own", "M-39-42q4-6 14-7l3-12-10-3 15-7q12 6 16 21 8 1 12 5-24-1-50 3z"],
    hatBand: ["gold", "M-24-54l21-1 2 5-24 1z", "flat"],
    pole: ["wood", limb(3.5, [3, -14], [22, -61], [29, -65], [35, -62], [35, -52])],
    arm: ["own", limb(8, [-6, -24], [5, -23])],
    hand: ["skin", oval(7, -24, 4)],
    lamp: ["gold", "M28-48h14l4 10-4 11H28l-4-11z"],
    lampCaps: ["iron", `M27-48l8-6 8 6z${box(28, -27, 14, 3)}`],
    wick: ["light", "M35-45c7 8 5 14 0 14s-7-6 0-14z", "flat"],
  },
};

/** @type {Drawing} A fire caster, with a blaze for hair and one in each hand. */
const flame = {
  face: [0, -44],
  parts: {
    legs: ["shade", limb(9, [-4, -16], [-12, -5]) + limb(9, [4, -16], [11, -5])],
    boots: ["gold", boots(-19, 6)],
    arms: ["own", limb(8, [-35, -26], [-22, -21], [-8, -27], [8, -27], [22, -21], [35, -26])],
    body: ["own", "M-12-31h24L9-13H-9z"],
    belt: ["gold", box(-9, -18, 18, 4), "flat"],
    fires: [
      "fire",
      "M-39-54c3 8 12 12 12 20 0 11-18 11-18 0 0-7 6-11 6-20zM39-54c0 9 6 13 6 20 0 11-18 11-18 0 0-8 9-12 12-20z",
    ],
    fireCores: ["gold", oval(-36, -33, 4.5, 6) + oval(36, -33, 4.5, 6), "flat"],
    hair: ["fire", "M-13-38q-8-10-1-25l5 7q0-10 10-15-1 9 6 14l5-7q10 16 1 26z"],
    hairCore: ["gold", "M-10-46l-1-8 5 3 5-11 6 12 6-5-1 9z", "flat"],
    head: ["tan", oval(0, -40, 12, 10)],
    mask: ["own", box(-11, -45, 22, 8)],
    eyes: ["light", eyes(2, -41), "flat"],
  },
};

/** @type {Drawing} A small mechanic in goggles, with a wrench as long as she is tall. */
const wrench = {
  face: [14, -38],
  parts: {
    spanner: [
      "steel",
      `${limb(8, [8, -12], [-25, -46])}M-46-56l8 8 10-2 2-10-8-9q17-4 19 11 1 19-16 19-14-2-15-17z`,
    ],
    boots: ["leather", boots(-2, 18)],
    overalls: ["own", "M2-28h24l5 21H-2z"],
    overallsShade: ["shade", "M2-28h6L5-7h-7z", "flat"],
    belt: ["leather", box(0, -16, 29, 4), "flat"],
    pouch: ["brass", box(26, -17, 9, 9)],
    arm: ["own", limb(8, [8, -24], [-1, -21])],
    glove: ["gold", oval(-3, -23, 5)],
    bun: ["fire", oval(31, -52, 7)],
    head: ["brown", oval(15, -38, 13, 12)],
    hair: ["fire", "M1-40a14 13 0 0 1 28 0q-14-7-28 0z"],
    goggles: ["brass", oval(12, -38, 6) + oval(23, -38, 6)],
    lenses: ["glow", oval(12, -38, 3.6) + oval(23, -38, 3.6), "flat"],
    smile: ["line", "M14-30q4 2 7-1"],
  },
};

export const HEROES = { shield, reactor, hammer, bolt, arrow, lantern, flame, wrench };

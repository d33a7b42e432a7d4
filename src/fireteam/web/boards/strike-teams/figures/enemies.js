/** The emblems that suit villains and henchmen best. Each keeps within x -46 to 46 and y -71 to 0. */

import { boots, box, limb, oval, toothed } from "../../../ui/figure-parts.js";

/** @import { Drawing } from "../../../ui/figure-parts.js" */

/** @type {Drawing} A hooded snake with a rifle. */
const serpent = {
  face: [1, -50],
  parts: {
    tail: ["own", "M10-24Q20-2 0 0h-22C-40 0-42-16-38-32c3 15 9 20 18 19q9-2 9-11z"],
    belly: ["gold", "M3-24h7q9 18-5 23-6 1-8 0 11-7 6-23z", "flat"],
    hood: ["shade", "M0-71c12 0 24 8 25 17Q21-41 10-35v13h-21v-13q-13-6-16-19c1-9 13-17 27-17z"],
    hoodLining: ["gold", "M-1-64q16 1 20 11-4 10-13 15H-7q-10-5-14-15 4-10 20-11z", "flat"],
    fangs: ["light", "M0-48h4l-2 7zM8-48h4l-2 7z"],
    head: ["own", "M-9-57q0-12 11-12 10 0 15 12 0 9-13 10T-9-57z"],
    eyes: ["light", "M-4-62l8 3-1 3-6-1zM8-59l5-2 1 4-6 1z"],
    rifle: ["steel", "M-4-31h32v2h12v-2h5v9h-5v-2H22v9h-6v-8H-4z"],
    arm: ["own", limb(8, [-10, -31], [-4, -22], [9, -23])],
  },
};

/** @type {Drawing} A monarch in a bell gown, with a pendulum blade. */
const crown = {
  face: [-6, -50],
  parts: {
    collar: ["shade", "M-12-32l-21-25 17 5h20l17-5L0-32z"],
    gown: ["own", "M-15-36H3L1-26Q17-21 20 0h-57q2-21 24-26z"],
    gownShade: ["shade", "M-13-26q-12 10-12 26h-12q2-21 24-26z", "flat"],
    dial: ["light", oval(-4, -12, 7.5)],
    hands: ["line", "M-4-17v5l4 2"],
    arm: ["own", limb(7, [2, -32], [18, -38], [30, -52])],
    rod: ["gold", limb(3, [33, -58], [33, -26])],
    bob: ["gold", oval(33, -22, 10)],
    jewel: ["fire", oval(33, -22, 4.5)],
    glove: ["light", oval(32, -54, 4.5)],
    head: ["light", oval(-6, -46, 11)],
    eyes: ["ink", "M-12-50l7 3-1 3-5-1zM-1-47l6-3-1 5-4 1z", "flat"],
    mouth: ["line", "M-6-39.5h5"],
    crown: ["gold", "M-16-54l-4-15 9 7 5-9 5 9 9-7-4 15z"],
  },
};

/** @type {Drawing} A wind-up robot on a cogwheel. */
const gear = {
  face: [1, -50],
  parts: {
    key: ["gold", box(-30, -37, 16, 4) + oval(-35, -42, 6.5) + oval(-35, -28, 6.5)],
    keyHoles: ["ink", oval(-35, -42, 2.5) + oval(-35, -28, 2.5), "flat"],
    wheel: ["brass", toothed([0, -13], 7, [14, 14, 10, 10])],
    hub: ["ink", oval(0, -12, 3.5), "flat"],
    body: ["own", box(-16, -43, 32, 21)],
    bodyShade: ["shade", box(-16, -43, 7, 21), "flat"],
    head: ["steel", box(-14, -64, 30, 19)],
    cap: ["own", "M-14-64l4-5h22l4 5v4h-30z"],
    eye: ["fire", oval(5, -53, 5.5)],
    glint: ["light", oval(6, -54, 2), "flat"],
    gun: ["steel", "M3-38h24v2h8l8-5v17l-8-5h-8v2H3z"],
    shoulder: ["brass", oval(2, -33, 6)],
  },
};

/** @type {Drawing} A skeleton in a ragged cloak, with a scythe. */
const skull = {
  face: [-3, -42],
  parts: {
    shaft: ["wood", limb(4, [25, -1], [32, -68])],
    blade: ["steel", "M35-70v11Q4-67-26-60q25-16 61-10z"],
    cloak: ["own", "M-14-32H8L13 0 4-5l-7 5-8-5-10 5-2-6-17 1q18-9 26-27z"],
    cloakShade: ["shade", "M-14-32h5Q-11-14-21 0l-2-6-17 1q18-9 26-27z", "flat"],
    sleeve: ["own", "M2-29l21 0-3 14L2-20z"],
    hand: ["light", oval(27, -26, 4.5)],
    skull: ["light", oval(-3, -43, 14, 12) + box(-9, -36, 16, 10)],
    sockets: ["ink", `${oval(-7, -43, 4.2)}${oval(5, -43, 4)}M-1-38l2 4h-4z`, "flat"],
    teeth: ["line", "M-4-30v4M2-30v4"],
  },
};

/** @type {Drawing} A mechanical wasp in flight. */
const wing = {
  face: [14, -43],
  parts: {
    backWing: ["glow", "M0-43C-14-60-37-66-42-56s22 18 42 13z"],
    frontWing: ["light", "M2-43C3-60-9-74-19-70S-14-48 2-43z"],
    sting: ["steel", "M-13-15L6-7l-24-1z"],
    abdomen: ["gold", "M-5-37c5 9-3 19-5 28-14 1-23-8-20-19 3-10 17-15 25-9z"],
    stripes: ["ink", "M-26-34l21 8-2 5-23-6zM-30-21l21 5-1 4-16-2z", "flat"],
    legs: ["iron", limb(2.5, [6, -30], [10, -22], [16, -21])],
    thorax: ["own", oval(2, -37, 11, 10)],
    feelers: ["iron", limb(2, [22, -50], [27, -62], [35, -63])],
    head: ["own", oval(22, -41, 12, 11.5)],
    headShade: ["shade", "M11-37q11 6 21 2a12 11.5 0 0 1-21-2z", "flat"],
    eye: ["fire", "M18-48l15 4q0 8-7 7t-8-11z"],
  },
};

/** @type {Drawing} A masked bruiser, all shoulders, with his knuckles near the ground. */
const fist = {
  face: [3, -46],
  parts: {
    legs: ["shade", limb(9, [-6, -18], [-9, -6]) + limb(9, [5, -18], [7, -6])],
    boots: ["iron", boots(-15, 2)],
    arms: [
      "tan",
      limb(15, [-25, -46], [-36, -34], [-35, -20]) + limb(15, [25, -46], [36, -34], [35, -20]),
    ],
    vest: ["own", "M-28-54q28-9 56 0L11-17h-22z"],
    vestShade: ["shade", "M-28-54l10-3 13 40h-6z", "flat"],
    belt: ["gold", box(-12, -22, 24, 5), "flat"],
    spikes: ["steel", "M-36-52l-3-13 12 8zM27-57l12-8-3 13z"],
    pads: ["iron", oval(-28, -50, 10, 7) + oval(28, -50, 10, 7)],
    fists: ["steel", oval(-34, -12, 11, 10.5) + oval(34, -12, 11, 10.5)],
    knuckles: ["line", "M-38-9v5M-31-9v5M31-9v5M38-9v5"],
    head: ["tan", oval(3, -46, 11.5, 12)],
    mask: ["shade", "M-8.5-44v-2a11.5 12 0 0 1 23 0v2z"],
    eyes: ["light", "M-3-51l6 2-1 3-5-1zM6-49l6-2v4l-5 1z", "flat"],
    teeth: ["light", box(-1, -40, 10, 2.5)],
  },
};

export const ENEMIES = { serpent, crown, gear, skull, wing, fist };

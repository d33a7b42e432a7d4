/** What each sound is made of. Times are in seconds and pitches in hertz. */

/**
 * @typedef {object} Voice One tone or burst of noise that rises quickly and dies away.
 * @property {"sine" | "triangle" | "square" | "sawtooth" | "noise"} wave
 * @property {number} from The pitch at its start. For noise, the middle of its band.
 * @property {number} to The pitch at its end.
 * @property {number} length
 * @property {number} gain
 * @property {number} [at] How long after the sound's start it begins.
 * @property {number} [attack] How long it takes to reach its gain.
 */

/** @type {(wave: Voice["wave"], from: number, to: number, length: number, gain: number, timing?: Pick<Voice, "at" | "attack">) => Voice} */
const voice = (wave, from, to, length, gain, timing) => ({
  wave,
  from,
  to,
  length,
  gain,
  ...timing,
});

/**
 * Notes one after another, each with a quiet octave above it.
 * @param {Voice["wave"]} wave
 * @param {number[]} notes Semitones above middle C.
 * @param {{gap: number, length: number, gain: number, at?: number}} playing
 */
function tune(wave, notes, { gap, length, gain, at = 0 }) {
  return notes.flatMap((note, index) => {
    const pitch = 261.63 * 2 ** (note / 12);
    const timing = { at: at + index * gap, attack: 0.008 };
    return [
      voice(wave, pitch, pitch, length, gain, timing),
      voice("sine", 2 * pitch, 2 * pitch, length / 2, gain / 4, timing),
    ];
  });
}

/** @type {(at: number, index: number) => Voice[]} A die bouncing, more softly each time. */
const bounce = (at, index) => [
  voice("noise", 2600 - 500 * (index % 2), 1800, 0.04, 0.7 - 0.08 * index, { at }),
  voice("triangle", 820 + 170 * (index % 3), 600, 0.05, 0.3 - 0.035 * index, { at }),
];

/** Noises of the fight. Their pitch varies a little each time. */
export const EFFECTS = {
  step: [voice("triangle", 260, 130, 0.08, 0.25), voice("noise", 1100, 600, 0.05, 0.3)],
  jump: [
    voice("triangle", 190, 760, 0.32, 0.3, { attack: 0.04 }),
    voice("noise", 400, 2200, 0.35, 0.45, { attack: 0.05 }),
  ],
  swing: [voice("noise", 500, 2600, 0.2, 0.7, { attack: 0.09 })],
  shot: [
    voice("noise", 3000, 700, 0.16, 0.8),
    voice("square", 620, 110, 0.1, 0.2),
    voice("sine", 180, 60, 0.12, 0.35),
  ],
  rocket: [
    voice("sine", 170, 60, 0.16, 0.45),
    voice("noise", 350, 1700, 0.55, 0.8, { attack: 0.1 }),
    voice("sawtooth", 90, 260, 0.5, 0.12, { attack: 0.08 }),
  ],
  flame: [
    voice("noise", 260, 620, 0.65, 1.3, { attack: 0.14 }),
    voice("noise", 2400, 1300, 0.55, 0.2, { attack: 0.1 }),
    ...[0.14, 0.23, 0.36, 0.43].map((at) => voice("noise", 3600, 3000, 0.02, 0.25, { at })),
  ],
  hit: [voice("triangle", 240, 60, 0.2, 0.6), voice("noise", 1300, 350, 0.12, 0.9)],
  block: [
    voice("noise", 3500, 2500, 0.03, 0.4),
    voice("triangle", 590, 580, 0.2, 0.22),
    voice("sine", 1410, 1400, 0.34, 0.16),
    voice("sine", 2290, 2270, 0.22, 0.09),
  ],
  blast: [
    voice("sine", 130, 34, 0.7, 0.6),
    voice("noise", 900, 90, 0.9, 1.4),
    voice("noise", 2600, 700, 0.18, 0.5),
  ],
  stun: [
    voice("square", 900, 1500, 0.06, 0.14),
    ...[0.07, 0.16, 0.25].map((at) => voice("sine", 1500 - 1400 * at, 900, 0.14, 0.2, { at })),
  ],
  turret: [
    ...[0, 0.08, 0.16].map((at) => voice("noise", 2400, 1500, 0.04, 0.6, { at })),
    voice("square", 220, 660, 0.2, 0.14, { at: 0.2, attack: 0.08 }),
  ],
  dice: [0, 0.07, 0.16, 0.22, 0.31, 0.36].flatMap(bounce),
  critical: [
    voice("triangle", 280, 50, 0.3, 0.55),
    voice("noise", 2800, 500, 0.2, 0.8),
    ...tune("square", [19, 24, 31], { gap: 0.055, length: 0.35, gain: 0.1, at: 0.03 }),
  ],
  miss: [
    voice("noise", 2800, 700, 0.24, 0.35, { attack: 0.05 }),
    voice("sine", 1300, 520, 0.26, 0.1, { attack: 0.04 }),
  ],
  defeat: [
    voice("sawtooth", 390, 70, 0.5, 0.26, { attack: 0.02 }),
    voice("triangle", 150, 45, 0.3, 0.55, { at: 0.26 }),
    voice("noise", 600, 150, 0.28, 0.9, { at: 0.26 }),
  ],
};

/** Tunes that tell the player something. They keep their pitch, so that she learns them. */
export const SIGNALS = {
  heal: tune("sine", [12, 16, 19, 23], { gap: 0.07, length: 0.35, gain: 0.15 }),
  respawn: [
    voice("sine", 160, 640, 0.4, 0.2, { attack: 0.25 }),
    ...tune("triangle", [14, 21], { gap: 0.08, length: 0.3, gain: 0.18, at: 0.26 }),
  ],
  pickup: tune("triangle", [12, 19], { gap: 0.06, length: 0.25, gain: 0.22 }),
  power: tune("square", [12, 17, 24], { gap: 0.045, length: 0.22, gain: 0.11 }),
  score: tune("triangle", [19, 24, 28], { gap: 0.07, length: 0.4, gain: 0.22 }),
  round: [
    voice("sine", 110, 60, 0.3, 0.35),
    ...tune("triangle", [-5, 2], { gap: 0, length: 0.9, gain: 0.2 }),
  ],
  turn: tune("sine", [14, 21], { gap: 0.14, length: 0.7, gain: 0.3 }),
  win: [
    ...tune("square", [7, 12, 16], { gap: 0.12, length: 0.25, gain: 0.14 }),
    ...tune("triangle", [0, 16, 19, 24], { gap: 0.02, length: 1, gain: 0.18, at: 0.38 }),
  ],
  lose: [
    ...tune("triangle", [7, 5, 3], { gap: 0.2, length: 0.4, gain: 0.25 }),
    ...tune("triangle", [0, -9], { gap: 0, length: 0.8, gain: 0.2, at: 0.6 }),
  ],
  refused: tune("square", [-7, -10], { gap: 0.1, length: 0.13, gain: 0.17 }),
  chat: [voice("sine", 620, 980, 0.09, 0.22), voice("sine", 930, 1300, 0.11, 0.16, { at: 0.07 })],
  lowTime: tune("triangle", [22, 22, 22], { gap: 0.16, length: 0.11, gain: 0.3 }),
};

export const RECIPES = { ...EFFECTS, ...SIGNALS };

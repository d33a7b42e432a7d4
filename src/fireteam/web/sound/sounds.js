/** Plays the table's sounds, and remembers the volume. Nothing is heard before the first gesture. */

import { readStored, writeStored } from "../lib/storage.js";
import { redraw } from "../ui/redraw.js";
import { EFFECTS, RECIPES } from "./recipes.js";
import { Synthesiser } from "./synthesiser.js";

/** @typedef {keyof typeof RECIPES} SoundName */

const DEFAULT_VOLUME = 0.7;
const PITCH_VARIATION = 0.07;
/** Within this time no sound is played twice, and only a few effects are played. */
const BURST_MS = 80;
const MOST_EFFECTS_IN_A_BURST = 3;
/** A sound that had to wait longer than this for the audio device is dropped. */
const LATEST_MS = 1000;
/** A running context keeps the processor awake, so it is suspended after this much silence. */
const IDLE_MS = 30_000;

/** @type {{context: AudioContext, synthesiser: Synthesiser} | undefined} */
let audio;
/** @type {{name: SoundName, time: number}[]} */
let recent = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

export const isMuted = () => Boolean(readStored("muted", false));

export function toggleMute() {
  writeStored("muted", !isMuted());
  applyVolume();
}

/** From 0 to 1. */
export function volume() {
  const stored = readStored("volume", DEFAULT_VOLUME);
  return stored >= 0 && stored <= 1 ? Number(stored) : DEFAULT_VOLUME;
}

/** @param {number} level From 0 to 1. */
export function setVolume(level) {
  writeStored("volume", level);
  applyVolume();
}

const audibleVolume = () => (isMuted() ? 0 : volume());

function applyVolume() {
  startAudio();
  audio?.synthesiser.setVolume(audibleVolume());
  redraw();
}

/** Browsers warn of a context made before a gesture, and Safari starts one only during a gesture. */
function startAudio() {
  if (navigator.userActivation?.hasBeenActive === false || !audibleVolume()) return;
  try {
    if (!audio) {
      const context = new AudioContext();
      audio = { context, synthesiser: new Synthesiser(context) };
    }
    wake(audio.context);
  } catch {
    // This browser has no Web Audio, or nothing to play it on.
  }
}

/**
 * Settles with whether the context is running.
 * @param {AudioContext} context
 */
async function wake(context) {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => context.suspend().catch(() => {}), IDLE_MS);
  if (context.state !== "running") await context.resume().catch(() => {});
  return context.state === "running";
}

/**
 * It waits for no frame or timer, so it also works in a hidden tab.
 * @param {SoundName} name
 */
export function playSound(name) {
  if (!audio || !audibleVolume()) return;
  const { context, synthesiser } = audio;
  const time = performance.now();
  const isEffect = name in EFFECTS;
  recent = recent.filter((each) => time - each.time < BURST_MS);
  if (recent.some((each) => each.name === name)) return;
  if (isEffect && recent.length >= MOST_EFFECTS_IN_A_BURST) return;
  recent.push({ name, time });
  wake(context).then((isRunning) => {
    if (!isRunning || performance.now() - time > LATEST_MS) return;
    synthesiser.setVolume(audibleVolume());
    synthesiser.play(RECIPES[name], isEffect ? 1 + PITCH_VARIATION * (2 * Math.random() - 1) : 1);
  });
}

for (const gesture of ["pointerup", "click", "keydown"])
  addEventListener(gesture, startAudio, { capture: true });
// The volume may have been changed in another tab.
addEventListener("storage", ({ key }) => /muted|volume/.test(key ?? "") && applyVolume());

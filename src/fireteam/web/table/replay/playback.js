/** Where a replay stands, in the game as it was played or in a better line that its review suggests. */

import { sleep } from "../../lib/api.js";
import { clamp } from "../../lib/geometry.js";
import { animationSpeed } from "../../ui/motions.js";
import { memoized, redraw } from "../../ui/redraw.js";
import { isSilentPass } from "../live/interruptions.js";
import { stepsAfter } from "../log.js";

/**
 * @import { TableScreen } from "../screen.js"
 * @import { Mistake, Update, Welcome } from "messages/server"
 */

const PAUSE_MS = 350;
/** With animation off nothing else waits, and the page must still get to paint. */
const SHORTEST_PAUSE_MS = 50;

/** The indexes of the frames that a replay stops on. A silent pass goes with the step before it. */
const stopsAmong = memoized((/** @type {Update[]} */ frames, /** @type {number} */ first) => {
  const stops = [first];
  for (let index = first + 1; index < frames.length; index += 1) {
    if (!isSilentPass(frames[index])) stops.push(index);
    else if (stops.length > 1) stops[stops.length - 1] = index;
  }
  return stops;
});

export class Playback {
  index = 0;
  /** @type {Mistake | null} The mistake whose better line has taken the place of the game's rest. */
  branch = null;
  /** Of a better line, or 0 in the real game. */
  firstIndex = 0;
  /** @type {symbol | null} Which run of playing is going on. */
  #run = null;

  /** @param {TableScreen} screen @param {Welcome} welcome @param {Update[]} frames */
  constructor(screen, welcome, frames) {
    this.screen = screen;
    this.welcome = welcome;
    this.frames = frames;
    this.realFrames = frames;
    screen.setBoard({ ...welcome, preview: async () => null, play: async () => false });
    this.seek(0);
  }

  get isPlaying() {
    return this.#run !== null;
  }

  get lastIndex() {
    return this.frames.length - 1;
  }

  get stops() {
    return stopsAmong(this.frames, this.firstIndex);
  }

  /** @param {number} index Which of the `stops` shows that frame. */
  stopOf(index) {
    const { stops, frames } = this;
    const next = stops.findIndex((stop) => stop > index);
    if (next < 0) return stops.length - 1;
    return frames.slice(index + 1, stops[next] + 1).every(isSilentPass) ? next : next - 1;
  }

  get framesSoFar() {
    return this.frames.slice(0, this.index + 1);
  }

  /** How many steps lead to the position that is shown, those of a better line included. */
  get steps() {
    return stepsAfter(this.frames[this.index]);
  }

  /** How many of the real game's steps have been reached. */
  get realSteps() {
    return this.branch?.at ?? this.steps;
  }

  /** The step that comes next in a better line. */
  get nextAdvice() {
    return this.branch?.better.at(this.steps - this.branch.at);
  }

  /** @param {number} steps The index of the real game's last frame with at most that many. */
  indexAfter(steps) {
    return Math.max(
      0,
      this.realFrames.findLastIndex((frame) => stepsAfter(frame) <= steps),
    );
  }

  /** @param {Mistake} mistake The index of the real game's frame that has its last step. */
  endOf({ at, played }) {
    // `played` leaves out the rolls and the other side's answers that came between its steps.
    let found = 0;
    return this.realFrames.findIndex(({ kept, steps }) => {
      for (const step of steps.slice(Math.max(0, at - kept)))
        if (step === played[found]) found += 1;
      return found === played.length;
    });
  }

  /** @param {number} index */
  seek(index) {
    this.#run = null;
    this.index = clamp(index, this.firstIndex, this.lastIndex);
    this.screen.jumpTo(this.frames[this.index], this.framesSoFar);
  }

  /** @param {number} steps Go to the real game after that many. */
  visit(steps) {
    [this.frames, this.branch, this.firstIndex] = [this.realFrames, null, 0];
    this.seek(this.indexAfter(steps));
  }

  /** @type {(mistake: Mistake, line: Update[]) => void} Go to the start of a mistake's better line. */
  visitBranch(mistake, line) {
    [this.branch, this.firstIndex] = [mistake, this.indexAfter(mistake.at)];
    this.frames = [...this.realFrames.slice(0, this.firstIndex + 1), ...line];
    this.seek(this.firstIndex);
  }

  stepBack() {
    this.seek(this.stops[Math.max(0, this.stopOf(this.index) - 1)]);
  }

  async stepForward() {
    if (this.index === this.lastIndex) return;
    const from = this.index + 1;
    this.index = this.stops[this.stopOf(this.index) + 1] ?? this.lastIndex;
    await this.screen.advance(this.frames.slice(from, this.index + 1), { interrupts: true });
  }

  async togglePlaying() {
    const run = Symbol();
    if (!this.#run && this.index === this.lastIndex) this.seek(this.firstIndex);
    this.#run = this.#run ? null : run;
    while (this.#run === run && this.index < this.lastIndex) {
      await this.stepForward();
      await sleep(SHORTEST_PAUSE_MS + (animationSpeed() && PAUSE_MS / animationSpeed()));
    }
    if (this.#run === run) this.#run = null;
    redraw();
  }
}

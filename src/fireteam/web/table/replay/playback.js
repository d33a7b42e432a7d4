/** Where a replay stands, in the game as it was played or in a better line that its review suggests. */

import { sleep } from "../../lib/api.js";
import { clamp } from "../../lib/geometry.js";
import { animationSpeed } from "../../ui/motions.js";
import { redraw } from "../../ui/redraw.js";
import { stepsAfter } from "../log.js";

/**
 * @import { TableScreen } from "../screen.js"
 * @import { Advice, Update, Welcome } from "messages/server"
 */

const PAUSE_MS = 350;
/** With animation off nothing else waits, and the page must still get to paint. */
const SHORTEST_PAUSE_MS = 50;

export class Playback {
  index = 0;
  /** @type {{played: number, advice: Advice[]} | null} A better line, and how many real steps come before it. */
  branch = null;
  /** @type {symbol | null} Which run of playing is going on. */
  #run = null;
  #realFrames;

  /** @param {TableScreen} screen @param {Welcome} welcome @param {Update[]} frames */
  constructor(screen, welcome, frames) {
    this.screen = screen;
    this.welcome = welcome;
    this.frames = frames;
    this.#realFrames = frames;
    screen.setBoard({ ...welcome, preview: async () => null, play: async () => false });
    this.seek(0);
  }

  get isPlaying() {
    return this.#run !== null;
  }

  get lastIndex() {
    return this.frames.length - 1;
  }

  get framesSoFar() {
    return this.frames.slice(0, this.index + 1);
  }

  /** How many of the real game's steps have been reached. */
  get realSteps() {
    return Math.min(
      stepsAfter(this.frames[this.index]),
      this.branch?.played ?? Number.POSITIVE_INFINITY,
    );
  }

  /** @param {number} index */
  seek(index) {
    this.#run = null;
    this.index = clamp(index, 0, this.lastIndex);
    this.screen.jumpTo(this.frames[this.index], this.framesSoFar);
  }

  /**
   * Go to the real game after that many steps. A better line then takes the place of the rest.
   * @type {(played: number, line?: {frames: Update[], advice: Advice[]}) => void}
   */
  visit(played, line) {
    const past = this.#realFrames.filter((frame) => stepsAfter(frame) <= played);
    this.frames = line ? [...past, ...line.frames] : this.#realFrames;
    this.branch = line ? { played, advice: line.advice } : null;
    this.seek(past.length - 1);
  }

  async stepForward() {
    if (this.index === this.lastIndex) return;
    this.index += 1;
    await this.screen.advance([this.frames[this.index]], { interrupts: true });
  }

  async togglePlaying() {
    const run = Symbol();
    this.#run = this.#run ? null : run;
    while (this.#run === run && this.index < this.lastIndex) {
      await this.stepForward();
      await sleep(SHORTEST_PAUSE_MS + (animationSpeed() && PAUSE_MS / animationSpeed()));
    }
    if (this.#run === run) this.#run = null;
    redraw();
  }
}

/**
 * Plays a game's events one after another, after the state has already changed.
 *
 * Each event becomes one or more cues. While a cue lasts, views draw it instead of the newest
 * position. A cue changes no state, so cancelling is always safe: the newest position is then
 * drawn. Whatever else should keep time with the animation, such as speech or sound, `listen`s.
 */

import { svg } from "./elements.js";
import { animationSpeed, REDUCED_MOTION } from "./motions.js";
import { redraw } from "./redraw.js";

/**
 * @import { Point } from "../lib/geometry.js"
 * @import { SoundName } from "../sound/sounds.js"
 * @import { Child, Motion, VNode } from "./elements.js"
 */

/**
 * @template GameEvent, View
 * @typedef {object} Cue
 * @property {GameEvent} event
 * @property {View} view The position to draw meanwhile.
 * @property {number} duration Until the next cue, in milliseconds at normal speed.
 * @property {Child} [effects] Drawn over the board, such as a shot or a blast.
 * @property {number} [effectsDuration] How long those stay, if that is longer than `duration`.
 * @property {Record<string, Motion | undefined>} [moves] By piece: how it travels to its place.
 * @property {Record<string, Motion | undefined>} [poses] By piece: how it shakes, grows or turns.
 * @property {string} [line] Shown under the board in place of the event's text, which is the log's.
 * @property {VNode} [dice] Shown above the board for a few seconds.
 * @property {Point[]} [reveal] Points of the board that the camera must show.
 * @property {SoundName} [sound]
 * @property {number} [shake] How hard the board shakes, from 0 to 1.
 */

/** @template GameEvent, View */
export class Timeline {
  /** @type {Cue<GameEvent, View> | null} Null while nothing is playing. */
  current = null;
  /** @type {VNode[]} The effects of the current cue, and of earlier ones that outlast their cues. */
  effects = [];
  /** @type {{cues: Iterator<Cue<GameEvent, View>>, finish: () => void}[]} */
  #queue = [];
  /** @type {Set<number>} */
  #timers = new Set();
  /** @type {((cue: Cue<GameEvent, View>, isNewEvent: boolean) => void)[]} */
  #listeners = [];
  /** @type {Promise<unknown> | null} */
  #heldUntil = null;
  #cancellations = 0;
  #nextKey = 0;
  #onIdle;

  /** @param {(wasCancelled: boolean) => void} onIdle Called whenever nothing is left to play. */
  constructor(onIdle) {
    this.#onIdle = onIdle;
    REDUCED_MOTION.addEventListener("change", () => REDUCED_MOTION.matches && this.cancel());
    // A hidden tab's timers are slowed, so it would fall ever further behind.
    document.addEventListener("visibilitychange", () => document.hidden && this.cancel());
  }

  /** How many calls of `play` have yet to finish. */
  get backlog() {
    return this.#queue.length;
  }

  /** @param {(cue: Cue<GameEvent, View>, isNewEvent: boolean) => void} listener Called as each cue starts. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Play these cues after any that are waiting. With animation off they all pass at once. Reduced
   * motion keeps their durations, so that a bot's turn can still be followed.
   * @param {Iterable<Cue<GameEvent, View>>} cues
   * @returns {Promise<void>} Settles once they have been played or cancelled.
   */
  play(cues) {
    return new Promise((finish) => {
      if (this.#queue.push({ cues: cues[Symbol.iterator](), finish }) === 1) this.#advance();
    });
  }

  /** @param {Promise<unknown>} until Start no further cue before this has settled. */
  hold(until) {
    const held = Promise.allSettled([this.#heldUntil, until]).then(() => {
      if (this.#heldUntil === held) this.#heldUntil = null;
    });
    this.#heldUntil = held;
  }

  /** Drop all that is playing or waiting. */
  cancel() {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
    this.#cancellations += 1;
    this.effects = [];
    this.current = null;
    const dropped = this.#queue.splice(0);
    for (const { finish } of dropped) finish();
    if (dropped.length) this.#onIdle(true);
    redraw();
  }

  /** @returns {void} */
  #advance() {
    redraw();
    while (!this.#heldUntil) {
      const cue = this.#nextCue();
      if (!cue) {
        this.current = null;
        return this.#onIdle(false);
      }
      const isNewEvent = cue.event !== this.current?.event;
      this.current = cue;
      for (const listener of this.#listeners) listener(cue, isNewEvent);
      if (!cue.duration || !animationSpeed() || document.hidden) continue;
      this.#showEffects(cue);
      return this.#after(cue.duration, () => this.#advance());
    }
    const cancellations = this.#cancellations;
    void this.#heldUntil.then(() => cancellations === this.#cancellations && this.#advance());
  }

  #nextCue() {
    while (this.#queue.length) {
      try {
        const next = this.#queue[0].cues.next();
        if (!next.done) return next.value;
      } catch (error) {
        // An error in an animation must not stop the game.
        reportError(error);
      }
      this.#queue.shift()?.finish();
    }
    return null;
  }

  /** @param {Cue<GameEvent, View>} cue */
  #showEffects({ effects, duration, effectsDuration = duration }) {
    if (!effects) return;
    const group = svg("g", { key: this.#nextKey++ }, effects);
    this.effects = [...this.effects, group];
    this.#after(effectsDuration, () => {
      this.effects = this.effects.filter((each) => each !== group);
      redraw();
    });
  }

  /** @type {(duration: number, action: () => void) => void} */
  #after(duration, action) {
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      action();
    }, duration / animationSpeed());
    this.#timers.add(timer);
  }
}

/** The clocks on the page. They count down from the server's latest figures. */

import { timeControlName, timeLeft } from "../../../new-game/time-controls.js";
import { playSound } from "../../../sound/sounds.js";
import { announce } from "../../../ui/dialogs.js";
import { classes, html } from "../../../ui/elements.js";
import { onRedraw, redraw } from "../../../ui/redraw.js";

/**
 * @import { Child } from "../../../ui/elements.js"
 * @import { LiveGame } from "../game.js"
 * @import { ClockStatus } from "messages/server"
 */

const LOW_SECONDS = { ofMinutes: 30, ofDays: 3600 };
/** So that a timer which fires a little early still finds the next second. */
const TIMER_MARGIN_MS = 20;

/** @type {WeakMap<ClockStatus, {received: number, read: number}>} Times of `performance.now`. */
const readings = new WeakMap();

/**
 * Without a connection it stands still, since the server may be down and then charges nobody.
 * @type {(game: LiveGame, clock: ClockStatus, side: string) => number}
 */
function secondsLeft(game, clock, side) {
  const now = performance.now();
  const reading = readings.get(clock) ?? { received: now, read: now };
  if (game.isOnline) reading.read = now;
  readings.set(clock, reading);
  const spent = side === clock.running ? (reading.read - reading.received) / 1000 : 0;
  return Math.max(0, clock.left[side] - spent);
}

/** @type {(clock: ClockStatus, seconds: number) => boolean} */
const isLow = ({ minutes }, seconds) =>
  seconds <= (minutes ? Math.min(LOW_SECONDS.ofMinutes, 30 * minutes) : LOW_SECONDS.ofDays);

/** @type {(game: LiveGame, side: string) => Child} */
export function clockView(game, side) {
  const { clock } = game.room;
  if (!clock || !(side in clock.left)) return null;
  const seconds = secondsLeft(game, clock, side);
  const isRunning = side === clock.running && game.isOnline;
  return html(
    "span",
    {
      class: classes("clock", isRunning && "running", isLow(clock, seconds) && "low"),
      role: "timer",
      title: clock.started ? timeControlName(clock) : "It starts when everyone has joined",
    },
    timeLeft(seconds),
  );
}

/** The game's time control in sentences. @param {ClockStatus} clock */
export function clockRules(clock) {
  const gain = clock.increment ? `, and gains ${clock.increment} s after each of its turns` : "";
  const allowance = clock.days ? timeControlName(clock) : `${clock.minutes} min${gain}`;
  const start = clock.started ? "" : " The clock starts when everyone has joined.";
  return `Each side has ${allowance}. Running out loses the game.${start}`;
}

/** Redraw as each second passes, and warn when this player's time gets low. @param {LiveGame} game */
export function runClock(game) {
  let timer = 0;
  /** @type {Record<string, boolean>} By side. */
  const wasLow = {};
  onRedraw(() => {
    clearTimeout(timer);
    const { clock } = game.room;
    const side = clock?.running;
    if (!clock || !side || !game.isOnline) return;
    const seconds = secondsLeft(game, clock, side);
    if (isLow(clock, seconds) && !wasLow[side] && game.ownSides.includes(side)) {
      playSound("lowTime");
      announce(`${timeLeft(seconds)} left on your clock.`);
    }
    wasLow[side] = isLow(clock, seconds);
    const shownUnit = seconds > LOW_SECONDS.ofDays + 60 ? 60 : 1;
    if (seconds > 0) timer = setTimeout(redraw, 1000 * (seconds % shownUnit) + TIMER_MARGIN_MS);
  });
}

/** The clocks that a game can have, and how times are written. */

/** @import { ClockStatus, TimeControl } from "messages/server" */

/** @type {TimeControl[]} */
export const TIME_CONTROLS = [
  { minutes: 5, increment: 10 },
  { minutes: 10, increment: 15 },
  { minutes: 20, increment: 30 },
  { minutes: 45, increment: 30 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
];

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** Such as "10 min + 15 s" or "3 days a turn". @param {TimeControl | ClockStatus} control */
export function timeControlName({ minutes, increment, days }) {
  if (days) return `${days} ${days === 1 ? "day" : "days"} a turn`;
  return increment ? `${minutes} min + ${increment} s` : `${minutes} min`;
}

/** Such as "4:07", "5h 20m" or "2d 3h". @param {number} seconds */
export function timeLeft(seconds) {
  const whole = Math.ceil(seconds);
  /** @type {(unit: number, smaller: number) => number[]} */
  const split = (unit, smaller) => [Math.floor(whole / unit), Math.floor((whole % unit) / smaller)];
  if (whole >= DAY) return `${split(DAY, HOUR).join("d ")}h`;
  if (whole >= HOUR) return `${split(HOUR, MINUTE).join("h ")}m`;
  const [minutes, rest] = split(MINUTE, 1);
  return `${minutes}:${String(rest).padStart(2, "0")}`;
}

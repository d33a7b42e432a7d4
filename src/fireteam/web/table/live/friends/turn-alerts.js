/** Telling a player that the game waits for her: by a sound and, in a hidden tab, a notification. */

import { playSound } from "../../../sound/sounds.js";
import { onRedraw, redraw } from "../../../ui/redraw.js";
import { runClock } from "./clock.js";
import { isSharedScreen, shareOwnName } from "./names.js";
import { mayNotify } from "./settings.js";

/** @import { LiveGame } from "../game.js" */

/** After a reaction that took longer than this, a player is called back even in her own turn. */
const LONG_REACTION_MS = 15_000;

/** Start all that follows the game for its player: alerts, the clock and her name. @param {LiveGame} game */
export function startTurnAlerts(game) {
  runClock(game);
  shareOwnName(game);
  if (!game.welcome.seats.length || isSharedScreen(game)) return;
  const alerts = new TurnAlerts(game);
  onRedraw(() => alerts.check());
  document.addEventListener("visibilitychange", redraw);
}

class TurnAlerts {
  /** @type {{since: number, hasTurnPassed: boolean} | null} While others decide. */
  #waiting = null;
  /** @type {Notification | undefined} */
  #notification;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  check() {
    const { latest, welcome, ownSides, isCaughtUp } = this.#game;
    if (!document.hidden) this.#notification?.close();
    if (latest.state.winner) {
      if (this.#waiting) this.#notify("The game is over");
      this.#waiting = null;
    } else if (!latest.deciders.some((seat) => welcome.seats.includes(seat))) {
      this.#waiting ??= { since: performance.now(), hasTurnPassed: false };
      this.#waiting.hasTurnPassed ||= !ownSides.includes(latest.view.status.turn);
    } else if (this.#waiting && (isCaughtUp || document.hidden)) {
      const { since, hasTurnPassed } = this.#waiting;
      this.#waiting = null;
      const isOwnUndo = !latest.steps.length && welcome.seats.includes(latest.by ?? "");
      const wasAway = hasTurnPassed || performance.now() - since > LONG_REACTION_MS;
      if (isOwnUndo || !(wasAway || document.hidden)) return;
      playSound("turn");
      this.#notify("Your turn");
    }
  }

  /** @param {string} title */
  #notify(title) {
    if (!document.hidden || !mayNotify()) return;
    const { welcome, latest } = this.#game;
    this.#notification?.close();
    try {
      const options = { body: latest.view.prompt, tag: welcome.id, icon: "/static/icon.svg" };
      this.#notification = new Notification(title, options);
      this.#notification.onclick = () => window.focus();
    } catch {
      // Chrome on Android grants the permission, but lets only a service worker notify.
    }
  }
}

/** When a live game's briefing, stage summaries, "while you were away" and ending are shown. */

import { playSound } from "../../sound/sounds.js";
import { div } from "../../ui/elements.js";
import { animationSpeed } from "../../ui/motions.js";
import { redraw } from "../../ui/redraw.js";
import { absenceSince, absenceView, markSeen, seenSeq } from "./absence.js";
import { openFirstBriefing, openStageSummary, wantsBriefings } from "./briefing.js";
import { lastTurnsChanges } from "./changes.js";
import { Ending } from "./ending.js";

/**
 * @import { LiveGame } from "../live/game.js"
 * @import { SharedView } from "../screen.js"
 * @import { Absence } from "./absence.js"
 * @import { Update } from "messages/server"
 */

export class Story {
  /** @type {Absence | null} */
  #absence = null;
  /** @type {number | undefined} The latest update that the player has had before her eyes. */
  #seen;
  /** Whether updates since then may have come unseen, by a closed page or a hidden tab. */
  #wasAway = true;
  /** @type {number | undefined} The latest stage that she has been told about. */
  #stage;
  #wasOver;
  #isBriefing;
  #game;

  /** @param {LiveGame} game @param {Promise<unknown>} greeting It comes before the briefing. */
  constructor(game, greeting) {
    const { screen, welcome, latest } = game;
    this.#game = game;
    this.ending = new Ending(game);
    this.#seen = seenSeq(welcome.id);
    this.#wasOver = !!latest.state.winner && (this.#seen ?? latest.seq) === latest.seq;
    const isNew = this.#seen === undefined && !latest.state.winner && welcome.seats.length > 0;
    this.#isBriefing = isNew && wantsBriefings();
    const brief = () => screen.shown && openFirstBriefing(screen, screen.shown);
    if (this.#isBriefing) screen.timeline.hold(greeting.then(brief));
    screen.timeline.listen(({ view }) => this.#tellStage(view));
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#wasAway = true;
      else this.onIdle();
    });
  }

  /** The page has missed updates, or may have. */
  onReconnect() {
    this.#wasAway = true;
  }

  onIdle() {
    const { latest, welcome, screen, isCaughtUp } = this.#game;
    if (!isCaughtUp || document.hidden || !screen.shown) return;
    if (this.#isBriefing && this.#showOpening()) return;
    const isNew = latest.seq !== this.#seen;
    if (this.#wasAway) this.#catchUp();
    else if (isNew) {
      if (welcome.seats.includes(latest.by ?? "")) this.#absence = null;
      this.#recap();
    }
    if (isNew) markSeen(welcome.id, latest.seq);
    [this.#seen, this.#wasAway] = [latest.seq, false];
    this.#tellStage(screen.shown);
    if (latest.state.winner) this.#tellEnding();
    redraw();
  }

  /** An opponent who goes first may have played before the page loaded. Returns whether that is now shown. */
  #showOpening() {
    const { screen, welcome } = this.#game;
    const log = /** @type {Update[]} */ (screen.log);
    this.#isBriefing = false;
    if (log.some(({ by }) => welcome.seats.includes(by ?? ""))) return false;
    const opening = log.findLast(({ by }) => by === null);
    this.#stage = opening?.view.status.stage;
    return !!opening && !!screen.repeatSince(opening);
  }

  #recap() {
    const { screen } = this.#game;
    const changes = lastTurnsChanges(screen).join(" ");
    if (changes) screen.caption = div("recap", `Last turn: ${changes}`);
  }

  #catchUp() {
    const { screen, welcome, latest } = this.#game;
    const log = /** @type {Update[]} */ (screen.log);
    // A browser that is new to the game knows only what its seat has played.
    const absence = absenceSince(log, this.#seen ?? -1, welcome.seats);
    this.#absence = absence ?? this.#absence;
    this.#stage ??= (absence?.seen ?? latest).view.status.stage;
  }

  /** @param {SharedView} view */
  #tellStage(view) {
    const { screen, latest } = this.#game;
    if (this.#stage === undefined || view.status.stage <= this.#stage || document.hidden) return;
    this.#stage = view.status.stage;
    if (!latest.state.winner) screen.timeline.hold(openStageSummary(screen, view));
  }

  #tellEnding() {
    this.ending.prepare();
    if (this.#wasOver) return;
    this.#wasOver = true;
    const { ownSides, latest } = this.#game;
    playSound(ownSides.length === 1 && ownSides[0] !== latest.state.winner ? "lose" : "win");
    void this.ending.open();
  }

  guide() {
    const [absence, { screen }] = [this.#absence, this.#game];
    if (!absence) return null;
    const dismiss = () => (this.#absence = null);
    const watch = () => {
      dismiss();
      if (animationSpeed()) void screen.repeatSince(absence.seen);
      else screen.tabs.open("Log");
    };
    return absenceView(screen, absence, { watch, dismiss });
  }
}

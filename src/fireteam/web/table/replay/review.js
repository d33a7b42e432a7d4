/** The coach's review of a finished game, and going from one of its mistakes to the next. */

import { request, sleep } from "../../lib/api.js";
import { ownSecrets } from "../../lib/seat-tokens.js";
import { withErrorToast } from "../../ui/errors.js";
import { redraw } from "../../ui/redraw.js";

/**
 * @import { Playback } from "./playback.js"
 * @import { Mistake, Review, Update } from "messages/server"
 */

const POLL_MS = 500;
/** The wide layout of table.css. */
const DRAWER_BESIDE_BOARD = "(orientation: landscape) and (width >= 60rem) and (height >= 34rem)";

export class GameReview {
  /** @type {Review | null} */
  result = null;
  /** @type {number | null} From 0 to 1 while the coach is at work. */
  progress = null;
  /** @type {Mistake[]} In the order in which they were made. */
  mistakes = [];
  /** @type {Map<Mistake, Update[]>} The frames that follow a mistake's position in its better line. */
  betterLines = new Map();
  /** @type {Map<Mistake, Promise<Update[] | undefined>>} */
  #lineRequests = new Map();
  /** @type {Mistake | undefined} The one last gone to, since a reaction can lie within a turn. */
  #chosen;

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
  }

  get isPossible() {
    return !!this.playback.welcome.update.state.winner;
  }

  /** The mistake that the replay is at or in the middle of, or whose better line it shows. */
  get currentMistake() {
    const { playback } = this;
    /** @param {Mistake} mistake */
    const isShown = (mistake) =>
      playback.indexAfter(mistake.at) <= playback.index && playback.index < playback.endOf(mistake);
    if (playback.branch) return playback.branch;
    return this.#chosen && isShown(this.#chosen) ? this.#chosen : this.mistakes.findLast(isShown);
  }

  /** Unless told to stay, or in the middle of the game, it goes on to the first mistake. */
  async fetch({ stay = false } = {}) {
    if (!this.isPossible || this.result || this.progress !== null) return;
    const { playback } = this;
    const isUnwatched = () => !stay && !playback.isPlaying && playback.index === playback.lastIndex;
    // Before the first step, a board may be empty.
    if (!stay && !playback.isPlaying && playback.index === 0) playback.seek(playback.lastIndex);
    this.progress = 0;
    const ownSides = await this.#ownSides();
    while (this.progress !== null) {
      redraw();
      const reply = await withErrorToast(() => this.#post("review"));
      this.result = reply?.review ?? null;
      this.progress = reply && !reply.review ? reply.progress : null;
      if (this.progress !== null) await sleep(POLL_MS);
    }
    this.mistakes = this.result?.mistakes.toSorted((first, second) => first.at - second.at) ?? [];
    const first = this.mistakes.find(({ side }) => ownSides.includes(side)) ?? this.mistakes[0];
    if (first && isUnwatched()) this.showMistake(first);
    else playback.screen.refresh();
    redraw();
  }

  /** Those that this browser played. The review works without them. */
  async #ownSides() {
    const held = (await ownSecrets().catch(() => null))?.seats ?? [];
    const { seats } = this.playback.welcome.room;
    return seats.filter(({ seat }) => held.includes(seat)).map(({ side }) => side);
  }

  /** After the last one comes the first. */
  showNextMistake() {
    const { mistakes, currentMistake, playback } = this;
    const next = currentMistake
      ? mistakes[mistakes.indexOf(currentMistake) + 1]
      : mistakes.find(({ at }) => at >= playback.steps);
    if (mistakes.length) this.showMistake(next ?? mistakes[0]);
  }

  /** @param {Mistake} mistake */
  showMistake(mistake) {
    this.#chosen = mistake;
    this.show(mistake.at);
  }

  /** @param {number} steps Go to the real game after that many. */
  show(steps) {
    this.playback.visit(steps);
    this.#uncoverBoard();
  }

  /** @param {Mistake} mistake */
  async showBetterLine(mistake) {
    const line = await this.#betterLine(mistake);
    if (!line) return;
    this.playback.visitBranch(mistake, line);
    this.#uncoverBoard();
  }

  /** Fetch the better line of the mistake that is shown, and then show the position afresh. */
  async prepareBetterLine() {
    const mistake = this.currentMistake;
    if (!mistake || this.#lineRequests.has(mistake)) return;
    if ((await this.#betterLine(mistake)) && this.currentMistake === mistake)
      this.playback.screen.refresh();
  }

  /** @param {Mistake} mistake The server is asked once, and again only if that failed. */
  #betterLine(mistake) {
    const ask = async () => {
      const body = { played: mistake.at, steps: mistake.better.map(({ step }) => step) };
      const frames = await withErrorToast(() => this.#post("line", body));
      if (frames) this.betterLines.set(mistake, frames.slice(1));
      else this.#lineRequests.delete(mistake);
      return this.betterLines.get(mistake);
    };
    const line = this.#lineRequests.get(mistake) ?? ask();
    this.#lineRequests.set(mistake, line);
    return line;
  }

  /** The drawer covers a phone's board, and would keep the replay's keys for itself. */
  #uncoverBoard() {
    const { tabs, viewport } = this.playback.screen;
    if (!matchMedia(DRAWER_BESIDE_BOARD).matches) tabs.close();
    if (document.activeElement?.closest("#drawer")) viewport?.focus();
  }

  /** @type {(route: string, body?: object) => Promise<any>} */
  #post(route, body) {
    return request("POST", `/api/games/${this.playback.welcome.id}/${route}`, { body });
  }
}

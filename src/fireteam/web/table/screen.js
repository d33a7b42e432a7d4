/** The state that live games, replays, lessons and puzzles share: a board, its position and its timeline. */

import { GAMES } from "../games.js";
import { playSound } from "../sound/sounds.js";
import { Timeline } from "../ui/animation-timeline.js";
import { announce, clearErrorToast, toast } from "../ui/dialogs.js";
import { html } from "../ui/elements.js";
import { animationSpeed, shake } from "../ui/motions.js";
import { afterRedraw, redraw } from "../ui/redraw.js";
import { PAGE_GAME, refusalText } from "../ui/rule-links.js";
import { Tabs } from "../ui/tabs.js";
import { Viewport } from "../ui/viewport.js";
import { boardHandlers } from "./board-input.js";
import { Inspector } from "./inspector.js";

/**
 * @import { Board, Host } from "../boards/interface.js"
 * @import { RequestError } from "../lib/api.js"
 * @import { Actions } from "../ui/action-bar.js"
 * @import { Child, Motion, VNode } from "../ui/elements.js"
 * @import { Tab } from "../ui/tabs.js"
 * @import { Cue } from "../ui/animation-timeline.js"
 * @import { LoggedEvent } from "./log.js"
 * @import { Briefing, GameStatus } from "messages/arena"
 * @import { LessonFrame, Welcome } from "messages/server"
 */

/** @typedef {LessonFrame} Frame A position and the events that led to it. An `Update` is one too. */

/** @typedef {{prompt: string, result: string[], status: GameStatus}} SharedView What every game's view has. */

/**
 * @typedef {object} TablePage What a live game, a replay, a lesson or a puzzle adds. Most of it is views.
 * @property {() => string[]} seats Those that this screen may decide for, when nothing is animated.
 * @property {() => string | undefined} [ownSide] The side of the person here, if she has just one.
 * @property {() => void} [onIdle] Called whenever the newest position is shown afresh.
 * @property {() => boolean} [refusesInput] Asked at a tap on the board. It shows its own reason.
 * @property {Record<string, (() => unknown) | undefined>} keys
 * @property {() => Child} menu At the end of the site's header.
 * @property {() => string | undefined} [goal] In place of the game's objective.
 * @property {() => string | undefined} [verdict] In place of whose turn it is.
 * @property {() => Child} [briefingNotes] What the briefing adds about this table.
 * @property {(side: string) => Child} [player] At the head of a side's roster.
 * @property {() => Child} tools At the end of the line above the actions.
 * @property {() => Child} guide Words from the coach or a lesson: about five lines on a phone.
 * @property {() => Child} [overlay] Drawn over the board, in its units, while nothing is animated.
 * @property {() => Tab[]} [tabs] Those of the drawer, between the log and the rules.
 * @property {() => Actions | undefined} [actions] In place of the board's own.
 * @property {() => Child} [controls] In place of the action bar.
 * @property {(event: KeyboardEvent) => unknown} [onDrawerKey] A key was pressed in the drawer.
 */

/** @typedef {Host<any, any, any>} TableHost */

const { createBoard } = await GAMES[PAGE_GAME].loadBoard();

export class TableScreen {
  /** @type {TablePage | undefined} Undefined until the game has loaded. */
  page;
  /** @type {Board<any, LoggedEvent> | undefined} */
  board;
  /** @type {Viewport | undefined} */
  viewport;
  /** @type {Record<string, string>} */
  names = {};
  /** @type {Briefing[]} */
  briefings = [];
  /** @type {Frame | undefined} The newest position. The animation may not have reached it yet. */
  frame;
  /** @type {Frame[]} Those whose events the log lists. */
  log = [];
  /** @type {string[]} The seats that this screen may decide for now. */
  seats = [];
  /** @type {string[]} */
  highlighted = [];
  /** @type {VNode | undefined} Over the top of the board for a few seconds, such as a roll. */
  caption;
  /** @type {Motion | undefined} */
  shake;
  showsDetails = false;
  inspector = new Inspector();
  /** @type {Child} Why the game cannot go on for now. */
  error;
  /** These count changes, for the keys of elements that must not outlast one. */
  boardNumber = 0;
  positionNumber = 0;
  tabs = new Tabs();
  /** @type {Timeline<LoggedEvent, any>} */
  timeline = new Timeline((wasCancelled) => {
    if (wasCancelled) this.caption = this.shake = undefined;
    this.refresh();
  });
  #announcedPrompt = "";
  /** @type {SharedView | undefined} Shown while the timeline is held before its first cue. */
  #beforeAnimation;

  constructor() {
    this.timeline.listen(({ event, dice, reveal, sound, shake: force }, isNewEvent) => {
      if (isNewEvent) announce(event.text);
      if (document.hidden) return;
      if (reveal && animationSpeed()) this.viewport?.reveal(reveal);
      if (sound) playSound(sound);
      if (force) this.shake = shake(force);
      this.caption = dice ?? this.caption;
    });
  }

  /** @returns {SharedView | undefined} The position on the screen, which lags while it is animated. */
  get shown() {
    return this.timeline.current?.view ?? this.#beforeAnimation ?? this.frame?.view;
  }

  get ownSide() {
    return this.page?.ownSide?.();
  }

  get isAnimating() {
    return this.timeline.backlog > 0;
  }

  /** @returns {Actions} */
  get actions() {
    return this.isAnimating ? {} : (this.page?.actions?.() ?? this.board?.actions() ?? {});
  }

  /**
   * Follow this with `jumpTo` or `advance`.
   * @param {Omit<TableHost, "viewport" | "playAll"> & Partial<Pick<TableHost, "playAll">>} source
   *   Without `playAll`, each step is played by itself.
   */
  setBoard(source) {
    this.frame = this.caption = undefined;
    this.timeline.cancel();
    this.log = [];
    this.boardNumber += 1;
    this.inspector.close();
    [this.names, this.briefings] = [source.names, source.scene.briefings];
    const handlers = boardHandlers(this, () => board.handlers);
    this.viewport = new Viewport("Board", () => ({
      bounds: board.bounds,
      keyboardHelp: board.keyboardHelp,
      handlers,
    }));
    /** @param {string[]} steps */
    const playEach = async (steps) => {
      for (const step of steps) if (!(await source.play(step))) return false;
      return true;
    };
    /** @type {Board<any, LoggedEvent>} */
    const board = createBoard({ playAll: playEach, ...source, viewport: this.viewport });
    this.board = board;
  }

  /** @type {(frame: Frame, log: Frame[]) => void} Show a position at once, cancelling any animation. */
  jumpTo(frame, log) {
    [this.frame, this.log, this.caption] = [frame, log, undefined];
    clearErrorToast();
    // Cancelling an animation refreshes the screen too.
    const wasAnimating = this.isAnimating;
    this.timeline.cancel();
    if (!wasAnimating) this.refresh();
  }

  /**
   * Go on through these positions, and animate their events.
   * @param {Frame[]} frames
   * @param {{log?: Frame[], interrupts?: boolean}} [options] With `interrupts`, what is being
   *   animated is cancelled rather than waited for.
   * @returns {Promise<void>} Settles once the animation is over.
   */
  advance(frames, { log = [...this.log, ...frames], interrupts = false } = {}) {
    const cues = this.#cues(frames, this.frame ?? frames[0], this.log);
    const before = /** @type {SharedView | undefined} */ (this.frame?.view);
    clearErrorToast();
    if (interrupts) this.inspector.close();
    // Without a frame, cancelling offers nothing to the player in between.
    this.frame = undefined;
    if (interrupts) this.timeline.cancel();
    [this.frame, this.log] = [frames[frames.length - 1], log];
    if (!this.isAnimating) this.#beforeAnimation = before;
    this.#setPosition(this.frame, []);
    return this.timeline.play(cues);
  }

  /** @param {Frame} frame One of the log's. Animate again all that followed it. */
  repeatSince(frame) {
    const { log } = this;
    const index = log.indexOf(frame);
    if (index < 0 || index === log.length - 1) return;
    [this.frame, this.log] = [frame, log.slice(0, index + 1)];
    return this.advance(log.slice(index + 1), { log, interrupts: true });
  }

  /** @type {(frames: Frame[], before: Frame, earlier: Frame[]) => Iterable<Cue<LoggedEvent, any>>} */
  *#cues(frames, before, earlier) {
    for (const [index, frame] of frames.entries())
      yield* this.board?.cues(frame, (frames[index - 1] ?? before).view, earlier) ?? [];
  }

  /** Offer the newest position afresh, dropping any preview. During an animation this waits. */
  refresh() {
    if (this.isAnimating) return;
    this.#beforeAnimation = undefined;
    if (!this.frame) return;
    this.#setPosition(this.frame, this.page?.seats() ?? []);
    const prompt = this.seats.length ? this.frame.view.prompt : "";
    if (prompt && prompt !== this.#announcedPrompt) announce(prompt);
    this.#announcedPrompt = prompt;
    this.page?.onIdle?.();
  }

  /** @type {(frame: Frame, seats: string[]) => void} */
  #setPosition({ view }, seats) {
    [this.seats, this.highlighted] = [seats, []];
    this.positionNumber += 1;
    this.board?.setPosition(view, seats);
    redraw();
  }

  /** @param {string} step Previewed on the board, so that Enter or one press plays it. */
  suggest(step) {
    // A hint arrives late, when the player may have gone on to write in the chat.
    if (!document.activeElement?.closest("input, select, textarea, #drawer"))
      this.viewport?.focus();
    // On a phone they would cover the words that come with it.
    if (this.viewport?.isCompact) this.showsDetails = false;
    this.board?.suggest(step);
    redraw();
  }

  /** Open the drawer, at whichever tab has news, or close it. */
  toggleDrawer() {
    const { tabs } = this;
    if (tabs.current && !tabs.unread) return tabs.close();
    tabs.open(tabs.unread ?? "Log");
    // What is typed next is meant for the chat, and must not play a step.
    afterRedraw(() => document.getElementById("drawer")?.focus());
  }

  /** @param {string | null} [id] By default, what is under the cursor, or whoever is chosen or acting. */
  toggleCard(id) {
    const { inspector, board, shown } = this;
    if (inspector.isPinned) return inspector.close();
    const entries = board?.rosters(shown).flatMap((roster) => roster.entries) ?? [];
    const chosen =
      entries.find(({ selected }) => selected) ?? entries.find(({ state }) => state === "acting");
    const subject = id ?? inspector.id ?? board?.subjectAtCursor?.() ?? chosen?.id;
    if (subject) inspector.pin(subject);
  }

  /** @param {RequestError} refusal */
  showRefusal(refusal) {
    this.refresh();
    toast(refusalText(refusal), "error");
    playSound("refused");
    this.highlighted = refusal.highlight;
  }

  /** @param {Welcome} welcome Whether today's board can draw it. If not, this says why. */
  accepts({ id, scene }) {
    if (scene.briefings) return true;
    this.showError([
      "An earlier version stored this game, and the server could not replay it for today's table. ",
      "Its console says why. ",
      html("a", { href: `/api/games/${id}/file`, download: true }, "Download the game"),
    ]);
    return false;
  }

  /** @param {Child} error Null for none. */
  showError(error) {
    this.error = error;
    redraw();
  }
}

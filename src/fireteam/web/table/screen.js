/** The state that live games, replays and lessons share: a board, its position and its timeline. */

import { GAMES } from "../games.js";
import { Timeline } from "../ui/animation-timeline.js";
import { announce, toast } from "../ui/dialogs.js";
import { redraw } from "../ui/redraw.js";
import { PAGE_GAME, refusalText } from "../ui/rule-links.js";
import { Tabs } from "../ui/tabs.js";
import { Viewport } from "../ui/viewport.js";

/**
 * @import { Board, Host } from "../boards/interface.js"
 * @import { RequestError } from "../lib/api.js"
 * @import { Actions } from "../ui/action-bar.js"
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { Tab } from "../ui/tabs.js"
 * @import { Cue } from "../ui/animation-timeline.js"
 * @import { LoggedEvent } from "./log.js"
 * @import { LessonFrame } from "messages/server"
 */

/** @typedef {LessonFrame} Frame A position and the events that led to it. An `Update` is one too. */

/**
 * @typedef {object} TablePage What a live game, a replay or a lesson adds. Most of it is views.
 * @property {() => string[]} seats Those that this screen may decide for, when nothing is animated.
 * @property {() => void} [onIdle] Called whenever the newest position is shown afresh.
 * @property {Record<string, (() => unknown) | undefined>} keys
 * @property {() => Child} [header] In the middle of the site's header.
 * @property {() => Child} menu At the end of the site's header.
 * @property {() => Child} tools Beside the prompt.
 * @property {() => Child} guide Beside the board: words from the coach or a lesson.
 * @property {() => Tab[]} [tabs] Those after the log.
 * @property {() => Actions | undefined} [actions] In place of the board's own.
 * @property {() => Child} [controls] In place of the action bar.
 * @property {(event: KeyboardEvent) => unknown} [onSideKey] A key was pressed in the side panel.
 * @property {boolean} [hasLargeTabs]
 */

const { createBoard } = await GAMES[PAGE_GAME].loadBoard();

export class TableScreen {
  /** @type {TablePage | undefined} Undefined until the game has loaded. */
  page;
  /** @type {Board<any, LoggedEvent> | undefined} */
  board;
  /** @type {Viewport | undefined} */
  viewport;
  /** @type {Frame | undefined} The newest position. The animation may not have reached it yet. */
  frame;
  /** @type {Frame[]} Those whose events the log lists. */
  log = [];
  /** @type {string[]} The seats that this screen may decide for now. */
  seats = [];
  /** @type {string[]} */
  highlighted = [];
  /** @type {VNode | undefined} The latest roll. */
  dice;
  /** @type {Child} Why the game cannot go on for now. */
  error;
  /** These count changes, for the keys of elements that must not outlast one. */
  boardNumber = 0;
  positionNumber = 0;
  tabs = new Tabs("Log");
  /** @type {Timeline<LoggedEvent, any>} */
  timeline = new Timeline((wasCancelled) => {
    if (wasCancelled) this.dice = undefined;
    this.refresh();
  });
  #announcedPrompt = "";

  constructor() {
    this.timeline.listen(({ event, dice, reveal }, isNewEvent) => {
      if (isNewEvent) announce(event.text);
      if (reveal) this.viewport?.reveal(reveal);
      this.dice = dice ?? this.dice;
    });
  }

  get isAnimating() {
    return this.timeline.backlog > 0;
  }

  /** @returns {Actions} */
  get actions() {
    return this.isAnimating ? {} : (this.page?.actions?.() ?? this.board?.actions() ?? {});
  }

  /** @param {Omit<Host<unknown, any, any>, "viewport">} source Follow this with `jumpTo` or `advance`. */
  setBoard(source) {
    this.frame = this.dice = undefined;
    this.timeline.cancel();
    this.log = [];
    this.boardNumber += 1;
    this.viewport = new Viewport("Board", () => board);
    /** @param {string} step */
    const play = (step) => {
      // The last refusal is about a step that has now been given up.
      toast(null);
      return source.play(step);
    };
    /** @type {Board<any, LoggedEvent>} */
    const board = createBoard({ ...source, play, viewport: this.viewport });
    this.board = board;
  }

  /** @type {(frame: Frame, log: Frame[]) => void} Show a position at once, cancelling any animation. */
  jumpTo(frame, log) {
    [this.frame, this.log, this.dice] = [frame, log, undefined];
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
    // Without a frame, cancelling offers nothing to the player in between.
    this.frame = undefined;
    if (interrupts) this.timeline.cancel();
    [this.frame, this.log] = [frames[frames.length - 1], log];
    this.#setPosition(this.frame, []);
    return this.timeline.play(cues);
  }

  /** @type {(frames: Frame[], before: Frame, earlier: Frame[]) => Iterable<Cue<LoggedEvent, any>>} */
  *#cues(frames, before, earlier) {
    for (const [index, frame] of frames.entries())
      yield* this.board?.cues(frame, (frames[index - 1] ?? before).view, earlier) ?? [];
  }

  /** Offer the newest position afresh, dropping any preview. During an animation this waits. */
  refresh() {
    if (this.isAnimating || !this.frame) return;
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
    if (!document.activeElement?.closest("input, select, textarea, .chat, [role=tab]"))
      this.viewport?.focus();
    this.board?.suggest(step);
    redraw();
  }

  /** @param {RequestError} refusal */
  showRefusal(refusal) {
    this.refresh();
    toast(refusalText(refusal), "error");
    this.highlighted = refusal.highlight;
  }

  /** @param {Child} error Null for none. */
  showError(error) {
    this.error = error;
    redraw();
  }
}

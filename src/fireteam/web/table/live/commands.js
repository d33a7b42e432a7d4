/** Sending a live game's steps, undos and previews, and telling the player when that fails. */

import { asRequestError, RequestError } from "../../lib/api.js";
import { toast } from "../../ui/dialogs.js";
import { stepsAfter } from "../log.js";
import { isInterrupted, isSilentPass } from "./interruptions.js";

/**
 * @import { Connection } from "../connection.js"
 * @import { LiveGame } from "./game.js"
 * @import { PreviewReply, PreviewRequest, Update } from "messages/server"
 */

const OFFLINE = "The server cannot be reached, so nothing was played.";
const OVERTAKEN = "The other side acted in between, so choose your move again.";

/** @type {(frame: Update, start: number) => boolean} Whether it has the step after `start` others, and at most silent passes. */
const isOneStep = ({ kept, steps, events }, start) =>
  kept === start &&
  steps.length > 0 &&
  steps.slice(1).every((step) => step === "pass") &&
  !events.some(({ kind }) => kind === "passed");

export class Commands {
  /** @type {Set<number>} The seq that each unsettled command follows. */
  #sending = new Set();
  /** @type {(() => void)[]} */
  #waiting = [];
  isPlayingSeveral = false;
  /** @type {Map<number, number>} For steps that `playAll` sent: the game's steps after them, and before. */
  #groups = new Map();
  /** @type {number | undefined} The seq at which a step was last refused for want of a connection. */
  #refusedOfflineAt;
  #game;
  #connection;

  /** @param {LiveGame} game @param {Connection} connection */
  constructor(game, connection) {
    this.#game = game;
    this.#connection = connection;
  }

  /** @param {Update} update The latest, as the socket opens again. */
  onWelcome({ seq }) {
    if (this.#refusedOfflineAt === seq) toast("Connected again. Nothing was played meanwhile.");
    this.#refusedOfflineAt = undefined;
  }

  /** @param {Update} update It may take the place of a group that was undone. */
  onSteps(update) {
    const start = isSilentPass(update) ? this.#groups.get(update.kept) : undefined;
    if (start === undefined) this.#groups.delete(stepsAfter(update));
    else this.#groups.set(stepsAfter(update), start);
  }

  /** Let the commands that wait for their updates look again. */
  resume() {
    for (const resume of this.#waiting.splice(0)) resume();
  }

  /** @param {string} step */
  play(step) {
    const { latest } = this.#game;
    /** @param {string} entropy */
    const post = (entropy) =>
      this.#game.request("POST", "steps", { step, entropy, seq: latest.seq });
    return this.#command(() => this.#game.diceRecord.send(latest, this.#game.welcome.seats, post));
  }

  /** @param {string[]} steps */
  async playAll(steps) {
    const game = this.#game;
    const [before, { waiting }] = [stepsAfter(game.latest), game.latest.state];
    let played = 0;
    await this.#asOne(async () => {
      for (const step of steps) {
        const start = stepsAfter(game.latest);
        if (!(await this.play(step))) return;
        played += 1;
        if (played > 1 && isOneStep(game.latest, start))
          this.#groups.set(stepsAfter(game.latest), before);
        if (played === steps.length) return;
        await this.#whileInterrupted();
        if (game.welcome.scene.interruption && game.latest.kept > start) toast(OVERTAKEN);
        if (!isOneStep(game.latest, start) || game.latest.state.waiting !== waiting) return;
      }
    });
    return played === steps.length;
  }

  /** Wait for the answer to an interruption. Meanwhile this screen may give it, or undo. */
  async #whileInterrupted() {
    const { latest, screen } = this.#game;
    if (!isInterrupted(latest)) return;
    this.isPlayingSeveral = false;
    screen.refresh();
    await this.#until(latest.seq + 1);
    this.isPlayingSeveral = true;
    screen.refresh();
  }

  /** @param {number} seq Settles once that update has been shown, or the connection is lost. */
  async #until(seq) {
    while (this.#game.isOnline && (this.#game.latest.seq < seq || !this.#game.isCaughtUp))
      await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  /** Take back the last command, or all that were played as one. */
  async undo() {
    if (!this.#game.canUndo) return;
    const steps = stepsAfter(this.#game.latest);
    const goal = this.#groups.get(steps) ?? steps - 1;
    const undoOne = () =>
      this.#command(() => this.#game.request("POST", "undo", { seq: this.#game.latest.seq }));
    await this.#asOne(async () => {
      while ((await undoOne()) && stepsAfter(this.#game.latest) > goal)
        if (!this.#game.welcome.seats.includes(this.#game.latest.undo ?? "")) return;
    });
  }

  /** @param {() => Promise<void>} commands The player is offered nothing between them. */
  async #asOne(commands) {
    this.isPlayingSeveral = true;
    try {
      await commands();
    } finally {
      this.isPlayingSeveral = false;
      this.#game.screen.refresh();
    }
  }

  refuseOffline() {
    this.#refusedOfflineAt = this.#game.latest.seq;
    this.#game.screen.showRefusal(new RequestError(0, { message: OFFLINE }));
  }

  /**
   * Send a command, and settle once its update has been shown. The update can outrun the reply,
   * so only a second command from the same position is dropped.
   * @type {(send: () => Promise<{seq: number}>) => Promise<boolean>}
   */
  async #command(send) {
    const after = this.#game.latest.seq;
    if (this.#sending.has(after)) return false;
    this.#sending.add(after);
    try {
      await this.#until((await send()).seq);
      return true;
    } catch (caught) {
      const error = asRequestError(caught);
      this.#game.screen.showRefusal(error);
      // The step may or may not have been stored. A fresh welcome says which.
      if (error.status === 0) this.#reconnect();
      return false;
    } finally {
      this.#sending.delete(after);
    }
  }

  #reconnect() {
    this.#refusedOfflineAt = this.#game.latest.seq;
    if (this.#game.isOnline) this.#connection.reconnect();
  }

  /** @param {PreviewRequest["query"]} query A click asks for a preview before it plays. */
  async preview(query) {
    if (!this.#game.isReady) return null;
    /** @type {PreviewReply | RequestError} */
    const answer = await this.#game.request("POST", "preview", { query }).catch(asRequestError);
    if (!(answer instanceof RequestError))
      return answer.seq === this.#game.latest.seq ? answer.preview : null;
    if (answer.status === 0) {
      this.#reconnect();
      this.refuseOffline();
    } else if (answer.status === 429 || answer.status >= 500) toast(answer.message, "error");
    return null;
  }
}

/** Looking for puzzles in a finished game. */

import { asRequestError, request, sleep } from "../../lib/api.js";
import { redraw } from "../../ui/redraw.js";

/** @import { OwnPuzzle, PuzzleSearch } from "messages/server" */

const POLL_MILLISECONDS = 400;

export class GameSearch {
  /** From 0 to 1. */
  progress = 0;
  /** @type {OwnPuzzle[] | undefined} Undefined until the search has finished. */
  puzzles;
  isComplete = true;
  error = "";
  #sides;

  /**
   * @param {string} gameId
   * @param {string[]} sides Whose puzzles are wanted. With none, everybody's are.
   */
  constructor(gameId, sides) {
    this.gameId = gameId;
    this.#sides = sides;
  }

  /** Settles once it has finished or failed. */
  async run() {
    this.error = "";
    try {
      while (!this.puzzles) await this.#poll();
    } catch (error) {
      this.error = asRequestError(error).message;
    }
    redraw();
  }

  async #poll() {
    /** @type {PuzzleSearch} */
    const { progress, puzzles, complete } = await request(
      "POST",
      `/api/games/${this.gameId}/puzzles`,
    );
    [this.progress, this.isComplete] = [progress, complete];
    this.puzzles = puzzles?.filter(({ side }) => !this.#sides.length || this.#sides.includes(side));
    redraw();
    if (!puzzles) await sleep(POLL_MILLISECONDS);
  }
}

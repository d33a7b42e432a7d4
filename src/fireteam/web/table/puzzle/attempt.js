/** An attempt at a puzzle: its moves so far, and the requests about them. */

import { request } from "../../lib/api.js";

/**
 * @import { PuzzleHint, PuzzleMove, PuzzlePreviewRequest, PuzzleStepReply, SolutionMove }
 *   from "messages/server"
 */

/** It never changes, so an answer that comes late can be seen to be about an earlier attempt. */
export class Attempt {
  /**
   * @param {string} id The puzzle's.
   * @param {PuzzleMove[]} moves
   */
  constructor(id, moves = []) {
    this.id = id;
    this.moves = moves;
  }

  get frames() {
    return this.moves.flatMap(({ frames }) => frames);
  }

  get #played() {
    return this.moves.flatMap(({ steps }) => steps);
  }

  /** @param {PuzzleMove} move */
  with(move) {
    return new Attempt(this.id, [...this.moves, move]);
  }

  /** @type {(steps: number) => Attempt} With that many at most. A move is kept whole or not at all. */
  cutTo(steps) {
    return this.#played.length <= steps ? this : this.undone().cutTo(steps);
  }

  undone() {
    return new Attempt(this.id, this.moves.slice(0, -1));
  }

  /** @type {(step: string) => Promise<PuzzleStepReply>} */
  play(step) {
    return this.#post("steps", { step });
  }

  /** @param {PuzzlePreviewRequest["query"]} query */
  preview(query) {
    return this.#post("preview", { query });
  }

  /** @returns {Promise<PuzzleHint>} */
  hint() {
    return this.#post("hint", {});
  }

  /** @returns {Promise<SolutionMove[]>} */
  solution() {
    return request("GET", `/api/puzzles/${this.id}/solution`);
  }

  /** @type {(route: string, keys: object) => Promise<any>} */
  #post(route, keys) {
    const body = { played: this.#played, ...keys };
    return request("POST", `/api/puzzles/${this.id}/${route}`, { body });
  }
}

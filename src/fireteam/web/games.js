/** Each game as the lobby presents it, and where its board is. */

/**
 * @import { Board, Host } from "./boards/interface.js"
 * @import { Sketcher } from "./table/replay/strokes.js"
 */

/**
 * @typedef {object} GameEntry
 * @property {string} summary
 * @property {{question: string, help: string}} [first] How the players settle who starts.
 * @property {() => Promise<{createBoard(host: Host<any, any, any>): Board<any, any>}>} loadBoard
 * @property {() => Promise<{createSketcher(scene: any): Sketcher<any, any>}>} loadSketcher
 *   For the arrows of a review.
 */

/** @type {Record<string, GameEntry>} By the game's id. */
export const GAMES = {
  "strike-teams": {
    summary:
      "Heroes storm a warehouse full of henchmen. Every move, blow and dodge comes out of the " +
      "same few action points, and there are only a few rounds to wreck the spawn points.",
    loadBoard: () => import("./boards/strike-teams/board.js"),
    loadSketcher: () => import("./boards/strike-teams/sketch.js"),
  },
  arena: {
    summary:
      "RED against BLU, five a side, on a table with no grid. Measure your moves, find a " +
      "line of sight and roll for damage. Hold the point, or be the last team standing.",
    first: {
      question: "Who owns more hats?",
      help: "That player deploys and plays first, and has the pick of the colours above.",
    },
    loadBoard: () => import("./boards/arena/board.js"),
    loadSketcher: () => import("./boards/arena/sketch.js"),
  },
};

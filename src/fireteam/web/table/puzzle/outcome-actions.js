/** The action bar once an attempt has its verdict, and while the solution is shown. */

/**
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { Attempt } from "./attempt.js"
 * @import { PuzzleStepReply } from "messages/server"
 */

/**
 * @typedef {object} PuzzleCommands
 * @property {(attempt: Attempt) => unknown} goTo
 * @property {() => unknown} restart
 * @property {() => unknown} undo
 * @property {() => unknown} hint
 * @property {() => unknown} showSolution
 * @property {() => unknown} stepSolution
 * @property {() => unknown} nextPuzzle
 */

/** @type {(isOver: boolean, commands: PuzzleCommands) => Actions} */
export function solutionActions(isOver, { undo, restart, stepSolution, nextPuzzle }) {
  return {
    proposal: isOver
      ? { text: "That is the whole solution." }
      : { text: "The solution, a step at a time.", label: "Next step", confirm: stepSolution },
    choices: [
      { label: "Back", repeats: true, run: undo },
      { label: "Try it", run: restart },
      { label: "Next puzzle", run: nextPuzzle, primary: isOver },
    ],
  };
}

/** @type {(attempt: Attempt, verdict: PuzzleStepReply, commands: PuzzleCommands) => Actions} */
export function verdictActions(attempt, verdict, commands) {
  const restart = { label: "Restart", run: commands.restart };
  const solution = { label: "Solution", run: commands.showSolution };
  const next = { label: "Next puzzle", run: commands.nextPuzzle };
  if (verdict.status === "solved")
    return {
      proposal: { text: "Puzzle solved.", label: next.label, confirm: next.run },
      choices: [restart, solution],
    };
  const beforeMistake = attempt.cutTo(verdict.kept);
  const isFromStart = !beforeMistake.moves.length;
  return {
    proposal: {
      text: isFromStart ? "Try another plan." : "Go back to just before the mistake.",
      label: "Try again",
      confirm: () => commands.goTo(beforeMistake),
    },
    choices: [!isFromStart && restart, { label: "Hint", run: commands.hint }, solution, next],
  };
}

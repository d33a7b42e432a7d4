/** The page of a puzzle: an attempt on a real board, its verdict, hints, and the solution. */

import { asRequestError, request } from "../../lib/api.js";
import { record } from "../../lobby/puzzles/progress.js";
import { playSound } from "../../sound/sounds.js";
import { announce, openDialog } from "../../ui/dialogs.js";
import { button, html, linkButton } from "../../ui/elements.js";
import { onRedraw, redraw } from "../../ui/redraw.js";
import { mountTable, toolButton } from "../layout.js";
import { Attempt } from "./attempt.js";
import { solutionActions, verdictActions } from "./outcome-actions.js";
import { seriesOf } from "./series.js";

/**
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { TablePage } from "../screen.js"
 * @import { PuzzleCommands } from "./outcome-actions.js"
 * @import { Series } from "./series.js"
 * @import { PuzzleStart, PuzzleStepReply, SolutionMove } from "messages/server"
 */

const ID = location.pathname.split("/")[2];
const VERDICTS = { solved: "Solved", failed: "Not solved", unfinished: "" };

const table = mountTable();

/** @implements {TablePage} */
class PuzzlePage {
  /** While the solution is shown, its moves so far. */
  #attempt = new Attempt(ID);
  /** @type {PuzzleStepReply | undefined} Once the attempt is solved or failed. */
  #verdict;
  #isVerdictShown = false;
  #hint = "";
  /** @type {SolutionMove[] | undefined} While it is shown. */
  #solution;
  #isRequesting = false;
  #start;
  #series;
  keys = { h: () => this.#askForHint(), u: () => this.#undo() };

  /**
   * @param {PuzzleStart} start
   * @param {Series} series
   */
  constructor(start, series) {
    this.#start = start;
    this.#series = series;
    onRedraw(() => {
      // For tests and other programs that drive the page.
      const isBusy = this.#isRequesting || table.isAnimating;
      document.body.dataset.moves = isBusy ? "" : `${this.#attempt.moves.length}`;
    });
  }

  open() {
    table.setBoard({
      ...this.#start,
      threats: true,
      preview: (query) => this.#preview(query),
      play: (step) => this.#play(step),
    });
    this.#goTo(this.#attempt);
    announce(this.#start.goal);
  }

  /** @type {(attempt: Attempt, solution?: SolutionMove[]) => void} Show it at once, with no verdict. */
  #goTo(attempt, solution) {
    [this.#attempt, this.#solution, this.#hint] = [attempt, solution, ""];
    [this.#verdict, this.#isVerdictShown] = [undefined, false];
    table.jumpTo(attempt.frames.at(-1) ?? this.#start.frame, attempt.frames);
  }

  /**
   * The reply; null if it is a refusal or about an earlier attempt, or another is awaited.
   * @template Reply
   * @param {(attempt: Attempt) => Promise<Reply>} send
   */
  async #request(send) {
    if (this.#isRequesting) return null;
    const attempt = this.#attempt;
    this.#isRequesting = true;
    redraw();
    try {
      const reply = await send(attempt);
      return attempt === this.#attempt ? reply : null;
    } catch (error) {
      table.showRefusal(asRequestError(error));
      return null;
    } finally {
      this.#isRequesting = false;
      redraw();
    }
  }

  /** @param {string} step */
  async #play(step) {
    const reply = table.seats.length ? await this.#request((attempt) => attempt.play(step)) : null;
    if (!reply) return false;
    const attempt = this.#attempt.with(reply);
    [this.#attempt, this.#hint] = [attempt, ""];
    if (reply.status === "failed") {
      record(ID, "tried");
      this.#verdict = reply;
    } else if (reply.status === "solved")
      this.#verdict = { ...reply, text: `${reply.text} ${this.#series.recordSolved()}` };
    await table.advance(reply.frames);
    return attempt === this.#attempt;
  }

  /** @param {Parameters<Attempt["preview"]>[0]} query */
  async #preview(query) {
    const attempt = this.#attempt;
    const answer = await attempt.preview(query).catch(() => null);
    return attempt === this.#attempt ? answer : null;
  }

  #undo() {
    if (this.#attempt.moves.length) this.#goTo(this.#attempt.undone(), this.#solution);
  }

  get #mayHint() {
    return !this.#solution && this.#verdict?.status !== "solved";
  }

  async #askForHint() {
    const hint = this.#mayHint && (await this.#request((attempt) => attempt.hint()));
    if (!hint) return;
    record(ID, "helped");
    const kept = this.#attempt.cutTo(hint.kept);
    const lead = kept === this.#attempt ? "Hint:" : "Here is where it went wrong. Instead:";
    this.#goTo(kept);
    this.#hint = `${lead} ${hint.action}`;
    announce(this.#hint);
    table.suggest(hint.step);
  }

  async #showSolution() {
    const solution = await this.#request((attempt) => attempt.solution());
    if (!solution) return;
    record(ID, "helped");
    this.#goTo(new Attempt(ID), solution);
    this.#stepSolution();
  }

  #stepSolution() {
    const move = this.#solution?.[this.#attempt.moves.length];
    if (!move) return;
    this.#attempt = this.#attempt.with(move);
    announce(`${move.action} ${move.reason}`);
    void table.advance(move.frames);
  }

  seats() {
    return this.#verdict || this.#solution ? [] : [this.#start.side];
  }

  ownSide() {
    return this.#start.side;
  }

  goal() {
    return this.#start.aim;
  }

  verdict() {
    return this.#verdict && VERDICTS[this.#verdict.status];
  }

  onIdle() {
    const verdict = this.#verdict;
    if (!this.#attempt.moves.length) table.highlighted = this.#start.targets;
    if (!verdict || this.#isVerdictShown) return;
    this.#isVerdictShown = true;
    announce(`${VERDICTS[verdict.status]}. ${verdict.text}`);
    playSound(verdict.status === "solved" ? "win" : "refused");
  }

  menu() {
    return toolButton("more", "Menu", () => this.#openMenu(), { class: "quiet" });
  }

  async #openMenu() {
    const chosen = await openDialog(
      this.#series.title,
      (/** @type {(choice: string) => void} */ close) => [
        html("p", {}, this.#start.goal),
        button("Restart", () => close("restart")),
        button("Show the solution", () => close("solution")),
        linkButton("Leave the puzzle", this.#series.list),
      ],
    );
    // Otherwise Enter would open the menu again.
    if (chosen) table.viewport?.focus();
    if (chosen === "restart") this.#goTo(new Attempt(ID));
    if (chosen === "solution") await this.#showSolution();
  }

  tools() {
    if (this.#verdict || this.#solution) return null;
    return [
      toolButton("undo", "Undo", () => this.#undo(), { disabled: !this.#attempt.moves.length }),
      toolButton("hint", "Hint", () => this.#askForHint()),
    ];
  }

  /** @returns {Child} */
  guide() {
    const count = this.#attempt.moves.length;
    if (this.#solution) {
      const move = this.#solution[count - 1];
      return [
        html("h2", {}, count ? `Solution: step ${count} of ${this.#solution.length}` : "Solution"),
        html("p", {}, move ? [html("b", {}, move.action), " ", move.reason] : this.#start.goal),
      ];
    }
    if (this.#verdict && this.#isVerdictShown) {
      const { status, text } = this.#verdict;
      const tone = status === "solved" ? "good" : "bad";
      return [html("h2", { class: tone }, VERDICTS[status]), html("p", {}, text)];
    }
    return [
      html("h2", {}, this.#series.title),
      html("p", {}, this.#hint ? html("b", {}, this.#hint) : this.#start.goal),
    ];
  }

  /** @returns {Actions | undefined} */
  actions() {
    /** @type {PuzzleCommands} */
    const commands = {
      goTo: (attempt) => this.#goTo(attempt),
      restart: () => this.#goTo(new Attempt(ID)),
      undo: () => this.#undo(),
      hint: () => this.#askForHint(),
      showSolution: () => this.#showSolution(),
      stepSolution: () => this.#stepSolution(),
      nextPuzzle: async () => location.assign(await this.#series.next(this.#start.side)),
    };
    const [attempt, solution] = [this.#attempt, this.#solution];
    if (solution) return solutionActions(attempt.moves.length === solution.length, commands);
    return this.#verdict && verdictActions(attempt, this.#verdict, commands);
  }
}

try {
  const [start, series] = await Promise.all([request("GET", `/api/puzzles/${ID}`), seriesOf(ID)]);
  const page = new PuzzlePage(start, series);
  table.page = page;
  page.open();
} catch (error) {
  table.showError([
    asRequestError(error).message,
    " ",
    html("a", { href: "/puzzles" }, "All puzzles"),
  ]);
}

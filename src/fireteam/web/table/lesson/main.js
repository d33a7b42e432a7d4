/** The page of a lesson: a task at a time, on a real board, with the engine checking each step. */

import { asRequestError, RequestError, request } from "../../lib/api.js";
import { clamp } from "../../lib/geometry.js";
import { readStored, removeStored, writeStored } from "../../lib/storage.js";
import { quickStart } from "../../new-game/quick-start.js";
import { FIRST_OPPONENT } from "../../new-game/seating.js";
import { playSound } from "../../sound/sounds.js";
import { announce, openDialog } from "../../ui/dialogs.js";
import { button, div, html, linkButton, span } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { iconButton } from "../../ui/icons.js";
import { onRedraw } from "../../ui/redraw.js";
import { PAGE_GAME, refusalText, withRuleLinks } from "../../ui/rule-links.js";
import { mountTable, toolButton } from "../layout.js";

/**
 * @import { TablePage } from "../screen.js"
 * @import { Catalog, Lesson, LessonPosition, LessonPreviewRequest, LessonSuggestion } from "messages/server"
 */

const ROUTE = `/api/lessons/${PAGE_GAME}`;

const REFUSED_ANSWER = 422;
const CHAPTER_KEY = `lesson.${PAGE_GAME}`;

const table = mountTable();

function playFirstGame() {
  removeStored(CHAPTER_KEY);
  return withErrorToast(async () => {
    /** @type {Catalog} */
    const catalog = await request("GET", "/api/catalog");
    const game = catalog.games.find(({ id }) => id === PAGE_GAME);
    if (game) await quickStart(game, catalog, FIRST_OPPONENT);
  });
}

/** @implements {TablePage} */
class LessonPage {
  /** Counted from 1. */
  #number = 1;
  /** @type {string[]} */
  #steps = [];
  /** How many tasks the guide shows as done. It catches up with the steps after their animation. */
  #tasksDone = 0;
  /** @type {LessonSuggestion | null} */
  #suggestion = null;
  /** @type {RequestError | null} Why the last answer was refused, until there is another. */
  #refusal = null;
  /** @type {string | null} Several steps that "Show me" offers to make at once. */
  #shownSteps = null;
  #isRequesting = false;
  #chapters;
  keys = { h: () => this.#showMe() };

  /** @param {Lesson} lesson */
  constructor({ chapters }) {
    this.#chapters = chapters;
    onRedraw(() => {
      // For tests and other programs that drive the page.
      document.body.dataset.task = this.#isBusy ? "" : `${this.#number}.${this.#tasksDone + 1}`;
    });
  }

  get #isBusy() {
    return this.#isRequesting || table.isAnimating || !table.frame;
  }

  get #chapter() {
    return this.#chapters[this.#number - 1];
  }

  get #task() {
    return this.#chapter.tasks.at(this.#tasksDone);
  }

  /** @param {number} wanted */
  async open(wanted) {
    const number = clamp(wanted, 1, this.#chapters.length);
    const reply = await this.#request(number, []);
    if (!reply) return;
    [this.#number, this.#steps, this.#tasksDone] = [number, [], 0];
    history.replaceState(null, "", `#${number}`);
    writeStored(CHAPTER_KEY, number);
    table.setBoard({
      ...reply,
      threats: true,
      preview: (query) => this.#preview(query),
      play: (step) => this.#play(step),
      playAll: (steps) => this.#playAll(steps),
    });
    await table.advance(reply.frames);
  }

  /** @param {string} step */
  async #play(step) {
    const steps = [...this.#steps, step];
    const reply = !this.#isBusy && (await this.#request(this.#number, steps));
    if (!reply) return false;
    this.#steps = steps;
    await table.advance(reply.frames);
    return true;
  }

  /** @param {string[]} steps They are one answer if the task has several, and otherwise one each. */
  async #playAll(steps) {
    const answers = this.#task?.step.includes(";") ? [steps.join("; ")] : steps;
    for (const answer of answers) if (!(await this.#play(answer))) return false;
    return true;
  }

  /**
   * A chapter after these steps; null if they are refused, or another request is on its way.
   * @type {(number: number, steps: string[]) => Promise<LessonPosition | null>}
   */
  async #request(number, steps) {
    if (this.#isRequesting) return null;
    this.#isRequesting = true;
    const reply = await request("POST", `${ROUTE}/${number}`, { body: { steps } }).catch(
      asRequestError,
    );
    this.#isRequesting = false;
    if (reply instanceof RequestError) return this.#refuse(reply);
    [this.#suggestion, this.#refusal] = [reply.suggestion, null];
    return reply;
  }

  /** @param {RequestError} refusal What an answer lacks stays in the guide, beside the task. */
  #refuse(refusal) {
    if (refusal.status === REFUSED_ANSWER) {
      this.#refusal = refusal;
      playSound("refused");
      table.refresh();
    } else table.showRefusal(refusal);
    return null;
  }

  /** @param {LessonPreviewRequest["query"]} query */
  async #preview(query) {
    if (this.#isBusy) return null;
    const steps = this.#steps;
    const route = `${ROUTE}/${this.#number}/preview`;
    const answer = await request("POST", route, { body: { steps, query } }).catch(() => null);
    return steps === this.#steps ? answer : null;
  }

  #showMe() {
    if (!this.#suggestion || this.#isBusy) return;
    const { step } = this.#suggestion;
    if (!step.includes(";")) return table.suggest(step);
    // A board previews one step at a time, so of several only the places are marked.
    table.refresh();
    [table.highlighted, this.#shownSteps] = [step.split(/[; ]+/), step];
    table.viewport?.focus();
  }

  seats() {
    return this.#steps.length < this.#chapter.tasks.length ? [table.frame?.state.waiting] : [];
  }

  onIdle() {
    [this.#tasksDone, this.#shownSteps] = [this.#steps.length, null];
    const task = this.#task;
    table.highlighted = this.#suggestion?.point ?? [];
    announce(task ? `${this.#refusal?.message ?? task.say} ${task.do}` : this.#chapter.closing);
  }

  goal() {
    return `Chapter ${this.#number} of ${this.#chapters.length}: ${this.#chapter.title}`;
  }

  menu() {
    return toolButton("more", "Chapters", () => this.#chooseChapter(), { class: "quiet" });
  }

  async #chooseChapter() {
    const number = await openDialog("Chapters", (/** @type {(number?: number) => void} */ close) =>
      div(
        "chapters",
        this.#chapters.map(({ title }, index) => {
          const isCurrent = index + 1 === this.#number;
          return button(`${index + 1}. ${title}`, () => close(index + 1), {
            class: isCurrent ? "primary" : null,
            "aria-current": isCurrent ? "step" : null,
          });
        }),
        linkButton("Leave the lesson", "/", "quiet"),
      ),
    );
    if (number) await this.open(number);
  }

  tools() {
    return iconButton("undo", "Restart chapter", () => this.open(this.#number));
  }

  guide() {
    if (!table.frame) return null;
    const task = this.#task;
    const { tasks, closing } = this.#chapter;
    const showMe = button("Show me", () => this.#showMe(), {
      class: "small",
      "aria-keyshortcuts": "h",
    });
    return div(
      "lesson",
      html("progress", { max: tasks.length, value: this.#tasksDone, "aria-label": "Chapter" }),
      this.#refusal
        ? html("p", { class: "lesson-refusal" }, refusalText(this.#refusal))
        : html("p", {}, withRuleLinks(task?.say ?? closing)),
      task && div("lesson-task", span("", task.do), showMe),
    );
  }

  actions() {
    const shown = this.#shownSteps;
    if (shown) {
      const text = "The marked pieces would go to the marked spots.";
      const [confirm, cancel] = [() => this.#play(shown), () => table.refresh()];
      return { proposal: { text, confirm, cancel } };
    }
    if (this.#task) return undefined;
    const next = this.#chapters.at(this.#number);
    const proposal = next
      ? {
          text: `Chapter complete. Next: ${next.title}.`,
          label: "Next chapter",
          confirm: () => this.open(this.#number + 1),
        }
      : {
          text: "Lesson complete. You are ready for a real game.",
          label: "Play a game",
          confirm: playFirstGame,
        };
    return { proposal };
  }
}

await withErrorToast(async () => {
  const page = new LessonPage(await request("GET", ROUTE));
  table.page = page;
  await page.open(Number.parseInt(location.hash.slice(1), 10) || readStored(CHAPTER_KEY, 1));
});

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
 * @import { Catalog, LessonPosition, LessonPreviewRequest, LessonReply, LessonSuggestion } from "messages/server"
 */

const REFUSED_ANSWER = 422;

/** @param {string} [path] The page's own `?pack=` chooses the lesson. */
const routeTo = (path = "") => `/api/lessons/${PAGE_GAME}${path}${location.search}`;
/** @param {string} pack */
const pageOf = (pack) => `/lessons/${PAGE_GAME}?pack=${pack}`;
/** @param {string} pack */
const chapterKey = (pack) => `lesson.${PAGE_GAME}.${pack}`;

const table = mountTable();

/** @param {string} pack */
function playFirstGame(pack) {
  return withErrorToast(async () => {
    /** @type {Catalog} */
    const catalog = await request("GET", "/api/catalog");
    const game = catalog.games.find(({ id }) => id === PAGE_GAME);
    if (game) await quickStart(game, catalog, FIRST_OPPONENT, pack);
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
  #lesson;
  #chapters;
  keys = { h: () => this.#showMe() };

  /** @param {LessonReply} lesson */
  constructor(lesson) {
    this.#lesson = lesson;
    this.#chapters = lesson.chapters;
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
    writeStored(chapterKey(this.#lesson.pack), number);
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
    const reply = await request("POST", routeTo(`/${number}`), { body: { steps } }).catch(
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
    const route = routeTo(`/${this.#number}/preview`);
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
    const others = Object.entries(this.#lesson.lessons).filter(([id]) => id !== this.#lesson.pack);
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
        others.map(([pack, title]) => linkButton(`Lesson: ${title}`, pageOf(pack), "quiet")),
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
    if (!next) return this.#ending();
    const text = `Chapter complete. Next: ${next.title}.`;
    const confirm = () => this.open(this.#number + 1);
    return { proposal: { text, label: "Next chapter", confirm } };
  }

  /** A game or a campaign on this lesson's pack, and the next lesson if there is one. */
  #ending() {
    const { pack, lessons, leads_to } = this.#lesson;
    const packs = Object.keys(lessons);
    const further = packs.at(packs.indexOf(pack) + 1);
    /** @param {() => unknown} go The lesson will start again from its first chapter. */
    const leave = (go) => () => {
      removeStored(chapterKey(pack));
      return go();
    };
    const proposal =
      leads_to === "campaign"
        ? {
            text: "Lesson complete. You are ready for the campaign.",
            label: "To the campaign",
            confirm: leave(() => location.assign(`/campaigns?pack=${pack}`)),
          }
        : {
            text: "Lesson complete. You are ready for a real game.",
            label: "Play a game",
            confirm: leave(() => playFirstGame(pack)),
          };
    const nextLesson = !!further && {
      label: "Next lesson",
      detail: lessons[further],
      key: "n",
      run: leave(() => location.assign(pageOf(further))),
    };
    return { proposal, choices: [nextLesson] };
  }
}

await withErrorToast(async () => {
  /** @type {LessonReply} */
  const lesson = await request("GET", routeTo());
  const page = new LessonPage(lesson);
  table.page = page;
  const linked = Number.parseInt(location.hash.slice(1), 10);
  await page.open(linked || readStored(chapterKey(lesson.pack), 1));
});

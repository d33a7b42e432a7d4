/** The page of a lesson: a task at a time, on a real board, with the engine checking each step. */

import { asRequestError, RequestError, request } from "../../lib/api.js";
import { clamp } from "../../lib/geometry.js";
import { ignoreDoubleClick } from "../../ui/action-bar.js";
import { announce } from "../../ui/dialogs.js";
import { button, div, html, linkButton } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { onRedraw } from "../../ui/redraw.js";
import { PAGE_GAME, withRuleLinks } from "../../ui/rule-links.js";
import { openKeyboardHelp } from "../keyboard-help.js";
import { mountTable, toolButton } from "../layout.js";

/**
 * @import { TablePage } from "../screen.js"
 * @import { Lesson, LessonPosition, LessonPreviewRequest } from "messages/server"
 */

const ROUTE = `/api/lessons/${PAGE_GAME}`;

const table = mountTable();

/** @implements {TablePage} */
class LessonPage {
  /** Counted from 1. */
  #number = 1;
  /** @type {string[]} */
  #steps = [];
  /** How many tasks the guide shows as done. It catches up with the steps after their animation. */
  #tasksDone = 0;
  #isRequesting = false;
  #chapters;
  keys = { h: () => this.#showMe(), "?": openKeyboardHelp };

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
    table.setBoard({
      ...reply,
      threats: true,
      preview: (query) => this.#preview(query),
      play: (step) => this.#play(step),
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
    if (!(reply instanceof RequestError)) return reply;
    table.showRefusal(reply);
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
    if (this.#task && !this.#isBusy) table.suggest(this.#task.step);
  }

  seats() {
    return this.#steps.length < this.#chapter.tasks.length ? [table.frame?.state.waiting] : [];
  }

  onIdle() {
    this.#tasksDone = this.#steps.length;
    const task = this.#task;
    table.highlighted = task?.point ?? [];
    announce(task ? `${task.say} ${task.do}` : this.#chapter.closing);
  }

  header() {
    const buttons = this.#chapters.map(({ title }, index) =>
      button(
        index + 1,
        ignoreDoubleClick(() => this.open(index + 1)),
        {
          class: index + 1 === this.#number ? "primary" : "quiet",
          title,
          "aria-label": `Chapter ${index + 1}: ${title}`,
          "aria-current": index + 1 === this.#number ? "step" : null,
        },
      ),
    );
    return div("chapters", buttons);
  }

  menu() {
    return linkButton("Leave", "/", "quiet");
  }

  tools() {
    return toolButton("undo", "Restart chapter", () => this.open(this.#number));
  }

  guide() {
    if (!table.frame) return null;
    const task = this.#task;
    const { title, tasks, closing } = this.#chapter;
    const showMe = button("Show me", () => this.#showMe(), { class: "small" });
    return [
      html("h2", {}, `${this.#number}. ${title}`),
      html("progress", { max: tasks.length, value: this.#tasksDone, "aria-label": "Chapter" }),
      html("p", {}, withRuleLinks(task?.say ?? closing)),
      task && div("task", html("span", {}, task.do), showMe),
    ];
  }

  actions() {
    if (this.#task) return undefined;
    const next = this.#chapters.at(this.#number);
    const proposal = next
      ? {
          text: `Chapter complete. Next: ${next.title}.`,
          label: "Next chapter",
          confirm: () => this.open(this.#number + 1),
        }
      : {
          text: "Lesson complete. A real game's pack may have other numbers, so read its cards.",
          label: "Play a game",
          confirm: () => location.assign(`/?game=${PAGE_GAME}`),
        };
    return { proposal };
  }
}

await withErrorToast(async () => {
  const page = new LessonPage(await request("GET", ROUTE));
  table.page = page;
  await page.open(Number.parseInt(location.hash.slice(1), 10) || 1);
});

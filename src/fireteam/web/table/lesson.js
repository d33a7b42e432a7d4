/** The page of a lesson: a task at a time, on a real board, with the engine checking each step. */

import { once } from "../kit/actions.js";
import { attempt, Refusal, request } from "../kit/api.js";
import { announce } from "../kit/dialogs.js";
import { button, byId, fill, html } from "../kit/dom.js";
import { withRuleLinks } from "../kit/rules.js";
import { clamp } from "../kit/stage.js";
import { showKeys } from "./menu.js";
import { GAME, Screen, tool } from "./screen.js";

/**
 * @typedef {import("../types/server.js").Lesson} Lesson
 * @typedef {import("../types/server.js").LessonMoment} Moment
 * @typedef {import("../types/server.js").LessonFrame} Frame
 */

const ROUTE = `/api/lessons/${GAME}`;

class Runner {
  #screen = new Screen();
  /** Counted from 1. */
  #number = 1;
  /** @type {string[]} */
  #steps = [];
  /** @type {Frame | undefined} */
  #shown;
  #busy = false;
  #chapters;

  /** @param {Lesson} lesson */
  constructor({ chapters }) {
    this.#chapters = chapters;
    this.#screen.keys = { h: () => this.#showMe(), "?": showKeys };
    fill(
      byId("tools"),
      tool("undo", "Restart chapter", () => this.open(this.#number)),
    );
    fill(byId("menu"), html("a", { class: "button quiet", href: "/" }, "Leave"));
  }

  get #chapter() {
    return this.#chapters[this.#number - 1];
  }

  get #task() {
    return this.#chapter.tasks.at(this.#steps.length);
  }

  /** @param {number} number */
  open(number) {
    return this.#alone(async () => {
      const wanted = clamp(number, 1, this.#chapters.length);
      /** @type {Moment} */
      const moment = await request("POST", `${ROUTE}/${wanted}`, { body: { steps: [] } });
      this.#number = wanted;
      this.#steps = [];
      history.replaceState(null, "", `#${wanted}`);
      this.#showChapters();
      this.#screen.log.rewrite([]);
      this.#screen.guide(html("h2", {}, this.#chapter.title));
      this.#screen.mount({
        ...moment,
        threats: true,
        preview: (query) => this.#preview(query),
        play: (step) => this.#play(step),
      });
      await this.#act(moment.frames);
    });
  }

  /** @param {string} step */
  #play(step) {
    return this.#alone(async () => {
      const steps = [...this.#steps, step];
      /** @type {Moment} */
      const moment = await request("POST", `${ROUTE}/${this.#number}`, { body: { steps } });
      this.#steps = steps;
      await this.#act(moment.frames);
    });
  }

  /**
   * Change the position, unless it is changing already, and then set the task.
   * @param {() => Promise<void>} change
   */
  async #alone(change) {
    if (this.#busy) return false;
    this.#busy = true;
    const failure = await change().catch((/** @type {unknown} */ error) => error);
    this.#busy = false;
    this.#setTask();
    if (failure instanceof Refusal) this.#screen.refuse(failure);
    else if (failure) throw failure;
    return !failure;
  }

  /** @param {Frame[]} frames */
  async #act(frames) {
    for (const frame of frames) {
      await this.#screen.act(frame, 0);
      this.#screen.show(frame, []);
      this.#shown = frame;
    }
  }

  /** @param {Record<string, any>} query */
  async #preview(query) {
    if (this.#busy) return null;
    const steps = this.#steps;
    const route = `${ROUTE}/${this.#number}/preview`;
    const answer = await request("POST", route, { body: { steps, query } }).catch(() => null);
    return steps === this.#steps ? answer : null;
  }

  #showMe() {
    if (this.#task && !this.#busy) this.#screen.suggest(this.#task.step);
  }

  #setTask() {
    if (!this.#shown) return;
    const task = this.#task;
    const { title, tasks, closing } = this.#chapter;
    const showMe = () => this.#showMe();
    this.#screen.show(this.#shown, task ? [this.#shown.state.waiting] : []);
    if (task?.point?.length) this.#screen.board?.highlight(task.point);
    this.#screen.guide([
      html("h2", {}, `${this.#number}. ${title}`),
      html("progress", { max: tasks.length, value: this.#steps.length, "aria-label": "Chapter" }),
      html("p", {}, withRuleLinks(task?.say ?? closing)),
      task &&
        html(
          "div",
          { class: "task" },
          html("span", {}, task.do),
          button("Show me", showMe, { class: "small", "data-key": "show" }),
        ),
    ]);
    if (!task) this.#offerNext();
    announce(task ? `${task.say} ${task.do}` : closing);
    // For tests and other programs that drive the page.
    document.body.dataset.task = `${this.#number}.${this.#steps.length + 1}`;
  }

  #offerNext() {
    const next = this.#chapters.at(this.#number);
    this.#screen.actions.propose(
      next
        ? {
            text: `Chapter complete. Next: ${next.title}.`,
            label: "Next chapter",
            confirm: () => this.open(this.#number + 1),
          }
        : {
            text: "Lesson complete. A real game's pack may have other numbers, so read its cards.",
            label: "Play a game",
            confirm: () => location.assign(`/?game=${GAME}`),
          },
    );
  }

  #showChapters() {
    const buttons = this.#chapters.map(({ title }, index) =>
      button(
        index + 1,
        once(() => this.open(index + 1)),
        {
          class: index + 1 === this.#number ? "primary" : "quiet",
          title,
          "data-key": title,
          "aria-label": `Chapter ${index + 1}: ${title}`,
          "aria-current": index + 1 === this.#number ? "step" : null,
        },
      ),
    );
    fill(byId("company"), html("div", { class: "chapters" }, buttons));
  }
}

await attempt(async () => {
  const runner = new Runner(await request("GET", ROUTE));
  await runner.open(Number.parseInt(location.hash.slice(1), 10) || 1);
});

/** A game in play. The server decides everything; this shows its updates in order. */

import { once } from "../kit/actions.js";
import { attempt, Refusal, request } from "../kit/api.js";
import { announce } from "../kit/dialogs.js";
import { button, byId, fill, html } from "../kit/dom.js";
import { HUMAN } from "../lobby/seating.js";
import { ChatBox } from "./chat.js";
import { Company } from "./company.js";
import { DiceRecord } from "./dice-record.js";
import { DiceReport } from "./dice-report.js";
import { offerEnding, showEnding } from "./ending.js";
import { stepsAfter } from "./log.js";
import { showKeys, showMenu } from "./menu.js";
import { OrdersForm } from "./orders.js";
import { askForDice } from "./real-dice.js";
import { Screen, tool } from "./screen.js";

/**
 * @typedef {import("../types/server.js").ToBrowser} Message
 * @typedef {import("../types/server.js").Update} Update
 * @typedef {import("../types/server.js").Welcome} Welcome
 */

const TITLE = document.title;
/** With more updates than this still to act out, the player is offered a skip. */
const BACKLOG = 3;

export class LiveGame {
  screen = new Screen();
  online = true;
  /** @type {(Update | Welcome)[]} The first is being shown. */
  #queue = [];
  /** Ahead of what is shown while updates are acted out, when a player may still resign. */
  #latest;
  #skipping = false;
  /** @type {Set<number>} The seq that each unsettled command follows. */
  #sending = new Set();
  /** @type {(() => void)[]} Each is called when an update has been shown, or the link drops. */
  #waiting = [];

  /**
   * @param {Welcome} welcome
   * @param {string | undefined} token
   * @param {import("./connection.js").Connection} connection
   */
  constructor(welcome, token, connection) {
    this.welcome = welcome;
    this.token = token;
    this.connection = connection;
    this.shown = welcome.update;
    this.#latest = welcome.update;
    this.dice = new DiceRecord(welcome);
    this.diceReport = new DiceReport(this);
    this.company = new Company(this);
    this.orders = new OrdersForm(this);
    this.chat = new ChatBox(this);
    this.screen.keys = { u: () => this.#undo(), h: () => this.#hint(), "?": showKeys };
    this.screen.mount({
      ...welcome,
      preview: (query) => this.#preview(query),
      play: async (step) => this.deciding.length > 0 && this.play(step),
    });
    fill(
      byId("menu"),
      tool("more", "Menu", () => showMenu(this), { class: "quiet" }),
    );
  }

  /** The seats that this screen may decide for now. */
  get deciding() {
    if (!this.online || this.#queue.length) return [];
    return this.shown.deciders.filter((seat) => this.welcome.seats.includes(seat));
  }

  /** @type {(method: "GET" | "POST" | "PUT", route: string, body?: unknown) => Promise<any>} */
  ask(method, route, body) {
    return request(method, `/api/games/${this.welcome.id}/${route}`, { body, token: this.token });
  }

  /** @param {string} step */
  play(step) {
    const latest = this.#latest;
    /** @param {string} entropy */
    const post = (entropy) => this.ask("POST", "steps", { step, entropy, seq: latest.seq });
    return this.#command(() => this.dice.send(latest, this.welcome.seats, post));
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "room") this.company.show(message);
    else if (message.type === "chat") this.chat.add(message);
    else if (message.type === "orders") this.orders.show(message.orders);
    else if (message.type === "welcome" || message.type === "update") {
      if (message.type === "welcome") this.#greet(message);
      this.#latest = message.type === "welcome" ? message.update : message;
      this.dice.see(this.#latest, message.type === "update" && this.#isBot(message.by));
      if (this.#queue.push(message) === 1) void this.#catchUp();
      else this.#showTools();
    }
  }

  lose() {
    if (!this.online) return;
    this.online = false;
    if (!this.#queue.length) this.#show();
    this.#wake();
  }

  #wake() {
    for (const resume of this.#waiting.splice(0)) resume();
  }

  /** @param {string | null} seat */
  #isBot(seat) {
    return this.company.room.seats.some((each) => each.seat === seat && each.player !== HUMAN);
  }

  /** @param {Welcome} welcome */
  #greet(welcome) {
    this.welcome = welcome;
    this.online = true;
    this.company.show(welcome.room);
    this.orders.show(welcome.orders);
    this.chat.rewrite(welcome.chat);
  }

  async #catchUp() {
    while (this.#queue.length) {
      const [next] = this.#queue;
      this.#showTools();
      this.screen.guide(null);
      await (next.type === "welcome" ? this.#restore(next) : this.#advance(next));
      this.#queue.shift();
      this.#show();
      this.#wake();
      if (next.type === "update" && next.state.winner) void showEnding(this);
    }
    this.#skipping = false;
  }

  /** @param {Welcome} welcome */
  async #restore({ update }) {
    /** @type {Update[]} */
    const frames = (await attempt(() => this.ask("GET", "frames"))) ?? [];
    for (const frame of frames) this.dice.see(frame);
    this.screen.log.rewrite(frames.filter((frame) => frame.seq <= update.seq));
    this.shown = update;
  }

  /** @param {Update} update */
  async #advance(update) {
    const { screen } = this;
    screen.log.rewind(update.kept);
    if (!update.steps.length) announce("The last step was taken back.");
    if (!update.steps.length) screen.clearDice();
    if (this.#skipping)
      for (const event of update.events) screen.log.add(event, stepsAfter(update));
    else await screen.act(update, stepsAfter(update));
    this.shown = update;
  }

  #show() {
    const { shown, deciding, screen } = this;
    const rolling = shown.state.waiting === "dice";
    screen.show(shown, rolling ? [] : deciding);
    if (rolling && deciding.length) askForDice(screen.actions, shown.state.dice, this);
    if (shown.state.winner) offerEnding(this);
    else if (!deciding.length) screen.actions.propose({ text: this.#awaited });
    this.#showTools();
    document.title = deciding.length ? `● Your turn · ${TITLE}` : TITLE;
    // For tests and other programs that drive the page.
    document.body.dataset.seq = this.#queue.length ? "" : String(shown.seq);
  }

  get #awaited() {
    const { names } = this.welcome;
    const whom = this.shown.deciders.map((seat) => names[seat]).join(" or ");
    return this.online && !this.#queue.length && whom ? `Waiting for ${whom}.` : "";
  }

  get #canUndo() {
    return this.online && !this.#queue.length && this.welcome.seats.includes(this.shown.undo ?? "");
  }

  get #canHint() {
    return this.welcome.hints && this.deciding.length > 0 && this.shown.state.waiting !== "dice";
  }

  #showTools() {
    const playing = this.welcome.seats.length > 0 && !this.shown.state.winner;
    const skip = () => {
      this.#skipping = true;
    };
    const undo = once(() => this.#undo());
    fill(
      byId("tools"),
      this.#queue.length > BACKLOG && tool("last", "Skip ahead", skip),
      playing && tool("undo", "Undo", undo, { disabled: !this.#canUndo }),
      playing &&
        this.welcome.hints &&
        tool("hint", "Hint", () => this.#hint(), { disabled: !this.#canHint }),
    );
  }

  /**
   * Send a command, and settle once its update has been shown. The update can outrun the reply,
   * so only a second command from the same position is dropped.
   * @type {(send: () => Promise<{seq: number}>) => Promise<boolean>}
   */
  async #command(send) {
    const after = this.#latest.seq;
    if (this.#sending.has(after)) return false;
    this.#sending.add(after);
    try {
      const { seq } = await send();
      while (this.online && this.shown.seq < seq)
        await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!this.#queue.length) this.#show();
      this.screen.refuse(error);
      // The step may or may not have been stored. A fresh welcome says which.
      if (error.status === 0 && this.online) this.connection.renew();
      return false;
    } finally {
      this.#sending.delete(after);
    }
  }

  /** @param {Record<string, any>} query */
  async #preview(query) {
    if (!this.online || this.#queue.length) return null;
    const answer = await this.ask("POST", "preview", { query }).catch(() => null);
    return answer?.seq === this.shown.seq && !this.#queue.length ? answer.preview : null;
  }

  #undo() {
    return (
      this.#canUndo && this.#command(() => this.ask("POST", "undo", { seq: this.#latest.seq }))
    );
  }

  async #hint() {
    if (!this.#canHint) return;
    const { screen } = this;
    screen.guide(html("p", { class: "thinking" }, "The coach is thinking"));
    /** @type {import("../types/server.js").Hint | undefined} */
    const hint = await attempt(() => this.ask("POST", "hint"));
    if (hint?.seq !== this.shown.seq || !this.#canHint) return screen.guide(null);
    screen.guide([
      html("h2", {}, "Hint"),
      html("p", {}, hint.reason),
      hint.line.length > 1 &&
        html(
          "details",
          {},
          html("summary", {}, "The whole plan"),
          html(
            "ol",
            {},
            hint.line.map(({ reason }) => html("li", {}, reason)),
          ),
        ),
      html(
        "div",
        { class: "row spread" },
        html("code", {}, hint.step),
        button("Dismiss", () => screen.guide(null), { class: "small" }),
      ),
    ]);
    announce(`Hint: ${hint.reason}`);
    screen.suggest(hint.step);
  }
}

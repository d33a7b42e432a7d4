/** The page that steps through a stored game, and through the lines that its review suggests. */

import { attempt, request } from "../kit/api.js";
import { openDialog } from "../kit/dialogs.js";
import { button, byId, fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { pause } from "../kit/motion.js";
import { clamp } from "../kit/stage.js";
import { Seating, startForm } from "../lobby/seating.js";
import { Connection } from "./connection.js";
import { stepsAfter } from "./log.js";
import { ReviewPanel } from "./review.js";
import { GAME, Screen, tool } from "./screen.js";
import { gameId } from "./tickets.js";

/**
 * @typedef {import("../types/server.js").Update} Update
 * @typedef {import("../types/server.js").Welcome} Welcome
 * @typedef {import("../types/server.js").Catalog} Catalog
 */

export class Replay {
  screen = new Screen();
  #index = 0;
  /** @type {symbol | null} Which run of playing is going on. */
  #playing = null;
  /** @type {Promise<void>} Moves wait their turn, so that two never animate at once. */
  #moving = Promise.resolve();
  #slider = html("input", { type: "range", min: 0, "aria-label": "Moment of the game" });
  #buttons = html("div", { class: "row" });
  /** @type {number | null} While a better line is shown, how many real steps come before it. */
  #branch = null;

  /**
   * @param {Welcome} welcome
   * @param {Update[]} frames
   */
  constructor(welcome, frames) {
    this.welcome = welcome;
    this.played = frames;
    this.frames = frames;
    this.screen.mount({ ...welcome, preview: async () => null, play: async () => false });
    this.review = new ReviewPanel(this);
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    this.screen.keys = {
      ArrowLeft: () => this.seek(this.#index - 1),
      ArrowRight: () => this.#step(),
      Home: () => this.seek(0),
      End: () => this.seek(this.frames.length - 1),
      " ": () => this.toggle(),
    };
    fill(byId("dock"), html("div", { class: "scrubber" }, this.#slider, this.#buttons));
    fill(
      byId("menu"),
      html("a", { class: "button quiet", href: `/games/${welcome.id}` }, "To the table"),
    );
    fill(
      byId("tools"),
      tool("flag", "Play on from here", () => this.#playOn()),
    );
    this.seek(0);
  }

  /** @param {number} index */
  seek(index) {
    this.#playing = null;
    this.#moving = this.#moving.then(() => {
      this.#index = clamp(index, 0, this.frames.length - 1);
      this.screen.log.rewrite(this.frames.slice(0, this.#index + 1));
      this.screen.clearDice();
      this.#show();
    });
  }

  /**
   * Go to the real game after that many steps. A `line` then takes the place of the rest.
   * @param {number} played
   * @param {Update[]} [line]
   */
  visit(played, line) {
    const past = this.played.filter((frame) => stepsAfter(frame) <= played);
    this.#moving = this.#moving.then(() => {
      this.frames = line ? [...past, ...line] : this.played;
      this.#branch = line ? played : null;
      if (!line) this.screen.guide(null);
    });
    this.seek(past.length - 1);
  }

  async toggle() {
    const run = Symbol();
    this.#playing = this.#playing ? null : run;
    this.#showControls();
    while (this.#playing === run && this.#index < this.frames.length - 1) {
      await this.#step();
      await pause(350);
      // With animation off nothing above waits, and the page must still get to paint.
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    if (this.#playing === run) this.#playing = null;
    this.#showControls();
  }

  #step() {
    this.#moving = this.#moving.then(async () => {
      const frame = this.frames[this.#index + 1];
      if (!frame) return;
      await this.screen.act(frame, stepsAfter(frame));
      this.#index += 1;
      this.#show();
    });
    return this.#moving;
  }

  #show() {
    const frame = this.frames[this.#index];
    this.screen.show(frame, []);
    this.#slider.max = String(this.frames.length - 1);
    this.#slider.value = String(this.#index);
    this.review.mark(Math.min(stepsAfter(frame), this.#branch ?? Number.POSITIVE_INFINITY));
    this.#showControls();
  }

  #showControls() {
    const last = this.frames.length - 1;
    /** @type {(name: import("../kit/icons.js").IconName, label: string, run: () => unknown) => HTMLElement} */
    const control = (name, label, run) =>
      button(icon(name), run, { "aria-label": label, title: label, "data-key": name });
    fill(
      this.#buttons,
      control("first", "Start", () => this.seek(0)),
      control("back", "Step back", () => this.seek(this.#index - 1)),
      tool(
        this.#playing ? "pause" : "play",
        this.#playing ? "Pause" : "Play",
        () => this.toggle(),
        {
          class: "primary",
          "data-key": "toggle",
        },
      ),
      control("next", "Step forward", () => this.#step()),
      control("last", "End", () => this.seek(last)),
      html("span", { class: "muted" }, `${this.#index} / ${last}`),
    );
  }

  async #playOn() {
    /** @type {Catalog | undefined} */
    const catalog = await attempt(() => request("GET", "/api/catalog"));
    const game = catalog?.games.find(({ id }) => id === GAME);
    if (!catalog || !game) return;
    const { id, names, room } = this.welcome;
    const seen = this.frames.slice(0, this.#index + 1);
    const reached = stepsAfter(seen[this.#index]);
    const played = Math.min(reached, this.#branch ?? reached);
    const steps = seen.filter(({ kept }) => kept >= played).flatMap((frame) => frame.steps);
    const players = Object.fromEntries(room.seats.map(({ seat, player }) => [seat, player]));
    const seating = new Seating(game, catalog.bots, players);
    seating.offer({ names, split_seats: splitSeats(room) });
    await openDialog("Play on from here", () =>
      startForm(`/api/games/${id}/fork`, seating, () => ({ played, steps }), [
        html("p", { class: "muted" }, "This starts a new game, and leaves the old one as it is."),
        seating.element,
        seating.aids,
      ]),
    );
  }
}

/** @param {import("../types/server.js").Room} room */
function splitSeats({ seats }) {
  /** @type {Record<string, string[]>} */
  const split = {};
  for (const { seat, side } of seats)
    if (seat !== side) split[side] = [...(split[side] ?? []), seat];
  return split;
}

const connection = new Connection(gameId(), undefined, {
  async receive(message) {
    if (message.type === "refused") fill(byId("trouble"), message.message);
    if (message.type !== "welcome") return;
    connection.close();
    fill(byId("trouble"));
    const frames = await attempt(() => request("GET", `/api/games/${message.id}/frames`));
    if (frames) new Replay(message, frames);
    else connection.renew();
  },
  lose: () => fill(byId("trouble"), "The server cannot be reached. Trying again…"),
});

/** Choosing who plays: for a new game, or for playing on from an old one. */

import { Refusal, request } from "../kit/api.js";
import { checkbox, field, fill, html, select } from "../kit/dom.js";
import { sitDown } from "../table/tickets.js";

/**
 * @typedef {import("../types/server.js").GameOffered} GameOffered
 * @typedef {Pick<import("../types/server.js").PackOffered, "names" | "split_seats">} Cast
 */

export const HUMAN = "human";

/** @type {Record<string, string | undefined>} */
const MANNERS = {
  random: "plays anything",
  rookie: "for a first game",
  veteran: "a solid opponent",
  elite: "thinks ahead",
};
const PLACES = Object.entries({ screen: "At this screen", link: "Each by their own link" });

/** @param {string} bot */
export const playerName = (bot) => bot.charAt(0).toUpperCase() + bot.slice(1);

export class Seating {
  element = html("div", { class: "stack" });
  /** The switches for overlays and hints. */
  aids = html("div");
  /** The seat that this browser takes. */
  mine = "";
  #flags = { one_screen: true, real_dice: false, threats: true, hints: true };
  /** @type {Cast} */
  #cast = { names: {}, split_seats: {} };
  #game;
  #bots;
  #players;

  /**
   * @param {GameOffered} game
   * @param {string[]} bots
   * @param {Record<string, string>} players Who has each seat at first.
   */
  constructor(game, bots, players) {
    this.#game = game;
    this.#bots = bots;
    this.#players = players;
    fill(
      this.aids,
      this.#switch("threats", "Show threat overlays"),
      this.#switch("hints", "Allow hints"),
    );
  }

  /** @param {Cast} cast The pack's names, and the sides that several players can share. */
  offer(cast) {
    this.#cast = cast;
    this.#draw();
  }

  /** @returns {Omit<import("../types/server.js").Fork, "played">} */
  get value() {
    const seats = Object.fromEntries(this.#seats.map((seat) => [seat, this.#player(seat)]));
    const together = this.#people.length > 1 && this.#flags.one_screen;
    const real_dice = this.#flags.real_dice && this.#mayRoll;
    return { ...this.#flags, seats, one_screen: together || real_dice, real_dice };
  }

  get #seats() {
    return this.#game.sides.flatMap((side) => this.#seatsOf(side));
  }

  get #people() {
    return this.#seats.filter((seat) => this.#player(seat) === HUMAN);
  }

  get #mayRoll() {
    const count = this.#people.length;
    return this.#game.has_dice && (count === 1 || (count > 1 && this.#flags.one_screen));
  }

  /** @param {string} side */
  #seatsOf(side) {
    return (!(side in this.#players) && this.#cast.split_seats[side]) || [side];
  }

  /** @param {string} seat */
  #player(seat) {
    return this.#bots.includes(this.#players[seat]) ? this.#players[seat] : HUMAN;
  }

  /** @type {(flag: "real_dice" | "threats" | "hints", label: string) => HTMLElement} */
  #switch(flag, label) {
    return checkbox(label, this.#flags[flag], (checked) => {
      this.#flags[flag] = checked;
    });
  }

  #draw() {
    const people = this.#people;
    if (!people.includes(this.mine)) this.mine = people[0];
    const place = this.#flags.one_screen ? "screen" : "link";
    /** @param {string} chosen */
    const move = (chosen) => {
      this.#flags.one_screen = chosen === "screen";
      this.#draw();
    };
    /** @param {string} seat */
    const sit = (seat) => {
      this.mine = seat;
    };
    const named = people.map((seat) => /** @type {const} */ ([seat, this.#cast.names[seat]]));
    fill(
      this.element,
      html(
        "div",
        { class: "columns" },
        this.#game.sides.map((side) => this.#side(side)),
      ),
      people.length > 1 &&
        html(
          "div",
          { class: "columns" },
          field("The people play", select(PLACES, place, move, { "data-key": "place" })),
          place === "link" && field("Your seat", select(named, this.mine, sit)),
        ),
      this.#mayRoll && this.#switch("real_dice", "Roll real dice and type them in"),
    );
  }

  /** @param {string} side */
  #side(side) {
    const seats = this.#seatsOf(side);
    /** @param {boolean} apart */
    const split = (apart) => {
      if (apart) delete this.#players[side];
      else this.#players[side] = HUMAN;
      this.#draw();
    };
    return html(
      "div",
      { class: "stack side-choice", "data-side": side },
      seats.map((seat) => this.#seat(seat)),
      this.#cast.split_seats[side]?.length > 1 &&
        checkbox("A player for each", seats[0] !== side, split, { "data-key": `split ${side}` }),
    );
  }

  /** @param {string} seat */
  #seat(seat) {
    const bots = this.#bots.map((bot) => {
      const label = `${playerName(bot)} bot${MANNERS[bot] ? `: ${MANNERS[bot]}` : ""}`;
      return /** @type {const} */ ([bot, label]);
    });
    /** @param {string} player */
    const change = (player) => {
      this.#players[seat] = player;
      this.#draw();
    };
    const players = [/** @type {const} */ ([HUMAN, "A person"]), ...bots];
    const control = select(players, this.#player(seat), change, { "data-key": seat, name: seat });
    return field(this.#cast.names[seat], control);
  }
}

/**
 * A form that starts a game and goes to it. A refusal is shown in place, and nothing typed is lost.
 * @param {string} route
 * @param {Seating} seating
 * @param {() => object} keys The rest of the request.
 * @param {import("../kit/dom.js").Child} content
 * @param {(tickets: import("../types/server.js").Tickets, seat: string) => void} [enter]
 */
export function startForm(route, seating, keys, content, enter = sitDown) {
  const refusal = html("p", { class: "notice error", role: "alert" });
  const start = html("button", { class: "primary start" }, "Start the game");
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    start.disabled = true;
    try {
      const body = { ...seating.value, ...keys() };
      enter(await request("POST", route, { body }), seating.mine);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(refusal, error.message);
      start.disabled = false;
    }
  };
  // The browser's Back button restores the page just as it was left.
  addEventListener("pageshow", () => start.removeAttribute("disabled"));
  return html("form", { class: "stack", onsubmit }, content, refusal, start);
}

/** Choosing who plays: for a new game, or for playing on from an old one. */

import { asRequestError, request } from "../lib/api.js";
import { goToTable } from "../lib/seat-tokens.js";
import { nameField } from "../table/live/friends/settings.js";
import { button, checkbox, div, field, form, html, select, selectField } from "../ui/elements.js";
import { errorNotice } from "../ui/errors.js";
import { redraw } from "../ui/redraw.js";
import { botOptions, levelOf } from "./bot-names.js";
import { TIME_CONTROLS, timeControlName } from "./time-controls.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { Bots } from "./bot-names.js"
 * @import { Participants, CatalogGame, Seating, GameLinks } from "messages/server"
 */

export const HUMAN = "human";

export const FIRST_OPPONENT = "rookie";

/** @typedef {"bot" | "link" | "screen"} Company Who else plays, and where. */

/** @type {[Company, string][]} */
const COMPANIES = [
  ["bot", "Against a bot"],
  ["link", "Friend by link"],
  ["screen", "At one screen"],
];
const CLOCKS = [
  ["", "None"],
  ...TIME_CONTROLS.map((control, place) => [String(place), timeControlName(control)]),
];

export class SeatingForm {
  #flags = { one_screen: true, real_dice: false, threats: true, hints: true };
  #preferredSeat = "";
  /** A value in `CLOCKS`. */
  #clock = "";
  #latestBot = FIRST_OPPONENT;
  #game;
  #bots;
  #players;
  #participants;

  /**
   * @param {CatalogGame} game
   * @param {Bots} bots
   * @param {Record<string, string>} players Who has each seat at first.
   * @param {() => Participants} participants The pack's names, and the sides that several players can share.
   */
  constructor(game, bots, players, participants) {
    this.#game = game;
    this.#bots = bots;
    this.#players = players;
    this.#participants = participants;
  }

  /** @returns {Seating} */
  get value() {
    const seats = Object.fromEntries(this.#seats.map((seat) => [seat, this.#player(seat)]));
    const together = this.#people.length > 1 && this.#flags.one_screen;
    const real_dice = this.#flags.real_dice && this.#mayUseRealDice;
    const clock = this.#clock ? TIME_CONTROLS[Number(this.#clock)] : null;
    return { ...this.#flags, seats, one_screen: together || real_dice, real_dice, clock };
  }

  /** @returns {Company} */
  get company() {
    if (this.#people.length < 2) return "bot";
    return this.#flags.one_screen ? "screen" : "link";
  }

  /** Seats change only as far as they must. */
  set company(company) {
    const own = this.ownSeat ?? this.#seats[0];
    if (company !== "bot") this.#flags.one_screen = company === "screen";
    if ((company === "bot") === (this.company === "bot")) return;
    this.#preferredSeat = own;
    const others = this.#seats.filter((seat) => seat !== own);
    const bots = others.map((seat) => this.#player(seat)).filter((player) => player !== HUMAN);
    this.#latestBot = bots[0] ?? this.#latestBot;
    this.#players[own] = HUMAN;
    for (const seat of others) this.#players[seat] = company === "bot" ? this.#latestBot : HUMAN;
  }

  /** The side of `ownSeat`. */
  get ownSide() {
    return this.#game.sides.find((side) => this.#seatsOf(side).includes(this.ownSeat));
  }

  /** The seat that this browser takes. */
  get ownSeat() {
    return this.#people.includes(this.#preferredSeat) ? this.#preferredSeat : this.#people[0];
  }

  get #seats() {
    return this.#game.sides.flatMap((side) => this.#seatsOf(side));
  }

  get #people() {
    return this.#seats.filter((seat) => this.#player(seat) === HUMAN);
  }

  get #mayUseRealDice() {
    const count = this.#people.length;
    return this.#game.has_dice && (count === 1 || (count > 1 && this.#flags.one_screen));
  }

  /** @param {string} side */
  #seatsOf(side) {
    return (!(side in this.#players) && this.#participants().split_seats[side]) || [side];
  }

  /** @param {string} seat */
  #player(seat) {
    const player = levelOf(this.#bots, this.#players[seat])?.bot ?? this.#players[seat];
    return this.#bots.bots.includes(player) ? player : HUMAN;
  }

  /** @param {Child[]} fields Further small fields, which share rows with the clock's. */
  view(...fields) {
    const { company } = this;
    const companies = COMPANIES.map(([id, label]) =>
      button(label, () => (this.company = id), { "aria-pressed": id === company }),
    );
    const named = this.#people.map((seat) => [seat, this.#participants().names[seat]]);
    const chooseSeat = (/** @type {string} */ seat) => (this.#preferredSeat = seat);
    const levels = new Set(this.#seats.map((seat) => levelOf(this.#bots, this.#player(seat))));
    return div(
      "stack seating",
      html("div", { class: "company", role: "group", "aria-label": "Who plays" }, companies),
      div(
        "pair",
        this.#game.sides.map((side) => this.#side(side)),
      ),
      [...levels].map((level) => level && html("small", {}, level.description)),
      div(
        "pair",
        company === "link" && [
          selectField("Your seat", named, this.ownSeat, chooseSeat),
          nameField(),
        ],
        selectField("Clock", CLOCKS, this.#clock, (clock) => (this.#clock = clock)),
        fields,
      ),
      this.#mayUseRealDice && this.#flag("real_dice", "Roll real dice and type them in"),
    );
  }

  /** The switches for overlays and hints. */
  aidsView() {
    return html(
      "div",
      {},
      this.#flag("threats", "Show threat overlays"),
      this.#flag("hints", "Allow hints"),
    );
  }

  /** @type {(flag: "real_dice" | "threats" | "hints", label: string) => VNode} */
  #flag(flag, label) {
    return checkbox(label, this.#flags[flag], (checked) => (this.#flags[flag] = checked));
  }

  /** @param {string} side */
  #side(side) {
    const seats = this.#seatsOf(side);
    /** @param {boolean} apart */
    const split = (apart) => {
      if (apart) delete this.#players[side];
      else this.#players[side] = HUMAN;
    };
    return html(
      "div",
      { class: "stack side-choice", "data-side": side },
      seats.map((seat) => this.#seat(seat)),
      this.#participants().split_seats[side]?.length > 1 &&
        checkbox("A player for each character", seats[0] !== side, split),
    );
  }

  /** @param {string} seat */
  #seat(seat) {
    const choose = (/** @type {string} */ player) => (this.#players[seat] = player);
    const name = this.#participants().names[seat];
    const players = [[HUMAN, "A person"], ...botOptions(this.#bots)];
    return field(name, select(players, this.#player(seat), choose, { name: seat }));
  }
}

/**
 * A form that starts a game and goes to it. A refusal is shown in place, and nothing typed is lost.
 * @param {string} route
 * @param {SeatingForm} seating
 * @param {() => object} keys The rest of the request.
 * @param {(links: GameLinks, seat: string) => void} [enter]
 * @returns {(...fields: Child[]) => VNode} Its view.
 */
export function startForm(route, seating, keys, enter = goToTable) {
  let [isStarting, message] = [false, ""];
  async function start() {
    isStarting = true;
    try {
      enter(
        await request("POST", route, { body: { ...seating.value, ...keys() } }),
        seating.ownSeat,
      );
    } catch (error) {
      [isStarting, message] = [false, asRequestError(error).message];
    }
  }
  // The browser's Back button restores the page just as it was left.
  addEventListener("pageshow", () => {
    isStarting = false;
    redraw();
  });
  return (...fields) =>
    form(
      { class: "stack new-game" },
      start,
      fields,
      errorNotice(message),
      html("button", { class: "primary start", disabled: isStarting }, "Start the game"),
    );
}

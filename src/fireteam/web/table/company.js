/** Who is at the table, the links that bring people to it, and handing seats to bots. */

import { attempt, request } from "../kit/api.js";
import { confirmed, openDialog, toast } from "../kit/dialogs.js";
import { die } from "../kit/dice.js";
import { button, byId, classes, fill, html, select } from "../kit/dom.js";
import { HUMAN, playerName } from "../lobby/seating.js";
import { offerEnding } from "./ending.js";
import { sideMark } from "./screen.js";
import { ownTickets } from "./tickets.js";

/**
 * @typedef {import("../types/server.js").Room} Room
 * @typedef {import("../types/server.js").SeatShown} Seat
 * @typedef {import("../types/server.js").Catalog} Catalog
 * @typedef {import("../types/server.js").Remembered} Remembered
 */

/** @type {(label: string, link: string) => HTMLElement} */
function linkRow(label, link) {
  const box = html("input", { readonly: true, value: link, "aria-label": label });
  const copy = async () => {
    box.select();
    // The clipboard is only offered to pages served with TLS or from this machine.
    const written = navigator.clipboard?.writeText(link).then(() => true);
    copier.textContent = (await written?.catch(() => false)) ? "Copied" : "Selected";
  };
  const copier = button("Copy", copy, { "aria-label": `Copy: ${label}` });
  return html("div", { class: "link-row" }, box, copier);
}

/** @param {Room} room */
const attendance = ({ seats }) => seats.map(({ player, present }) => [player, present]).join();

export class Company {
  #game;
  /** @type {(() => Promise<void>) | undefined} */
  #redrawDialog;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.room = game.welcome.room;
    void this.#invite();
  }

  /** Put the links before a host who has some to give out, once in each tab. */
  async #invite() {
    const { seats } = this.#game.welcome;
    const away = this.room.seats.filter(({ seat, present }) => !present && !seats.includes(seat));
    if (!away.length || !seats.length || history.state?.invited) return;
    const tickets = await attempt(ownTickets);
    history.replaceState({ ...history.state, invited: true }, "");
    if (tickets?.host && away.some(({ seat }) => seat in tickets.tokens)) await this.open();
  }

  /** @param {Room} room */
  show(room) {
    const offered = room.rematch && !this.room.rematch;
    const changed = attendance(room) !== attendance(this.room);
    this.room = room;
    fill(
      byId("company"),
      button(
        [
          ...room.seats.map((seat) => this.#chip(seat)),
          this.#game.welcome.real_dice &&
            html(
              "span",
              { class: "chip" },
              die(5),
              html("span", { class: "wide-only" }, "real dice"),
            ),
          room.spectators > 0 &&
            html("span", { class: "wide-only" }, `${room.spectators} watching`),
        ],
        () => this.open(),
        { class: "quiet", "data-key": "company", title: "Players and links" },
      ),
    );
    fill(byId("trouble"), room.trouble);
    if (changed) void this.#redrawDialog?.();
    if (offered) toast("A rematch is ready.");
    if (offered && this.#game.shown.state.winner) offerEnding(this.#game);
  }

  async open() {
    /** @type {Catalog | undefined} */
    const catalog = await attempt(() => request("GET", "/api/catalog"));
    if (!catalog) return;
    const { commitment } = this.#game.welcome;
    const list = html("div", { class: "stack" });
    this.#redrawDialog = async () => {
      const tickets = await attempt(ownTickets);
      if (tickets) fill(list, this.#links(catalog, tickets));
    };
    await this.#redrawDialog();
    await openDialog("Players and links", () => [
      html("p", { class: "muted" }, "Whoever opens a seat's link plays that seat, on any device."),
      !catalog.shared &&
        html(
          "p",
          { class: "notice" },
          "This server answers only on this computer. For friends elsewhere, start it with ",
          html("code", {}, "fireteam serve --host 0.0.0.0"),
        ),
      list,
      !!commitment &&
        html(
          "small",
          {},
          "The dice are sealed by this fingerprint, against which this page checks every roll ",
          "when the game ends: ",
          html("code", {}, commitment),
        ),
    ]);
    this.#redrawDialog = undefined;
  }

  /** @param {Seat} seat */
  #standing({ seat, player, present, thinking, resigning }) {
    if (player !== HUMAN) return `${playerName(player)}${thinking ? " is thinking" : " bot"}`;
    if (resigning) return "wants to resign";
    if (this.#game.welcome.seats.includes(seat)) return "you";
    return present ? "here" : "away";
  }

  /** @param {Seat} seat */
  #chip(seat) {
    const away = seat.player === HUMAN && !seat.present;
    return html(
      "span",
      { class: classes("chip", away && "away", seat.thinking && "thinking") },
      sideMark(seat.side),
      html("b", { class: "wide-only" }, this.#game.welcome.names[seat.seat]),
      html("span", {}, this.#standing(seat)),
    );
  }

  /** @type {(catalog: Catalog, tickets: Remembered) => import("../kit/dom.js").Child} */
  #links(catalog, tickets) {
    const { names, seats } = this.#game.welcome;
    const handovers = this.room.handovers.map(({ seat, player, played }) => {
      const to = player === HUMAN ? "a new link" : playerName(player);
      return html("li", {}, `After step ${played}, the host gave ${names[seat]} to ${to}.`);
    });
    return [
      seats.length > 0 &&
        !tickets.kept &&
        html(
          "p",
          { class: "notice" },
          "Your seat could not be remembered, as this browser refuses cookies or the server's ",
          "disk is full. Keep a copy of your link.",
        ),
      this.room.seats.map((seat) => this.#row({ ...seat, thinking: false }, catalog, tickets)),
      handovers.length > 0 && html("ul", { class: "muted" }, handovers),
      html("h3", {}, "Spectators"),
      linkRow("The spectators' link", tickets.watch),
    ];
  }

  /** @type {(seat: Seat, catalog: Catalog, tickets: Remembered) => HTMLElement} */
  #row(seat, { bots, owner }, tickets) {
    const { welcome, shown } = this.#game;
    const name = welcome.names[seat.seat];
    const token = tickets.tokens[seat.seat];
    /** @type {[string, string][]} */
    const changes = [
      ["", "Hand over…"],
      [HUMAN, "To a person, by a new link"],
      ...bots.map((bot) => /** @type {[string, string]} */ ([bot, `To ${playerName(bot)}`])),
    ];
    const hosting = (owner || !!tickets.host) && !shown.state.winner;
    return html(
      "div",
      { class: "stack seat-row" },
      html(
        "div",
        { class: "row spread" },
        html("h3", {}, sideMark(seat.side), ` ${name} `, html("small", {}, this.#standing(seat))),
        hosting &&
          select(changes, "", (player) => this.#reseat(seat.seat, player, tickets), {
            "aria-label": `Hand over ${name}`,
            "data-key": seat.seat,
          }),
      ),
      seat.player === HUMAN && !!token && linkRow(`${name}'s link`, `${tickets.watch}#${token}`),
    );
  }

  /** @type {(seat: string, player: string, tickets: Remembered) => Promise<void>} */
  async #reseat(seat, player, { host, tokens }) {
    const { id, names } = this.#game.welcome;
    const text = "The seat's present link will stop working, and the game will record the change.";
    if (await confirmed(`Hand over ${names[seat]}?`, text, "Hand over")) {
      const options = { body: { player, token: tokens[seat] }, token: host };
      await attempt(() => request("PUT", `/api/games/${id}/seats/${seat}`, options));
    }
    await this.#redrawDialog?.();
  }
}

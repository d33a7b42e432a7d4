/** Who is at the table, the links that bring people to it, and handing seats to bots. */

import { attempt, request } from "../kit/api.js";
import { confirmed, openDialog, toast } from "../kit/dialogs.js";
import { die } from "../kit/dice.js";
import { button, byId, classes, fill, html, select } from "../kit/dom.js";
import { HUMAN, playerName } from "../lobby/seating.js";
import { offerEnding } from "./ending.js";
import { sideMark } from "./screen.js";
import { keep, kept } from "./tickets.js";

/**
 * @typedef {import("../types/server.js").Room} Room
 * @typedef {import("../types/server.js").SeatShown} Seat
 * @typedef {import("../types/server.js").Catalog} Catalog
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

/** @param {string} id */
const watchLink = (id) => kept(id).watch ?? `${location.origin}/games/${id}`;

/** @param {Room} room */
const attendance = ({ seats }) => seats.map(({ player, present }) => [player, present]).join();

export class Company {
  #game;
  /** @type {(() => void) | undefined} */
  #redrawDialog;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.room = game.welcome.room;
    const { id, seats } = game.welcome;
    const awaited = this.room.seats.some(
      ({ seat, present }) => kept(id).links?.[seat] && !present && !seats.includes(seat),
    );
    if (awaited && !kept(id).invited) void this.open();
    keep(id, { invited: true });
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
    if (changed) this.#redrawDialog?.();
    if (offered) toast("A rematch is ready.");
    if (offered && this.#game.shown.state.winner) offerEnding(this.#game);
  }

  async open() {
    /** @type {Catalog | undefined} */
    const catalog = await attempt(() => request("GET", "/api/catalog"));
    if (!catalog) return;
    const { id, commitment } = this.#game.welcome;
    const list = html("div", { class: "stack" });
    this.#redrawDialog = () =>
      fill(
        list,
        this.room.seats.map((seat) => this.#row({ ...seat, thinking: false }, catalog)),
      );
    this.#redrawDialog();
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
      html("h3", {}, "Spectators"),
      linkRow("The spectators' link", watchLink(id)),
      !!commitment &&
        html(
          "small",
          {},
          "The dice are sealed by this fingerprint. After the game, ",
          html("code", {}, "fireteam judge"),
          " checks every roll of its file: ",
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

  /** @type {(seat: Seat, catalog: Catalog) => HTMLElement} */
  #row(seat, { bots, owner }) {
    const { welcome, token, shown } = this.#game;
    const name = welcome.names[seat.seat];
    const mine = welcome.seats.includes(seat.seat);
    const link = mine ? `${watchLink(welcome.id)}#${token}` : kept(welcome.id).links?.[seat.seat];
    /** @type {[string, string][]} */
    const changes = [
      ["", "Hand over…"],
      [HUMAN, "To a person, by a new link"],
      ...bots.map((bot) => /** @type {[string, string]} */ ([bot, `To ${playerName(bot)}`])),
    ];
    const hosting = (owner || !!kept(welcome.id).host) && !shown.state.winner;
    return html(
      "div",
      { class: "stack seat-row" },
      html(
        "div",
        { class: "row spread" },
        html("h3", {}, sideMark(seat.side), ` ${name} `, html("small", {}, this.#standing(seat))),
        hosting &&
          select(changes, "", (player) => this.#reseat(seat.seat, player), {
            "aria-label": `Hand over ${name}`,
            "data-key": seat.seat,
          }),
      ),
      seat.player === HUMAN && !!link && linkRow(`${name}'s link`, link),
    );
  }

  /** @type {(seat: string, player: string) => Promise<void>} */
  async #reseat(seat, player) {
    const { id, names } = this.#game.welcome;
    const { host, links } = kept(id);
    const text = "The seat's present link will stop working.";
    if (await confirmed(`Hand over ${names[seat]}?`, text, "Hand over")) {
      const options = { body: { player }, token: host };
      const tickets = await attempt(() =>
        request("PUT", `/api/games/${id}/seats/${seat}`, options),
      );
      if (tickets) keep(id, { links: { ...links, ...tickets.links } });
    }
    this.#redrawDialog?.();
  }
}

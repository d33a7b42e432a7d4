/** The dialog with the players' names, the links that bring people in, and handing seats over. */

import { request } from "../../../lib/api.js";
import { ownSecrets } from "../../../lib/seat-tokens.js";
import { botName, botOptions } from "../../../new-game/bot-names.js";
import { HUMAN } from "../../../new-game/seating.js";
import { sideMark } from "../../../ui/cards.js";
import { askToConfirm } from "../../../ui/dialogs.js";
import { classes, div, html, select } from "../../../ui/elements.js";
import { withErrorToast } from "../../../ui/errors.js";
import { linkRow, localServerNotice } from "../../../ui/link-row.js";
import { redraw } from "../../../ui/redraw.js";
import { clockRules } from "./clock.js";
import { isAmongFriends, isSharedScreen } from "./names.js";
import { nameField, notificationSwitch, ownName } from "./settings.js";

/**
 * @import { LiveGame } from "../game.js"
 * @import { Catalog, BrowserGame, SeatStatus } from "messages/server"
 */

/** @type {(game: LiveGame, seat: SeatStatus) => string} */
function statusOf(game, { seat, player, present, resigning }) {
  if (player !== HUMAN) return `${botName(player)} bot`;
  if (resigning) return "wants to resign";
  if (game.welcome.seats.includes(seat)) return "you";
  return present ? "here" : "away";
}

export class PlayersDialog {
  #game;
  #catalog;
  #secrets;
  #asksNameFirst;

  /** @param {LiveGame} game @param {Catalog} catalog @param {BrowserGame} secrets */
  constructor(game, catalog, secrets) {
    this.#game = game;
    this.#catalog = catalog;
    this.#secrets = secrets;
    // The first field gets the focus, which on a phone brings up the keyboard.
    this.#asksNameFirst = !ownName() && !game.room.seats.some((seat) => this.#isInvitation(seat));
  }

  /** Whether this browser has a seat's link only to pass it on. @param {SeatStatus} seat */
  #isInvitation({ seat }) {
    const { tokens, seats } = this.#secrets;
    return seat in tokens && !seats.includes(seat) && !this.#game.welcome.seats.includes(seat);
  }

  async reloadSecrets() {
    this.#secrets = (await withErrorToast(ownSecrets)) ?? this.#secrets;
    redraw();
  }

  view() {
    const game = this.#game;
    const { commitment, seats, real_dice } = game.welcome;
    const naming = seats.length > 0 && !isSharedScreen(game) && nameField();
    return [
      this.#asksNameFirst && naming,
      !this.#catalog.shared && localServerNotice(),
      div("stack", this.#links()),
      !this.#asksNameFirst && naming,
      game.room.clock && html("p", {}, clockRules(game.room.clock)),
      isAmongFriends(game) && notificationSwitch(),
      real_dice && html("small", {}, "The players roll real dice and type them in."),
      !!commitment &&
        html(
          "small",
          {},
          "The dice are sealed by this fingerprint, against which this page checks every roll ",
          "when the game ends: ",
          html("code", {}, commitment),
        ),
    ];
  }

  #links() {
    const { room, welcome } = this.#game;
    const invitedFirst = [...room.seats].sort(
      (one, other) => Number(this.#isInvitation(other)) - Number(this.#isInvitation(one)),
    );
    const handovers = room.handovers.map(({ seat, player, played }) => {
      const to = player === HUMAN ? "a new link" : botName(player);
      return html("li", {}, `After step ${played}, the host gave ${welcome.names[seat]} to ${to}.`);
    });
    return [
      welcome.seats.length > 0 &&
        !this.#secrets.kept &&
        html(
          "p",
          { class: "notice" },
          "Your seat could not be remembered, as this browser refuses cookies or the server's ",
          "disk is full. Keep a copy of your link.",
        ),
      invitedFirst.map((seat) => this.#seatRow(seat)),
      handovers.length > 0 && html("ul", { class: "muted" }, handovers),
      html(
        "h3",
        {},
        "Spectators ",
        room.spectators > 0 && html("small", {}, `${room.spectators} watching`),
      ),
      linkRow("The spectators' link", this.#secrets.watch),
    ];
  }

  /** @param {SeatStatus} seat */
  #seatRow(seat) {
    const game = this.#game;
    const { tokens, host, watch } = this.#secrets;
    const [name, token] = [game.welcome.names[seat.seat], tokens[seat.seat]];
    const changes = [
      ["", "Hand over…"],
      [HUMAN, "To a person, by a new link"],
      ...botOptions(this.#catalog).map(([bot, label]) => [bot, `To ${label}`]),
    ];
    const mayHandOver = (this.#catalog.owner || !!host) && !game.latest.state.winner;
    const isInvitation = this.#isInvitation(seat);
    const purpose = isInvitation
      ? "Send this link to a friend. Whoever opens it plays this seat."
      : "This link plays your seat on another device. Keep it to yourself.";
    return html(
      "div",
      { key: seat.seat, class: classes("stack seat-row", isInvitation && "invitation") },
      div(
        "row spread",
        html(
          "h3",
          {},
          sideMark(seat.side),
          ` ${name} `,
          !!seat.name && ["· ", html("bdi", {}, seat.name), " "],
          html("small", {}, statusOf(game, seat)),
        ),
        mayHandOver &&
          select(changes, "", (player) => this.#handOver(seat.seat, player), {
            "aria-label": `Hand over ${name}`,
          }),
      ),
      seat.player === HUMAN &&
        !!token && [
          linkRow(`${name}'s link`, `${watch}#${token}`, isInvitation),
          html("small", {}, purpose),
        ],
    );
  }

  /** @type {(seat: string, player: string) => Promise<void>} */
  async #handOver(seat, player) {
    const { id, names } = this.#game.welcome;
    const text = "The seat's present link will stop working, and the game will record the change.";
    if (!(await askToConfirm(`Hand over ${names[seat]}?`, text, "Hand over"))) return;
    const options = {
      body: { player, token: this.#secrets.tokens[seat] },
      token: this.#secrets.host,
    };
    await withErrorToast(() => request("PUT", `/api/games/${id}/seats/${seat}`, options));
    await this.reloadSecrets();
  }
}

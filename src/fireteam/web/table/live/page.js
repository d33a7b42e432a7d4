/** What a live game adds to the table: players, tools, hints, chat and its story. */

import { ignoreDoubleClick } from "../../ui/action-bar.js";
import { die } from "../../ui/dice.js";
import { html, span } from "../../ui/elements.js";
import { isTyping } from "../../ui/keyboard.js";
import { onRedraw, redraw } from "../../ui/redraw.js";
import { hintView } from "../advice.js";
import { toolButton } from "../layout.js";
import { Story } from "../story/story.js";
import { ChatBox } from "./chat.js";
import { clockRules, clockView } from "./friends/clock.js";
import { isAmongFriends } from "./friends/names.js";
import { nameField, ownName } from "./friends/settings.js";
import { startTurnAlerts } from "./friends/turn-alerts.js";
import { isInterrupted } from "./interruptions.js";
import { openMenu } from "./menu.js";
import { offerLinksOnce, playerLabel } from "./players.js";
import { realDiceActions } from "./real-dice.js";
import { ordersForm } from "./standing-orders.js";

/**
 * @import { TablePage } from "../screen.js"
 * @import { LiveGame } from "./game.js"
 * @import { ToBrowser } from "messages/server"
 */

/** @implements {TablePage} */
export class LivePage {
  /** @type {number[]} The real dice typed in so far. */
  #faces = [];
  #game;
  #chat;
  #story;
  #asksName;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.#asksName = isAmongFriends(game) && !ownName();
    this.#chat = new ChatBox(game);
    this.#story = new Story(game, offerLinksOnce(game));
    this.keys = { u: () => game.commands.undo(), h: () => game.askForHint() };
    const { title } = document;
    onRedraw(() => {
      const wanted = game.isAwaited || game.isBrieflyWaiting ? `● Your turn · ${title}` : title;
      if (document.title !== wanted) document.title = wanted;
      // For tests and other programs that drive the page.
      document.body.dataset.seq = game.isCaughtUp ? String(game.latest.seq) : "";
    });
    startTurnAlerts(game);
  }

  /** @param {ToBrowser} message */
  onMessage(message) {
    const game = this.#game;
    if (message.type === "welcome") {
      this.#story.onReconnect();
      void game.onWelcome(message);
    } else if (message.type === "update") game.onUpdate(message);
    else if (message.type === "room") game.onRoom(message);
    else if (message.type === "chat") this.#chat.onMessage(message);
    else if (message.type === "orders") game.orders = message.orders;
    redraw();
  }

  get #isOver() {
    return this.#game.isCaughtUp && !!this.#game.latest.state.winner;
  }

  seats() {
    return this.#game.awaitsDice ? [] : this.#game.deciding;
  }

  onIdle() {
    this.#faces = [];
    this.#game.commands.resume();
    this.#story.onIdle();
  }

  ownSide() {
    const sides = this.#game.ownSides;
    return sides.length === 1 ? sides[0] : undefined;
  }

  refusesInput() {
    const game = this.#game;
    if (!game.isOnline && game.welcome.seats.length) game.commands.refuseOffline();
    return !game.isOnline;
  }

  /** @param {KeyboardEvent} event */
  onDrawerKey(event) {
    if (isTyping(event)) this.#chat.focus();
  }

  /** @param {string} side */
  player(side) {
    return playerLabel(this.#game, side);
  }

  briefingNotes() {
    const game = this.#game;
    const [{ clock }, side] = [game.room, this.ownSide()];
    return [
      clock &&
        html("p", { class: "notice" }, clockRules(clock), " ", side && clockView(game, side)),
      this.#asksName && nameField(),
    ];
  }

  menu() {
    return [
      this.#game.welcome.real_dice && span("real-dice wide-only", die(5), "Real dice"),
      toolButton("more", "Menu", () => openMenu(this.#game), { class: "quiet" }),
    ];
  }

  tools() {
    const game = this.#game;
    const isPlaying = game.welcome.seats.length > 0 && !this.#isOver;
    const undo = ignoreDoubleClick(() => game.commands.undo());
    return [
      isPlaying && toolButton("undo", "Undo", undo, { disabled: !game.canUndo }),
      isPlaying &&
        game.welcome.hints &&
        toolButton("hint", "Hint", () => game.askForHint(), { disabled: !game.canHint }),
    ];
  }

  guide() {
    const game = this.#game;
    if (game.hint === "thinking") return html("p", { class: "thinking" }, "The coach is thinking");
    return game.hint ? hintView(game.hint, () => game.dismissHint()) : this.#story.guide();
  }

  tabs() {
    const hasOrders = Object.keys(this.#game.orders).length > 0;
    return [
      ...(hasOrders ? [{ label: "Orders", content: ordersForm(this.#game) }] : []),
      this.#chat.tab(),
    ];
  }

  actions() {
    const game = this.#game;
    if (this.#isOver) return this.#story.ending.actions();
    if (game.deciding.length)
      return game.awaitsDice ? realDiceActions(game, this.#faces) : undefined;
    // A player who is waiting can still inspect the pieces.
    const { text, details } = game.screen.board?.actions().proposal ?? {};
    const whom = game.latest.deciders.map((seat) => game.nameOf(seat)).join(" or ");
    const waiting = game.isReady && whom && `Waiting for ${whom}.`;
    if (!isInterrupted(game.latest)) return { proposal: { text: text || waiting, details } };
    return { proposal: { text: span("if-it-lasts", waiting || " ") } };
  }
}

/** What a live game adds to the table: players, tools, hints, chat and the ending. */

import { ignoreDoubleClick } from "../../ui/action-bar.js";
import { html } from "../../ui/elements.js";
import { isTyping } from "../../ui/keyboard.js";
import { onRedraw, redraw } from "../../ui/redraw.js";
import { hintView } from "../advice.js";
import { DiceReport } from "../dice-check/report.js";
import { openKeyboardHelp } from "../keyboard-help.js";
import { toolButton } from "../layout.js";
import { ChatBox } from "./chat.js";
import { endingActions, openEnding } from "./ending.js";
import { openMenu } from "./menu.js";
import { offerLinksOnce, playersButton } from "./players.js";
import { realDiceActions } from "./real-dice.js";
import { ordersForm } from "./standing-orders.js";

/**
 * @import { TablePage } from "../screen.js"
 * @import { LiveGame } from "./game.js"
 * @import { ToBrowser } from "messages/server"
 */

/** With more updates than this still to animate, the player is offered a skip. */
const LONG_BACKLOG = 3;

/** @implements {TablePage} */
export class LivePage {
  #isEndingUnseen = false;
  /** @type {number[]} The real dice typed in so far. */
  #faces = [];
  #game;
  #chat;
  #diceReport;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.#chat = new ChatBox(game);
    this.#diceReport = new DiceReport(game);
    this.keys = { u: () => game.undo(), h: () => game.askForHint(), "?": openKeyboardHelp };
    const { title } = document;
    onRedraw(() => {
      const wanted = game.isAwaited ? `● Your turn · ${title}` : title;
      if (document.title !== wanted) document.title = wanted;
      // For tests and other programs that drive the page.
      document.body.dataset.seq = game.isCaughtUp ? String(game.latest.seq) : "";
    });
    void offerLinksOnce(game);
  }

  /** @param {ToBrowser} message */
  onMessage(message) {
    const game = this.#game;
    if (message.type === "welcome") void game.onWelcome(message);
    else if (message.type === "update") {
      this.#isEndingUnseen = !!message.state.winner;
      game.onUpdate(message);
    } else if (message.type === "room") game.onRoom(message);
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
    this.#game.resumeCommands();
    if (!this.#isOver) return;
    this.#diceReport.start();
    if (this.#isEndingUnseen) void openEnding(this.#game, this.#diceReport);
    this.#isEndingUnseen = false;
  }

  /** @param {KeyboardEvent} event */
  onSideKey(event) {
    if (isTyping(event)) this.#chat.focus();
  }

  header() {
    return playersButton(this.#game);
  }

  menu() {
    return toolButton("more", "Menu", () => openMenu(this.#game), { class: "quiet" });
  }

  tools() {
    const game = this.#game;
    const { timeline } = game.screen;
    const isPlaying = game.welcome.seats.length > 0 && !this.#isOver;
    const undo = ignoreDoubleClick(() => game.undo());
    return [
      timeline.backlog > LONG_BACKLOG && toolButton("last", "Skip ahead", () => timeline.cancel()),
      isPlaying && toolButton("undo", "Undo", undo, { disabled: !game.canUndo }),
      isPlaying &&
        game.welcome.hints &&
        toolButton("hint", "Hint", () => game.askForHint(), { disabled: !game.canHint }),
    ];
  }

  guide() {
    const game = this.#game;
    if (this.#isOver) return this.#diceReport.view();
    if (game.hint === "thinking") return html("p", { class: "thinking" }, "The coach is thinking");
    return game.hint && hintView(game.hint, () => (game.hint = null));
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
    if (this.#isOver) return endingActions(game);
    if (game.deciding.length)
      return game.awaitsDice ? realDiceActions(game, this.#faces) : undefined;
    // A player who is waiting can still inspect the pieces.
    const inspected = game.screen.board?.actions().proposal?.text;
    const whom = game.latest.deciders.map((seat) => game.welcome.names[seat]).join(" or ");
    return { proposal: { text: inspected ?? (game.isReady && whom && `Waiting for ${whom}.`) } };
  }
}

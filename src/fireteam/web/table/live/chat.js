/** Talk at the table. */

import { playSound } from "../../sound/sounds.js";
import { sideMark } from "../../ui/cards.js";
import { announce, toast } from "../../ui/dialogs.js";
import { div, form, html, input, span } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { afterRedraw, memoized } from "../../ui/redraw.js";
import { logBox } from "../log.js";

/**
 * @import { Tab } from "../../ui/tabs.js"
 * @import { LiveGame } from "./game.js"
 * @import { Chat, Room } from "messages/server"
 */

export class ChatBox {
  #typed = "";
  /** @type {HTMLElement | undefined} */
  #input;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Chat} message */
  onMessage(message) {
    const game = this.#game;
    game.chat = [...game.chat, message];
    announce(message.seat ? `${this.#speaker(message)}: ${message.text}` : message.text);
    if (message.seat && !game.welcome.seats.includes(message.seat)) {
      playSound("chat");
      const said = [html("bdi", {}, this.#speaker(message)), ": ", html("bdi", {}, message.text)];
      if (game.screen.tabs.current !== "Chat") toast(span("chat-preview", said));
    }
    game.screen.tabs.markUnread("Chat");
  }

  /** Called before a key writes, so that it writes here. It does nothing while the tab is closed. */
  focus() {
    this.#input?.focus();
  }

  /** @returns {Tab} */
  tab() {
    const box = input(this.#typed, (text) => (this.#typed = text), {
      "aria-label": "Message",
      maxlength: 500,
      required: true,
      created: (element) => (this.#input = element),
    });
    const sender = form({ class: "link-row" }, () => this.#send(), box, html("button", {}, "Send"));
    const isSeated = this.#game.welcome.seats.length > 0;
    return {
      label: "Chat",
      content: div("chat", this.#lines(this.#game.chat, this.#game.room), isSeated && sender),
      // On a touch screen the keyboard would come up over the messages.
      onclick: () => matchMedia("(pointer: fine)").matches && afterRedraw(() => this.focus()),
    };
  }

  #lines = memoized((/** @type {Chat[]} */ messages, /** @type {Room} */ room) =>
    logBox(
      messages.map((message) =>
        message.seat === null
          ? html("li", { class: "muted" }, message.text)
          : html(
              "li",
              {},
              html(
                "b",
                {},
                sideMark(room.seats.find(({ seat }) => seat === message.seat)?.side ?? ""),
                " ",
                html("bdi", {}, this.#speaker(message)),
                ": ",
              ),
              html("bdi", {}, message.text),
            ),
      ),
    ),
  );

  /** @param {Chat} message What was said before a handover is not put down to the new player. */
  #speaker({ seat, at }) {
    const { room, welcome } = this.#game;
    const isFormer = room.handovers.some((each) => each.seat === seat && each.at > at);
    const name = room.seats.find((each) => each.seat === seat)?.name;
    return (!isFormer && name) || welcome.names[seat ?? ""];
  }

  async #send() {
    const text = this.#typed.trim();
    this.#typed = "";
    this.focus();
    const isSent =
      text && (await withErrorToast(() => this.#game.request("POST", "chat", { text })));
    if (!isSent) this.#typed ||= text;
  }
}

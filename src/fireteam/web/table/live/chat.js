/** Talk at the table. */

import { announce } from "../../ui/dialogs.js";
import { div, form, html, input } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { afterRedraw, memoized } from "../../ui/redraw.js";
import { logBox } from "../log.js";

/**
 * @import { Tab } from "../../ui/tabs.js"
 * @import { LiveGame } from "./game.js"
 * @import { Chat } from "messages/server"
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
    announce(this.#speaker(message) + message.text);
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
      content: div("chat", this.#lines(this.#game.chat), isSeated && sender),
      // On a touch screen the keyboard would come up over the messages.
      onclick: () => matchMedia("(pointer: fine)").matches && afterRedraw(() => this.focus()),
    };
  }

  #lines = memoized((/** @type {Chat[]} */ messages) =>
    logBox(
      messages.map((message) =>
        message.seat === null
          ? html("li", { class: "muted" }, message.text)
          : html("li", {}, html("b", {}, this.#speaker(message)), message.text),
      ),
    ),
  );

  /** @param {Chat} message */
  #speaker({ seat }) {
    return seat === null ? "" : `${this.#game.welcome.names[seat]}: `;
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

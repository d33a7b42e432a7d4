/** Talk at the table. */

import { attempt } from "../kit/api.js";
import { announce } from "../kit/dialogs.js";
import { byId, fill, html } from "../kit/dom.js";
import { isWriting } from "../kit/keys.js";

/** @typedef {import("../types/server.js").Chat} Chat */

export class ChatBox {
  #lines = html("ol");
  #game;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
    const box = html("input", { "aria-label": "Message", maxlength: 500, required: true });
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const text = box.value.trim();
      box.value = "";
      box.focus();
      const said = text && (await attempt(() => game.ask("POST", "chat", { text })));
      if (!said) box.value ||= text;
    };
    const form = html("form", { class: "link-row", onsubmit }, box, html("button", {}, "Send"));
    const lines = html("div", { class: "log", tabindex: 0, role: "group" }, this.#lines);
    const seated = game.welcome.seats.length > 0;
    const chat = html("div", { class: "chat" }, lines, seated && form);
    // On a touch screen the keyboard would come up over the messages.
    game.screen.tabs.add("Chat", chat, () => matchMedia("(pointer: fine)").matches && box.focus());
    // The box takes the focus before the key writes, and is not focusable while Chat is closed.
    byId("side").addEventListener("keydown", (event) => isWriting(event) && box.focus());
  }

  /** @param {Chat[]} messages */
  rewrite(messages) {
    fill(
      this.#lines,
      messages.map((message) => this.#line(message)),
    );
  }

  /** @param {Chat} message */
  add(message) {
    announce(this.#lines.appendChild(this.#line(message)).textContent);
    this.#game.screen.tabs.flag("Chat");
  }

  /** @param {Chat} message */
  #line({ seat, text }) {
    if (seat === null) return html("li", { class: "muted" }, text);
    return html("li", {}, html("b", {}, `${this.#game.welcome.names[seat]}: `), text);
  }
}

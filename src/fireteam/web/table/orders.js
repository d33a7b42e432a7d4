/** Standing orders: how the table answers a seat's reactions without asking. */

import { attempt } from "../kit/api.js";
import { fill, html, select } from "../kit/dom.js";
import { isWriting } from "../kit/keys.js";

const ORDERS = Object.entries({
  ask: "Ask me",
  always: "Always react",
  never: "Never react",
  "to-survive": "Only to prevent a defeat",
});

/**
 * A letter would pick the order that begins with it, and so answer a reaction that is waiting.
 * @param {KeyboardEvent} event
 */
const onkeydown = (event) => isWriting(event) && event.preventDefault();

export class OrdersForm {
  #form = html("div", { class: "orders" });
  /** @type {Record<string, string>} */
  #orders = {};
  #game;

  /** @param {import("./live.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
    if (Object.keys(game.welcome.orders).length) game.screen.tabs.add("Orders", this.#form);
  }

  /** @param {Record<string, string>} orders */
  show(orders) {
    this.#orders = orders;
    fill(
      this.#form,
      html("small", {}, "The table can answer reactions for you. Nobody else sees these orders."),
      Object.entries(orders).map(([id, order]) => {
        /** @param {string} chosen */
        const change = async (chosen) => {
          const body = { orders: { [id]: chosen } };
          const stored = await attempt(() => this.#game.ask("PUT", "orders", body));
          this.show(stored?.orders ?? this.#orders);
        };
        const name = html("span", {}, this.#game.welcome.names[id]);
        return html(
          "label",
          {},
          name,
          select(ORDERS, order, change, { "data-key": id, onkeydown }),
        );
      }),
    );
  }
}

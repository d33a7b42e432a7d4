/** Standing orders: how the table answers a seat's reactions without asking. */

import { div, html, select } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { isTyping } from "../../ui/keyboard.js";

/**
 * @import { LiveGame } from "./game.js"
 * @import { Orders } from "messages/server"
 */

const ORDERS = Object.entries({
  ask: "Ask me",
  always: "Always react",
  never: "Never react",
  "to-survive": "Only to prevent a defeat",
});

/** A side's own order is for the steps that it is offered in the other side's turn. */
const INTERRUPTION_ORDERS = Object.entries({
  ask: "Ask when it matters",
  always: "Always ask",
  never: "Only in my turn",
});

/**
 * A letter would pick the order that begins with it, and so answer a reaction that is waiting.
 * @param {KeyboardEvent} event
 */
const onkeydown = (event) => isTyping(event) && event.preventDefault();

/** @type {(game: LiveGame, id: string, order: any) => Promise<void>} It shows at once, and goes back if refused. */
async function setOrder(game, id, order) {
  const before = game.orders[id];
  game.orders = { ...game.orders, [id]: order };
  /** @type {Orders | undefined} */
  const stored = await withErrorToast(() =>
    game.request("PUT", "orders", { orders: { [id]: order } }),
  );
  game.orders = stored?.orders ?? { ...game.orders, [id]: before };
}

/** @param {LiveGame} game */
export function ordersForm(game) {
  const { board, shown } = game.screen;
  const fielded = board?.rosters(shown).flatMap(({ entries }) => entries.map(({ id }) => id)) ?? [];
  const orders = Object.entries(game.orders).filter(
    ([id]) => fielded.includes(id) || game.ownSides.includes(id),
  );
  return div(
    "orders",
    html("small", {}, "The table can answer reactions for you. Nobody else sees these orders."),
    orders.map(([id, order]) => {
      const { names, scene } = game.welcome;
      const isSide = game.ownSides.includes(id);
      const choices = isSide ? INTERRUPTION_ORDERS : ORDERS;
      return html(
        "label",
        { key: id },
        html("span", {}, isSide ? scene.interruption : names[id]),
        select(choices, order, (chosen) => setOrder(game, id, chosen), { onkeydown }),
      );
    }),
  );
}

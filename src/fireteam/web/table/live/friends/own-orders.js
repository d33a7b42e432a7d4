/** Standing orders are private, so only their owner's page says that one of them passed. */

/**
 * @import { LiveGame } from "../game.js"
 * @import { Update } from "messages/server"
 */

/** @type {(game: LiveGame, frame: Update) => Update} The frame as this player's log should have it. */
export function withOwnOrders({ orders, welcome }, frame) {
  const events = frame.events.map((event, place) => {
    // A pass that a player sends is the first thing in its command.
    if (event.kind !== "passed" || event.forced || place === 0) return event;
    const own = Object.values(event).find((value) => Object.hasOwn(orders, value));
    if (!own) return event;
    return {
      ...event,
      text: `The table passed for ${welcome.names[own]}, on your standing order.`,
    };
  });
  return { ...frame, events };
}

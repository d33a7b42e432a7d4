/** What each seat's player is called, and telling the server this player's own name. */

import { asRequestError } from "../../../lib/api.js";
import { writeStored } from "../../../lib/storage.js";
import { botName } from "../../../new-game/bot-names.js";
import { HUMAN } from "../../../new-game/seating.js";
import { toast } from "../../../ui/dialogs.js";
import { nameEdits, ownName } from "./settings.js";

/**
 * @import { LiveGame } from "../game.js"
 * @import { SeatStatus } from "messages/server"
 */

const TYPING_PAUSE_MS = 600;

/** Whether several people play at this screen. @param {LiveGame} game */
export const isSharedScreen = ({ welcome }) => welcome.one_screen && welcome.seats.length > 1;

/** Whether this player has a seat of her own, and so has another person. @param {LiveGame} game */
export const isAmongFriends = ({ welcome, room }) =>
  welcome.seats.length > 0 &&
  room.seats.some(({ seat, player }) => player === HUMAN && !welcome.seats.includes(seat));

/** @type {(game: LiveGame, seat: SeatStatus) => string} */
export function playerName(game, { seat, player, name }) {
  if (player !== HUMAN) return botName(player);
  if (name) return name;
  if (!game.welcome.seats.includes(seat)) return "Guest";
  return isSharedScreen(game) ? "This screen" : "You";
}

/** Send this browser's name for its seat, now and after each edit. @param {LiveGame} game */
export function shareOwnName(game) {
  const ownSeat = () => game.room.seats.find(({ seat }) => game.welcome.seats.includes(seat));
  if (!ownSeat() || isSharedScreen(game)) return;
  async function send() {
    if (ownName() === (ownSeat()?.name ?? "")) return;
    try {
      await game.request("PUT", "name", { name: ownName() });
    } catch (error) {
      toast(`Your name was not changed. ${asRequestError(error).message}`, "error");
    }
  }
  let timer = 0;
  nameEdits.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(send, TYPING_PAUSE_MS);
  });
  // A link opened on a second device brings its player's name with it.
  if (!ownName() && ownSeat()?.name) writeStored("name", ownSeat()?.name);
  else if (!game.latest.state.winner) void send();
}

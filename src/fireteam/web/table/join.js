/** The script of a live game's page: it connects, and hands the server's messages to the game. */

import { Refusal } from "../kit/api.js";
import { button, byId, fill } from "../kit/dom.js";
import { Connection } from "./connection.js";
import { LiveGame } from "./live.js";
import { gameId, takeToken } from "./tickets.js";

const LOST = "The connection is lost.";
const RETRY_MS = 2000;

/** @param {string | undefined} token */
function join(token) {
  /** @type {LiveGame | undefined} */
  let game;
  let cause = LOST;
  const connection = new Connection(gameId(), token, {
    receive(message) {
      if (message.type === "refused") {
        cause = message.message;
        const watch = () => {
          history.replaceState(null, "");
          location.reload();
        };
        const unseated = message.status === 401 || message.status === 403;
        fill(byId("trouble"), message.message, " ", unseated && button("Watch instead", watch));
        return game?.lose();
      }
      if (message.type === "welcome") {
        cause = LOST;
        game ??= new LiveGame(message, token, connection);
      }
      game?.receive(message);
    },
    lose() {
      fill(byId("trouble"), `${cause} Your game is safe; reconnecting…`);
      game?.lose();
    },
  });
}

/** Without an answer from the server, a player would be taken for a spectator. */
async function start() {
  try {
    join(await takeToken());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(byId("trouble"), error.message);
    if (error.status === 0 || error.status === 429 || error.status >= 500)
      setTimeout(start, RETRY_MS);
  }
}

// Pasting a seat's link into this tab changes only the address's fragment.
addEventListener("hashchange", () => location.reload());
await start();

/** The script of a live game's page: it connects, and hands the server's messages to the game. */

import { asRequestError } from "../../lib/api.js";
import { gameId, takeToken } from "../../lib/seat-tokens.js";
import { button } from "../../ui/elements.js";
import { Connection } from "../connection.js";
import { mountTable } from "../layout.js";
import { LiveGame } from "./game.js";
import { LivePage } from "./page.js";

const LOST = "The connection is lost.";
const RETRY_MS = 2000;

const table = mountTable();

function watchInstead() {
  history.replaceState(null, "");
  location.reload();
}

/** @param {string | undefined} token */
function join(token) {
  /** @type {LiveGame | undefined} */
  let game;
  /** @type {LivePage | undefined} */
  let page;
  let cause = LOST;
  const connection = new Connection(gameId(), token, {
    onMessage(message) {
      if (message.type === "refused") {
        cause = message.message;
        const hasLostSeat = message.status === 401 || message.status === 403;
        table.showError([cause, " ", hasLostSeat && button("Watch instead", watchInstead)]);
        return game?.onConnectionLost();
      }
      if (message.type === "welcome") {
        if (!table.accepts(message)) return connection.close();
        cause = LOST;
        game ??= new LiveGame(table, message, token, connection);
        page ??= new LivePage(game);
        table.page = page;
      }
      page?.onMessage(message);
    },
    onLost() {
      table.showError(`${cause} Your game is safe; reconnecting…`);
      game?.onConnectionLost();
    },
  });
}

/** Without an answer from the server, a player would be taken for a spectator. */
async function start() {
  try {
    join(await takeToken());
  } catch (error) {
    const { message, status } = asRequestError(error);
    table.showError(message);
    if (status === 0 || status === 429 || status >= 500) setTimeout(start, RETRY_MS);
  }
}

// Pasting a seat's link into this tab changes only the address's fragment.
addEventListener("hashchange", () => location.reload());
await start();

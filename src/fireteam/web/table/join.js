/** The script of a live game's page: it connects, and hands the server's messages to the game. */

import { button, byId, fill } from "../kit/dom.js";
import { Connection } from "./connection.js";
import { LiveGame } from "./live.js";
import { gameId, keep, kept, takeToken } from "./tickets.js";

const LOST = "The connection is lost.";

function join() {
  const id = gameId();
  const token = takeToken(id);
  /** @type {LiveGame | undefined} */
  let game;
  let cause = LOST;
  const connection = new Connection(id, token, {
    receive(message) {
      if (message.type === "refused") {
        cause = message.message;
        const watch = () => {
          if (kept(id).token === token) keep(id, { token: undefined });
          history.replaceState(null, "");
          location.reload();
        };
        const unseated = message.status === 401 || message.status === 403;
        fill(byId("trouble"), message.message, " ", unseated && button("Watch instead", watch));
        return game?.lose();
      }
      if (message.type === "welcome") {
        cause = LOST;
        keep(id, token ? { token } : {});
        game ??= new LiveGame(message, token, connection);
      }
      game?.receive(message);
    },
    lose() {
      fill(byId("trouble"), `${cause} Your game is safe; reconnecting…`);
      game?.lose();
    },
  });
  // Pasting a seat's link into this tab changes only the address's fragment.
  addEventListener("hashchange", () => location.reload());
}

join();

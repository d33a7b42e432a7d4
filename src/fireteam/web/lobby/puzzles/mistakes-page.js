/** The page of the puzzles that one finished game gives. */

import { RequestError, request } from "../../lib/api.js";
import { div, html, linkButton } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { mount } from "../../ui/patch.js";
import { redraw } from "../../ui/redraw.js";
import { describe } from "../game-row.js";
import { fetchGame, ownSides } from "../own-games.js";
import { searchView } from "./cards.js";
import { nextUnsolved } from "./progress.js";
import { GameSearch } from "./search.js";

/**
 * @import { ListedGame } from "../own-games.js"
 * @import { Catalog } from "messages/server"
 */

const GAME_ID = location.pathname.split("/")[3];

/** @type {{catalog: Catalog, game: ListedGame, search: GameSearch} | undefined} */
let loaded;

mount("lobby", () => {
  const heading = html("h1", {}, "Puzzles from this game");
  if (!loaded) return heading;
  const { catalog, game, search } = loaded;
  const next = nextUnsolved(search.puzzles ?? []);
  return [
    div("stack", heading, html("p", { class: "muted" }, describe(game, catalog))),
    searchView(search, game.names),
    div(
      "row",
      next && linkButton("Solve the next one", `/puzzles/${next.id}`, "primary"),
      linkButton("Replay the game", `/games/${game.id}/replay`),
      linkButton("All puzzles", "/puzzles"),
    ),
  ];
});

await withErrorToast(async () => {
  const [catalog, game] = await Promise.all([request("GET", "/api/catalog"), fetchGame(GAME_ID)]);
  if (!game) throw new RequestError(404, { message: "This game has been deleted." });
  loaded = { catalog, game, search: new GameSearch(GAME_ID, ownSides(game)) };
  redraw();
  await loaded.search.run();
});

/** The page that lists games and takes game files. */

import { asRequestError, request } from "../lib/api.js";
import { goToTable } from "../lib/seat-tokens.js";
import { html, uploadButton } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { mount, redraw } from "../ui/redraw.js";
import { fetchGames, gameList } from "./game-list.js";

/**
 * @import { ListedGame } from "./game-list.js"
 * @import { Catalog } from "messages/server"
 */

/** @type {{games: ListedGame[], catalog: Catalog} | undefined} */
let loaded;
let uploadError = "";

/** @param {File} file */
async function upload(file) {
  try {
    const route = `/api/games/upload?name=${encodeURIComponent(file.name)}`;
    goToTable(await request("POST", route, { body: file }));
  } catch (error) {
    uploadError = asRequestError(error).message;
  }
}

mount("upload", () => uploadButton([icon("upload"), "Open a game file"], upload, "Game file"));
mount("upload-error", () => uploadError);
mount("list", () => {
  if (!loaded) return null;
  if (loaded.games.length) return gameList(loaded.games, loaded.catalog);
  return html("p", { class: "sheet" }, "No games yet. ", html("a", { href: "/" }, "Start one."));
});

await withErrorToast(async () => {
  const catalog = await request("GET", "/api/catalog");
  loaded = { games: await fetchGames(catalog), catalog };
  redraw();
});

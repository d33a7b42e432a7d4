/** The page that lists games and takes game files. */

import { asRequestError, request } from "../lib/api.js";
import { goToTable } from "../lib/seat-tokens.js";
import { button, html, uploadButton } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { mount } from "../ui/patch.js";
import { gameList, listedGames, mostUrgentFirst, watchGames } from "./game-list.js";

/** @import { Catalog } from "messages/server" */

const ROWS_A_PAGE = 40;

/** @type {Catalog | undefined} */
let catalog;
let uploadError = "";
let rowsShown = ROWS_A_PAGE;

/** @param {File} file */
async function upload(file) {
  try {
    const route = `/api/games/upload?bots=true&name=${encodeURIComponent(file.name)}`;
    goToTable(await request("POST", route, { body: file }));
  } catch (error) {
    uploadError = asRequestError(error).message;
  }
}

mount("upload", () => uploadButton([icon("upload"), "Open a game file"], upload, "Game file"));
mount("upload-error", () => uploadError);
mount("list", () => {
  if (!catalog || !listedGames) return null;
  if (!listedGames.length)
    return html("p", { class: "sheet" }, "No games yet. ", html("a", { href: "/" }, "Start one."));
  const hidden = listedGames.length - rowsShown;
  return [
    gameList(mostUrgentFirst(listedGames).slice(0, rowsShown), catalog, "full"),
    hidden > 0 && button(`Show more (${hidden} left)`, () => (rowsShown += ROWS_A_PAGE)),
  ];
});

await withErrorToast(async () => {
  const fetched = await request("GET", "/api/catalog");
  catalog = fetched;
  await watchGames(fetched.owner);
});

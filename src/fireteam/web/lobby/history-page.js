/** The page that lists games and takes game files. */

import { asRequestError, request } from "../lib/api.js";
import { goToTable } from "../lib/seat-tokens.js";
import { html, uploadButton } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { mount } from "../ui/patch.js";
import { fetchGames, gameList, listedGames } from "./game-list.js";

/** @import { Catalog } from "messages/server" */

/** @type {Catalog | undefined} */
let catalog;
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
  if (!catalog || !listedGames) return null;
  if (listedGames.length) return gameList(listedGames, catalog);
  return html("p", { class: "sheet" }, "No games yet. ", html("a", { href: "/" }, "Start one."));
});

await withErrorToast(async () => {
  const fetched = await request("GET", "/api/catalog");
  catalog = fetched;
  await fetchGames(fetched);
});

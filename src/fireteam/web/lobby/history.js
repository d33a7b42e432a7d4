/** The page that lists games and takes game files. */

import { attempt, Refusal, request } from "../kit/api.js";
import { button, byId, fill, html, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { sitDown } from "../table/tickets.js";
import { fetchGames, gameList } from "./games.js";

const picker = html("input", { type: "file", accept: ".toml", hidden: true });

async function upload() {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    const route = `/api/games/upload?name=${encodeURIComponent(file.name)}`;
    sitDown(await request("POST", route, { body: file }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(byId("refusal"), error.message);
  } finally {
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = "";
  }
}

fill(
  byId("upload"),
  button([icon("upload"), "Open a game file"], () => picker.click()),
  set(picker, { onchange: upload }),
);

await attempt(async () => {
  const catalog = await request("GET", "/api/catalog");
  const games = await fetchGames(catalog);
  const none = html(
    "p",
    { class: "sheet" },
    "No games yet. ",
    html("a", { href: "/" }, "Start one."),
  );
  fill(byId("list"), games.length ? gameList(games, catalog) : none);
});

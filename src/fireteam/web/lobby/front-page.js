/** The front page. `/?game=ID&pack=ID` opens the set-up at once. */

import { request } from "../lib/api.js";
import { openNewGame } from "../new-game/dialog.js";
import { div, html } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { mount } from "../ui/patch.js";
import { redraw } from "../ui/redraw.js";
import { campaignList, campaignOffer, fetchCampaigns, loadCast } from "./campaigns.js";
import { gameBox } from "./game-box.js";
import { gameList, listedGames, mostUrgentFirst, watchGames } from "./game-list.js";
import { SUGGESTION_RULE } from "./ladder.js";
import { isAtOneScreen, ownSeats } from "./own-games.js";
import { dailySection } from "./puzzles/cards.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { ListedGame } from "./own-games.js"
 * @import { BrowserCampaign, Catalog, ShippedPuzzle } from "messages/server"
 */

const RECENT_SHOWN = 4;
const address = new URL(location.href);

/** @type {Catalog | undefined} */
let catalog;
/** @type {ShippedPuzzle[] | undefined} */
let puzzles;
/** @type {BrowserCampaign[]} The unfinished ones. */
let campaigns = [];
/** Nothing is drawn before the games have come, or they would push a button from under the pointer. */
let isReady = false;

const welcome = () =>
  div(
    "stack",
    html("h1", {}, "Pick a game. The table knows the rules."),
    html("p", { class: "muted" }, "Play a bot or a friend. New here? A lesson takes ten minutes."),
  );

/** @type {(id: string, title: string, toAll: VNode, list: VNode) => VNode} */
const listSection = (id, title, toAll, list) =>
  html(
    "section",
    { id, key: id, class: "stack", "aria-labelledby": `${id}-title` },
    div("row spread", html("h1", { id: `${id}-title` }, title), toAll),
    list,
  );

/** @type {(unfinished: ListedGame[], catalog: Catalog) => VNode} */
function gamesInProgress(unfinished, catalog) {
  const more = unfinished.length - RECENT_SHOWN;
  return listSection(
    "recent",
    "Your games",
    html("a", { href: "/history" }, more > 0 ? `${more} more in progress` : "All your games"),
    gameList(mostUrgentFirst(unfinished).slice(0, RECENT_SHOWN), catalog, "brief"),
  );
}

function campaignsInProgress() {
  const more = campaigns.length - RECENT_SHOWN;
  return listSection(
    "campaigns",
    "Your campaigns",
    html("a", { href: "/campaigns#earlier" }, more > 0 ? `${more} more` : "All your campaigns"),
    campaignList(campaigns.slice(0, RECENT_SHOWN)),
  );
}

/** @param {Catalog} catalog */
function frontPage(catalog) {
  const mayReclaim = catalog.owner && !catalog.shared;
  const own = (listedGames ?? []).filter(
    (game) => ownSeats(game).length || (mayReclaim && isAtOneScreen(game)),
  );
  const unfinished = own.filter(({ winner }) => !winner);
  const boxes = catalog.games.map((game) => gameBox(game, catalog, own));
  const heading = own.length ? html("h1", {}, "Another game?") : welcome();
  return [
    unfinished.length > 0 && gamesInProgress(unfinished, catalog),
    campaigns.length > 0 && campaignsInProgress(),
    !unfinished.length && !campaigns.length && heading,
    html(
      "div",
      { key: "games", class: "stack" },
      html("div", { id: "games", class: "columns" }, boxes),
      own.length > 0 &&
        html("small", {}, `${SUGGESTION_RULE} Under a level are your wins, draws and losses.`),
    ),
    campaignOffer(catalog),
    puzzles &&
      dailySection(catalog.games, puzzles, html("a", { href: "/puzzles" }, "More puzzles")),
  ];
}

mount("lobby", () => isReady && catalog && frontPage(catalog));

// Pasting the owner's link into this tab changes only the address's fragment.
addEventListener("hashchange", () => location.reload());

await withErrorToast(async () => {
  const key = new URLSearchParams(address.hash.slice(1)).get("owner");
  history.replaceState(null, "", "/");
  if (key) await withErrorToast(() => request("POST", "/api/owner", { body: { key } }));
  /** @type {Catalog} */
  const fetched = await request("GET", "/api/catalog");
  catalog = fetched;
  const asked = fetched.games.find(({ id }) => id === address.searchParams.get("game"));
  if (asked) void openNewGame(asked, fetched, address.searchParams.get("pack"));
  // On a private server, the owner's games are her own in whichever browser she began them.
  const [known] = await Promise.all([
    withErrorToast(() => fetchCampaigns(fetched)),
    withErrorToast(() => watchGames(fetched.owner && !fetched.shared)),
  ]);
  campaigns = known?.filter(({ standing }) => !standing.winner) ?? [];
  isReady = true;
  redraw();
  puzzles = await request("GET", "/api/puzzles");
  redraw();
  await loadCast(fetched);
});

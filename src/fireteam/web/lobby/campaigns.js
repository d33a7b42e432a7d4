/** The campaigns that this browser plays, and the offer to start one. */

import { banner, villainsOf } from "../campaign/banner.js";
import { request } from "../lib/api.js";
import { sideMark } from "../ui/cards.js";
import { div, html, linkButton, span } from "../ui/elements.js";
import { redraw } from "../ui/redraw.js";

/**
 * @import { CharacterFigures } from "../boards/strike-teams/figures/figures.js"
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { BrowserCampaign, Catalog } from "messages/server"
 * @import { CampaignOffer } from "messages/strike-teams"
 */

/** @type {{art: CharacterFigures, heroes: string[], villains: string[]} | undefined} */
let cast;

/** @param {Catalog} catalog The built-in ones come first. */
export const packsWithCampaigns = ({ games }) =>
  games.flatMap((game) =>
    game.packs.flatMap((pack) => (Object.keys(pack.campaigns).length ? { game, pack } : [])),
  );

/** @param {Catalog} catalog On a private server, the owner's are her own in any browser. */
export async function fetchCampaigns({ owner, shared }) {
  /** @type {BrowserCampaign[]} */
  const known = await request("GET", "/api/browser/campaigns");
  return known.filter(({ held, host }) => held.length || host || (owner && !shared));
}

/** @param {BrowserCampaign} campaign */
function badge({ standing, playing, held, sides, ready }) {
  const { winner, names } = standing;
  if (!winner) {
    const isAwaited = ready.length > 0 && !held.some((seat) => ready.includes(seat));
    return playing
      ? span("badge", "In play")
      : isAwaited && span("badge your-turn", "Others are ready");
  }
  if (!(winner in names)) return span("badge", "Draw");
  const own = [...new Set(held.map((seat) => sides[seat]))];
  if (own.length !== 1) return span("badge", `${names[winner]} won`);
  return own[0] === winner ? span("badge won", "You won") : span("badge lost", "You lost");
}

/** @param {BrowserCampaign} campaign */
function row(campaign) {
  const { name, results, missions, next, names, split_seats } = campaign.standing;
  const team = Object.values(split_seats).flatMap((seats) => seats.map((seat) => names[seat]));
  const marks = Array.from({ length: missions }, (_, index) =>
    index < results.length ? sideMark(results[index]) : span("to-come"),
  );
  const winners = `Won so far by: ${results.map((side) => names[side] ?? "neither").join(", ") || "nobody"}`;
  return html(
    "li",
    { key: campaign.id },
    div("thumbnail campaign-count", `${Math.min(results.length + 1, missions)}/${missions}`),
    div(
      "about",
      div("headline", html("b", { title: name }, name), badge(campaign)),
      span("setting clamped", team.join(", ")),
      div(
        "standing",
        html(
          "span",
          { class: "mission-marks", role: "img", "aria-label": winners, title: winners },
          marks,
        ),
        !!next && html("small", {}, next),
      ),
    ),
    div(
      "row row-actions",
      linkButton(
        next ? "Continue" : "Open",
        `/campaigns/${campaign.id}`,
        next ? "opens primary" : "opens",
      ),
    ),
  );
}

/** @type {(campaigns: BrowserCampaign[]) => VNode} */
export const campaignList = (campaigns) =>
  html("ul", { class: "game-list brief" }, campaigns.map(row));

/** @param {Catalog} catalog Fetch the figures that stand in `campaignOffer`. */
export async function loadCast(catalog) {
  const [source] = packsWithCampaigns(catalog);
  if (!source) return;
  const query = new URLSearchParams({ game: source.game.id, pack: source.pack.id });
  const [{ CharacterFigures }, offer] = await Promise.all([
    import("../boards/strike-teams/figures/figures.js"),
    /** @type {Promise<CampaignOffer>} */ (request("GET", `/api/campaigns/offer?${query}`)),
  ]);
  const heroes = offer.characters.flatMap(({ id, role }) => (role === "hero" ? id : []));
  cast = {
    art: new CharacterFigures(offer.characters),
    heroes,
    villains: villainsOf(offer.campaigns[0]),
  };
  redraw();
}

/** @type {(catalog: Catalog) => Child} */
export function campaignOffer(catalog) {
  const [source] = packsWithCampaigns(catalog);
  if (!source) return null;
  const [name] = Object.values(source.pack.campaigns);
  return html(
    "section",
    { key: "campaign", "aria-label": "Campaign" },
    banner(
      cast?.art,
      cast?.heroes ?? [],
      cast?.villains ?? [],
      span("eyebrow", `The ${source.game.title} campaign`),
      html("h2", {}, name),
      html("p", {}, "Pick a team, gain levels and choose its cards."),
      linkButton("Play the campaign", "/campaigns", "primary"),
    ),
  );
}

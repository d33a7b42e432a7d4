/** The page that starts a campaign, or opens one's file. `?pack=ID` chooses the pack. */

import { abilityCard } from "../boards/strike-teams/cards.js";
import { CharacterFigures } from "../boards/strike-teams/figures/figures.js";
import { asRequestError, request } from "../lib/api.js";
import { campaignList, fetchCampaigns, packsWithCampaigns } from "../lobby/campaigns.js";
import { toast } from "../ui/dialogs.js";
import { button, div, html, selectField, span, uploadButton } from "../ui/elements.js";
import { errorNotice } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { mount } from "../ui/patch.js";
import { afterRedraw, redraw } from "../ui/redraw.js";
import { banner, villainsOf } from "./banner.js";
import { CompanyForm } from "./company.js";
import { characterCard } from "./loadout.js";
import { counted, rulesView, section, standingFigure } from "./parts.js";
import { pathView } from "./path.js";

/**
 * @import { Child } from "../ui/elements.js"
 * @import { BrowserCampaign, Catalog, CatalogGame, CatalogPack, GameLinks } from "messages/server"
 * @import { CampaignOffer } from "messages/strike-teams"
 */

const FIRST_TEAM = 2;

let failure = "";
let uploadError = "";
/** @type {BrowserCampaign[]} */
let campaigns = [];
/** @type {StartForm | undefined} */
let startForm;

/** @type {(links: GameLinks, seat?: string) => void} */
const enter = ({ id, tokens }, seat = Object.keys(tokens)[0]) =>
  location.assign(`/campaigns/${id}#${tokens[seat]}`);

/** @param {File} file */
async function upload(file) {
  try {
    const route = `/api/campaigns/upload?name=${encodeURIComponent(file.name)}`;
    enter(await request("POST", route, { body: file }));
  } catch (error) {
    uploadError = asRequestError(error).message;
  }
}

class StartForm {
  isStarting = false;
  #error = "";
  #catalog;
  #source;
  #offer;
  #art;
  #company;
  #story;
  #heroes;
  #team;
  /** The hero whose cards are shown. */
  #shown;

  /** @param {Catalog} catalog @param {{game: CatalogGame, pack: CatalogPack}} source @param {CampaignOffer} offer */
  constructor(catalog, source, offer) {
    this.#catalog = catalog;
    this.#source = source;
    this.#offer = offer;
    this.#art = new CharacterFigures(offer.characters);
    this.#company = new CompanyForm(catalog, source.game.sides);
    this.#story = offer.campaigns[0];
    this.#heroes = offer.characters.filter(({ role }) => role === "hero");
    this.#team = this.#heroes.slice(0, FIRST_TEAM);
    this.#shown = this.#heroes[0];
  }

  view() {
    const [story, art] = [this.#story, this.#art];
    const team = this.#team.map(({ id }) => id);
    const heading = [
      span("eyebrow", `A campaign of ${counted(story.missions.length, "mission")}`),
      html("h1", {}, story.name),
    ];
    return [
      banner(art, team, villainsOf(story), heading),
      div(
        "introduction",
        html("p", { class: "story-text" }, story.description),
        rulesView(this.#offer.rules),
      ),
      pathView(story, art),
      this.#otherCampaigns(),
      section("company", "Who plays?", this.#company.view()),
      section(
        "team",
        "Choose the heroes",
        this.#heroButtons(),
        this.#company.teamView(this.#team),
        this.#heroCards(),
      ),
    ];
  }

  playBar() {
    const names = this.#team.map(({ name }) => name).join(", ");
    const attributes = { class: "primary", disabled: this.isStarting || !names };
    return html(
      "div",
      { class: "play-bar", key: "play" },
      html(
        "p",
        { role: "status", class: this.#error && "bad" },
        this.#error || names || "Choose at least one hero.",
      ),
      button([icon("play"), "Start the campaign"], () => this.#start(), attributes),
    );
  }

  async #start() {
    const heroes = this.#team.map(({ id }) => id);
    const { own, ...seating } = this.#company.value(heroes);
    const { game, pack } = this.#source;
    const body = { game: game.id, pack: pack.id, campaign: this.#story.id, heroes, ...seating };
    [this.isStarting, this.#error] = [true, ""];
    try {
      enter(await request("POST", "/api/campaigns", { body }), own);
    } catch (error) {
      [this.isStarting, this.#error] = [false, asRequestError(error).message];
    }
  }

  /** @returns {Child} */
  #otherCampaigns() {
    const packs = packsWithCampaigns(this.#catalog).map(({ pack }) => [pack.id, pack.name]);
    const { campaigns } = this.#offer;
    const stories = campaigns.map(({ id, name }) => [id, name]);
    const choosePack = (/** @type {string} */ id) =>
      location.assign(`?pack=${encodeURIComponent(id)}`);
    const chooseStory = (/** @type {string} */ id) =>
      (this.#story = campaigns.find((each) => each.id === id) ?? campaigns[0]);
    const fields = [
      packs.length > 1 && selectField("Pack", packs, this.#source.pack.id, choosePack),
      stories.length > 1 && selectField("Campaign", stories, this.#story.id, chooseStory),
    ];
    return fields.some(Boolean) && div("company-fields", fields);
  }

  #heroButtons() {
    const most = this.#offer.most_heroes;
    const buttons = this.#heroes.map((hero) => {
      const isChosen = this.#team.includes(hero);
      const toggle = () => {
        this.#shown = hero;
        if (!isChosen && this.#team.length === most)
          return toast(`A team has at most ${most} heroes. Leave one out first.`);
        this.#team = this.#heroes.filter((each) => this.#team.includes(each) !== (each === hero));
      };
      const look = () => (this.#shown = hero);
      return button(
        [
          standingFigure(this.#art, hero.id),
          html("b", {}, hero.name),
          isChosen && span("chosen-mark", icon("check")),
        ],
        toggle,
        { class: "figure-button", "data-side": hero.side, "aria-pressed": isChosen, onfocus: look },
      );
    });
    return [
      html("p", { class: "muted" }, `Up to ${most}. The Mastermind's forces grow with the team.`),
      html("div", { class: "figure-buttons", role: "group", "aria-label": "Heroes" }, buttons),
    ];
  }

  #heroCards() {
    const { id, name } = this.#shown;
    const offered = this.#offer.cards[id];
    const cards = offered.map(({ text, level }) =>
      abilityCard(text, { kind: level ? `From level ${level}` : text.kind }),
    );
    return html(
      "div",
      {
        key: id,
        class: "hero-cards strike-card",
        "--side": this.#art.colour(id),
        role: "group",
        "aria-label": `The cards of ${name}`,
        tabindex: 0,
      },
      characterCard(this.#shown, this.#art.portrait(id)),
      cards,
    );
  }
}

mount("campaign", () => [
  errorNotice(failure),
  startForm?.view() ?? (!failure && html("p", { class: "muted" }, "Opening the campaign…")),
  (!!startForm || !!failure) &&
    section(
      "earlier",
      "Or go on with one",
      campaigns.length > 0 && campaignList(campaigns),
      div("row", uploadButton([icon("upload"), "Open a campaign file"], upload, "Campaign file")),
      errorNotice(uploadError),
    ),
  startForm?.playBar(),
]);

// The browser's Back button restores the page just as it was left.
addEventListener("pageshow", () => {
  if (startForm) startForm.isStarting = false;
  redraw();
});

try {
  /** @type {Catalog} */
  const catalog = await request("GET", "/api/catalog");
  const sources = packsWithCampaigns(catalog);
  const asked = new URLSearchParams(location.search).get("pack");
  const source = sources.find(({ pack }) => pack.id === asked) ?? sources[0];
  const query = new URLSearchParams({ game: source.game.id, pack: source.pack.id });
  const offer = request("GET", `/api/campaigns/offer?${query}`);
  [campaigns] = await Promise.all([fetchCampaigns(catalog), offer]);
  startForm = new StartForm(catalog, source, await offer);
} catch (error) {
  failure = asRequestError(error).message;
}
afterRedraw(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());

/** The page of a campaign that has begun. */

import { asRequestError, request } from "../lib/api.js";
import { gameId, ownSecrets, takeToken } from "../lib/seat-tokens.js";
import { ignoreDoubleClick } from "../ui/action-bar.js";
import { sideMark } from "../ui/cards.js";
import { askToConfirm } from "../ui/dialogs.js";
import { button, div, html, linkButton, span } from "../ui/elements.js";
import { errorNotice, withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { mount } from "../ui/patch.js";
import { redraw } from "../ui/redraw.js";
import { banner, villainsOf } from "./banner.js";
import { briefingView } from "./briefing.js";
import { levelsView } from "./levels.js";
import { loadoutsView } from "./loadout.js";
import { OpenCampaign } from "./open-campaign.js";
import { rulesView, standingFigure, starTotal } from "./parts.js";
import { pathView } from "./path.js";
import { openPlayers, partyView } from "./players.js";

/** @import { Child, VNode } from "../ui/elements.js" */

const REFRESH_MILLISECONDS = 2000;

/** @type {OpenCampaign | undefined} */
let opened;
let failure = "";

/** @param {OpenCampaign} campaign */
function heading({ state, view, art, names, mission }) {
  const { name, missions, winner, split_seats } = state.standing;
  const totals = Object.entries(view.sides).map(([side, { stars }]) =>
    html("span", { class: "star-total", "data-side": side }, names[side], " ", starTotal(stars)),
  );
  return banner(
    art,
    Object.values(split_seats).flat(),
    villainsOf(view.story),
    span("eyebrow", winner ? "The end" : `Mission ${mission} of ${missions}`),
    html("h1", {}, name),
    div("row", totals),
  );
}

/** @type {(campaign: OpenCampaign, winner: string) => VNode} */
function endingView({ state, view, art, names, ownSides }, winner) {
  const team = Object.values(state.standing.split_seats);
  const cast = winner in state.standing.split_seats ? team.flat() : villainsOf(view.story);
  const isDrawn = !(winner in view.sides);
  const won =
    ownSides.join() === winner ? "You win the campaign!" : `Victory for the ${names[winner]}`;
  const [one, other] = Object.values(view.sides);
  return html(
    "section",
    { id: "ending", key: "ending", "data-side": winner, "aria-labelledby": "ending-title" },
    !isDrawn &&
      div(
        "line-up",
        cast.map((id) => standingFigure(art, id)),
      ),
    html("h2", { id: "ending-title" }, isDrawn ? "The campaign is drawn" : won),
    !isDrawn &&
      one.stars === other.stars &&
      html("b", {}, "The stars are even, so Objective Points decide."),
    html("p", { class: "story-text" }, view.ending),
    linkButton("Start another campaign", "/campaigns", "primary"),
  );
}

/** @type {(campaign: OpenCampaign) => [Child, Child]} What is going on, and the button for it. */
function nextStep(campaign) {
  const { state, names, mission, awaited, isStarting } = campaign;
  const { playing, held, ready, standing } = state;
  /** @type {(label: Child, press: () => unknown) => VNode} */
  const primary = (label, press) =>
    button(label, ignoreDoubleClick(press), { class: "primary", "aria-disabled": isStarting });
  if (playing)
    return [
      `${standing.next} is in play.`,
      primary([icon("play"), held.length ? "Continue" : "Watch"], () => campaign.goToTable()),
    ];
  if (!held.length) return ["You are watching. The players are choosing their cards.", null];
  const setReady = () => isStarting || campaign.setReady(true);
  if (!awaited.length)
    return [standing.next, primary([icon("play"), `Play mission ${mission}`], setReady)];
  if (!ready.includes(held[0]))
    return ["It begins when all are ready.", primary([icon("check"), "I am ready"], setReady)];
  const waiting = awaited.map((seat) => [" ", sideMark(state.sides[seat]), ` ${names[seat]}`]);
  return [
    ["Waiting for", waiting],
    button(
      "Not ready",
      ignoreDoubleClick(() => campaign.setReady(false)),
    ),
  ];
}

/** @param {OpenCampaign} campaign */
function playBar(campaign) {
  const [words, action] = nextStep(campaign);
  const mayChoose = campaign.state.held.length > 0 && !campaign.state.playing;
  const showCards = () => document.getElementById("loadouts")?.scrollIntoView();
  return html(
    "div",
    { class: "play-bar", key: "play" },
    html("p", { role: "status" }, words),
    mayChoose && button("Cards", showCards, { class: "to-cards" }),
    action,
  );
}

/** @param {OpenCampaign} campaign */
async function remove({ state, secrets }) {
  const text = "It is deleted for every player. Its missions stay in the list of games.";
  if (!(await askToConfirm("Delete this campaign?", text, "Delete"))) return;
  const token = secrets.host;
  if (await withErrorToast(() => request("DELETE", `/api/campaigns/${state.id}`, { token })))
    location.assign("/");
}

/** @param {OpenCampaign} campaign */
function footer(campaign) {
  const file = {
    class: "button",
    href: `/api/campaigns/${campaign.state.id}/file`,
    download: true,
  };
  return html(
    "div",
    { class: "stack", key: "footer" },
    html(
      "details",
      {},
      html("summary", {}, "How a campaign works"),
      rulesView(campaign.view.rules),
    ),
    div(
      "row",
      button([icon("link"), "Players and links"], () => openPlayers(campaign)),
      html("a", file, icon("download"), "Export"),
      campaign.isHost &&
        button([icon("trash"), "Delete"], () => remove(campaign), { class: "danger" }),
    ),
  );
}

/** @param {OpenCampaign} campaign */
function page(campaign) {
  const { state, view, art, trouble } = campaign;
  const { coming } = view;
  return [
    errorNotice(trouble),
    heading(campaign),
    state.standing.winner && endingView(campaign, state.standing.winner),
    partyView(campaign),
    pathView(view.story, art, state.games),
    levelsView(campaign),
    coming && [briefingView(campaign, coming), loadoutsView(campaign, coming.loadouts)],
    footer(campaign),
    coming && playBar(campaign),
  ];
}

mount("campaign", () => {
  if (opened) return page(opened);
  return failure ? errorNotice(failure) : html("p", { class: "muted" }, "Opening the campaign…");
});

/** Whether somebody else can change the campaign while this page is open. */
const mayChange = (/** @type {OpenCampaign} */ { state, people, trouble }) =>
  !state.standing.winner && (!!trouble || !!state.playing || people.length > state.held.length);

async function keepUpToDate() {
  // A player who is ready may wait in another tab.
  const isWatched = !document.hidden || opened?.state.ready.length;
  if (opened && isWatched && mayChange(opened)) await opened.refresh();
  setTimeout(keepUpToDate, REFRESH_MILLISECONDS);
}

async function start() {
  try {
    const token = await takeToken();
    const [state, secrets, catalog] = await Promise.all([
      request("GET", `/api/campaigns/${gameId()}`, { token }),
      ownSecrets(),
      request("GET", "/api/catalog"),
    ]);
    opened = new OpenCampaign(state, token, secrets, catalog);
    document.title = `${state.standing.name} · Fireteam`;
    setTimeout(keepUpToDate, REFRESH_MILLISECONDS);
  } catch (error) {
    const { message, status } = asRequestError(error);
    failure = message;
    if (status === 0 || status === 429 || status >= 500) setTimeout(start, REFRESH_MILLISECONDS);
  }
  redraw();
}

// Pasting a seat's link into this tab changes only the address's fragment.
addEventListener("hashchange", () => location.reload());
addEventListener("visibilitychange", () => document.hidden || opened?.refresh());
await start();

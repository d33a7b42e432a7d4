/** The coming mission: its story, its map and its Scenario Cards. */

import { card, sideMark } from "../ui/cards.js";
import { div, html, paragraphs, span } from "../ui/elements.js";
import { memoized } from "../ui/redraw.js";
import { openingMap } from "./map.js";
import { counted, section, stars } from "./parts.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { OpenCampaign } from "./open-campaign.js"
 * @import { CardParts } from "../ui/cards.js"
 * @import { ComingMission, ScenarioText } from "messages/strike-teams"
 */

const mapOf = memoized(openingMap);

/** @type {(campaign: OpenCampaign, text: ScenarioText, more: Partial<CardParts>) => VNode} */
function scenarioCard({ names }, { name, story, goals }, more) {
  const scoring = Object.entries(goals).map(
    ([side, goal]) =>
      !!goal && span("", sideMark(side), " ", html("b", {}, `${names[side]}: `), goal),
  );
  const body = [!!story && span("scenario-story", story), scoring];
  return card({ title: name, className: "scenario", body, ...more });
}

/** @type {(campaign: OpenCampaign, coming: ComingMission) => Child} */
function stagesView(campaign, { stages, options }) {
  const { chooser, playing, sides } = campaign.state;
  const cards = stages.map((text, index) =>
    scenarioCard(campaign, text, { kind: `Stage ${index + 1}` }),
  );
  if (!chooser || playing) return div("columns stages", cards);
  const lost = `The ${campaign.names[chooser]} lost the last mission`;
  if (!campaign.ownSides.includes(chooser)) {
    const verb = campaign.people.some((seat) => sides[seat] === chooser) ? "may choose" : "chose";
    const offer = options.map(({ name }) => name).join(" and ");
    const note = `${lost}, and so ${verb} the first card, between ${offer}.`;
    return [html("p", { class: "muted" }, note), div("columns stages", cards)];
  }
  const choices = options.map((text) => {
    const selected = text.id === stages[0].id;
    const kind = selected ? "Stage 1, chosen" : "Choose this for stage 1";
    return scenarioCard(campaign, text, {
      kind,
      selected,
      onclick: () => campaign.chooseScenario(text.id),
    });
  });
  return [
    html(
      "div",
      { class: "stack scenario-choice", role: "group", "aria-label": "The first Scenario Card" },
      html("b", {}, `${lost}, so you choose how this one opens.`),
      div("columns stages", choices),
    ),
    div("columns stages", cards.slice(1)),
  ];
}

/** @type {(campaign: OpenCampaign, coming: ComingMission) => VNode} */
export function briefingView(campaign, coming) {
  const { scene, opening, story, head_start } = coming;
  const { name, stars: worth } = campaign.view.story.missions[campaign.mission - 1];
  const favoured = Object.keys(head_start).filter((side) => head_start[side] > 0);
  const enemies = scene.characters
    .filter(({ role }) => role !== "hero")
    .map(({ id, name, figures }) =>
      span(
        "enemy",
        campaign.art.portrait(id),
        figures.length > 1 ? `${name} × ${figures.length}` : name,
      ),
    );
  return section(
    "briefing",
    [span("eyebrow", `Mission ${campaign.mission}`), " ", name, " ", stars(worth)],
    div(
      "briefing-sheet",
      div(
        "stack briefing-words",
        div("stack story-text", paragraphs(story)),
        div("row", enemies),
        favoured.map((side) =>
          html(
            "small",
            {},
            `To even the odds, the score starts at ${counted(head_start[side], "point")} for the ${campaign.names[side]}. Those earn no level.`,
          ),
        ),
      ),
      mapOf(scene, opening),
    ),
    stagesView(campaign, coming),
  );
}

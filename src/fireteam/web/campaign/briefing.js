/** The coming mission: its story, its map and its Scenario Cards. */

import { card, sideMark } from "../ui/cards.js";
import { div, html, paragraphs, span } from "../ui/elements.js";
import { memoized } from "../ui/redraw.js";
import { openingMap } from "./map.js";
import { counted, section, stars } from "./parts.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { OpenCampaign } from "./open-campaign.js"
 * @import { Briefing, ComingMission } from "messages/strike-teams"
 */

const mapOf = memoized(openingMap);

/** @type {(campaign: OpenCampaign, briefing: Briefing) => Child} The goal of each side played here. */
function scenarioBody({ ownSides, names }, { story, goals }) {
  const sides = Object.keys(goals).filter((side) => !ownSides.length || ownSides.includes(side));
  return [
    span("scenario-story", story?.at(-1)),
    sides.map((side) =>
      span("scenario-goal", sideMark(side), " ", html("b", {}, `${names[side]}: `), goals[side]),
    ),
  ];
}

/** @type {(campaign: OpenCampaign, coming: ComingMission) => Child} */
function choiceView(campaign, { options }) {
  const { chooser, playing, sides } = campaign.state;
  if (!chooser || playing) return null;
  const isOwn = campaign.ownSides.includes(chooser);
  if (!isOwn) {
    const isBot = !campaign.people.some((seat) => sides[seat] === chooser);
    const offer = options.map(({ briefing }) => briefing.title).join(" or ");
    const words = `The ${campaign.names[chooser]} lost the last mission, and so ${isBot ? "chose" : "may choose"} the first card: ${offer}.`;
    return html("p", { class: "muted" }, words);
  }
  const cards = options.map(({ id, briefing, is_chosen }) =>
    card({
      title: briefing.title,
      kind: is_chosen ? "Chosen" : "Choose this one",
      className: "scenario",
      body: scenarioBody(campaign, briefing),
      selected: is_chosen,
      onclick: () => campaign.chooseScenario(id),
    }),
  );
  const words = `The ${campaign.names[chooser]} lost the last mission, so you choose how this one opens.`;
  return html(
    "div",
    { class: "stack scenario-choice", role: "group", "aria-label": "The first Scenario Card" },
    html("b", {}, words),
    div("columns", cards),
  );
}

/** @type {(campaign: OpenCampaign, coming: ComingMission) => VNode} */
export function briefingView(campaign, coming) {
  const { scene, opening, story, head_start } = coming;
  const { name, stars: worth } = campaign.view.story.missions[campaign.mission - 1];
  const favoured = Object.keys(head_start).filter((side) => head_start[side] > 0);
  const stages = scene.briefings.map((briefing, index) =>
    card({
      title: briefing.title,
      kind: `Stage ${index + 1}`,
      className: "scenario",
      body: scenarioBody(campaign, briefing),
    }),
  );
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
    choiceView(campaign, coming),
    div("columns stages", stages),
  );
}

/** The missions in order: how each ended, and what those to come are worth. */

import { sideMark } from "../ui/cards.js";
import { capitalized, classes, div, html, span } from "../ui/elements.js";
import { stars } from "./parts.js";

/**
 * @import { CharacterFigures } from "../boards/strike-teams/figures/figures.js"
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { CampaignStory, MissionResult } from "messages/strike-teams"
 */

/** @type {(result: MissionResult, game: string | null | undefined) => Child} */
function resultView({ winner, resigned, score }, game) {
  const isDrawn = !(winner in score);
  const how = resigned
    ? "by resignation"
    : Object.values(score)
        .sort((one, other) => other - one)
        .join(" to ");
  return [
    span("stop-winner", !isDrawn && sideMark(winner), isDrawn ? "Drawn" : capitalized(winner)),
    game
      ? html("a", { href: `/games/${game}/replay`, title: "Watch the replay" }, how)
      : html("small", {}, how),
  ];
}

/**
 * @param {CampaignStory} story
 * @param {CharacterFigures} art
 * @param {(string | null)[]} [games] Those of the finished missions, once the campaign has begun.
 * @returns {VNode}
 */
export function pathView({ missions }, art, games) {
  const stops = missions.map(({ name, stars: worth, villain, result }, index) => {
    const isComing = index === games?.length;
    return html(
      "li",
      {
        class: classes(result && "played", isComing && "coming"),
        "data-side": result?.winner,
        "aria-current": isComing ? "step" : null,
      },
      div("stop-disc", villain && art.portrait(villain), span("stop-number", index + 1)),
      div("stop-title", html("b", {}, name), stars(worth)),
      div(
        "stop-result",
        result && resultView(result, games?.[index]),
        isComing && span("badge your-turn", "Next"),
      ),
    );
  });
  return html("ol", { class: "mission-path", key: "path", "aria-label": "Missions" }, stops);
}

/** A campaign's title, between its heroes and its villains. */

import { div } from "../ui/elements.js";
import { standingFigure } from "./parts.js";

/**
 * @import { CharacterFigures } from "../boards/strike-teams/figures/figures.js"
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { CampaignStory } from "messages/strike-teams"
 */

/** @type {(story: CampaignStory) => string[]} */
export const villainsOf = ({ missions }) => [
  ...new Set(missions.flatMap(({ villain }) => villain ?? [])),
];

/** @type {(art: CharacterFigures | undefined, heroes: string[], villains: string[], ...content: Child[]) => VNode} */
export function banner(art, heroes, villains, ...content) {
  /** @type {(side: string, ids: string[]) => VNode} */
  const lineUp = (side, ids) =>
    div(`line-up ${side}`, art && ids.slice(0, 4).map((id) => standingFigure(art, id)));
  return div(
    "campaign-banner",
    lineUp("of-heroes", heroes),
    div("banner-words", content),
    lineUp("of-villains", villains),
  );
}

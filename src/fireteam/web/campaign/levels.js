/** Each side's level, and how far it is from the next. */

import { sideMark } from "../ui/cards.js";
import { div, html, span } from "../ui/elements.js";
import { counted } from "./parts.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { OpenCampaign } from "./open-campaign.js"
 */

/** @type {(campaign: OpenCampaign, side: string) => VNode} */
function levelView({ view, names }, side) {
  const { points, level, level_from, next_level_at, is_new_level } = view.sides[side];
  const latest = view.story.missions.findLast(({ result }) => result)?.result?.earned[side] ?? 0;
  /** @param {number} amount */
  const share = (amount) =>
    next_level_at === null ? 1 : Math.max(0, amount - level_from) / (next_level_at - level_from);
  const toGo =
    next_level_at === null
      ? "The highest level."
      : `${next_level_at - points} more to level ${level + 1}.`;
  return html(
    "div",
    { class: "side-level", "data-side": side },
    span("level-disc", html("small", {}, "Level "), html("b", {}, level)),
    div(
      "row",
      html("b", {}, sideMark(side), ` ${names[side]}`),
      is_new_level && !!view.coming && span("badge your-turn", "New level!"),
    ),
    html("div", { class: "level-bar", "--now": share(points), "--before": share(points - latest) }),
    html(
      "small",
      {},
      counted(points, "Objective Point"),
      latest > 0 && `, ${latest} from the last mission`,
      `. ${view.coming ? toGo : ""}`,
    ),
  );
}

/** @param {OpenCampaign} campaign */
export const levelsView = (campaign) =>
  html(
    "section",
    { id: "levels", key: "levels", class: "columns", "aria-label": "Levels" },
    Object.keys(campaign.view.sides).map((side) => levelView(campaign, side)),
  );

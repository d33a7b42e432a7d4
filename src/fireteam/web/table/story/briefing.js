/** What each side must do: told before the game, between its stages, and whenever it is asked for. */

import { readStored, writeStored } from "../../lib/storage.js";
import { sideMark } from "../../ui/cards.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, checkbox, div, html, paragraphs } from "../../ui/elements.js";
import { withRuleLinks } from "../../ui/rule-links.js";
import { legendView } from "../legend.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { SharedView, TableScreen } from "../screen.js"
 */

export const wantsBriefings = () => readStored("briefings", true);

/** @type {(screen: TableScreen, view: SharedView, side: string) => VNode} A side's portraits. */
export function castView({ board }, view, side) {
  const entries = board?.rosters(view).find((roster) => roster.side === side)?.entries ?? [];
  return div(
    "cast",
    entries.map(({ portrait }) => portrait),
  );
}

/** @type {(screen: TableScreen, view: SharedView) => Child} The player's own side comes first. */
function goalsView(screen, view) {
  const { briefings, names, ownSide } = screen;
  const { goals, notes, story = [] } = briefings[view.status.stage];
  const isOwn = (/** @type {string} */ side) => Number(side === ownSide);
  const sides = Object.keys(goals).sort((a, b) => isOwn(b) - isOwn(a));
  return [
    story.length > 0 && div("briefing-story", paragraphs(story)),
    screen.page?.briefingNotes?.(),
    sides.map((side) =>
      html(
        "section",
        { class: "briefing-side", "data-side": side },
        html(
          "h3",
          {},
          sideMark(side),
          " ",
          isOwn(side) ? `${names[side]}: your side` : names[side],
        ),
        castView(screen, view, side),
        html("p", {}, withRuleLinks(goals[side])),
      ),
    ),
    legendView(screen, view),
    html(
      "ul",
      { class: "briefing-notes" },
      notes.map((note) => html("li", {}, withRuleLinks(note))),
    ),
  ];
}

/** @type {(title: string, label: string, content: () => Child, extra?: () => Child) => Promise<unknown>} */
function openStory(title, label, content, extra) {
  return openDialog(title, (close) => [
    content(),
    div(
      "story-buttons",
      extra?.(),
      button(label, () => close(), { class: "primary", autofocus: true }),
    ),
  ]);
}

/** @type {(screen: TableScreen, view: SharedView) => Promise<unknown>} Before the first step. */
export function openFirstBriefing(screen, view) {
  const remember = (/** @type {boolean} */ isWanted) => writeStored("briefings", isWanted);
  return openStory(
    screen.briefings[view.status.stage].title,
    "Begin",
    () => goalsView(screen, view),
    () => checkbox("Brief me before each game", wantsBriefings(), remember),
  );
}

/** @param {TableScreen} screen In the middle of a game, with how the score is made up. */
export function openBriefing(screen) {
  const view = screen.shown;
  if (!view) return;
  return openStory(screen.briefings[view.status.stage].title, "Back to the game", () => [
    html("h3", {}, view.status.score_name),
    div("result-lines", paragraphs(view.result)),
    goalsView(screen, view),
  ]);
}

/** @type {(screen: TableScreen, view: SharedView) => Promise<unknown>} `view` is in the new stage. */
export function openStageSummary(screen, view) {
  const { stage, last_stage } = view.status;
  return openStory(`Stage ${stage} is over`, `Begin stage ${stage + 1}`, () => [
    div("result-lines", paragraphs(last_stage)),
    html("h2", {}, `Next: ${screen.briefings[stage].title}`),
    goalsView(screen, view),
  ]);
}

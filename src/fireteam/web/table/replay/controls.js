/** A replay's controls: what has just happened, a slider over the win chance, and the buttons. */

import { button, classes, div, html, input, span } from "../../ui/elements.js";
import { iconButton } from "../../ui/icons.js";
import { memoized } from "../../ui/redraw.js";
import { stepsAfter } from "../log.js";
import { chanceChart } from "./chart.js";
import { playOn } from "./play-on.js";

/**
 * @import { Playback } from "./playback.js"
 * @import { GameReview } from "./review.js"
 * @import { Review } from "messages/server"
 */

/** @param {GameReview} review */
export function replayControls(review) {
  const { playback } = review;
  const { index, firstIndex, lastIndex, isPlaying } = playback;
  const toggle = () => playback.togglePlaying();
  return html(
    "section",
    { class: "replay-controls", "aria-label": "Replay" },
    div(
      "replay-line",
      html("p", { id: "prompt" }, latestWords(playback)),
      span("muted", `${index - firstIndex} / ${lastIndex - firstIndex}`),
    ),
    slider(review),
    div(
      "replay-transport",
      iconButton("first", "Start", () => playback.seek(0), { class: "replay-jump" }),
      iconButton("back", "Step back", () => playback.seek(index - 1)),
      iconButton(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", toggle, {
        class: "primary",
        "aria-keyshortcuts": "Space",
      }),
      iconButton("next", "Step forward", () => playback.stepForward()),
      iconButton("last", "End", () => playback.seek(lastIndex), { class: "replay-jump" }),
      iconButton("flag", "Play on from here", () => playOn(playback)),
    ),
    div("replay-review", reviewButtons(review)),
  );
}

/** @param {Playback} playback The event being animated, or the first of those that led here. */
function latestWords({ screen, frames, index, firstIndex }) {
  const { events, view } = frames[index];
  const event = screen.timeline.current?.event ?? (index > firstIndex ? events[0] : undefined);
  return event?.text ?? view.prompt;
}

/** @param {GameReview} review */
function slider({ playback, result }) {
  const { index, firstIndex, lastIndex, branch } = playback;
  const hasChart = result && !branch;
  return html(
    "div",
    {
      class: classes("replay-slider", hasChart && "charted"),
      "--reached": `${(100 * (index - firstIndex)) / (lastIndex - firstIndex || 1)}%`,
    },
    hasChart ? chartByFrame(playback, result) : div("replay-track"),
    input(String(index - firstIndex), (value) => playback.seek(firstIndex + Number(value)), {
      key: "slider",
      type: "range",
      min: 0,
      max: lastIndex - firstIndex,
      "aria-label": "Moment of the game",
    }),
  );
}

/** The slider counts frames, and a frame can hold several steps, such as an attack and its rolls. */
const chartByFrame = memoized((/** @type {Playback} */ playback, /** @type {Review} */ result) =>
  chanceChart({
    chances: playback.realFrames.map((frame) => result.chances[stepsAfter(frame)]),
    sides: result.sides,
    names: playback.welcome.names,
    marks: result.mistakes.map(({ at }) => playback.indexAfter(at)),
  }),
);

/** @param {GameReview} review */
function reviewButtons(review) {
  const { playback, result, mistakes, currentMistake: mistake } = review;
  if (!review.isPossible) return null;
  if (!result)
    return button("Review", () => review.fetch(), { disabled: review.progress !== null });
  const next = () => review.showNextMistake();
  return [
    !mistake && button("Full review", () => playback.screen.tabs.open("Review"), { key: "other" }),
    mistake &&
      (playback.branch
        ? button("Back to the game", () => review.showMistake(mistake), { key: "other" })
        : button("Better line", () => review.showBetterLine(mistake), { key: "other" })),
    mistakes.length > 0 && button("Next mistake", next, { key: "next", "aria-keyshortcuts": "n" }),
  ];
}

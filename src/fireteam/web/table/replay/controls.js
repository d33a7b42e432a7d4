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
  const { index, stops, lastIndex, isPlaying } = playback;
  const toggle = () => playback.togglePlaying();
  return html(
    "section",
    { class: "replay-controls", "aria-label": "Replay" },
    div(
      "replay-line",
      html("p", { id: "prompt" }, latestWords(playback)),
      span("muted", `${playback.stopOf(index)} / ${stops.length - 1}`),
    ),
    slider(review),
    div(
      "replay-transport",
      iconButton("first", "Start", () => playback.seek(0), { class: "replay-jump" }),
      iconButton("back", "Step back", () => playback.stepBack()),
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
  const told = frames.findLast(({ events }, at) => firstIndex < at && at <= index && events.length);
  return (screen.timeline.current?.event ?? told?.events[0])?.text ?? frames[index].view.prompt;
}

/** @param {GameReview} review */
function slider({ playback, result }) {
  const { index, stops, branch } = playback;
  const [reached, last] = [playback.stopOf(index), stops.length - 1];
  const hasChart = result && !branch;
  return html(
    "div",
    {
      class: classes("replay-slider", hasChart && "charted"),
      "--reached": `${(100 * reached) / (last || 1)}%`,
    },
    hasChart ? chartByStop(playback, result) : div("replay-track"),
    input(String(reached), (value) => playback.seek(stops[Number(value)]), {
      key: "slider",
      type: "range",
      min: 0,
      max: last,
      "aria-label": "Moment of the game",
    }),
  );
}

/** The slider counts stops, and one can hold several steps, such as an attack and its rolls. */
const chartByStop = memoized((/** @type {Playback} */ playback, /** @type {Review} */ result) =>
  chanceChart({
    chances: playback.stops.map((index) => result.chances[stepsAfter(playback.frames[index])]),
    sides: result.sides,
    names: playback.welcome.names,
    marks: result.mistakes.map(({ at }) => playback.stopOf(playback.indexAfter(at))),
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

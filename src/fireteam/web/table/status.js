/** The top of the table: whose turn it is, the round, the score and the objective. */

import { sideMark } from "../ui/cards.js";
import { button, classes, html, span } from "../ui/elements.js";
import { icon } from "../ui/icons.js";
import { openBriefing } from "./story/briefing.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { TableScreen } from "./screen.js"
 * @import { GameStatus } from "messages/arena"
 */

/** @param {TableScreen} screen */
export function statusView(screen) {
  const status = screen.shown?.status;
  if (!status) return null;
  const { side, words } = turnOf(screen, status);
  // It stays lit through the animation of the player's own steps.
  const isOwnStep = (screen.isAnimating || !!status.is_interrupted) && side === screen.ownSide;
  const isOurs = screen.seats.length > 0 || isOwnStep;
  const explain = () => openBriefing(screen);
  const goal = screen.page?.goal?.();
  const objectives = goal
    ? [{ text: goal, progress: "" }]
    : status.objectives.map(({ text, text_for, progress, progress_for }) => ({
        text: text_for?.[screen.ownSide ?? ""] ?? text,
        progress: progress_for?.[screen.ownSide ?? ""] ?? progress,
      }));
  return [
    html(
      "div",
      { id: "turn", class: classes("status-turn", isOurs && "your-turn") },
      sideMark(side),
      html("b", {}, words),
      html("small", {}, status.round),
    ),
    button(scoreView(status, screen.names), explain, {
      id: "score",
      class: "quiet",
      title: status.score_name,
    }),
    button(
      [
        icon("target"),
        span(
          "objectives",
          objectives.map(({ text, progress }) =>
            span("objective", span("", text), " ", progress && html("b", {}, progress)),
          ),
        ),
      ],
      explain,
      { id: "objective", class: "quiet", title: "The briefing, and how the score is made up" },
    ),
  ];
}

/** @type {(status: GameStatus, names: Record<string, string>) => VNode} */
export function scoreView({ score, score_name }, names) {
  const sides = Object.entries(score);
  const spoken = sides.map(([side, points]) => `${names[side]} ${points}`).join(", ");
  return html(
    "span",
    { class: "score", role: "img", "aria-label": `${score_name}: ${spoken}` },
    sides.map(([side, points]) =>
      html("span", { key: `${side} ${points}`, "data-side": side }, sideMark(side), points),
    ),
  );
}

/** @type {(screen: TableScreen, status: GameStatus) => {side?: string, words: Child}} */
function turnOf(
  { frame, isAnimating, names, ownSide, page, seats },
  { turn, score, is_interrupted },
) {
  const verdict = !isAnimating && page?.verdict?.();
  if (verdict) return { side: ownSide, words: verdict };
  const { winner, waiting } = isAnimating || !frame ? { winner: null, waiting: turn } : frame.state;
  if (winner === "draw") return { words: "A draw" };
  if (winner && ownSide)
    return { side: ownSide, words: winner === ownSide ? "You won" : "You lost" };
  if (winner) return { side: winner, words: `${names[winner]} won` };
  // While dice are typed in, no side is awaited. An interruption shows only to whoever is asked.
  const side = waiting in score && !(is_interrupted && !seats.length) ? waiting : turn;
  if (!side) return { words: "Game over" };
  if (side === ownSide) return { side, words: side === turn ? "Your turn" : "Your decision" };
  return {
    side,
    words: [names[side], span("wide-only", side === turn ? " to play" : " to decide")],
  };
}

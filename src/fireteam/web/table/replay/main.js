/** The page that steps through a stored game. `#review` reviews it; `#at=N&play` plays from step N. */

import { request } from "../../lib/api.js";
import { gameId } from "../../lib/seat-tokens.js";
import { html, span } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { Connection } from "../connection.js";
import { mountTable } from "../layout.js";
import { replayControls } from "./controls.js";
import { Playback } from "./playback.js";
import { GameReview } from "./review.js";
import { reviewGuide } from "./review-guide.js";
import { reviewReport } from "./review-report.js";
import { ReviewSketch } from "./review-sketch.js";

/** @import { TablePage } from "../screen.js" */

const table = mountTable();

/** @type {(playback: Playback) => TablePage} */
function replayPage(playback) {
  const review = new GameReview(playback);
  const sketch = new ReviewSketch(review);
  const followAddress = () => {
    const wanted = new URLSearchParams(location.hash.slice(1));
    if (wanted.has("at")) playback.visit(Number(wanted.get("at")));
    if (wanted.has("play") && !playback.isPlaying) void playback.togglePlaying();
    if (wanted.has("review")) void review.fetch({ stay: wanted.has("at") });
  };
  followAddress();
  addEventListener("hashchange", followAddress);
  return {
    seats: () => [],
    onIdle() {
      sketch.update();
      void review.prepareBetterLine();
    },
    overlay: () => sketch.arrows(),
    keys: {
      ArrowLeft: () => playback.stepBack(),
      ArrowRight: () => playback.stepForward(),
      Home: () => playback.seek(0),
      End: () => playback.seek(playback.lastIndex),
      " ": () => playback.togglePlaying(),
      n: () => review.showNextMistake(),
    },
    menu: () =>
      html(
        "a",
        { class: "button quiet", href: `/games/${playback.welcome.id}`, title: "To the table" },
        icon("close"),
        span("wide-only", "To the table"),
      ),
    tools: () => null,
    guide: () => reviewGuide(review, sketch),
    tabs: () => (review.isPossible ? [{ label: "Review", content: reviewReport(review) }] : []),
    controls: () => replayControls(review),
  };
}

const connection = new Connection(gameId(), undefined, {
  async onMessage(message) {
    if (message.type === "refused") table.showError(message.message);
    if (message.type !== "welcome") return;
    connection.close();
    if (!table.accepts(message)) return;
    table.showError(null);
    const frames = await withErrorToast(() => request("GET", `/api/games/${message.id}/frames`));
    if (frames) table.page = replayPage(new Playback(table, message, frames));
    else connection.reconnect();
  },
  onLost: () => table.showError("The server cannot be reached. Trying again…"),
});

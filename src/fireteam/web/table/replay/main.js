/** The page that steps through a stored game. */

import { request } from "../../lib/api.js";
import { gameId } from "../../lib/seat-tokens.js";
import { SeatingForm, startForm } from "../../new-game/seating.js";
import { openDialog } from "../../ui/dialogs.js";
import { div, html, input, linkButton, span } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { iconButton } from "../../ui/icons.js";
import { PAGE_GAME } from "../../ui/rule-links.js";
import { Connection } from "../connection.js";
import { mountTable, toolButton } from "../layout.js";
import { Playback } from "./playback.js";
import { betterLineGuide, ReviewPanel } from "./review.js";

/**
 * @import { TablePage } from "../screen.js"
 * @import { Participants, Catalog, Room } from "messages/server"
 */

const table = mountTable();

/** @type {(playback: Playback) => TablePage} */
function replayPage(playback) {
  const { id, update } = playback.welcome;
  const review = new ReviewPanel(playback);
  const isFinished = !!update.state.winner;
  if (isFinished && location.hash === "#review") void review.fetch();
  return {
    seats: () => [],
    keys: {
      ArrowLeft: () => playback.seek(playback.index - 1),
      ArrowRight: () => playback.stepForward(),
      Home: () => playback.seek(0),
      End: () => playback.seek(playback.lastIndex),
      " ": () => playback.togglePlaying(),
    },
    menu: () => linkButton("To the table", `/games/${id}`, "quiet"),
    tools: () => toolButton("flag", "Play on from here", () => playOn(playback)),
    guide: () => betterLineGuide(playback),
    tabs: () => (isFinished ? [{ label: "Review", content: review.view() }] : []),
    controls: () => controls(playback),
    get hasLargeTabs() {
      return review.wasRequested;
    },
  };
}

/** @param {Playback} playback */
function controls(playback) {
  const { index, lastIndex, isPlaying } = playback;
  const toggle = () => playback.togglePlaying();
  const slider = { type: "range", min: 0, max: lastIndex, "aria-label": "Moment of the game" };
  return div(
    "replay-controls",
    input(String(index), (value) => playback.seek(Number(value)), slider),
    div(
      "row",
      iconButton("first", "Start", () => playback.seek(0)),
      iconButton("back", "Step back", () => playback.seek(index - 1)),
      toolButton(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", toggle, {
        class: "primary",
        key: "toggle",
      }),
      iconButton("next", "Step forward", () => playback.stepForward()),
      iconButton("last", "End", () => playback.seek(lastIndex)),
      span("muted", `${index} / ${lastIndex}`),
    ),
  );
}

/** @param {Playback} playback */
async function playOn(playback) {
  /** @type {Catalog | undefined} */
  const catalog = await withErrorToast(() => request("GET", "/api/catalog"));
  const game = catalog?.games.find(({ id }) => id === PAGE_GAME);
  if (!catalog || !game) return;
  const { id, names, room } = playback.welcome;
  const played = playback.realSteps;
  const steps = playback.framesSoFar
    .filter(({ kept }) => kept >= played)
    .flatMap((frame) => frame.steps);
  const players = Object.fromEntries(room.seats.map(({ seat, player }) => [seat, player]));
  const seating = new SeatingForm(game, catalog, players, () => ({
    names,
    split_seats: splitSeats(room),
  }));
  const formView = startForm(`/api/games/${id}/fork`, seating, () => ({ played, steps }));
  await openDialog("Play on from here", () =>
    formView(
      html("p", { class: "muted" }, "This starts a new game, and leaves the old one as it is."),
      seating.view(),
      seating.aidsView(),
    ),
  );
}

/** @param {Room} room */
function splitSeats({ seats }) {
  /** @type {Participants["split_seats"]} */
  const split = {};
  for (const { seat, side } of seats)
    if (seat !== side) split[side] = [...(split[side] ?? []), seat];
  return split;
}

const connection = new Connection(gameId(), undefined, {
  async onMessage(message) {
    if (message.type === "refused") table.showError(message.message);
    if (message.type !== "welcome") return;
    connection.close();
    table.showError(null);
    const frames = await withErrorToast(() => request("GET", `/api/games/${message.id}/frames`));
    if (frames) table.page = replayPage(new Playback(table, message, frames));
    else connection.reconnect();
  },
  onLost: () => table.showError("The server cannot be reached. Trying again…"),
});

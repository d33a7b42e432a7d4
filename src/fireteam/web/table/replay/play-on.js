/** Starting a new game from the moment that a replay shows. */

import { request } from "../../lib/api.js";
import { SeatingForm, startForm } from "../../new-game/seating.js";
import { openDialog } from "../../ui/dialogs.js";
import { html } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { PAGE_GAME } from "../../ui/rule-links.js";

/**
 * @import { Playback } from "./playback.js"
 * @import { Participants, Catalog, Room } from "messages/server"
 */

/** @param {Playback} playback Where the game is over, it first goes back to the last decision. */
export async function playOn(playback) {
  /** @type {Catalog | undefined} */
  const catalog = await withErrorToast(() => request("GET", "/api/catalog"));
  const game = catalog?.games.find(({ id }) => id === PAGE_GAME);
  if (!catalog || !game) return;
  const isOver = !!playback.frames[playback.index].state.winner;
  const lastDecision = playback.frames.findLastIndex(
    ({ state }) => state.waiting && state.waiting !== "dice",
  );
  playback.seek(isOver ? lastDecision : playback.index);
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
      isOver && html("p", {}, "The game ends there, so play goes on from its last decision."),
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

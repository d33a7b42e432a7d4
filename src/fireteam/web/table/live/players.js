/** Who plays each side, and opening the dialog of players and links. */

import { request } from "../../lib/api.js";
import { ownSecrets } from "../../lib/seat-tokens.js";
import { HUMAN } from "../../new-game/seating.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, classes, html, span } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { clockView } from "./friends/clock.js";
import { isAmongFriends, playerName } from "./friends/names.js";
import { PlayersDialog } from "./friends/players-dialog.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { LiveGame } from "./game.js"
 * @import { SeatStatus } from "messages/server"
 */

/** @type {(game: LiveGame, seats: SeatStatus[]) => string} Empty if there is nothing to say. */
function presenceOf({ welcome }, seats) {
  if (seats.some(({ thinking }) => thinking)) return "thinking";
  const others = seats.filter(
    ({ seat, player }) => player === HUMAN && !welcome.seats.includes(seat),
  );
  if (!others.length) return "";
  return others.every(({ present }) => present) ? "here" : "away";
}

/** @type {(game: LiveGame, side: string) => Child} Who plays a side, and its clock. */
export function playerLabel(game, side) {
  const seats = game.room.seats.filter((each) => each.side === side);
  const lacksName = (/** @type {SeatStatus} */ { seat, name }) =>
    !name && game.welcome.seats.includes(seat) && isAmongFriends(game);
  const called = seats.map((seat) => (lacksName(seat) ? "Add your name" : playerName(game, seat)));
  const names = [...new Set(called)].map((name, place) => [
    place > 0 && ", ",
    html("bdi", {}, name),
  ]);
  const presence = presenceOf(game, seats);
  const content = [
    presence && html("i", { class: "presence", "data-presence": presence }),
    span(classes("player-name", seats.some(lacksName) && "unnamed"), names),
    presence && span("visually-hidden", ` (${presence})`),
  ];
  const title = `${called.join(", ")}${presence && ` (${presence})`}`;
  return [
    button(content, () => openPlayers(game), { class: "player", title }),
    clockView(game, side),
  ];
}

/** @param {LiveGame} game Open the dialog for a host who has links to give out, once in each tab. It settles when that has closed. */
export async function offerLinksOnce(game) {
  const { seats } = game.welcome;
  const away = game.room.seats.filter(({ seat, present }) => !present && !seats.includes(seat));
  if (!away.length || !seats.length || history.state?.invited) return;
  const secrets = await withErrorToast(ownSecrets);
  history.replaceState({ ...history.state, invited: true }, "");
  if (secrets?.host && away.some(({ seat }) => seat in secrets.tokens))
    await openPlayers(game, { untilAllArrive: true });
}

/** @type {(game: LiveGame, options?: {untilAllArrive?: boolean}) => Promise<void>} */
export async function openPlayers(game, { untilAllArrive = false } = {}) {
  const fetched = await withErrorToast(() =>
    Promise.all([request("GET", "/api/catalog"), ownSecrets()]),
  );
  if (!fetched) return;
  const dialog = new PlayersDialog(game, ...fetched);
  const listening = new AbortController();
  let close = () => {};
  function onAttendance() {
    const isFull = game.room.seats.every(({ player, present }) => present || player !== HUMAN);
    // A name that is half typed keeps it open.
    if (untilAllArrive && isFull && !document.activeElement?.matches("input:not([readonly])"))
      close();
    // A link stops being the host's to give out once it has been opened.
    else void dialog.reloadSecrets();
  }
  game.addEventListener("attendance", onAttendance, { signal: listening.signal });
  await openDialog("Players and links", (closeDialog) => {
    close = closeDialog;
    return dialog.view();
  });
  listening.abort();
}

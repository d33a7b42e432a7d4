/** Playing a draft as it stands. Nothing is saved. */

import { attempt, request } from "../kit/api.js";
import { openDialog } from "../kit/dialogs.js";
import { html } from "../kit/dom.js";
import { setUp } from "../lobby/setup.js";
import { sitDown, tableAddress } from "../table/tickets.js";

/** @param {import("./keeping.js").Keeper} keeper */
export async function playDraft(keeper) {
  const { draft } = keeper;
  if (!(await draft.isPlayable("played"))) return;
  const { source } = draft;
  const found = await attempt(() =>
    Promise.all([
      request("GET", "/api/catalog"),
      request("POST", "/api/workshop/trials/offer", { body: source }),
      import(`../boards/${source.game}/about.js`),
    ]),
  );
  // A second press, or an edit, may have come while the server was answering.
  if (!found || document.querySelector("dialog[open]")) return;
  if (draft.now.ahead || draft.now.text !== source.text) return playDraft(keeper);
  /** @type {[import("../types/server.js").Catalog, import("../types/server.js").PackOffered, any]} */
  const [{ games, bots }, pack, { ABOUT }] = found;
  const [game] = games.filter(({ id }) => id === source.game);
  await setUp({ ...game, packs: [pack] }, bots, ABOUT, pack.id, {
    route: "/api/workshop/trials",
    keys: source,
    enter(tickets, seat) {
      document.querySelector("dialog")?.close();
      if (keeper.keepAll()) sitDown(tickets, seat);
      else offerNewTab(tickets, seat);
    },
  });
}

/** @type {(tickets: import("../types/server.js").Tickets, seat: string) => void} */
function offerNewTab(tickets, seat) {
  const href = tableAddress(tickets, seat);
  void openDialog("The game is ready", (close) => [
    html(
      "p",
      {},
      "This browser's storage is full or blocked, so only this tab has your edits and their Undo history. Leave it open while you play.",
    ),
    html(
      "div",
      { class: "row end" },
      html(
        "a",
        { class: "button primary", href, target: "_blank", onclick: () => close() },
        "Play in a new tab",
      ),
    ),
  ]);
}

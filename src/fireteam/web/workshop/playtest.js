/** Playing a draft as it stands. Nothing is saved. */

import { request } from "../lib/api.js";
import { goToTable, tableAddress } from "../lib/seat-tokens.js";
import { openNewGame } from "../new-game/dialog.js";
import { closeDialogs, dialogButtons, isDialogOpen, openDialog } from "../ui/dialogs.js";
import { html } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";

/**
 * @import { DraftSaver } from "./drafts/saver.js"
 * @import { Catalog, CatalogPack, GameLinks } from "messages/server"
 */

/** @param {DraftSaver} saver */
export async function playDraft(saver) {
  const { draft } = saver;
  if (!(await draft.isPlayable("played"))) return;
  const { source } = draft;
  const found = await withErrorToast(() =>
    Promise.all([
      request("GET", "/api/catalog"),
      request("POST", "/api/workshop/trials/offer", { body: source }),
    ]),
  );
  // A second press, or an edit, may have come while the server was answering.
  if (!found || isDialogOpen()) return;
  if (draft.now.ahead || draft.now.text !== source.text) return playDraft(saver);
  /** @type {[Catalog, CatalogPack]} */
  const [catalog, pack] = found;
  const [game] = catalog.games.filter(({ id }) => id === source.game);
  await openNewGame({ ...game, packs: [pack] }, catalog, pack.id, {
    route: "/api/workshop/trials",
    keys: source,
    enter(links, seat) {
      closeDialogs();
      if (saver.storeAll()) goToTable(links, seat);
      else offerNewTab(links, seat);
    },
  });
}

/** @type {(links: GameLinks, seat: string) => void} */
function offerNewTab(links, seat) {
  const href = tableAddress(links, seat);
  void openDialog("The game is ready", (close) => [
    html(
      "p",
      {},
      "This browser's storage is full or blocked, so only this tab has your edits and their Undo history. Leave it open while you play.",
    ),
    dialogButtons(
      html(
        "a",
        { class: "button primary", href, target: "_blank", onclick: () => close() },
        "Play in a new tab",
      ),
    ),
  ]);
}

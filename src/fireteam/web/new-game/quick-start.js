/** Starting a game with one press. */

import { request } from "../lib/api.js";
import { goToTable } from "../lib/seat-tokens.js";
import { readStored } from "../lib/storage.js";
import { withErrorToast } from "../ui/errors.js";
import { levelOf } from "./bot-names.js";
import { HUMAN } from "./seating.js";

/**
 * @import { Bots } from "./bot-names.js"
 * @import { CatalogGame } from "messages/server"
 */

/**
 * Go to a new game against a bot, on the side that this player chose last.
 * Without `pack`, it is on the default one.
 * It settles when the table is being opened, or once a refusal has been shown.
 * @type {(game: CatalogGame, bots: Bots, opponent: string, pack?: string) => Promise<void>}
 */
export async function quickStart(game, bots, opponent, pack) {
  const own =
    game.sides.find((side) => side === readStored(`side.${game.id}`, "")) ?? game.sides[0];
  const bot = levelOf(bots, opponent)?.level ?? opponent;
  const seats = Object.fromEntries(game.sides.map((side) => [side, side === own ? HUMAN : bot]));
  const body = { game: game.id, pack, seats };
  await withErrorToast(async () => goToTable(await request("POST", "/api/games", { body })));
}

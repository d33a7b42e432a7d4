/** What a player needs now and then: links, the file, help and resigning. */

import { askToConfirm, openDialog, toast } from "../../ui/dialogs.js";
import { button, div, html, linkButton } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import { openKeyboardHelp } from "../keyboard-help.js";
import { openPlayers } from "./players.js";

/** @import { LiveGame } from "./game.js" */

/** @param {string} id */
function fileLink(id) {
  const attributes = { class: "button", href: `/api/games/${id}/file`, download: true };
  return html("a", attributes, icon("download"), "Download");
}

/** @type {(game: LiveGame, side: string) => Promise<void>} */
async function resign(game, side) {
  const cost = game.welcome.campaign ? ", with all of this mission's Objective Points" : "";
  const text = `The other side wins${cost}. This cannot be undone.`;
  if (!(await askToConfirm(`Resign for ${game.welcome.names[side]}?`, text, "Resign"))) return;
  if ((await game.commands.play(`resign ${side}`)) && !game.latest.state.winner)
    toast("Your teammates must resign too.");
}

/** @param {LiveGame} game */
export function openMenu(game) {
  const { id, names, pack, real_dice, campaign } = game.welcome;
  const sides = game.latest.state.winner ? [] : game.ownSides;
  return openDialog("This game", (close) => {
    /** @param {() => unknown} run */
    const closeAnd = (run) => () => {
      close();
      run();
    };
    return [
      html("p", { class: "muted" }, `Pack: ${pack}.`, real_dice && " Played with real dice."),
      div(
        "columns",
        button(
          [icon("link"), "Players and links"],
          closeAnd(() => openPlayers(game)),
        ),
        linkButton("Replay", `/games/${id}/replay`),
        fileLink(id),
        button("Controls", closeAnd(openKeyboardHelp)),
        linkButton("Rules", `/rules/${game.welcome.game}`),
        campaign && linkButton("The campaign", `/campaigns/${campaign}`),
        linkButton("Your games", "/history"),
        sides.map((side) =>
          button(
            [icon("flag"), sides.length > 1 ? `Resign for ${names[side]}` : "Resign"],
            closeAnd(() => resign(game, side)),
            { class: "danger" },
          ),
        ),
      ),
    ];
  });
}

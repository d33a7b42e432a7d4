/** What a player needs now and then: links, the file, help and resigning. */

import { confirmed, openDialog, toast } from "../kit/dialogs.js";
import { button, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";

/** @typedef {import("./live.js").LiveGame} LiveGame */

const KEYS = [
  ["Tab", "Go to the board, the actions or the log"],
  ["Enter", "Choose, or confirm the previewed step"],
  ["Esc", "Cancel"],
  ["Arrows", "Move the cursor on the board"],
  ["+ − 0", "Zoom in, zoom out, fit the board"],
  ["u", "Undo"],
  ["h", "Hint"],
];

/** @param {string} id */
export function fileLink(id) {
  const attributes = { class: "button", href: `/api/games/${id}/file`, download: true };
  return html("a", attributes, icon("download"), "Download");
}

export function showKeys() {
  const rows = KEYS.map(([key, use]) =>
    html("tr", {}, html("td", {}, html("kbd", {}, key)), html("td", {}, use)),
  );
  return openDialog("Controls", () => [
    html(
      "p",
      {},
      "With a mouse, point to preview and click to play. By touch, tap to preview, then confirm. ",
      "Drag the ground to pan; scroll or pinch to zoom. Each action shows its own key. ",
      "Keys play nothing while you are in the side panel.",
    ),
    html("table", {}, html("tbody", {}, rows)),
  ]);
}

/** @type {(game: LiveGame, side: string) => Promise<void>} */
async function resign(game, side) {
  const text = "The other side wins. This cannot be undone.";
  if (!(await confirmed(`Resign for ${game.welcome.names[side]}?`, text, "Resign"))) return;
  if ((await game.play(`resign ${side}`)) && !game.shown.state.winner)
    toast("Your teammates must resign too.");
}

/** @param {LiveGame} game */
export function showMenu(game) {
  const { id, seats, names, pack, real_dice } = game.welcome;
  const held = game.company.room.seats.filter(({ seat }) => seats.includes(seat));
  const sides = game.shown.state.winner ? [] : [...new Set(held.map(({ side }) => side))];
  return openDialog("This game", (close) => {
    /** @param {() => unknown} run */
    const then = (run) => () => {
      close();
      run();
    };
    /** @type {(href: string, label: string) => HTMLElement} */
    const link = (href, label) => html("a", { class: "button", href }, label);
    return [
      html("p", { class: "muted" }, `Pack: ${pack}.`, real_dice && " Played with real dice."),
      html(
        "div",
        { class: "columns" },
        button(
          [icon("link"), "Players and links"],
          then(() => game.company.open()),
        ),
        link(`/games/${id}/replay`, "Replay"),
        fileLink(id),
        button("Controls", then(showKeys)),
        link(`/rules/${game.welcome.game}`, "Rules"),
        link("/history", "Your games"),
        sides.map((side) =>
          button(
            [icon("flag"), sides.length > 1 ? `Resign for ${names[side]}` : "Resign"],
            then(() => resign(game, side)),
            { class: "danger" },
          ),
        ),
      ),
    ];
  });
}

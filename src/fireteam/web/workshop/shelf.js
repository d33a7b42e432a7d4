/** The workshop's front page: each game's packs, to open, copy, upload or delete. */

import { attempt, request } from "../kit/api.js";
import { confirmed } from "../kit/dialogs.js";
import { button, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { addressOf, keepUnsaved, startDraft, unsavedDrafts } from "./keeping.js";

/**
 * @typedef {import("./draft.js").Game} Game
 * @typedef {import("./draft.js").Shelved} Shelved
 */

const STEPS = [
  ["Edit", "Change a card, a unit or a map."],
  ["Measure", "Bots play it hundreds of times."],
  ["Watch", "See the games behind the number."],
  ["Play", "On screen, or printed for the table."],
];

/** @param {Game[]} games */
export function shelfView(games) {
  const picker = html("input", {
    type: "file",
    accept: ".toml",
    hidden: true,
    "aria-label": "Pack file",
  });
  picker.addEventListener("change", async () => {
    const [body] = picker.files ?? [];
    const path = `/api/workshop/drafts/upload?${new URLSearchParams({ name: body.name })}`;
    const read = await attempt(() => request("POST", path, { body }));
    picker.value = "";
    if (read) startDraft(read.game, read.text);
  });
  const upload = button([icon("upload"), "Upload a pack"], () => picker.click());
  return html(
    "div",
    { class: "shelf" },
    html("div", { class: "row spread" }, html("h1", {}, "Workshop"), upload, picker),
    html(
      "ol",
      { class: "loop" },
      STEPS.map(([step, text]) => html("li", {}, html("b", {}, step), text)),
    ),
    html("div", { class: "columns", "--column": "22rem" }, games.map(gameShelf)),
  );
}

/** @param {Game} game */
function gameShelf(game) {
  const unsaved = unsavedDrafts(game.id);
  const drafts = Object.entries(unsaved)
    .filter(([id, kept]) => kept?.moment && !game.packs.some((pack) => pack.id === id))
    .map(([id, { moment }]) => ({
      id,
      name: `${moment.contents?.name ?? "Unnamed pack"}`,
      description: "",
      stored: false,
    }));
  const mine = [...drafts, ...game.packs.filter((pack) => pack.stored)];
  return html(
    "section",
    { class: "sheet stack", "aria-label": game.title },
    html("img", { src: `/static/boards/${game.id}/cover.svg`, alt: "" }),
    html("h2", {}, game.title),
    mine.length > 0 && [
      html("h3", {}, "Your packs"),
      html(
        "ul",
        {},
        mine.map((pack) => ownRow(game, pack, !!unsaved[pack.id])),
      ),
    ],
    html("h3", {}, "Start from"),
    html(
      "ul",
      {},
      game.packs
        .filter((pack) => !pack.stored)
        .map((pack, place) => builtInRow(game, pack, place === 0)),
    ),
  );
}

/** @type {(game: Game, pack: Shelved, isUsual: boolean) => HTMLElement} */
function builtInRow(game, { id, name, description }, isUsual) {
  const start = async () => {
    const body = { game: game.id, extends: id };
    const made = await attempt(() => request("POST", "/api/workshop/drafts/new", { body }));
    if (made) startDraft(game.id, made.text);
  };
  const attributes = { class: isUsual ? "primary" : "", "aria-label": `Make my own from ${name}` };
  const words = html("div", {}, html("b", {}, name), html("small", {}, description));
  return html("li", { class: "pack" }, words, button("Make my own", start, attributes));
}

/** @type {(game: Game, pack: Shelved, isUnsaved: boolean) => HTMLElement} */
function ownRow(game, { id, name, description, stored }, isUnsaved) {
  const remove = async () => {
    const text = "It cannot be brought back. Games that were played with it are not affected.";
    if (!(await confirmed(`Delete ${name}?`, text, "Delete"))) return;
    if (stored && !(await attempt(() => request("DELETE", `/api/workshop/packs/${game.id}/${id}`))))
      return;
    keepUnsaved(game.id, id);
    row.remove();
  };
  const discard = async () => {
    const text = "The pack goes back to how it was when it was last saved.";
    if (!(await confirmed("Discard your changes?", text, "Discard"))) return;
    keepUnsaved(game.id, id);
    row.replaceWith(ownRow(game, { id, name, description, stored }, false));
  };
  const about = [stored && id, isUnsaved && "Not saved", description].filter(Boolean).join(" · ");
  const row = html(
    "li",
    { class: "pack" },
    html("div", {}, html("b", {}, name), html("small", {}, about)),
    stored && isUnsaved && button("Discard changes", discard, { class: "quiet small" }),
    html(
      "a",
      { class: "button", href: addressOf(game.id, id), "aria-label": `Open ${name}` },
      "Open",
    ),
    button(icon("close"), remove, { class: "quiet", "aria-label": `Delete ${name}` }),
  );
  return row;
}

/** The workshop's front page: each game's packs, to open, copy, upload or delete. */

import { attempt, request } from "../kit/api.js";
import { confirmed } from "../kit/dialogs.js";
import { button, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { addressOf, goTo, startDraft, storedPack } from "./keeping.js";
import { AT_RISK } from "./keeping-notices.js";
import { draftOver, dropUnsaved, isAtRisk, unsavedDrafts } from "./unsaved.js";

/**
 * @typedef {import("./draft.js").Game} Game
 * @typedef {import("./draft.js").Shelved} Shelved
 * @typedef {import("./unsaved.js").Unsaved} Unsaved
 */

const STEPS = [
  ["Edit", "Change a card, a unit or a map."],
  ["Measure", "Bots play it hundreds of times."],
  ["Watch", "See the games behind the number."],
  ["Play", "On screen, or printed for the table."],
];

/** @param {Game[]} games */
export async function shelfView(games) {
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
    html("div", { class: "columns", "--column": "22rem" }, await Promise.all(games.map(gameShelf))),
  );
}

/** @param {Game} game */
async function gameShelf(game) {
  const drafts = unsavedDrafts(game.id);
  const stored = game.packs.filter((pack) => pack.stored);
  const over = await Promise.all(
    stored.map(async ({ id }) => {
      if (!drafts.some(({ pack }) => pack === id)) return undefined;
      const pack = await attempt(() => storedPack(game.id, id));
      return pack && draftOver(drafts, pack);
    }),
  );
  const mine = [
    ...drafts.filter((draft) => !over.includes(draft)).map((draft) => draftRow(game, draft)),
    ...stored.map((pack, place) => storedRow(game, pack, over[place])),
  ];
  return html(
    "section",
    { class: "sheet stack", "aria-label": game.title },
    html("img", { src: `/static/boards/${game.id}/cover.svg`, alt: "" }),
    html("h2", {}, game.title),
    mine.length > 0 && [
      html("h3", {}, "Your packs"),
      html("ul", {}, mine),
      drafts.some((draft) => isAtRisk(game.id, draft)) &&
        html("p", { class: "notice error" }, AT_RISK),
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

/** The list is made afresh, since another draft may take the place of one that has gone. */
const listAgain = () => dispatchEvent(new PopStateEvent("popstate"));

/** @type {(draft: Unsaved) => string} */
function notSaved({ at }) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return at ? `Not saved, edited ${new Date(at).toLocaleString([], style)}` : "Not saved";
}

/** @type {(game: Game, draft: Unsaved) => HTMLElement} A new pack, or a further draft of a stored one. */
function draftRow(game, draft) {
  const { name, pack, key, stored } = draft;
  const remove = async () => {
    const text = `This draft cannot be brought back.${stored ? " The saved pack stays." : ""}`;
    if (!(await confirmed(`Delete ${name}?`, text, "Delete"))) return;
    dropUnsaved(game.id, draft);
    listAgain();
  };
  const about = [stored && `A separate draft of ${pack}`, notSaved(draft)];
  return ownRow(name, about, addressOf(game.id, pack, key), remove);
}

/** @type {(game: Game, pack: Shelved, draft?: Unsaved) => HTMLElement} */
function storedRow(game, { id, name, description }, draft) {
  const drop = () => {
    if (draft) dropUnsaved(game.id, draft);
    listAgain();
  };
  const remove = async () => {
    const text = "It cannot be brought back. Games that were played with it are not affected.";
    if (!(await confirmed(`Delete ${name}?`, text, "Delete"))) return;
    if (await attempt(() => request("DELETE", `/api/workshop/packs/${game.id}/${id}`))) drop();
  };
  const discard = async () => {
    const text = "The pack goes back to how it was when it was last saved.";
    if (await confirmed("Discard your changes?", text, "Discard")) drop();
  };
  const discarding = draft && button("Discard changes", discard, { class: "quiet small" });
  const about = [id, draft && notSaved(draft), description];
  return ownRow(name, about, addressOf(game.id, id, draft?.key), remove, discarding);
}

/** @type {(name: string, about: unknown[], href: string, remove: () => unknown, more?: Node) => HTMLElement} */
function ownRow(name, about, href, remove, more) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Loading the page again would lose a draft that storage has refused.
    event.preventDefault();
    goTo(href);
  };
  return html(
    "li",
    { class: "pack" },
    html("div", {}, html("b", {}, name), html("small", {}, about.filter(Boolean).join(" · "))),
    more,
    html("a", { class: "button", href, "aria-label": `Open ${name}`, onclick }, "Open"),
    button(icon("close"), remove, { class: "quiet", "aria-label": `Delete ${name}` }),
  );
}

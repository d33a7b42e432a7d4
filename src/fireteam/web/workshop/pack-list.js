/** The workshop's front page: each game's packs, to open, copy, upload or delete. */

import { request } from "../lib/api.js";
import { askToConfirm } from "../ui/dialogs.js";
import { button, div, html, uploadButton } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import {
  draftOfVersion,
  isAtRisk,
  removeDraft,
  STORAGE_WARNING,
  unsavedDrafts,
} from "./drafts/browser-storage.js";
import { addressOf, fetchStoredPack, navigateTo, startDraft } from "./drafts/saver.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { UnsavedDraft } from "./drafts/browser-storage.js"
 * @import { GamePacks, PackSummary } from "messages/server"
 */

const STEPS = [
  ["Edit", "Change a card, a unit or a map."],
  ["Measure", "Bots play it hundreds of times."],
  ["Watch", "See the games behind the number."],
  ["Play", "On screen, or printed for the table."],
];

/** @param {File} file */
async function upload(file) {
  const path = `/api/workshop/drafts/upload?${new URLSearchParams({ name: file.name })}`;
  const read = await withErrorToast(() => request("POST", path, { body: file }));
  if (read) startDraft(read.game, read.text);
}

/** @param {GamePacks[]} games The view never changes: after a deletion the list is loaded again. */
export async function loadPackList(games) {
  const lists = await Promise.all(games.map(gamePacks));
  return () =>
    div(
      "pack-list",
      div(
        "row spread",
        html("h1", {}, "Workshop"),
        uploadButton([icon("upload"), "Upload a pack"], upload, "Pack file"),
      ),
      html(
        "ol",
        { class: "workflow" },
        STEPS.map(([step, text]) => html("li", {}, html("b", {}, step), text)),
      ),
      html("div", { class: "columns", "--column": "22rem" }, lists),
    );
}

/** @param {GamePacks} game */
async function gamePacks(game) {
  const drafts = unsavedDrafts(game.id);
  const stored = game.packs.filter((pack) => pack.stored);
  const attached = await Promise.all(
    stored.map(async ({ id }) => {
      if (!drafts.some(({ pack }) => pack === id)) return undefined;
      const pack = await withErrorToast(() => fetchStoredPack(game.id, id));
      return pack && draftOfVersion(drafts, pack);
    }),
  );
  const mine = [
    ...drafts.filter((draft) => !attached.includes(draft)).map((draft) => draftRow(game, draft)),
    ...stored.map((pack, place) => storedRow(game, pack, attached[place])),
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
        html("p", { class: "notice error" }, STORAGE_WARNING),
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

/** @type {(game: GamePacks, pack: PackSummary, isUsual: boolean) => VNode} */
function builtInRow(game, { id, name, description }, isUsual) {
  const start = async () => {
    const body = { game: game.id, extends: id };
    const made = await withErrorToast(() => request("POST", "/api/workshop/drafts/new", { body }));
    if (made) startDraft(game.id, made.text);
  };
  const attributes = { class: isUsual ? "primary" : "", "aria-label": `Make my own from ${name}` };
  const words = html("div", {}, html("b", {}, name), html("small", {}, description));
  return html("li", { class: "pack" }, words, button("Make my own", start, attributes));
}

/** The list is made afresh, since another draft may take the place of one that has gone. */
const listAgain = () => dispatchEvent(new PopStateEvent("popstate"));

/** @type {(draft: UnsavedDraft) => string} */
function notSaved({ at }) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return at ? `Not saved, edited ${new Date(at).toLocaleString([], style)}` : "Not saved";
}

/** @type {(game: GamePacks, draft: UnsavedDraft) => VNode} A new pack, or a further draft of a stored one. */
function draftRow(game, draft) {
  const { name, pack, key, stored } = draft;
  const remove = async () => {
    const text = `This draft cannot be brought back.${stored ? " The saved pack stays." : ""}`;
    if (!(await askToConfirm(`Delete ${name}?`, text, "Delete"))) return;
    removeDraft(game.id, draft);
    listAgain();
  };
  const about = [stored && `A separate draft of ${pack}`, notSaved(draft)];
  return ownRow(name, about, addressOf(game.id, pack, key), remove);
}

/** @type {(game: GamePacks, pack: PackSummary, draft?: UnsavedDraft) => VNode} */
function storedRow(game, { id, name, description }, draft) {
  const drop = () => {
    if (draft) removeDraft(game.id, draft);
    listAgain();
  };
  const remove = async () => {
    const text = "It cannot be brought back. Games that were played with it are not affected.";
    if (!(await askToConfirm(`Delete ${name}?`, text, "Delete"))) return;
    if (await withErrorToast(() => request("DELETE", `/api/workshop/packs/${game.id}/${id}`)))
      drop();
  };
  const discard = async () => {
    const text = "The pack goes back to how it was when it was last saved.";
    if (await askToConfirm("Discard your changes?", text, "Discard")) drop();
  };
  const discarding = draft && button("Discard changes", discard, { class: "quiet small" });
  const about = [id, draft && notSaved(draft), description];
  return ownRow(name, about, addressOf(game.id, id, draft?.key), remove, discarding);
}

/** @type {(name: string, about: unknown[], href: string, remove: () => unknown, more?: VNode) => VNode} */
function ownRow(name, about, href, remove, more) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Loading the page again would lose a draft that storage has refused.
    event.preventDefault();
    navigateTo(href);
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

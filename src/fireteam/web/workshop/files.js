/** Taking a pack away: as TOML, or as a PDF to print. */

import { attempt, request } from "../kit/api.js";
import { openDialog, toast } from "../kit/dialogs.js";
import { button, field, html, select } from "../kit/dom.js";
import { entries, freshId, nameAt } from "./tables.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @type {(draft: Draft, ending: string, content: Blob) => void} */
function download(draft, ending, content) {
  const href = URL.createObjectURL(content);
  const name = freshId(`${draft.value("name") ?? "pack"}`, {});
  html("a", { href, download: `${name}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Draft} draft Errors and all, so that no work is ever trapped. */
export async function downloadToml(draft) {
  if (!(await draft.settled()) && draft.now.ahead) return;
  download(draft, "toml", new Blob([draft.now.text], { type: "application/toml" }));
}

/** @type {(draft: Draft, table: string) => [string, string][]} Each entry's id and name. */
export const namesIn = (draft, table) =>
  entries(draft.value(table)).map(([id]) => [id, nameAt(draft.now.contents, `${table}.${id}`)]);

/** @param {Draft} draft */
export async function printAndPlay(draft) {
  if (!(await draft.isPlayable("printed"))) return;
  const usual = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  const paper = select(
    [
      ["a4", "A4"],
      ["letter", "US Letter"],
    ],
    usual,
    () => {},
  );
  const map = select(namesIn(draft, "maps"), "", () => {});
  const progress = html("progress", { hidden: true, "aria-label": "Making the PDF" });
  /** @param {() => void} close */
  async function make(close) {
    progress.hidden = false;
    const body = { ...draft.source, paper: paper.value, map: map.value };
    const made = await attempt(() => request("POST", "/api/workshop/drafts/print", { body }));
    close();
    if (!made) return;
    const bytes = Uint8Array.from(atob(made.pdf), (letter) => letter.charCodeAt(0));
    download(draft, "pdf", new Blob([bytes], { type: "application/pdf" }));
    toast([`${made.pages} pages. Print them at 100%.`, ...made.notes].join("\n"));
  }
  await openDialog("Print and play", (close) => [
    html("p", {}, "Cards, tokens and one map at true scale, to cut out and play on a real table."),
    html("div", { class: "columns" }, field("Map", map), field("Paper", paper)),
    progress,
    html(
      "div",
      { class: "row end" },
      button("Make the PDF", () => make(close), { class: "primary" }),
    ),
  ]);
}

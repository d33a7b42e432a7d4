/** Taking a pack away: as TOML, or as a PDF to print. */

import { request } from "../lib/api.js";
import { dialogButtons, openDialog, toast } from "../ui/dialogs.js";
import { button, div, html, selectField } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { unusedId } from "./pack/keys.js";

/**
 * @import { Draft } from "./drafts/draft.js"
 * @import { PrintResult } from "messages/server"
 */

const PAPERS = Object.entries({ a4: "A4", letter: "US Letter" });

/** @type {(draft: Draft, extension: string, content: Blob) => void} */
function download(draft, extension, content) {
  const href = URL.createObjectURL(content);
  const name = unusedId(`${draft.value("name") ?? "pack"}`, {});
  Object.assign(document.createElement("a"), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Draft} draft Even a pack with errors can be downloaded, so that no work is lost. */
export async function downloadToml(draft) {
  if (!(await draft.waitForCheck()) && draft.now.ahead) return;
  download(draft, "toml", new Blob([draft.now.text], { type: "application/toml" }));
}

/** @param {Draft} draft */
export async function printAndPlay(draft) {
  if (!(await draft.isPlayable("printed"))) return;
  let paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
  let map = draft.namesIn("maps")[0]?.[0];
  let isPrinting = false;
  /** @param {() => void} close */
  async function make(close) {
    isPrinting = true;
    const body = { ...draft.source, paper, map };
    /** @type {PrintResult | undefined} */
    const made = await withErrorToast(() =>
      request("POST", "/api/workshop/drafts/print", { body }),
    );
    close();
    if (!made) return;
    const bytes = Uint8Array.from(atob(made.pdf), (letter) => letter.charCodeAt(0));
    download(draft, "pdf", new Blob([bytes], { type: "application/pdf" }));
    toast([`${made.pages} pages. Print them at 100%.`, ...made.notes].join("\n"));
  }
  await openDialog("Print and play", (close) => [
    html("p", {}, "Cards, tokens and one map at true scale, to cut out and play on a real table."),
    div(
      "columns",
      selectField("Map", draft.namesIn("maps"), map, (id) => (map = id)),
      selectField("Paper", PAPERS, paper, (id) => (paper = id)),
    ),
    isPrinting && html("progress", { "aria-label": "Making the PDF" }),
    dialogButtons(button("Make the PDF", () => make(close), { class: "primary" })),
  ]);
}

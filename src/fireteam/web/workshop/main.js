/** `/workshop` lists the packs, `?game=&pack=` edits one, and `?job=&sample=` opens a replay. */

import { attempt, Refusal, request } from "../kit/api.js";
import { byId, field, fill, html } from "../kit/dom.js";
import { Editor } from "./editor.js";
import { Keeper } from "./keeping.js";
import { shelfView } from "./shelf.js";
import { isAnyAtRisk, syncCopies } from "./unsaved.js";

/** @type {Editor | null} */
let editor = null;
/** @type {Keeper | null} */
let keeper = null;
let visits = 0;
/** @type {Promise<void> | undefined} */
let synced;

/** @type {(job: string, sample: string) => Promise<void>} */
async function replay(job, sample) {
  const path = `/api/workshop/jobs/${encodeURIComponent(job)}/samples/${Number(sample)}`;
  const { name, text } = await request("GET", path);
  const upload = `/api/games/upload?${new URLSearchParams({ name })}`;
  const { id } = await request("POST", upload, { body: new Blob([text]) });
  location.replace(`/games/${id}/replay`);
}

/** @param {() => boolean} isWanted False once Back or Forward has led somewhere else. */
async function page(isWanted) {
  const asked = new URLSearchParams(location.search);
  const [job, pack] = [asked.get("job"), asked.get("pack")];
  if (job) {
    await replay(job, asked.get("sample") ?? "0");
    return html("p", {}, "Opening the replay…");
  }
  /** @type {{games: import("./draft.js").Game[], bots: string[]}} */
  const { games, bots } = await request("GET", "/api/workshop/packs");
  synced ??= syncCopies(games.map(({ id }) => id));
  await synced;
  const game = games.find(({ id }) => id === asked.get("game"));
  if (!game || !pack) return shelfView(games);
  const [opened, maps] = await Promise.all([
    Keeper.open(game, pack, asked.get("draft")),
    import(`./maps/${game.id}.js`),
  ]);
  if (!isWanted()) return opened.close();
  keeper = opened;
  await opened.draft.settled();
  if (!isWanted()) return;
  editor = new Editor(opened, maps, bots);
  return editor.element;
}

function keyForm() {
  const key = html("input", { type: "password", required: true, autocomplete: "off" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await attempt(() => request("POST", "/api/owner", { body: { key: key.value.trim() } })))
      await show();
  };
  return html(
    "form",
    { class: "shelf sheet narrow", onsubmit },
    html("h1", {}, "Workshop"),
    html("p", {}, "Only this server's owner may edit packs and run simulations."),
    field(
      "Owner's key",
      key,
      "It is in the link that the server prints when it starts, and in owner.key in its data folder.",
    ),
    html("div", {}, html("button", { class: "primary" }, "Open the workshop")),
  );
}

async function show() {
  keeper?.close();
  [editor, keeper] = [null, null];
  // The page that is going must not take edits that nothing would keep.
  fill(byId("workshop"));
  const visit = ++visits;
  const content = await page(() => visit === visits).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401 || error.status === 403) return keyForm();
    const back = html("a", { href: "/workshop" }, "Back to the workshop");
    return html(
      "div",
      { class: "shelf" },
      html("p", { class: "notice error" }, error.message),
      back,
    );
  });
  if (!content || visit !== visits) return;
  fill(byId("workshop"), content);
  scrollTo(0, 0);
}

addEventListener("keydown", (event) => editor?.press(event));
addEventListener("beforeunload", (event) => {
  keeper?.keepAll();
  if (!isAnyAtRisk()) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only if this is set.
});
addEventListener("popstate", show);
await show();

/** `/workshop` lists the packs, `?game=&pack=` edits one, and `?job=&sample=` opens a replay. */

import { asRequestError, request } from "../lib/api.js";
import { botOptions } from "../new-game/bot-names.js";
import { div, field, form, html, input } from "../ui/elements.js";
import { withErrorToast } from "../ui/errors.js";
import { mount } from "../ui/patch.js";
import { afterRedraw, redraw } from "../ui/redraw.js";
import { isAnyAtRisk, syncCopies } from "./drafts/browser-storage.js";
import { DraftSaver } from "./drafts/saver.js";
import { Editor } from "./editor.js";
import { loadPackList } from "./pack-list.js";

/**
 * @import { Child } from "../ui/elements.js"
 * @import { MapEditorModule } from "./maps/tools.js"
 * @import { PackList } from "messages/server"
 */

/** @type {Record<string, () => Promise<MapEditorModule>>} By the game's id. */
const MAP_EDITORS = {
  arena: () => import("./maps/arena-editor.js"),
  "strike-teams": () => import("./maps/strike-teams-editor.js"),
};

/** @type {() => Child} */
let view = () => null;
/** @type {Editor | null} */
let editor = null;
/** @type {DraftSaver | null} */
let saver = null;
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

/**
 * Load what the address asks for, and give its view.
 * @param {() => boolean} isWanted False once Back or Forward has led somewhere else.
 */
async function load(isWanted) {
  const asked = new URLSearchParams(location.search);
  const [job, pack] = [asked.get("job"), asked.get("pack")];
  if (job) {
    await replay(job, asked.get("sample") ?? "0");
    return () => html("p", {}, "Opening the replay…");
  }
  /** @type {PackList} */
  const { games, bots, levels } = await request("GET", "/api/workshop/packs");
  synced ??= syncCopies(games.map(({ id }) => id));
  await synced;
  const game = games.find(({ id }) => id === asked.get("game"));
  if (!game || !pack) return loadPackList(games);
  const [opened, maps] = await Promise.all([
    DraftSaver.open(game, pack, asked.get("draft")),
    MAP_EDITORS[game.id](),
  ]);
  if (!isWanted()) return opened.close();
  saver = opened;
  await opened.draft.waitForCheck();
  if (!isWanted()) return;
  editor = new Editor(opened, maps, botOptions({ bots, levels }));
  return () => editor?.view();
}

function ownerKeyForm() {
  let key = "";
  const submit = async () => {
    if (await withErrorToast(() => request("POST", "/api/owner", { body: { key: key.trim() } })))
      await show();
  };
  return () =>
    form(
      { class: "pack-list sheet narrow" },
      submit,
      html("h1", {}, "Workshop"),
      html("p", {}, "Only this server's owner may edit packs and run simulations."),
      field(
        "Owner's key",
        input(key, (text) => (key = text), {
          type: "password",
          required: true,
          autocomplete: "off",
        }),
        "It is in the link that the server prints when it starts, and in owner.key in its data folder.",
      ),
      html("div", {}, html("button", { class: "primary" }, "Open the workshop")),
    );
}

async function show() {
  saver?.close();
  // The page that is going must not take edits that nothing would keep.
  [editor, saver, view] = [null, null, () => null];
  redraw();
  const visit = ++visits;
  const loaded = await load(() => visit === visits).catch((error) => {
    const { status, message } = asRequestError(error);
    if (status === 401 || status === 403) return ownerKeyForm();
    const back = html("a", { href: "/workshop" }, "Back to the workshop");
    return () => div("pack-list", html("p", { class: "notice error" }, message), back);
  });
  if (!loaded || visit !== visits) return;
  view = loaded;
  afterRedraw(() => scrollTo(0, 0));
}

mount("workshop", () => view());
addEventListener("keydown", (event) => editor?.onKey(event));
addEventListener("beforeunload", (event) => {
  saver?.storeAll();
  if (!isAnyAtRisk()) return;
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 asks only if this is set.
});
addEventListener("popstate", show);
await show();

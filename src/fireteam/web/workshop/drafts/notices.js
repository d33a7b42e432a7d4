/** What a person must be told about where their unsaved work is. */

import { html } from "../../ui/elements.js";

/** @import { DraftSaver } from "./saver.js" */

export const STORAGE_WARNING =
  "This browser's storage is full or blocked, so your edits will be lost when this page closes. " +
  "Save the pack, or download it.";

/** @param {DraftSaver} saver */
export function draftNotices({ isAtRisk, isOutdated, hasOtherDrafts }) {
  const packListLink = () => html("a", { href: "/workshop" }, "See all your packs and drafts");
  const outdated =
    "Another tab has since changed, saved or discarded this draft. An edit here starts a separate one. ";
  const others = "This pack has other unsaved changes, which are kept as a separate draft. ";
  return [
    isAtRisk && html("p", { class: "notice error" }, STORAGE_WARNING),
    (isOutdated || hasOtherDrafts) &&
      html("p", { class: "notice" }, isOutdated ? outdated : others, packListLink()),
  ];
}

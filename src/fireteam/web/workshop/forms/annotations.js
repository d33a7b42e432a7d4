/** What stands beside the fields, and in the summary: faults, provenance and changes. */

import { button, classes, div, html, span } from "../../ui/elements.js";
import { icon } from "../../ui/icons.js";
import { afterRedraw } from "../../ui/redraw.js";
import { describeKey, isWithin, splitKey, valueAt } from "../pack/keys.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Draft, PackFault } from "../drafts/draft.js"
 */

const CHANGES_SHOWN = 40;

/** @type {(value: unknown) => string} */
export function valueText(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  return value == null || value === "" ? "none" : String(value);
}

/** @type {(fault: PackFault) => string} */
const sentence = ({ message }) => message.replace(/^[a-z](?=[a-z]* )/, (it) => it.toUpperCase());

/**
 * The faults at or below a key, except those that belong to a field of its own.
 * @type {(draft: Draft, key: string, fields?: string[]) => VNode}
 */
export function faultList(draft, key, fields = []) {
  const lines = draft.faultsWithin(key).flatMap((fault) => {
    if (fields.some((field) => isWithin(fault.key, field))) return [];
    const where = describeKey(fault.key, draft.now.contents).split(" › ").slice(1).join(" ");
    const text = fault.key === key ? sentence(fault) : `${where}: ${fault.message}`;
    return html("p", { class: fault.warning ? "warn" : "bad" }, text);
  });
  return div("faults", lines);
}

/** @param {string} key After the redraw, focus the first control at this key, or else nearest above it. */
export function focusOn(key) {
  afterRedraw(() => {
    for (let at = key; at; at = splitKey(at)[0]) {
      const place = document.querySelector(`[data-field="${CSS.escape(at)}"]`);
      const control =
        place?.querySelector("input, select, textarea") ?? place?.querySelector("button");
      if (control instanceof HTMLElement) return control.focus();
    }
  });
}

/** @type {(draft: Draft, key: string) => boolean} It differs from an entry that the extended pack has. */
export function isOverridden(draft, key) {
  const entry = key.split(".").slice(0, 2).join(".");
  return key.includes(".") && draft.original(entry) !== undefined && draft.isChanged(key);
}

/** @type {(draft: Draft, key: string) => Child} Where a value comes from, and a button to go back to it. */
export function provenance(draft, key) {
  const isFromRulebook = draft.isFromRulebook(key);
  if (!isOverridden(draft, key)) return isFromRulebook && span("rulebook", "Rulebook");
  const was = `${isFromRulebook ? "Rulebook:" : "Was"} ${valueText(draft.original(key))}`;
  const revert = () => {
    draft.revert(key);
    focusOn(key);
  };
  return button([icon("undo"), was], revert, {
    class: "small was",
    title: "Go back to this value",
  });
}

/** @type {(draft: Draft, key: string) => VNode | false} A badge for what is wrong or changed at a key. */
export function statusBadge(draft, key) {
  const faults = draft.faultsWithin(key);
  const isBad = faults.some((fault) => !fault.warning);
  if (faults.length) {
    const label = `${faults.length} ${isBad ? "errors" : "warnings"}`;
    const attributes = { role: "img", "aria-label": label, title: label };
    return html("span", { class: classes("badge", isBad && "error"), ...attributes }, "!");
  }
  const attributes = { role: "img", "aria-label": "changed", title: "Changed" };
  return draft.isChanged(key) && html("span", { class: "badge dot", ...attributes });
}

/** @type {(draft: Draft, key: string) => string} */
function changeText(draft, key) {
  const [before, after] = [draft.original(key), draft.value(key)];
  if (typeof before !== "object" && typeof after !== "object")
    return `${valueText(before)} → ${valueText(after)}`;
  if (valueAt(draft.now.contents, key) === undefined) return "removed";
  return before === undefined ? "added" : "changed";
}

/** @type {(draft: Draft, goTo: (key: string) => void) => Child[]} Every fault and every change. */
export function faultsAndChanges(draft, goTo) {
  /** @type {(key: string, text: string, tone: string) => VNode} */
  const line = (key, text, tone) => {
    const title = html("b", {}, describeKey(key, draft.now.contents, draft.base?.contents));
    const content = [title, html("span", { class: tone }, text)];
    return html(
      "li",
      { key: `${key} ${tone}` },
      button(content, () => goTo(key), { class: "quiet" }),
    );
  };
  const { faults, errors, base, changes } = draft;
  return [
    faults.length > 0 && [
      html("h2", {}, errors.length ? "Errors to fix" : "Warnings"),
      html(
        "ul",
        {},
        faults.map((f) => line(f.key, sentence(f), f.warning ? "warn" : "bad")),
      ),
    ],
    !!base && [
      html("h2", {}, `Changes from ${base.name}`),
      html(
        "ul",
        {},
        changes.slice(0, CHANGES_SHOWN).map((key) => line(key, changeText(draft, key), "")),
      ),
      changes.length > CHANGES_SHOWN &&
        html("small", {}, `And ${changes.length - CHANGES_SHOWN} more.`),
      !changes.length &&
        !!draft.now.contents &&
        html("p", { class: "muted" }, "None yet. Change a number, then measure what it does."),
    ],
  ];
}

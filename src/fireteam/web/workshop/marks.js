/** What stands beside the fields, and in the summary: faults, provenance and changes. */

import { button, classes, fill, html, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { changedKeys, describe, isWithin, split, valueAt } from "./tables.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Fault} Fault
 * @typedef {import("../kit/dom.js").Child} Child
 */

const CHANGES_SHOWN = 40;

/**
 * Like `fill`, but it leaves equal content alone, so that a click in progress is not lost.
 * @type {(element: Element, ...children: Child[]) => void}
 */
export function refresh(element, ...children) {
  const fresh = fill(/** @type {Element} */ (element.cloneNode()), ...children);
  if (!fresh.isEqualNode(element)) fill(element, [...fresh.childNodes]);
}

/** @type {(value: unknown) => string} */
export function shown(value) {
  if (typeof value === "boolean") return value ? "on" : "off";
  return value == null || value === "" ? "none" : String(value);
}

/** @type {(fault: Fault) => string} */
const sentence = ({ message }) => message.replace(/^[a-z](?=[a-z]* )/, (it) => it.toUpperCase());

/** @type {(root: Element, draft: Draft) => void} Bring every field's annotations up to date. */
export function annotate(root, draft) {
  const places = new Map(
    [...root.querySelectorAll("[data-field]")].map((it) => [it.getAttribute("data-field"), it]),
  );
  /** @type {(key: string) => string} */
  const nearest = (key) => (!key || places.has(key) ? key : nearest(split(key)[0]));
  for (const [key, place] of places) {
    const faults = draft.faults.filter((fault) => nearest(fault.key) === key);
    const lines = faults.map((fault) =>
      html(
        "p",
        { class: fault.warning ? "warn" : "bad" },
        fault.key !== key &&
          `${describe(fault.key, draft.now.contents).split(" › ").slice(1).join(" ")}: `,
        fault.key === key ? sentence(fault) : fault.message,
      ),
    );
    const holder = place.querySelector(".faults");
    if (holder) refresh(holder, lines);
    if (key && place.matches(".field")) annotateField(place, draft, key, faults);
  }
}

/** @type {(field: Element, draft: Draft, key: string, faults: Fault[]) => void} */
function annotateField(field, draft, key, faults) {
  const entry = key.split(".").slice(0, 2).join(".");
  const isInherited = key.includes(".") && draft.original(entry) !== undefined;
  const isChanged = isInherited && draft.isChanged(key);
  field.classList.toggle("changed", isChanged);
  const control = field.querySelector("input, select, textarea");
  if (control instanceof HTMLElement)
    set(control, { "aria-invalid": faults.some((fault) => !fault.warning) });
  const was = `${draft.isPrinted(key) ? "Rulebook:" : "Was"} ${shown(draft.original(key))}`;
  const holder = /** @type {Element} */ (field.querySelector(".provenance"));
  if (isChanged) {
    const attributes = { class: "small was", title: "Go back to this value" };
    refresh(
      holder,
      button([icon("undo"), was], () => draft.revert(key), attributes),
    );
  } else refresh(holder, draft.isPrinted(key) && html("span", { class: "rulebook" }, "Rulebook"));
}

/** @type {(draft: Draft, key: string) => HTMLElement | false} A badge for what is wrong or changed at a key. */
export function badge(draft, key) {
  const faults = draft.faults.filter((fault) => isWithin(fault.key, key));
  const isBad = faults.some((fault) => !fault.warning);
  if (faults.length) {
    const label = `${faults.length} ${isBad ? "errors" : "warnings"}`;
    const attributes = { role: "img", "aria-label": label, title: label };
    return html("span", { class: classes("badge", isBad && "error"), ...attributes }, "!");
  }
  const attributes = { role: "img", "aria-label": "changed", title: "Changed" };
  return draft.isChanged(key) && html("span", { class: "badge dot", ...attributes });
}

/** @type {(draft: Draft) => string[]} The keys at which the draft differs from its base. */
export function changesIn({ base, now }) {
  if (!base || !now.contents) return [];
  return changedKeys(base.contents, now.contents).filter(
    (key) => !/^(name|description)$/.test(key),
  );
}

/** @type {(draft: Draft, key: string) => string} */
function changeText(draft, key) {
  const [before, after] = [draft.original(key), draft.value(key)];
  if (typeof before !== "object" && typeof after !== "object")
    return `${shown(before)} → ${shown(after)}`;
  if (valueAt(draft.now.contents, key) === undefined) return "removed";
  return before === undefined ? "added" : "changed";
}

/** @type {(draft: Draft, goTo: (key: string) => void) => Child[]} Every fault and every change. */
export function summary(draft, goTo) {
  /** @type {(key: string, text: string, tone: string) => HTMLElement} */
  const line = (key, text, tone) => {
    const title = html("b", {}, describe(key, draft.now.contents, draft.base?.contents));
    const content = [title, html("span", { class: tone }, text)];
    const attributes = { class: "quiet", "data-key": `summary ${key} ${text}` };
    return html(
      "li",
      {},
      button(content, () => goTo(key), attributes),
    );
  };
  const { faults, errors, base } = draft;
  const changes = changesIn(draft);
  return [
    faults.length > 0 && [
      html("h2", {}, errors.length ? "Errors to mend" : "Warnings"),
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
        html("p", { class: "muted" }, "None yet. Change a number, then measure what it does."),
    ],
  ];
}

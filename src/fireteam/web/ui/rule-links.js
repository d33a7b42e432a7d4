/** Links to numbered rules. A click opens the rule in place, so that nobody loses the board. */

import { openDialog } from "./dialogs.js";
import { capitalized, html, span } from "./elements.js";

/**
 * @import { VNode } from "./elements.js"
 * @import { Problem } from "messages/server"
 */

/** @typedef {Pick<Problem, "message" | "rule">} Refusal */

/** The id of the game that the page is about, such as "arena". */
export const PAGE_GAME = document.body.dataset.game ?? "";

const RULE = /\b([A-Z]\d{1,2})\b/;

/**
 * A link to a rule of the page's game, or null if `rule` is no rule's number.
 * @param {string | null | undefined} rule
 */
export function ruleLink(rule) {
  if (!rule || !RULE.test(rule)) return null;
  const href = `/rules/${PAGE_GAME}#${rule}`;
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    void showRule(rule, href);
  };
  return html("a", { class: "rule", href, "aria-label": `Rule ${rule}`, onclick }, rule);
}

/**
 * Why something is refused or unavailable, with its rule.
 * @param {Refusal} refusal
 */
export function refusalText({ rule, message }) {
  return span("reason", capitalized(message), " ", ruleLink(rule));
}

/**
 * Text in which each rule's number is a link.
 * @param {string} text
 */
export function withRuleLinks(text) {
  return text.split(RULE).map((part, index) => (index % 2 ? ruleLink(part) : part));
}

/**
 * An element of the rules' page, which the server has already turned into HTML, as a view.
 * @type {(selector: string) => VNode}
 */
export function rulesExcerpt(selector) {
  /** @param {Element} box */
  async function created(box) {
    const page = await fetch(`/rules/${PAGE_GAME}`).then(
      (reply) => reply.text(),
      () => "",
    );
    const text = new DOMParser().parseFromString(page, "text/html").querySelector(selector);
    const missing = "The rules could not be fetched. Check the connection and try again.";
    box.append(...(text?.childNodes ?? [missing]));
  }
  return html("div", { class: "prose", tabindex: 0, role: "group", created });
}

/** @type {(rule: string, href: string) => Promise<void>} */
async function showRule(rule, href) {
  await openDialog(`Rule ${rule}`, () => [
    rulesExcerpt(`[id="${rule}"]`),
    html("p", {}, html("a", { href, target: "_blank" }, "Read all the rules in a new tab")),
  ]);
}

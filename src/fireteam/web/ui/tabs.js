/** Panels of which one shows at a time, or none. */

import { button, div, html } from "./elements.js";
import { iconButton } from "./icons.js";
import { ARROWS, isUnmodified } from "./keyboard.js";

/** @import { Child } from "./elements.js" */

/**
 * @typedef {object} Tab
 * @property {string} label
 * @property {Child} content
 * @property {() => unknown} [onclick] Called once a click has opened it.
 */

export class Tabs {
  /** @type {Set<string>} */
  #unread = new Set();

  /** @type {string | null} The label of the tab that is open. */
  current = null;

  /** The label of a tab that has news, if any has. */
  get unread() {
    return [...this.#unread].at(0);
  }

  close() {
    this.current = null;
  }

  /** @param {string} label */
  open(label) {
    this.current = label;
    this.#unread.delete(label);
  }

  /** @param {string} label Mark a tab as having news, unless it is open. */
  markUnread(label) {
    if (label !== this.current) this.#unread.add(label);
  }

  /** @param {Tab[]} tabs */
  view(tabs) {
    const buttons = tabs.map(({ label, onclick }) => {
      const isOpen = label === this.current;
      const choose = () => {
        this.open(label);
        onclick?.();
      };
      return button(label, choose, {
        role: "tab",
        class: this.#unread.has(label) ? "unread" : null,
        "aria-selected": isOpen,
        tabindex: isOpen ? 0 : -1,
      });
    });
    const open = tabs.find(({ label }) => label === this.current);
    return div(
      "tabs",
      html("div", { role: "tablist", onkeydown: (event) => this.#key(event, tabs) }, buttons),
      iconButton("close", "Close the panel", () => this.close(), { class: "quiet" }),
      open &&
        html("div", { key: open.label, role: "tabpanel", "aria-label": open.label }, open.content),
    );
  }

  /** @type {(event: KeyboardEvent & {currentTarget: any}, tabs: Tab[]) => void} */
  #key(event, tabs) {
    const across = ARROWS[event.key]?.[0];
    if (!across || !isUnmodified(event)) return;
    event.stopPropagation();
    const now = tabs.findIndex(({ label }) => label === this.current);
    const next = (now + across + tabs.length) % tabs.length;
    this.open(tabs[next].label);
    event.currentTarget.children[next].focus();
  }
}

/** Panels of which one shows at a time. */

import { button, html, set } from "./dom.js";
import { isPlain } from "./keys.js";
import { ARROWS } from "./stage.js";

export class Tabs {
  /** @type {Map<string, {tab: HTMLElement, panel: HTMLElement}>} */
  #pages = new Map();
  #list = html("div", { role: "tablist", onkeydown: (event) => this.#key(event) });
  #current = "";
  element = html("div", { class: "tabs" }, this.#list);

  /**
   * @param {string} label
   * @param {HTMLElement} content
   * @param {(event: MouseEvent) => unknown} [onclick] Called once a click has opened it.
   */
  add(label, content, onclick) {
    /** @param {MouseEvent} event */
    const choose = (event) => {
      this.open(label);
      onclick?.(event);
    };
    const tab = button(label, choose, { role: "tab" });
    const panel = html("div", { role: "tabpanel", "aria-label": label }, content);
    this.#pages.set(label, { tab, panel });
    this.#list.append(tab);
    this.element.append(panel);
    this.open(this.#current || label);
  }

  /** @param {string} label */
  open(label) {
    this.#current = label;
    for (const [name, { tab, panel }] of this.#pages) {
      set(tab, { "aria-selected": name === label, tabindex: name === label ? 0 : -1 });
      panel.hidden = name !== label;
    }
    this.#pages.get(label)?.tab.classList.remove("unread");
  }

  /**
   * Mark a tab as having news, unless it is open.
   * @param {string} label
   */
  flag(label) {
    this.#pages.get(label)?.tab.classList.toggle("unread", label !== this.#current);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const across = ARROWS[event.key]?.[0];
    if (!across || !isPlain(event)) return;
    event.stopPropagation();
    const labels = [...this.#pages.keys()];
    this.open(labels[(labels.indexOf(this.#current) + across + labels.length) % labels.length]);
    this.#pages.get(this.#current)?.tab.focus();
  }
}

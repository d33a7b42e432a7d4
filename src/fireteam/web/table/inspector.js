/** The card of whatever is pointed at, long-pressed or asked about by key. */

import { provenanceLegend } from "../ui/cards.js";
import { classes, html } from "../ui/elements.js";
import { LONG_PRESS_MS } from "../ui/gestures.js";
import { iconButton } from "../ui/icons.js";
import { redraw } from "../ui/redraw.js";

/**
 * @import { Attributes, Child } from "../ui/elements.js"
 *
 * @typedef {{right: boolean, low: boolean}} Corner
 */

/** A pointer that only passes over something shows no card. */
const DWELL_MS = 500;
/** Beside the rosters. */
const USUAL_CORNER = { right: true, low: false };

export class Inspector {
  /** @type {string | null} Whose card is showing. */
  id = null;
  /** A pinned card stays until the next press, and can be scrolled. */
  isPinned = false;
  /** @type {string | null} */
  #pointed = null;
  #corner = USUAL_CORNER;
  #timer = 0;
  /** The click that ends a long press must not also press the button. */
  #ignoresClick = false;

  constructor() {
    /** @param {Event} event */
    const onPress = ({ target }) => {
      this.#ignoresClick = false;
      if (!(target instanceof Element && target.closest(".table-card"))) this.close();
    };
    /** @param {Event} event */
    const onClick = (event) => {
      if (this.#ignoresClick) event.stopPropagation();
      this.#ignoresClick = false;
    };
    addEventListener("pointerdown", onPress, { capture: true });
    addEventListener("click", onClick, { capture: true });
  }

  /** @type {(id: string | null, corner?: Corner) => void} */
  pointAt(id, corner = USUAL_CORNER) {
    if (id === this.#pointed) return;
    this.#pointed = id;
    if (this.isPinned) return;
    this.close();
    if (id) this.#timer = setTimeout(() => this.#show(id, corner), DWELL_MS);
  }

  /** @type {(id: string, corner?: Corner) => void} */
  pin(id, corner = USUAL_CORNER) {
    this.isPinned = true;
    this.#show(id, corner);
  }

  close() {
    clearTimeout(this.#timer);
    if (this.id) redraw();
    [this.id, this.isPinned] = [null, false];
  }

  /** @type {(id: string, corner: Corner) => void} */
  #show(id, corner) {
    clearTimeout(this.#timer);
    [this.id, this.#corner] = [id, corner];
    redraw();
  }

  /** @type {(id: string) => Attributes} For a button that stands for something with a card. */
  handlersFor = (id) => ({
    "data-card": id,
    onpointerenter: ({ pointerType }) => pointerType === "mouse" && this.pointAt(id),
    onpointerleave: () => (this.#pointed ? this.pointAt(null) : clearTimeout(this.#timer)),
    onpointerdown: ({ pointerType }) => {
      if (pointerType === "mouse") return;
      this.#timer = setTimeout(() => {
        this.#ignoresClick = true;
        this.pin(id);
      }, LONG_PRESS_MS);
    },
    oncontextmenu: (event) => event.preventDefault(),
  });

  /** @param {Child} card */
  view(card) {
    const { isPinned } = this;
    const { right, low } = this.#corner;
    return html(
      "div",
      {
        class: classes("table-card", right && "right", low && "low", isPinned && "pinned"),
        "aria-live": isPinned ? "polite" : "off",
      },
      card &&
        html(
          "div",
          { key: this.id, tabindex: isPinned ? 0 : null, role: "note" },
          card,
          provenanceLegend(),
        ),
      card && isPinned && iconButton("close", "Close the card", () => this.close()),
    );
  }
}

/** A board that pans and zooms. Everything drawn on it is in board units. */

import { button, html, set, svg } from "./dom.js";
import { Gestures } from "./gestures.js";
import { icon } from "./icons.js";
import { isPlain } from "./keys.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

const MOST_ZOOM = 12;
const KEY_PAN = 60;
/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

export class Stage {
  /** @type {Box} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  #centre = { x: 0.5, y: 0.5 };
  #zoom = 1;
  #gestures;

  /** @param {string} label What a screen reader calls it. */
  constructor(label) {
    this.svg = svg("svg", { class: "stage-map", "aria-hidden": true });
    /** The focusable surface. A board may set its `aria-description` to explain its keys. */
    this.surface = html(
      "div",
      { class: "stage-surface", role: "application", tabindex: 0, "aria-label": label },
      this.svg,
    );
    /** The buttons in the corner; `addTool` adds to them. */
    this.tools = html("div", { class: "stage-tools" });
    /** Put this in the page, in a box with a size. */
    this.element = html("div", { class: "stage" }, this.surface, this.tools);
    this.#gestures = new Gestures(this);
    this.addTool("plus", "Zoom in", () => this.zoom(1.4));
    this.addTool("minus", "Zoom out", () => this.zoom(1 / 1.4));
    this.addTool("fit", "Fit the board", () => this.fit());
    this.surface.addEventListener("keydown", (event) => {
      if (!isPlain(event)) return;
      if (event.repeat && (event.key === "Enter" || event.key === " "))
        return event.preventDefault();
      if (!this.#gestures.handlers.key?.(event) && !this.#key(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /**
   * Say how large the board is, margins included, and show all of it.
   * @param {Box} bounds
   */
  frame(bounds) {
    this.#bounds = bounds;
    this.fit();
  }

  /**
   * A new group above the earlier ones.
   * @param {string} className
   */
  layer(className) {
    return this.svg.appendChild(svg("g", { class: className }));
  }

  /** @param {import("./gestures.js").Handlers} handlers These replace any earlier ones. */
  listen(handlers) {
    this.#gestures.handlers = handlers;
  }

  /**
   * @param {import("./icons.js").IconName} name
   * @param {string} label
   * @param {() => unknown} onclick
   */
  addTool(name, label, onclick) {
    return this.tools.appendChild(
      button(icon(name), onclick, { "aria-label": label, title: label }),
    );
  }

  /**
   * @param {Point} point In the window's pixels.
   * @returns {Point}
   */
  toBoard({ x, y }) {
    const inverse = this.svg.getScreenCTM()?.inverse();
    const point = new DOMPoint(x, y).matrixTransform(inverse);
    return { x: point.x, y: point.y };
  }

  /** Board units in one pixel, for finger-sized targets at any zoom. */
  get pixel() {
    return 1 / (this.svg.getScreenCTM()?.a || 1);
  }

  fit() {
    this.#look(this.#centre, 1);
  }

  /** @type {(right: number, down: number) => void} Slide the board by pixels. */
  pan(right, down) {
    const { x, y } = this.#centre;
    this.#look({ x: x - right * this.pixel, y: y - down * this.pixel }, this.#zoom);
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The pixel that stays still; the middle by default.
   */
  zoom(factor, about) {
    const zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    const { x, y } = about ? this.toBoard(about) : this.#centre;
    const kept = this.#zoom / zoom;
    this.#look({ x: x + (this.#centre.x - x) * kept, y: y + (this.#centre.y - y) * kept }, zoom);
  }

  /**
   * Bring a point into view, if it is not.
   * @param {Point} point
   */
  reveal(point) {
    const { left, top, right, bottom } = this.svg.getBoundingClientRect();
    const from = this.toBoard({ x: left + 24, y: top + 24 });
    const to = this.toBoard({ x: right - 24, y: bottom - 24 });
    const seen = from.x <= point.x && point.x <= to.x && from.y <= point.y && point.y <= to.y;
    if (!seen) this.#look(point, this.#zoom);
  }

  /** @type {(centre: Point, zoom: number) => void} */
  #look(centre, zoom) {
    const bounds = this.#bounds;
    const [width, height] = [bounds.width / zoom, bounds.height / zoom];
    const x = clamp(centre.x - width / 2, bounds.x, bounds.x + bounds.width - width);
    const y = clamp(centre.y - height / 2, bounds.y, bounds.y + bounds.height - height);
    this.#centre = { x: x + width / 2, y: y + height / 2 };
    this.#zoom = zoom;
    set(this.svg, { viewBox: `${x} ${y} ${width} ${height}` });
  }

  /** @param {string} key */
  #key(key) {
    const arrow = ARROWS[key];
    if (arrow) this.pan(-arrow[0] * KEY_PAN, -arrow[1] * KEY_PAN);
    else if (key === "+" || key === "=") this.zoom(1.4);
    else if (key === "-") this.zoom(1 / 1.4);
    else if (key === "0") this.fit();
    else if (key === "Escape") this.#gestures.cancel();
    else return false;
    return true;
  }
}

/** A window onto a board, which pans and zooms. Everything drawn in it is in board units. */

import { clamp } from "../lib/geometry.js";
import { classes, div, html, svg } from "./elements.js";
import { Gestures } from "./gestures.js";
import { iconButton } from "./icons.js";
import { ARROWS, isUnmodified } from "./keyboard.js";
import { redraw } from "./redraw.js";

/**
 * @import { Box, Point } from "../lib/geometry.js"
 * @import { Child, VNode } from "./elements.js"
 * @import { Handlers } from "./gestures.js"
 */

/**
 * @typedef {object} ViewportContent
 * @property {Box} bounds The whole board, margins included.
 * @property {Handlers} handlers
 * @property {string} keyboardHelp For screen readers.
 */

const MOST_ZOOM = 12;
const ZOOM_STEP = 1.4;
const KEY_PAN_PIXELS = 60;
const REVEAL_MARGIN_PIXELS = 24;

export class Viewport {
  #centre = { x: 0, y: 0 };
  #zoom = 1;
  /** In pixels, as the browser last reported it. */
  #size = { width: 1, height: 1 };
  /** @type {HTMLElement | undefined} */
  #element;
  #gestures = new Gestures(this);
  #label;
  #content;

  /**
   * @param {string} label What a screen reader calls it.
   * @param {() => ViewportContent} content
   */
  constructor(label, content) {
    this.#label = label;
    this.#content = content;
  }

  get handlers() {
    return this.#content().handlers;
  }

  /** @returns {Box} The part of the board that must fit the element. */
  get #viewBox() {
    const { bounds } = this.#content();
    const [width, height] = [bounds.width / this.#zoom, bounds.height / this.#zoom];
    const x = clamp(this.#centre.x - width / 2, bounds.x, bounds.x + bounds.width - width);
    const y = clamp(this.#centre.y - height / 2, bounds.y, bounds.y + bounds.height - height);
    return { x, y, width, height };
  }

  /** Board units in one pixel, for finger-sized targets at any zoom. */
  get pixel() {
    const { width, height } = this.#viewBox;
    return Math.max(width / this.#size.width, height / this.#size.height);
  }

  /** What is on the screen: its middle, and how far it reaches across and down from there. */
  get visible() {
    const { x, y, width, height } = this.#viewBox;
    const [across, down] = [this.#size.width, this.#size.height].map(
      (side) => (side * this.pixel) / 2,
    );
    return { x: x + width / 2, y: y + height / 2, across, down };
  }

  /**
   * Put this in a box with a size.
   * @type {(layers: Child, options?: {className?: string, tools?: Child}) => VNode}
   */
  view(layers, { className, tools } = {}) {
    const { x, y, width, height } = this.#viewBox;
    const map = {
      class: "viewport-map",
      viewBox: `${x} ${y} ${width} ${height}`,
      "aria-hidden": true,
    };
    return div(
      classes("viewport", className),
      html(
        "div",
        {
          class: "viewport-surface",
          role: "application",
          tabindex: 0,
          "aria-label": this.#label,
          "aria-description": this.#content().keyboardHelp,
          created: (element) => this.#attach(element),
          onkeydown: (event) => this.#keydown(event),
        },
        svg("svg", { ...map, ...this.#gestures.listeners }, layers),
      ),
      div(
        "viewport-tools",
        iconButton("plus", "Zoom in", () => this.zoom(ZOOM_STEP)),
        iconButton("minus", "Zoom out", () => this.zoom(1 / ZOOM_STEP)),
        iconButton("fit", "Fit the board", () => this.fit()),
        tools,
      ),
    );
  }

  /** @param {HTMLElement} element */
  #attach(element) {
    this.#element = element;
    const measure = () => {
      const { width, height } = element.getBoundingClientRect();
      if (width && height) this.#size = { width, height };
      redraw();
    };
    measure();
    new ResizeObserver(measure).observe(element);
  }

  focus() {
    this.#element?.focus({ preventScroll: true });
  }

  /** @type {(pixel: Point) => Point} From the window's pixels, for a pointer's events. */
  toBoard({ x, y }) {
    // Not from `#size`, which lags a frame behind a change of layout.
    const toScreen = this.#element?.querySelector("svg")?.getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(toScreen?.inverse());
    return { x: point.x, y: point.y };
  }

  fit() {
    this.#zoom = 1;
  }

  /** @param {Point} point It goes to the middle, or as near as the board's edges allow. */
  centreOn(point) {
    this.#centre = point;
  }

  /** @type {(right: number, down: number) => void} Slide the board by pixels. */
  pan(right, down) {
    const { x, y } = this.visible;
    this.centreOn({ x: x - right * this.pixel, y: y - down * this.pixel });
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The pixel that stays still; the middle by default.
   */
  zoom(factor, about) {
    const middle = this.visible;
    const { x, y } = about ? this.toBoard(about) : middle;
    const zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    const ratio = this.#zoom / zoom;
    this.#zoom = zoom;
    this.centreOn({ x: x + (middle.x - x) * ratio, y: y + (middle.y - y) * ratio });
  }

  /** @param {Point} point Bring it into view, if it is not. */
  reveal(point) {
    const { x, y, across, down } = this.visible;
    const margin = REVEAL_MARGIN_PIXELS * this.pixel;
    if (Math.abs(point.x - x) > across - margin || Math.abs(point.y - y) > down - margin)
      this.centreOn(point);
  }

  /** @param {KeyboardEvent} event */
  #keydown(event) {
    if (!isUnmodified(event)) return;
    if (event.repeat && (event.key === "Enter" || event.key === " ")) return event.preventDefault();
    if (!this.handlers.key?.(event) && !this.#navigate(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {string} key */
  #navigate(key) {
    const arrow = ARROWS[key];
    if (arrow) this.pan(-arrow[0] * KEY_PAN_PIXELS, -arrow[1] * KEY_PAN_PIXELS);
    else if (key === "+" || key === "=") this.zoom(ZOOM_STEP);
    else if (key === "-") this.zoom(1 / ZOOM_STEP);
    else if (key === "0") this.fit();
    else if (key === "Escape") this.#gestures.cancel();
    else return false;
    return true;
  }
}

/** @type {(className: string, ...content: Child[]) => VNode} A group in a viewport. */
export const layer = (className, ...content) => svg("g", { class: className }, content);

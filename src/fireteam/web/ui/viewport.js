/** A window onto a board, which pans and zooms. Everything drawn in it is in board units. */

import { Camera } from "./camera.js";
import { classes, div, html, svg } from "./elements.js";
import { Gestures } from "./gestures.js";
import { iconButton } from "./icons.js";
import { ARROWS, isUnmodified } from "./keyboard.js";
import { redraw } from "./redraw.js";

/**
 * @import { Box, Point } from "../lib/geometry.js"
 * @import { Framing } from "./camera.js"
 * @import { Child, VNode } from "./elements.js"
 * @import { Handlers } from "./gestures.js"
 */

/**
 * @typedef {object} ViewportContent
 * @property {Box} bounds The whole board, margins included.
 * @property {Handlers} handlers
 * @property {string} keyboardHelp For screen readers.
 */

const ZOOM_STEP = 1.4;
const KEY_PAN_PIXELS = 60;
const COMPACT_PIXELS = 460;

export class Viewport {
  #camera = new Camera(() => this.#content().bounds);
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

  /** Board units in one pixel, for finger-sized targets at any zoom. */
  get pixel() {
    return this.#camera.shot.pixel;
  }

  /** Whether it is as small as on a phone. Before it is drawn, the window's size decides. */
  get isCompact() {
    const { width, height } = this.#element
      ? this.#camera.size
      : { width: innerWidth, height: innerHeight };
    return Math.min(width, height) < COMPACT_PIXELS;
  }

  /** What is on the screen: its middle, and how far it reaches across and down from there. */
  get visible() {
    const { shot, size } = this.#camera;
    const [across, down] = [size.width, size.height].map((side) => (side * shot.pixel) / 2);
    return { x: shot.x, y: shot.y, across, down };
  }

  /**
   * Put this in a box with a size.
   * @type {(layers: Child, options?: {className?: string, tools?: Child}) => VNode}
   */
  view(layers, { className, tools } = {}) {
    const { x, y, across, down } = this.visible;
    const map = {
      class: "viewport-map",
      viewBox: `${x - across} ${y - down} ${2 * across} ${2 * down}`,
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
        iconButton("plus", "Zoom in", () => this.zoom(ZOOM_STEP), { class: "zoom" }),
        iconButton("minus", "Zoom out", () => this.zoom(1 / ZOOM_STEP), { class: "zoom" }),
        tools,
        // It would only hide a corner of a board that is all in view.
        !this.#camera.isFitted && iconButton("fit", "Fit the board", () => this.fit()),
      ),
    );
  }

  /** @param {HTMLElement} element */
  #attach(element) {
    this.#element = element;
    const measure = () => {
      const { width, height } = element.getBoundingClientRect();
      if (width && height) this.#camera.size = { width, height };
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
    // Not from the camera, whose size lags a frame behind a change of layout.
    const toScreen = this.#element?.querySelector("svg")?.getScreenCTM();
    const point = new DOMPoint(x, y).matrixTransform(toScreen?.inverse());
    return { x: point.x, y: point.y };
  }

  fit() {
    this.#camera.fit();
  }

  /** @type {(points: Point[], framing?: Framing) => void} Show these as large as possible. */
  frame(points, framing) {
    this.#camera.frame(points, framing);
  }

  /** @type {(points: Point[], framing?: Framing) => void} Bring these into view, if they are not. */
  reveal(points, framing) {
    this.#camera.reveal(points, framing);
  }

  /** @type {(right: number, down: number) => void} Slide the board by pixels. */
  pan(right, down) {
    const { x, y, pixel } = this.#camera.shot;
    this.#camera.moveByHand({ x: x - right * pixel, y: y - down * pixel, pixel });
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The pixel that stays still; the middle by default.
   */
  zoom(factor, about) {
    const [camera, before] = [this.#camera, this.#camera.shot];
    const { x, y } = about ? this.toBoard(about) : before;
    camera.moveByHand({ ...before, pixel: before.pixel / factor });
    // The camera limits the scale.
    const { pixel } = camera.shot;
    const ratio = pixel / before.pixel;
    camera.moveByHand({ x: x + (before.x - x) * ratio, y: y + (before.y - y) * ratio, pixel });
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

/** Tells taps, long presses, drags, pans and pinches apart, whatever the pointer. */

import { distance } from "../lib/geometry.js";
import { redraw } from "./redraw.js";

/**
 * @import { Point } from "../lib/geometry.js"
 * @import { Attributes } from "./elements.js"
 */

/**
 * @typedef {{touch: boolean, shift: boolean}} PointerInfo
 *
 * @typedef {object} Handlers Points are in board units.
 * @property {(at: Point | null, pointer: PointerInfo) => void} [hover] A mouse moved, or left (null).
 * @property {(at: Point, pointer: PointerInfo) => void} [tap] A click or a tap. A double click is one tap.
 * @property {(at: Point) => boolean} [longPress] Return true if it was used, so that no tap follows.
 * @property {(at: Point, pointer: PointerInfo) => boolean} [dragStart] A press at this point began to move. Return
 *   true to get `drag` and then `drop` or `cancel`; otherwise the board pans.
 * @property {(at: Point, pointer: PointerInfo) => void} [drag]
 * @property {(at: Point, pointer: PointerInfo) => void} [drop]
 * @property {() => void} [cancel] A right click, Escape, or a drag that was broken off.
 * @property {(event: KeyboardEvent) => boolean} [key] A key on the focused board. Return true if
 *   it was used; otherwise arrows pan, `+` and `-` zoom, and `0` fits.
 *
 * @typedef {object} Surface What the gestures are made on. Its arguments are in the window's pixels.
 * @property {Handlers} handlers
 * @property {(pixel: Point) => Point} toBoard
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, about: Point) => void} zoom
 */

/** Pixels that a press may wander and still be a tap. */
const TAP_TOLERANCE = { mouse: 4, touch: 10 };
const DOUBLE_CLICK_MS = 300;
export const LONG_PRESS_MS = 450;

/** @param {PointerEvent} event */
const pointerInfo = (event) => ({ touch: event.pointerType !== "mouse", shift: event.shiftKey });
/** @param {MouseEvent} event */
const onScreen = (event) => ({ x: event.clientX, y: event.clientY });

export class Gestures {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {"idle" | "pressed" | "dragging" | "panning"} */
  #mode = "idle";
  #lastClick = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  #longPressTimer = 0;
  #surface;

  /** @param {Surface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @type {Attributes} For the element that is pointed at. */
  listeners = {
    onpointerdown: (event) => this.#press(event),
    onpointermove: (event) => this.#move(event),
    onpointerup: (event) => this.#release(event),
    onpointercancel: (event) => {
      this.#pointers.delete(event.pointerId);
      this.#interrupt();
    },
    onpointerleave: (event) =>
      pointerInfo(event).touch || this.#handlers.hover?.(null, pointerInfo(event)),
    oncontextmenu: (event) => event.preventDefault(),
    onwheel: (event) => this.#wheel(event),
  };

  get #handlers() {
    return this.#surface.handlers;
  }

  /** Give up whatever is being pointed at. */
  cancel() {
    if (this.#mode !== "dragging") this.#handlers.cancel?.();
    this.#interrupt();
  }

  #interrupt() {
    if (this.#mode === "dragging") this.#handlers.cancel?.();
    this.#mode = this.#pointers.size ? "panning" : "idle";
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button === 2) return this.cancel();
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, onScreen(event));
    if (this.#pointers.size === 1 && event.button === 0) this.#mode = "pressed";
    else this.#interrupt();
    clearTimeout(this.#longPressTimer);
    if (pointerInfo(event).touch)
      this.#longPressTimer = setTimeout(() => this.#longPress(onScreen(event)), LONG_PRESS_MS);
  }

  /** @param {Point} pixel */
  #longPress(pixel) {
    if (this.#mode !== "pressed") return;
    if (this.#handlers.longPress?.(this.#surface.toBoard(pixel))) this.#mode = "panning";
    redraw();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const surface = this.#surface;
    const now = onScreen(event);
    const before = this.#pointers.get(event.pointerId);
    if (!before) {
      if (!pointerInfo(event).touch)
        this.#handlers.hover?.(surface.toBoard(now), pointerInfo(event));
      return;
    }
    if (this.#mode === "pressed") {
      if (distance(before, now) < TAP_TOLERANCE[pointerInfo(event).touch ? "touch" : "mouse"])
        return;
      this.#mode = this.#handlers.dragStart?.(surface.toBoard(before), pointerInfo(event))
        ? "dragging"
        : "panning";
    }
    this.#pointers.set(event.pointerId, now);
    if (this.#mode === "dragging")
      return this.#handlers.drag?.(surface.toBoard(now), pointerInfo(event));
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return surface.pan(now.x - before.x, now.y - before.y);
    // Zooming about the still finger keeps both on the spots that they first touched.
    surface.zoom(distance(other, now) / Math.max(1, distance(other, before)), other);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const at = this.#surface.toBoard(onScreen(event));
    const mode = this.#mode;
    this.#mode = this.#pointers.size ? "panning" : "idle";
    if (mode === "dragging") this.#handlers.drop?.(at, pointerInfo(event));
    // Two clicks with a drag between them are no double click.
    if (mode !== "pressed") this.#lastClick = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
    if (mode === "pressed" && !this.#isDoubleClick(event))
      this.#handlers.tap?.(at, pointerInfo(event));
  }

  /** @param {PointerEvent} event */
  #isDoubleClick(event) {
    const last = this.#lastClick;
    this.#lastClick = { ...onScreen(event), time: event.timeStamp };
    const soon = event.timeStamp - last.time < DOUBLE_CLICK_MS;
    return (
      !pointerInfo(event).touch && soon && distance(last, onScreen(event)) < TAP_TOLERANCE.mouse
    );
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch arrives as small wheel turns with Ctrl held.
    this.#surface.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), onScreen(event));
  }
}

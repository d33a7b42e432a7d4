/** Tells taps, drags, pans and pinches apart, whatever the pointer. */

/**
 * @typedef {import("./stage.js").Point} Point
 * @typedef {import("./stage.js").Stage} Stage
 * @typedef {{touch: boolean, shift: boolean}} How
 *
 * @typedef {object} Handlers Points are in board units.
 * @property {(at: Point | null, how: How) => void} [hover] A mouse moved, or left (null).
 * @property {(at: Point, how: How) => void} [tap] A click or a tap. A double click is one tap.
 * @property {(at: Point, how: How) => boolean} [grab] A press at this point began to move. Return
 *   true to get `drag` and then `drop` or `cancel`; otherwise the board pans.
 * @property {(at: Point, how: How) => void} [drag]
 * @property {(at: Point, how: How) => void} [drop]
 * @property {() => void} [cancel] A right click, Escape, or a drag that was broken off.
 * @property {(event: KeyboardEvent) => boolean} [key] A key on the focused board. Return true if
 *   it was used; otherwise arrows pan, `+` and `-` zoom, and `0` fits.
 */

/** Pixels that a press may wander and still be a tap. */
const SLOP = { mouse: 4, touch: 10 };
const DOUBLE_CLICK_MS = 300;

/** @param {PointerEvent} event */
const how = (event) => ({ touch: event.pointerType !== "mouse", shift: event.shiftKey });
/** @param {MouseEvent} event */
const onScreen = (event) => ({ x: event.clientX, y: event.clientY });
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Gestures {
  /** @type {Handlers} */
  handlers = {};
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {"idle" | "pressed" | "dragging" | "panning"} */
  #mode = "idle";
  #lastClick = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const surface = stage.svg;
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#release(event));
    surface.addEventListener("pointercancel", (event) => {
      this.#pointers.delete(event.pointerId);
      this.#breakOff();
    });
    surface.addEventListener("pointerleave", (event) => {
      if (!how(event).touch) this.handlers.hover?.(null, how(event));
    });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Give up whatever is being pointed at. */
  cancel() {
    if (this.#mode !== "dragging") this.handlers.cancel?.();
    this.#breakOff();
  }

  #breakOff() {
    if (this.#mode === "dragging") this.handlers.cancel?.();
    this.#mode = this.#pointers.size ? "panning" : "idle";
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button === 2) return this.cancel();
    this.#stage.svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, onScreen(event));
    if (this.#pointers.size === 1 && event.button === 0) this.#mode = "pressed";
    else this.#breakOff();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const stage = this.#stage;
    const now = onScreen(event);
    const before = this.#pointers.get(event.pointerId);
    if (!before) {
      if (!how(event).touch) this.handlers.hover?.(stage.toBoard(now), how(event));
      return;
    }
    if (this.#mode === "pressed") {
      if (distance(before, now) < SLOP[how(event).touch ? "touch" : "mouse"]) return;
      this.#mode = this.handlers.grab?.(stage.toBoard(before), how(event)) ? "dragging" : "panning";
    }
    this.#pointers.set(event.pointerId, now);
    if (this.#mode === "dragging") return this.handlers.drag?.(stage.toBoard(now), how(event));
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return stage.pan(now.x - before.x, now.y - before.y);
    // Zooming about the still finger keeps both on the spots that they first touched.
    stage.zoom(distance(other, now) / Math.max(1, distance(other, before)), other);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const at = this.#stage.toBoard(onScreen(event));
    const mode = this.#mode;
    this.#mode = this.#pointers.size ? "panning" : "idle";
    if (mode === "dragging") this.handlers.drop?.(at, how(event));
    if (mode === "pressed" && !this.#repeats(event)) this.handlers.tap?.(at, how(event));
  }

  /** @param {PointerEvent} event */
  #repeats(event) {
    const last = this.#lastClick;
    this.#lastClick = { ...onScreen(event), time: event.timeStamp };
    const soon = event.timeStamp - last.time < DOUBLE_CLICK_MS;
    return !how(event).touch && soon && distance(last, onScreen(event)) < SLOP.mouse;
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch arrives as small wheel turns with Ctrl held.
    this.#stage.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), onScreen(event));
  }
}

/** Mouse, touch and keys, each turned into pointing at a square. */

import { announce } from "../../ui/dialogs.js";
import { ARROWS } from "../../ui/keyboard.js";
import { centreOf, squareAt } from "./grid.js";
import { squareText } from "./square-text.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Handlers, PointerInfo } from "../../ui/gestures.js"
 * @import { Controls, StrikeHost } from "./controls.js"
 */

/** @implements {Handlers} */
export class SquarePointer {
  /** @type {string | null} The keyboard's square. */
  cursor = null;
  /** @type {string | null} */
  #hovered = null;
  #host;
  #controls;

  /** @param {StrikeHost} host @param {Controls} controls */
  constructor(host, controls) {
    this.#host = host;
    this.#controls = controls;
  }

  /** Whether a click where the mouse is would choose something. */
  get isOverChoice() {
    const square = this.#hovered;
    const controls = this.#controls;
    return controls.marks.some((mark) => mark.square === square) || !!controls.selectableOn(square);
  }

  reset() {
    this.cursor = this.#hovered = null;
  }

  /** @param {Point | null} at */
  hover(at) {
    const pointed = at && squareAt(this.#host.scene, at);
    const square = pointed && this.#host.scene.solid.includes(pointed) ? null : pointed;
    if (square === this.#hovered) return;
    this.#hovered = square;
    void this.#controls.pointAt(square, "hover");
  }

  /** @type {(at: Point, pointer: PointerInfo) => void} A finger has no hover, so its first tap only previews. */
  tap(at, { touch }) {
    const controls = this.#controls;
    const square = squareAt(this.#host.scene, at);
    this.cursor = null;
    if (controls.awaitsConfirming(square)) return controls.confirm();
    const isSecondTap = controls.pinned?.kind === "point" && controls.pinned.square === square;
    const playsNothing = controls.selectableOn(square) || controls.chosenOption?.needs_target;
    void controls.pointAt(square, !touch || isSecondTap || playsNothing ? "play" : "pin");
  }

  /** @param {Point} at */
  dragStart(at) {
    const figure = this.#controls.selectableOn(squareAt(this.#host.scene, at));
    if (figure) this.#controls.selectFigure(figure);
    return figure !== undefined;
  }

  drag = this.hover;

  /** @type {(at: Point, pointer: PointerInfo) => void} Putting a figure back where it was does nothing. */
  drop(at, pointer) {
    const controls = this.#controls;
    const square = squareAt(this.#host.scene, at);
    if (controls.selectableOn(square)) controls.clearPreview();
    else this.tap(at, pointer);
  }

  cancel = () => this.#controls.cancel();

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const arrow = ARROWS[key];
    const { pinned, pinnedDestination } = this.#controls;
    if (arrow) {
      const { x, y } = centreOf(this.cursor ?? this.#startingSquare());
      const square = squareAt(this.#host.scene, { x: x + arrow[0], y: y + arrow[1] });
      if (square) this.#moveCursor(square);
    } else if (key === "]" || key === "[") this.#cycle(key === "]" ? 1 : -1);
    else if (key === "n") this.#nextFigure();
    else if ((key === "Enter" || key === " ") && this.cursor && !pinned && !pinnedDestination)
      void this.#controls.pointAt(this.cursor, "play");
    else return false;
    return true;
  }

  /** The cursor starts on whoever acts, or else on the first thing to choose. */
  #startingSquare() {
    const { view, menu, marks } = this.#controls;
    return view.figures[menu.figure ?? ""]?.square ?? marks[0]?.square ?? this.#host.scene.green[0];
  }

  /** @param {number} direction Targets if there are any, and otherwise every marked square. */
  #cycle(direction) {
    const { marks } = this.#controls;
    const targets = marks.filter((mark) => mark.path.length === 0);
    const squares = [...new Set((targets.length ? targets : marks).map((mark) => mark.square))];
    const now = squares.indexOf(this.cursor ?? "");
    const next = squares.at((Math.max(now, direction < 0 ? 0 : -1) + direction) % squares.length);
    if (next) this.#moveCursor(next);
  }

  #nextFigure() {
    const { view, menu } = this.#controls;
    const next = menu.figures[(menu.figures.indexOf(menu.figure ?? "") + 1) % menu.figures.length];
    if (!next) return;
    this.#controls.selectFigure(next);
    this.cursor = null;
    if (view.figures[next]) this.#moveCursor(view.figures[next].square);
  }

  /** @param {string} square */
  #moveCursor(square) {
    this.cursor = square;
    this.#host.viewport.reveal([centreOf(square)]);
    announce(squareText(square, this.#controls.view, this.#host));
    void this.#controls.pointAt(square, "pin");
  }
}

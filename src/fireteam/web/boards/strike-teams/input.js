/** Mouse, touch and keys, each turned into pointing at a square. */

import { announce } from "../../kit/dialogs.js";
import { ARROWS } from "../../kit/stage.js";
import { centreOf, squareAt } from "./grid.js";
import { contents } from "./telling.js";

/**
 * @typedef {import("../../kit/stage.js").Point} Point
 * @typedef {import("../../kit/gestures.js").How} How
 */

export class Input {
  #host;
  #parts;
  #controls;
  /** @type {import("../../types/strike-teams.js").View | null} */
  #view = null;
  /** @type {string | null} */
  #hovered = null;
  /** @type {string | null} */
  #cursor = null;
  /** @type {string | null} The square of a tap that a second one would confirm. */
  #tapped = null;

  /**
   * @param {import("./board.js").Host} host
   * @param {import("./board.js").Parts} parts
   * @param {import("./controls.js").Controls} controls
   */
  constructor(host, parts, controls) {
    this.#host = host;
    this.#parts = parts;
    this.#controls = controls;
    host.stage.listen({
      hover: (at) => this.#hover(at),
      tap: (at, how) => this.#tap(at, how),
      grab: (at) => this.#grab(at),
      drag: (at) => this.#hover(at),
      drop: (at, how) => this.#tap(at, how),
      cancel: () => controls.cancel(),
      key: (event) => this.#key(event.key),
    });
  }

  /** @param {import("../../types/strike-teams.js").View} view */
  show(view) {
    this.#view = view;
    this.#cursor = this.#tapped = this.#hovered = null;
  }

  /** @param {Point | null} at */
  #hover(at) {
    const square = at && squareAt(this.#host.scene, at);
    if (square === this.#hovered) return;
    this.#hovered = square;
    const live =
      square && (this.#controls.marks().has(square) || this.#controls.selectable(square));
    this.#host.stage.svg.classList.toggle("pointing", Boolean(live));
    void this.#controls.point(square, "glance");
  }

  /** @type {(at: Point, how: How) => void} A finger has no hover, so its first tap only previews. */
  #tap(at, { touch }) {
    const controls = this.#controls;
    const square = squareAt(this.#host.scene, at);
    const confirms = square === this.#tapped && controls.isPinned;
    const harmless =
      square && (controls.selectable(square) || controls.marks().get(square)?.option.needs_target);
    this.#tapped = square;
    this.#cursor = null;
    this.#parts.overlay.cursor(null);
    void controls.point(square, !touch || confirms || harmless ? "play" : "pin");
  }

  /** @param {Point} at */
  #grab(at) {
    const figure = this.#controls.selectable(squareAt(this.#host.scene, at) ?? "");
    if (figure) this.#controls.select(figure);
    return figure !== undefined;
  }

  /** @param {string} key */
  #key(key) {
    const controls = this.#controls;
    const arrow = ARROWS[key];
    if (arrow) {
      const { x, y } = centreOf(this.#cursor ?? this.#home());
      const square = squareAt(this.#host.scene, { x: x + arrow[0], y: y + arrow[1] });
      if (square) this.#visit(square);
    } else if (key === "]" || key === "[") this.#cycle(key === "]" ? 1 : -1);
    else if (key === "n") this.#nextHenchman();
    else if ((key === "Enter" || key === " ") && this.#cursor && !controls.isPinned)
      void controls.point(this.#cursor, "play");
    else return false;
    return true;
  }

  /** Where the cursor starts: on whoever acts, or else on the first thing to choose. */
  #home() {
    const acting = this.#parts.figures.get(this.#controls.figure ?? "");
    return acting?.square ?? [...this.#controls.marks().keys()][0] ?? this.#host.scene.green[0];
  }

  /** @param {number} direction Targets if there are any, and otherwise every marked square. */
  #cycle(direction) {
    const marks = [...this.#controls.marks().values()].map(({ mark }) => mark);
    const targets = marks.filter((mark) => mark.path.length === 0);
    const squares = (targets.length ? targets : marks).map((mark) => mark.square);
    const now = squares.indexOf(this.#cursor ?? "");
    const next = squares.at((Math.max(now, direction < 0 ? 0 : -1) + direction) % squares.length);
    if (next) this.#visit(next);
  }

  #nextHenchman() {
    const next = this.#controls.nextFigure();
    if (!next) return;
    this.#controls.select(next);
    this.#visit(this.#parts.figures.get(next)?.square ?? this.#home());
  }

  /** @param {string} square */
  #visit(square) {
    this.#cursor = square;
    this.#parts.overlay.cursor(square);
    this.#host.stage.reveal(centreOf(square));
    if (this.#view) announce(contents(square, this.#view, this.#host));
    void this.#controls.point(square, "pin");
  }
}

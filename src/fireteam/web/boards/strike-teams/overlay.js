/** What is drawn over the map before a step: marked squares, paths, shots and the cursor. */

import { caption, classes, fill, set, svg } from "../../kit/dom.js";
import { centreOf, isSquare, onSquare, through } from "./grid.js";

/**
 * @typedef {import("../../types/strike-teams.js").Mark} Mark
 * @typedef {import("../../types/strike-teams.js").Outcome} Outcome
 * @typedef {import("../../types/strike-teams.js").Shot} Shot
 * @typedef {import("../../kit/stage.js").Point} Point
 */

const BRACKETS = "M-.46-.2v-.26h.26M.2-.46h.26v.26M.46.2v.26h-.26M-.2.46h-.26v-.26";
const TOKEN_RADIUS = 0.36;

/** @type {(square: string, className: string) => SVGElement} */
function tile(square, className) {
  const shape = { x: -0.44, y: -0.44, width: 0.88, height: 0.88, rx: 0.1 };
  return svg("rect", { class: className, transform: onSquare(square), ...shape });
}

/** @type {(square: string, className: string) => SVGElement[]} */
function brackets(square, className) {
  const shape = { transform: onSquare(square), d: BRACKETS };
  return ["outline", className].map((name) => svg("path", { class: `brackets ${name}`, ...shape }));
}

/** @type {(square: string, across: number, down: number) => Point} */
function beside(square, across, down) {
  const { x, y } = centreOf(square);
  return { x: x + across, y: y + down };
}

/**
 * An outlined line that stops, with its head, at the rim of a token on its last square.
 * @param {string[]} squares
 * @param {string} className
 */
function arrow(squares, className) {
  const points = squares.map(centreOf);
  const [from, to] = points.slice(-2);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  /** @type {(point: Point, length: number) => Point} */
  const along = ({ x, y }, length) => ({
    x: x + Math.cos(angle) * length,
    y: y + Math.sin(angle) * length,
  });
  const first = points.length === 2 ? along(from, TOKEN_RADIUS - 0.1) : points[0];
  const tip = along(to, -TOKEN_RADIUS);
  const d = through([first, ...points.slice(1, -1), along(tip, -0.12)]);
  const transform = `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    { class: `arrow ${className}` },
    svg("path", { class: "outline", d }),
    svg("path", { class: "shaft", d }),
    svg("path", { class: "head", transform, d: "M.04 0l-.24.14v-.28z" }),
  );
}

/**
 * A few characters on a coloured plate, over the top edge of a square.
 * @type {(square: string, text: string, tone: string) => SVGElement}
 */
function tag(square, text, tone) {
  const width = 0.14 + 0.15 * text.length;
  const { x, y } = beside(square, 0.5 - width / 2, -0.36);
  return svg(
    "g",
    { class: `tag ${tone}` },
    svg("rect", { x: x - width / 2, y: y - 0.15, width, height: 0.3, rx: 0.08 }),
    caption({ x, y }, text, 0.24, "plain"),
  );
}

/** @type {(mark: Mark, verb: string) => SVGElement} */
function aim({ square, label }, verb) {
  const tone = verb === "activate" || label.startsWith("+") ? "friend" : "target";
  const attributes = { class: "aim", "data-square": square };
  return svg("g", attributes, brackets(square, tone), !!label && tag(square, label, tone));
}

/** @type {(shot: Shot, line?: boolean) => SVGElement[]} */
function shotOf({ origin, square, damage, lethal, obstructions }, line = true) {
  return [
    ...obstructions.map((each) => tile(each, "obstruction")),
    ...(line && origin !== square ? [arrow([origin, square], "shot")] : []),
    ...brackets(square, "target"),
    tag(square, lethal ? `−${damage} KO` : `−${damage}`, "target"),
  ];
}

export class Overlay {
  #under;
  #trail;
  #figures;
  #labels;
  #preview;
  #pointed;
  #cursor;
  #threats;

  /**
   * @param {import("../../kit/stage.js").Stage} stage
   * @param {{under: SVGGElement, trail: SVGGElement}} below Layers under the figures.
   * @param {import("./figures.js").Figures} figures
   * @param {boolean} threats
   */
  constructor(stage, below, figures, threats) {
    this.#under = below.under;
    this.#trail = below.trail;
    this.#figures = figures;
    this.#threats = threats;
    this.#labels = stage.layer("labels");
    this.#preview = stage.layer("preview");
    this.#pointed = stage.layer("pointed");
    this.#cursor = stage.layer("cursor");
  }

  clear() {
    this.marks([]);
    this.preview(null);
    this.highlight([]);
    this.cursor(null);
  }

  /** @param {{mark: Mark, verb: string}[]} marks */
  marks(marks) {
    const places = marks.filter(({ mark }) => mark.path.length > 0);
    const targets = marks.filter(({ mark }) => mark.path.length === 0);
    fill(
      this.#under,
      places.map(({ mark }) =>
        set(tile(mark.square, classes("reach", mark.dial && "dial")), {
          "data-square": mark.square,
        }),
      ),
    );
    fill(
      this.#labels,
      places.map(({ mark }) =>
        caption(
          beside(mark.square, -0.27, 0.27),
          mark.label,
          0.25,
          classes("cost", mark.dial && "dial"),
        ),
      ),
      targets.map(({ mark, verb }) => aim(mark, verb)),
    );
  }

  /**
   * A figure's ghost at the end of a path: all that is known before the engine answers.
   * @param {string} figure
   * @param {string[]} path
   */
  ghost(figure, path) {
    const end = path[path.length - 1];
    fill(this.#trail, path.length > 1 && arrow(path, "path"));
    fill(this.#preview, set(this.#figures.token(figure, centreOf(end)), { class: "figure ghost" }));
  }

  /** @param {Outcome | null} outcome */
  preview(outcome) {
    fill(this.#trail);
    fill(this.#preview);
    if (!outcome) return;
    const { figure, path, refusal } = outcome;
    if (figure && path.length) this.ghost(figure, path);
    const end = path[path.length - 1];
    const threats = this.#threats ? this.#squares(outcome.threats) : [];
    this.#trail.prepend(
      ...outcome.blast.map((square) => tile(square, "blast")),
      ...threats.map((square) => arrow([square, end], "threat")),
    );
    this.#preview.append(
      ...outcome.penalties.map((square) =>
        caption(beside(square, 0.24, -0.28), "+1", 0.27, "harm"),
      ),
      ...this.#squares(outcome.targets).flatMap((square) => brackets(square, "prospect")),
      ...this.#squares(outcome.squares).map((square) =>
        tile(square, refusal ? "refused" : "touched"),
      ),
      ...outcome.pushes.map((squares) => arrow(squares, "path")),
      ...outcome.shots.flatMap((shot, index) =>
        shotOf(shot, index === 0 && !outcome.blast.includes(shot.origin)),
      ),
    );
  }

  /** @param {Shot} shot The attack that awaits an answer. */
  incoming(shot) {
    fill(this.#preview, shotOf(shot));
  }

  /** @param {string[]} names */
  highlight(names) {
    const ring = (/** @type {string} */ square) =>
      svg("circle", { class: "beacon", r: 0.52, transform: onSquare(square) });
    fill(this.#pointed, this.#squares(names).map(ring));
  }

  /** @param {string | null} square */
  cursor(square) {
    fill(this.#cursor, square && [tile(square, "outline"), tile(square, "focus")]);
  }

  /** @param {string[]} names Figures or squares; others are left out. */
  #squares(names) {
    return names.map((name) => this.#figures.get(name)?.square ?? name).filter(isSquare);
  }
}

/** What is drawn over the map before a step: marked squares, paths, shots and the cursor. */

import { caption, classes, svg } from "../../ui/elements.js";
import { centreOf, isSquare, onSquare, pathThrough } from "./grid.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Controls, MarkedSquares } from "./controls.js"
 * @import { Figures } from "./figures.js"
 * @import { MarkedSquare, Shot, View } from "messages/strike-teams"
 */

const BRACKETS = "M-.46-.2v-.26h.26M.2-.46h.26v.26M.46.2v.26h-.26M-.2.46h-.26v-.26";
const TOKEN_RADIUS = 0.36;

/** @type {(square: string, className: string, key?: string) => VNode} */
function tile(square, className, key) {
  const shape = { x: -0.44, y: -0.44, width: 0.88, height: 0.88, rx: 0.1 };
  return svg("rect", {
    key,
    class: className,
    transform: onSquare(square),
    "data-square": square,
    ...shape,
  });
}

/** @type {(square: string, className: string) => VNode[]} */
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
  const d = pathThrough([first, ...points.slice(1, -1), along(tip, -0.12)]);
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
 * @type {(square: string, text: string, tone: string) => VNode}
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

/** @type {(mark: MarkedSquare, verb: string) => VNode} */
function targetMark({ square, label }, verb) {
  const tone = verb === "activate" || label.startsWith("+") ? "friend" : "target";
  const attributes = { class: "aim", "data-square": square };
  return svg("g", attributes, brackets(square, tone), !!label && tag(square, label, tone));
}

/** @type {(shot: Shot, line?: boolean) => VNode[]} */
function shotArrow({ origin, square, damage, lethal, obstructions }, line = true) {
  return [
    ...obstructions.map((each) => tile(each, "obstruction")),
    ...(line && origin !== square ? [arrow([origin, square], "shot")] : []),
    ...brackets(square, "target"),
    tag(square, lethal ? `−${damage} KO` : `−${damage}`, "target"),
  ];
}

/** @type {(view: View, names: string[]) => string[]} Names are figures or squares; others are left out. */
const squaresOf = (view, names) =>
  names.map((name) => view.figures[name]?.square ?? name).filter(isSquare);

/** @param {MarkedSquares} marks Tints for under the figures, and costs and brackets for over them. */
export function markedSquares(marks) {
  // In the same order every time, so that the patcher has nothing to move.
  const all = [...marks.values()].sort((a, b) => (a.mark.square < b.mark.square ? -1 : 1));
  const places = all.map(({ mark }) => mark).filter(({ path }) => path.length > 0);
  const targets = all.filter(({ mark }) => mark.path.length === 0);
  return {
    tints: places.map(({ square, dial }) => tile(square, classes("reach", dial && "dial"), square)),
    labels: [
      places.map(({ square, label, dial }) =>
        caption(beside(square, -0.27, 0.27), label, 0.25, classes("cost", dial && "dial"), {
          key: square,
        }),
      ),
      targets.map(({ mark, option }) => targetMark(mark, option.intent.verb)),
    ],
  };
}

/**
 * What the step under the pointer leads to: its trail under the figures, and the rest above them.
 * @type {(controls: Controls, figures: Figures, showsThreats: boolean) => {trail?: Child, above?: Child}}
 */
export function previewLayers({ view, outcome, ghost }, figures, showsThreats) {
  if (view.incoming) return { above: shotArrow(view.incoming) };
  const { figure, path = [] } = outcome ?? ghost ?? {};
  const end = path[path.length - 1];
  const route = path.length > 1 && arrow(path, "path");
  const moved = !!figure && !!end && figures.ghost(figure, end);
  const threats = outcome && showsThreats ? squaresOf(view, outcome.threats) : [];
  return {
    trail: [
      outcome?.blast.map((square) => tile(square, "blast")),
      threats.map((square) => arrow([square, end], "threat")),
      route,
    ],
    above: [
      moved,
      outcome && [
        outcome.penalties.map((square) => caption(beside(square, 0.24, -0.28), "+1", 0.27, "harm")),
        squaresOf(view, outcome.targets).map((square) => brackets(square, "in-reach")),
        squaresOf(view, outcome.squares).map((square) =>
          tile(square, outcome.refusal ? "refused" : "affected"),
        ),
        outcome.pushes.map((squares) => arrow(squares, "path")),
        outcome.shots.map((shot, index) =>
          shotArrow(shot, index === 0 && !outcome.blast.includes(shot.origin)),
        ),
      ],
    ],
  };
}

/** @type {(view: View, names: string[]) => VNode[]} */
export const highlightRings = (view, names) =>
  squaresOf(view, names).map((square) =>
    svg("circle", { class: "highlight", r: 0.52, transform: onSquare(square) }),
  );

/** @type {(square: string | null) => Child} */
export const cursorSquare = (square) => square && [tile(square, "outline"), tile(square, "focus")];

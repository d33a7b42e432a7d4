/** What the menu puts on the map: reach, danger, targets and places to respawn. */

import { classes, svg } from "../../ui/elements.js";
import { centreOf, onSquare } from "./grid.js";
import { border, brackets, shading, skullTag, tag } from "./shapes.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { MarkedSquare, Menu, View } from "messages/strike-teams"
 */

/** From a square's centre: a patch that stays inside the outline of reach, and its stripes. */
const PATCH = "m-.29-.29h.58v.58h-.58z";
const STRIPES = "m-.29 0l.29-.29m-.29 .58l.58-.58m-.29 .58l.29-.29";
const PIN = "M0 .1l-.22-.24h.11v-.22h.22v.22h.11z";

/** @type {(marks: MarkedSquare[], ...kinds: MarkedSquare["kind"][]) => string[]} */
const squaresOf = (marks, ...kinds) =>
  marks.filter(({ kind }) => kinds.includes(kind)).map(({ square }) => square);

/**
 * With the squares of figures that stand among these, which would each be a hole in the outline.
 * @type {(squares: string[], view: View, origin: string) => string[]}
 */
function withoutHoles(squares, view, origin) {
  const centres = squares.map(centreOf);
  const enclosed = Object.values(view.figures)
    .map(({ square }) => square)
    .filter((square) => {
      const { x, y } = centreOf(square);
      const around = centres.filter((at) => Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) === 1);
      return around.length > 3;
    });
  return [...new Set([...squares, ...enclosed, origin])];
}

/** @type {(squares: string[], className: string, inset: number) => VNode} */
export function outlinedArea(squares, className, inset) {
  const d = border(squares, inset);
  return svg(
    "g",
    { class: className },
    shading(squares, "area"),
    svg("path", { class: "casing", d }),
    svg("path", { class: "edge", d }),
  );
}

/** @param {string[]} squares */
export function dangerShading(squares) {
  /** @param {string} shape */
  const onEach = (shape) =>
    squares
      .map(centreOf)
      .map(({ x, y }) => `M${x} ${y}${shape}`)
      .join("");
  return svg(
    "g",
    { class: "danger" },
    svg("path", { class: "tint", d: onEach(PATCH) }),
    svg("path", { class: "stripes", d: onEach(STRIPES) }),
  );
}

/**
 * Under the figures. Danger is shaded only inside the outlines, and where the chosen figure is.
 * @type {(marks: MarkedSquare[], menu: Menu, view: View, showsDanger: boolean, showsDial: boolean) => Child}
 */
export function groundMarks(marks, menu, view, showsDanger, showsDial) {
  const [free, dial] = [squaresOf(marks, "ground"), showsDial ? squaresOf(marks, "dial") : []];
  const march = showsDial ? squaresOf(marks, "march") : [];
  const origin = marks.find(({ path }) => path.length > 1)?.path[0];
  const own = view.figures[menu.figure ?? ""]?.square;
  /** @param {string[]} squares */
  const danger = (squares) => showsDanger && dangerShading(squares.filter((at) => menu.danger[at]));
  /** @type {(squares: string[], className: string) => Child} */
  const outline = (squares, className) =>
    origin && outlinedArea(withoutHoles(squares, view, origin), className, 0.15);
  return [
    svg(
      "g",
      {},
      dial.length > 0 && [danger(dial), outline([...free, ...march, ...dial], "reach dial")],
      march.length > 0 && [danger(march), outline([...free, ...march], "reach march")],
    ),
    danger([...free, ...squaresOf(marks, "respawn"), ...(own ? [own] : [])]),
    free.length > 0 && outline(free, "reach"),
  ];
}

/** @param {MarkedSquare} mark */
function targetMark({ square, kind, label }) {
  const tone = kind === "friend" ? "friend" : "target";
  if (kind !== "respawn")
    return [
      brackets(square, tone),
      kind === "lethal" || kind === "may-fall"
        ? skullTag(square, kind === "lethal")
        : !!label && tag(square, label, tone),
    ];
  return svg(
    "g",
    { transform: onSquare(square) },
    ["outline", "landing"].map((name) => svg("circle", { class: name, r: 0.44 })),
    svg("path", { class: "pin", d: PIN }),
  );
}

/** @type {(marks: MarkedSquare[]) => VNode[]} Over the figures. A square's first mark is its figure's. */
export function targetMarks(marks) {
  const targets = marks.filter(({ kind }) => !["ground", "march", "dial"].includes(kind));
  return targets
    .filter((mark) => mark === targets.find(({ square }) => square === mark.square))
    .map((mark) =>
      svg("g", { class: classes("aim", mark.kind), "data-square": mark.square }, targetMark(mark)),
    );
}

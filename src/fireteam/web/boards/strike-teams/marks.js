/** What the menu puts on the map: reach, danger, targets and places to respawn. */

import { classes, svg } from "../../ui/elements.js";
import { centreOf, onSquare } from "./grid.js";
import { border, brackets, shading, skullTag, tag } from "./shapes.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { MarkedSquare, Menu, View } from "messages/strike-teams"
 */

/** Ground that this many enemies can attack has the deepest shade. */
const DANGER_SHADES = 3;
/** Diagonals across one square, from its top left corner, that join those of its neighbours. */
const STRIPES = "m0 .25l.25-.25m-.25 .75l.75-.75m-.5 1l.75-.75m-.25 .75l.25-.25";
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

/**
 * Under the figures. Danger is shaded only where the chosen figure is or can go.
 * @type {(marks: MarkedSquare[], menu: Menu, view: View, showsDanger: boolean) => Child}
 */
export function groundMarks(marks, menu, view, showsDanger) {
  const [free, dial] = [squaresOf(marks, "ground"), squaresOf(marks, "dial")];
  const origin = marks.find(({ path }) => path.length > 1)?.path[0];
  const own = view.figures[menu.figure ?? ""]?.square;
  const places = [...free, ...dial, ...squaresOf(marks, "respawn"), ...(own ? [own] : [])];
  const shades = Array.from({ length: showsDanger ? DANGER_SHADES : 0 }, (_, index) => {
    const shaded = places.filter((at) => Math.min(menu.danger[at], DANGER_SHADES) === index + 1);
    const stripes = shaded.map(centreOf).map(({ x, y }) => `M${x - 0.5} ${y - 0.5}${STRIPES}`);
    return svg(
      "g",
      { class: `danger danger-${index + 1}` },
      shading(shaded, "tint"),
      svg("path", { class: "stripes", d: stripes.join("") }),
    );
  });
  if (!origin) return shades;
  const whole = withoutHoles([...free, ...dial], view, origin);
  return [
    shades,
    dial.length > 0 && outlinedArea(whole, "reach dial", 0.15),
    free.length > 0 && outlinedArea(withoutHoles(free, view, origin), "reach", 0.15),
  ];
}

/** @param {MarkedSquare} mark */
function targetMark({ square, kind, label }) {
  const tone = kind === "friend" ? "friend" : "target";
  if (kind !== "respawn")
    return [
      brackets(square, tone),
      kind === "lethal" ? skullTag(square) : !!label && tag(square, label, tone),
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
  const targets = marks.filter(({ kind }) => kind !== "ground" && kind !== "dial");
  return targets
    .filter((mark) => mark === targets.find(({ square }) => square === mark.square))
    .map((mark) =>
      svg("g", { class: classes("aim", mark.kind), "data-square": mark.square }, targetMark(mark)),
    );
}

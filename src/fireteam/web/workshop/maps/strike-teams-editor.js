/** The editor of a Strike Teams map: squares and walls. */

import { columnName } from "../../boards/strike-teams/grid.js";
import { clamp } from "../../lib/geometry.js";
import { announce } from "../../ui/dialogs.js";
import { caption, svg } from "../../ui/elements.js";
import { ARROWS } from "../../ui/keyboard.js";
import { memoized } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { entriesOf, isEqual, nameAt, valueAt } from "../pack/keys.js";
import {
  lineBetween,
  nearestEdge,
  SquareMap,
  squareName,
  squaresBeside,
  squaresIn,
} from "./strike-teams-map.js";
import { gridLines, mirrorChoice, reflected, sizeFields, toolRow } from "./tools.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { VNode } from "../../ui/elements.js"
 * @import { Handlers } from "../../ui/gestures.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { MapEditorModule, Mirror, Tool } from "./tools.js"
 */

/** @typedef {[symbol: string, name: string, look: string]} Brush */

const MOST_ACROSS = 64;
const [WALL, PAN] = ["wall", "pan"];
/** @type {Brush[]} */
const BRUSHES = [
  [".", "Floor", "floor"],
  ["#", "Solid", "solid"],
  ["G", "Green point", "green"],
  ["W", "White point", "white"],
  ["X", "Control", "control"],
];
const HELP =
  "Click or drag to paint. Drag along the grid lines for walls; drag over one to take it down. " +
  "Keyboard: arrows move, Space paints, Shift and an arrow puts a wall on that side.";

/** @param {Draft} draft An empty room with as many points as the pack's first map. */
export function blankMap(draft) {
  const usual = new SquareMap(entriesOf(draft.value("maps"))[0]?.[1]).rows.join("").toUpperCase();
  const map = new SquareMap({});
  map.resize({ x: 12, y: 10 });
  const room = new SquareMap(map.map);
  for (const [symbol, top] of Object.entries({ W: 0, X: 5, G: 9 }))
    for (let place = 0; place < usual.split(symbol).length - 1; place += 1)
      room.paint({ x: place % 12, y: top + (top ? -1 : 1) * Math.floor(place / 12) }, symbol);
  return room.map;
}

/** @type {MapEditorModule["createEditor"]} */
export const createEditor = (draft, key, viewport) => new SquareMapEditor(draft, key, viewport);

/** @type {(square: Point, brush: Brush) => VNode} */
function glyph({ x, y }, [symbol, , look]) {
  const middle = { x: x + 0.5, y: y + 0.5 };
  if (look === "floor" || look === "solid")
    return svg("rect", { class: look, x, y, width: 1, height: 1 });
  const shape =
    look === "object"
      ? svg("rect", { x: x + 0.14, y: y + 0.14, width: 0.72, height: 0.72, rx: 0.1 })
      : svg("circle", { cx: middle.x, cy: middle.y, r: 0.37 });
  return svg("g", { class: `piece ${look}` }, shape, caption(middle, symbol, 0.42));
}

/** @type {(pair: Point[]) => string} */
function edgePath([a, b]) {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return `M${x} ${y}${a.y === b.y ? "v1" : "h1"}`;
}

/** @type {(shape: VNode) => VNode} */
const swatch = (shape) =>
  svg("svg", { class: "swatch squares", viewBox: "0 0 1 1", "aria-hidden": true }, shape);

class SquareMapEditor {
  keyboardHelp = HELP;
  #tool = "#";
  /** @type {Mirror} */
  #mirror = "none";
  #cursor = { x: 0, y: 0 };
  /** @type {{last: Point, isAdding?: boolean}} The drag in progress, which is undone as one. */
  #stroke = { last: this.#cursor };
  /** @type {{at: Point, isWall: boolean} | null} What a click would change. */
  #pointed = null;
  #draft;
  #key;
  #viewport;

  /** @param {Draft} draft @param {string} key @param {Viewport} viewport */
  constructor(draft, key, viewport) {
    this.#draft = draft;
    this.#key = key;
    this.#viewport = viewport;
  }

  /** @type {Handlers} */
  handlers = {
    hover: (at) => (this.#pointed = at && { at, isWall: this.#tool === WALL }),
    tap: (at) => this.#tap(at),
    dragStart: (at) => {
      this.#stroke = { last: this.#snapped(at) };
      return this.#tool !== PAN;
    },
    drag: (at) => this.#drag(at),
    key: (event) => this.#onKey(event),
  };

  get bounds() {
    const { size } = this.#map;
    return { x: -0.9, y: -0.9, width: size.x + 1.3, height: size.y + 1.8 };
  }

  get #map() {
    return new SquareMap(this.#draft.value(this.#key));
  }

  /** @returns {Brush[]} */
  get #brushes() {
    const objects = entriesOf(this.#draft.value("objects")).map(
      ([id, kind]) =>
        /** @type {Brush} */ ([
          `${kind?.symbol}`,
          nameAt(this.#draft.now.contents, `objects.${id}`),
          "object",
        ]),
    );
    return [...BRUSHES, ...objects];
  }

  tools() {
    /** @type {Tool[]} */
    const tools = this.#brushes.map((brush) => [
      brush[0],
      brush[1],
      swatch(glyph({ x: 0, y: 0 }, brush)),
    ]);
    tools.splice(2, 0, [WALL, "Wall", swatch(svg("path", { class: "wall", d: "M.1 .5H.9" }))]);
    return [
      toolRow("Brush", [...tools, [PAN, "Pan"]], this.#tool, (tool) => (this.#tool = tool)),
      mirrorChoice(this.#mirror, (mirror) => (this.#mirror = mirror)),
    ];
  }

  settings() {
    return sizeFields(this.#map.size, MOST_ACROSS, (size) => this.#edit((map) => map.resize(size)));
  }

  layers() {
    const pointer = layer("pointer", svg("path", { d: this.#pointerPath() }));
    return [this.#ground(this.#draft.now.contents, this.#draft.faults), pointer];
  }

  /** @type {(contents: unknown, faults: unknown) => VNode} */
  #ground = memoized(() => {
    const map = this.#map;
    const { size } = map;
    const brushes = new Map(this.#brushes.map((brush) => [brush[0].toLowerCase(), brush]));
    const pieces = map.rows.map((row, y) =>
      [...row.toLowerCase()].map((symbol, x) =>
        symbol === "." ? null : glyph({ x, y }, brushes.get(symbol) ?? ["?", "", "object"]),
      ),
    );
    const faultMarks = this.#draft.faultsWithin(this.#key).map(({ highlight, warning }) => {
      const boxes = highlight
        .flatMap(squaresIn)
        .map(({ x, y }) => `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`);
      return svg("path", { class: warning ? "fault" : "fault error", d: boxes.join("") });
    });
    return layer(
      "squares",
      svg("rect", { class: "floor", width: size.x, height: size.y }),
      svg("path", { class: "grid", d: gridLines(size, 1) }),
      pieces,
      svg("path", {
        class: "wall",
        d: `M0 0H${size.x}V${size.y}H0z${map.walls.map(edgePath).join("")}`,
      }),
      faultMarks,
      Array.from({ length: size.x }, (_, x) =>
        caption({ x: x + 0.5, y: -0.45 }, columnName(x), 0.34, "ruler"),
      ),
      Array.from({ length: size.y }, (_, y) =>
        caption({ x: -0.45, y: y + 0.5 }, y + 1, 0.34, "ruler"),
      ),
    );
  });

  /** @type {(change: (map: SquareMap) => void, stroke?: object) => void} */
  #edit(change, stroke) {
    this.#draft.edit((contents) => change(new SquareMap(valueAt(contents, this.#key))), stroke);
  }

  /** @type {(point: Point) => Point[]} The point and its mirror image. */
  #withMirrorImage(point) {
    return [point, reflected(point, this.#mirror, this.#map.size)];
  }

  /** @type {(at: Point) => Point} Walls run from corner to corner, and the rest square to square. */
  #snapped({ x, y }) {
    const snap = this.#tool === WALL ? Math.round : Math.floor;
    return { x: snap(x), y: snap(y) };
  }

  /** @type {(squares: Point[], stroke?: object) => void} */
  #paint(squares, stroke) {
    const middles = squares.flatMap(({ x, y }) =>
      this.#withMirrorImage({ x: x + 0.5, y: y + 0.5 }),
    );
    this.#edit((map) => {
      for (const middle of middles) map.paint(this.#snapped(middle), this.#tool);
    }, stroke);
  }

  /** @type {(edges: Point[], stroke?: {isAdding?: boolean}) => void} The first edge decides whether walls are added or removed. */
  #toggleWalls(edges, stroke = {}) {
    if (edges.length) stroke.isAdding ??= !this.#map.hasWall(squaresBeside(edges[0]));
    const pairs = edges.flatMap((edge) => this.#withMirrorImage(edge)).map(squaresBeside);
    this.#edit((map) => {
      for (const pair of pairs) map.setWall(pair, !!stroke.isAdding);
    }, stroke);
  }

  /** @param {Point} at */
  #tap(at) {
    if (this.#tool === WALL) this.#toggleWalls([nearestEdge(at)]);
    else if (this.#tool !== PAN) this.#paint([this.#snapped(at)]);
  }

  /** @param {Point} at */
  #drag(at) {
    const points = lineBetween(this.#stroke.last, this.#snapped(at));
    this.#stroke.last = this.#snapped(at);
    const edges = points
      .slice(1)
      .map((to, i) => ({ x: (to.x + points[i].x) / 2, y: (to.y + points[i].y) / 2 }));
    if (this.#tool === WALL) this.#toggleWalls(edges, this.#stroke);
    else this.#paint(points, this.#stroke);
    this.#pointed = null;
  }

  #pointerPath() {
    const { at, isWall } = this.#pointed ?? {};
    const inside =
      at && this.#tool !== PAN && this.#map.contains(at) ? this.#withMirrorImage(at) : [];
    const paths = inside.map((point) =>
      isWall
        ? edgePath(squaresBeside(nearestEdge(point)))
        : `M${Math.floor(point.x)} ${Math.floor(point.y)}h1v1h-1z`,
    );
    return paths.join("");
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, shiftKey }) {
    const arrow = ARROWS[key];
    if (!arrow && key !== " " && key !== "Enter") return false;
    const { size } = this.#map;
    const [right, down] = arrow && !shiftKey ? arrow : [0, 0];
    const x = clamp(this.#cursor.x + right, 0, size.x - 1);
    const y = clamp(this.#cursor.y + down, 0, size.y - 1);
    this.#cursor = { x, y };
    if (arrow && shiftKey)
      this.#toggleWalls([{ x: x + (1 + arrow[0]) / 2, y: y + (1 + arrow[1]) / 2 }]);
    else if (!arrow && this.#tool !== WALL) this.#tap(this.#cursor);
    this.#pointed = { at: { x: x + 0.5, y: y + 0.5 }, isWall: false };
    this.#viewport.reveal([{ x: x + 0.5, y: y + 0.5 }]);
    announce(this.#describe(this.#cursor));
    return true;
  }

  /** @param {Point} square */
  #describe(square) {
    const map = this.#map;
    const brush = this.#brushes.find(([symbol]) => symbol.toLowerCase() === map.symbol(square));
    const walled = map.walls.filter((pair) => pair.some((each) => isEqual(each, square)));
    const beyond = walled.flat().filter((each) => !isEqual(each, square));
    return [
      squareName(square),
      brush?.[1],
      ...beyond.map((to) => `wall to ${squareName(to)}`),
    ].join(", ");
  }
}

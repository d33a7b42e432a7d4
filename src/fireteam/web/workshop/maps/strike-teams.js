/** The Strike Teams painter: squares and walls. */

import { announce } from "../../kit/dialogs.js";
import { caption, fill, html, set, svg } from "../../kit/dom.js";
import { ARROWS, clamp } from "../../kit/stage.js";
import { entries, isWithin, nameAt, same, valueAt } from "../tables.js";
import {
  beside,
  columnName,
  nearestEdge,
  Squares,
  squareName,
  squaresIn,
  walk,
} from "./squares.js";
import { gridLines, mirrorChoice, reflected, sizeFields, toolRow } from "./tools.js";

/**
 * @typedef {import("../../kit/stage.js").Point} Point
 * @typedef {import("../../kit/stage.js").Stage} Stage
 * @typedef {import("../draft.js").Draft} Draft
 * @typedef {[symbol: string, name: string, look: string]} Brush
 */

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
export function blank(draft) {
  const usual = new Squares(entries(draft.value("maps"))[0]?.[1]).rows.join("").toUpperCase();
  const map = new Squares({});
  map.resize({ x: 12, y: 10 });
  const room = new Squares(map.map);
  for (const [symbol, top] of Object.entries({ W: 0, X: 5, G: 9 }))
    for (let place = 0; place < usual.split(symbol).length - 1; place += 1)
      room.paint({ x: place % 12, y: top + (top ? -1 : 1) * Math.floor(place / 12) }, symbol);
  return room.map;
}

/** @type {(draft: Draft, key: string, stage: Stage) => import("./tools.js").Mounted} */
export function mount(draft, key, stage) {
  return new Painter(draft, key, stage);
}

/** @type {(square: Point, brush: Brush) => SVGElement} */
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

class Painter {
  #tool = "#";
  /** @type {import("./tools.js").Mirror} */
  #mirror = "none";
  #cursor = { x: 0, y: 0 };
  /** @type {{last: Point, raising?: boolean}} The drag in progress, which is undone as one. */
  #stroke = { last: this.#cursor };
  /** @type {Point | null} */
  #framed = null;
  #sizes = sizeFields(MOST_ACROSS, (size) => this.#edit((map) => map.resize(size)));
  #draft;
  #key;
  #stage;
  #ground;
  #pointer;

  /**
   * @param {Draft} draft
   * @param {string} key
   * @param {Stage} stage
   */
  constructor(draft, key, stage) {
    this.#draft = draft;
    this.#key = key;
    this.#stage = stage;
    this.#ground = stage.layer("squares");
    this.#pointer = stage.layer("pointer").appendChild(svg("path"));
    const swatch = (/** @type {SVGElement} */ shape) =>
      svg("svg", { class: "swatch squares", viewBox: "0 0 1 1", "aria-hidden": true }, shape);
    /** @type {import("./tools.js").Tool[]} */
    const tools = this.#brushes.map((b) => [b[0], b[1], swatch(glyph({ x: 0, y: 0 }, b))]);
    tools.splice(2, 0, [WALL, "Wall", swatch(svg("path", { class: "wall", d: "M.1 .5H.9" }))]);
    const brushes = toolRow("Brush", [...tools, [PAN, "Pan"]], this.#tool, (tool) => {
      this.#tool = tool;
    });
    const mirror = mirrorChoice(this.#mirror, (chosen) => {
      this.#mirror = chosen;
    });
    this.tools = [brushes, mirror];
    this.settings = [...this.#sizes.fields, html("small", { class: "wide" }, HELP)];
    set(stage.surface, { "aria-description": HELP });
    stage.listen({
      hover: (at) => this.#point(at),
      tap: (at) => this.#tap(at),
      grab: (at) => {
        this.#stroke = { last: this.#snapped(at) };
        return this.#tool !== PAN;
      },
      drag: (at) => this.#drag(at),
      key: (event) => this.#press(event),
    });
  }

  get #map() {
    return new Squares(this.#draft.value(this.#key));
  }

  /** @returns {Brush[]} */
  get #brushes() {
    const objects = entries(this.#draft.value("objects")).map(
      ([id, kind]) =>
        /** @type {Brush} */ ([
          `${kind?.symbol}`,
          nameAt(this.#draft.now.contents, `objects.${id}`),
          "object",
        ]),
    );
    return [...BRUSHES, ...objects];
  }

  draw() {
    const map = this.#map;
    const { size } = map;
    if (!same(size, this.#framed)) {
      this.#stage.frame({ x: -0.9, y: -0.9, width: size.x + 1.3, height: size.y + 1.8 });
      this.#sizes.show(size);
      this.#framed = size;
    }
    const brushes = new Map(this.#brushes.map((brush) => [brush[0].toLowerCase(), brush]));
    const pieces = map.rows.flatMap((row, y) =>
      [...row.toLowerCase()].flatMap((symbol, x) =>
        symbol === "." ? [] : glyph({ x, y }, brushes.get(symbol) ?? ["?", "", "object"]),
      ),
    );
    const faults = this.#draft.faults.filter((fault) => isWithin(fault.key, this.#key));
    const marks = faults.map(({ highlight, warning }) => {
      const boxes = highlight
        .flatMap(squaresIn)
        .map(({ x, y }) => `M${x + 0.05} ${y + 0.05}h.9v.9h-.9z`);
      return svg("path", { class: warning ? "mark" : "mark error", d: boxes.join("") });
    });
    fill(
      this.#ground,
      svg("rect", { class: "floor", width: size.x, height: size.y }),
      svg("path", { class: "grid", d: gridLines(size, 1) }),
      pieces,
      svg("path", {
        class: "wall",
        d: `M0 0H${size.x}V${size.y}H0z${map.walls.map(edgePath).join("")}`,
      }),
      marks,
      Array.from({ length: size.x }, (_, x) =>
        caption({ x: x + 0.5, y: -0.45 }, columnName(x), 0.34, "ruler"),
      ),
      Array.from({ length: size.y }, (_, y) =>
        caption({ x: -0.45, y: y + 0.5 }, y + 1, 0.34, "ruler"),
      ),
    );
  }

  /** @type {(change: (map: Squares) => void, stroke?: object) => void} */
  #edit(change, stroke) {
    this.#draft.edit((contents) => change(new Squares(valueAt(contents, this.#key))), stroke);
  }

  /** @type {(point: Point) => Point[]} The point and its mirror image. */
  #both(point) {
    return [point, reflected(point, this.#mirror, this.#map.size)];
  }

  /** @type {(at: Point) => Point} Walls run from corner to corner, and the rest square to square. */
  #snapped({ x, y }) {
    const snap = this.#tool === WALL ? Math.round : Math.floor;
    return { x: snap(x), y: snap(y) };
  }

  /** @type {(squares: Point[], stroke?: object) => void} */
  #paint(squares, stroke) {
    const middles = squares.flatMap(({ x, y }) => this.#both({ x: x + 0.5, y: y + 0.5 }));
    this.#edit((map) => {
      for (const middle of middles) map.paint(this.#snapped(middle), this.#tool);
    }, stroke);
  }

  /** @type {(edges: Point[], stroke?: {raising?: boolean}) => void} The first edge sets the way. */
  #toggle(edges, stroke = {}) {
    if (edges.length) stroke.raising ??= !this.#map.hasWall(beside(edges[0]));
    const pairs = edges.flatMap((edge) => this.#both(edge)).map(beside);
    this.#edit((map) => {
      for (const pair of pairs) map.setWall(pair, !!stroke.raising);
    }, stroke);
  }

  /** @param {Point} at */
  #tap(at) {
    if (this.#tool === WALL) this.#toggle([nearestEdge(at)]);
    else if (this.#tool !== PAN) this.#paint([this.#snapped(at)]);
  }

  /** @param {Point} at */
  #drag(at) {
    const points = walk(this.#stroke.last, this.#snapped(at));
    this.#stroke.last = this.#snapped(at);
    const edges = points
      .slice(1)
      .map((to, i) => ({ x: (to.x + points[i].x) / 2, y: (to.y + points[i].y) / 2 }));
    if (this.#tool === WALL) this.#toggle(edges, this.#stroke);
    else this.#paint(points, this.#stroke);
    this.#point(null);
  }

  /** @type {(at: Point | null, isWall?: boolean) => void} Outline what a click would change. */
  #point(at, isWall = this.#tool === WALL) {
    const inside = at && this.#tool !== PAN && this.#map.holds(at) ? this.#both(at) : [];
    const paths = inside.map((point) =>
      isWall
        ? edgePath(beside(nearestEdge(point)))
        : `M${Math.floor(point.x)} ${Math.floor(point.y)}h1v1h-1z`,
    );
    set(this.#pointer, { d: paths.join("") });
  }

  /** @param {KeyboardEvent} event */
  #press({ key, shiftKey }) {
    const arrow = ARROWS[key];
    if (!arrow && key !== " " && key !== "Enter") return false;
    const { size } = this.#map;
    const [right, down] = arrow && !shiftKey ? arrow : [0, 0];
    const x = clamp(this.#cursor.x + right, 0, size.x - 1);
    const y = clamp(this.#cursor.y + down, 0, size.y - 1);
    this.#cursor = { x, y };
    if (arrow && shiftKey) this.#toggle([{ x: x + (1 + arrow[0]) / 2, y: y + (1 + arrow[1]) / 2 }]);
    else if (!arrow && this.#tool !== WALL) this.#tap(this.#cursor);
    this.#point({ x: x + 0.5, y: y + 0.5 }, false);
    this.#stage.reveal({ x: x + 0.5, y: y + 0.5 });
    announce(this.#described(this.#cursor));
    return true;
  }

  /** @param {Point} square */
  #described(square) {
    const map = this.#map;
    const brush = this.#brushes.find(([symbol]) => symbol.toLowerCase() === map.symbol(square));
    const walled = map.walls.filter((pair) => pair.some((each) => same(each, square)));
    const beyond = walled.flat().filter((each) => !same(each, square));
    return [
      squareName(square),
      brush?.[1],
      ...beyond.map((to) => `wall to ${squareName(to)}`),
    ].join(", ");
  }
}

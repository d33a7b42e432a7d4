/** The Arena drawer: terrain and spawn areas. Every tool works by taps, and so by keyboard. */

import { announce } from "../../kit/dialogs.js";
import { button, caption, classes, field, fill, html, select, set, svg } from "../../kit/dom.js";
import { ARROWS, clamp } from "../../kit/stage.js";
import { isWithin, same, valueAt } from "../tables.js";
import { encloses, middles, nearest, Outlines, pointIn, pointText, rectangle } from "./outlines.js";
import { gridLines, mirrorChoice, sizeFields, toolRow } from "./tools.js";

/**
 * @typedef {import("../../kit/stage.js").Point} Point
 * @typedef {import("../../kit/stage.js").Stage} Stage
 * @typedef {import("../draft.js").Draft} Draft
 * @typedef {{key: string, corner: number}} Choice An outline, and one corner of it or else -1.
 * @typedef {Choice & {from: Point, corners: Point[], twin?: string}} Grip A move in progress.
 */

const LONGEST_SIDE = 200;
const REACH_PIXELS = 14;
/** @type {[string, string][]} */
const KINDS = [
  ["terrain", "Terrain"],
  ["spawns.red", "RED's spawn area"],
  ["spawns.blu", "BLU's spawn area"],
];
/** @type {[string, string][]} */
const SNAPS = ["1", "0.5", "0.25", "0.1", "0.01"].map((inches) => [inches, `${inches} in`]);
const HELP =
  "Box: drag, or click two corners. Polygon: click each corner, then the first again. Move: drag " +
  "a shape, a corner, or the middle of a side. Keyboard: arrows move the cursor, Space clicks, " +
  "Shift and an arrow moves what is chosen, Delete removes it.";

export function blank() {
  const map = new Outlines({ size: [36, 24], terrain: [] }, "turn");
  map.add("spawns.red", rectangle({ x: 0, y: 8 }, { x: 4, y: 16 }));
  return map.map;
}

/** @type {(draft: Draft, key: string, stage: Stage) => import("./tools.js").Mounted} */
export function mount(draft, key, stage) {
  return new Drawer(draft, key, stage);
}

/** @type {(corners: Point[], className: string) => SVGElement} */
const polygon = (corners, className) =>
  svg("polygon", { class: className, points: corners.map(pointText).join(" ") });

/** @type {(points: Point[], className: string) => SVGElement} Dots of one size at any zoom. */
const dots = (points, className) =>
  svg("path", { class: `dots ${className}`, d: points.map((p) => `M${pointText(p)}h0`).join("") });

class Drawer {
  #tool = "move";
  #kind = "terrain";
  #snap = 0.5;
  /** @type {import("./tools.js").Mirror} */
  #mirror = "none";
  /** @type {Point[]} The corners of the shape that is being drawn. */
  #started = [];
  /** @type {Choice | null} */
  #chosen = null;
  /** @type {Grip | null} */
  #grip = null;
  /** @type {Point | null} */
  #cursor = null;
  /** @type {Point | null} */
  #framed = null;
  #sizes = sizeFields(LONGEST_SIDE, ({ x, y }) => this.#draft.set(`${this.#key}.size`, [x, y]));
  #removing = button("Remove shape", () => this.#remove(), { class: "small danger" });
  #draft;
  #key;
  #stage;
  #ground;
  #overlay;

  /**
   * @param {Draft} draft
   * @param {string} key
   * @param {Stage} stage
   */
  constructor(draft, key, stage) {
    this.#draft = draft;
    this.#key = key;
    this.#stage = stage;
    this.#ground = stage.layer("outlines");
    this.#overlay = stage.layer("outlines");
    this.#mirror = this.#symmetry();
    this.tools = this.#tools();
    this.settings = this.#settings();
    set(stage.surface, { "aria-description": HELP });
    stage.listen({
      hover: (at) => this.#point(at),
      tap: (at) => this.#tap(at),
      grab: (at) => this.#grab(at),
      drag: (at) => (this.#grip ? this.#carry(this.#grip, at) : this.#point(at)),
      drop: (at) => {
        if (!this.#grip) this.#tap(at);
        this.#grip = null;
      },
      cancel: () => this.letGo(),
      key: (event) => this.#press(event),
    });
  }

  get #map() {
    return new Outlines(this.#draft.value(this.#key), this.#mirror);
  }

  /** The mirror that the map already keeps to, so that editing does not break it unasked. */
  #symmetry() {
    const kept = /** @type {const} */ (["turn", "across", "down"]).find((mirror) =>
      new Outlines(this.#draft.value(this.#key), mirror).isSymmetric(),
    );
    return kept ?? "none";
  }

  #tools() {
    /** @type {[string, string][]} */
    const tools = [
      ["move", "Move"],
      ["box", "Box"],
      ["polygon", "Polygon"],
    ];
    const choose = (/** @type {string} */ tool) => {
      this.#tool = tool;
      this.letGo();
    };
    const draws = (/** @type {string} */ kind) => {
      this.#kind = kind;
    };
    return [
      toolRow("Tool", tools, this.#tool, choose),
      select(KINDS, this.#kind, draws, { "aria-label": "What to draw" }),
      mirrorChoice(this.#mirror, (chosen) => {
        this.#mirror = chosen;
      }),
      this.#removing,
    ];
  }

  #settings() {
    const snap = select(SNAPS, `${this.#snap}`, (inches) => {
      this.#snap = Number(inches);
    });
    return [field("Snap to", snap), ...this.#sizes.fields, html("small", { class: "wide" }, HELP)];
  }

  draw() {
    const { size, all } = this.#map;
    if (!same(size, this.#framed)) {
      const margin = Math.max(size.x, size.y) / 36;
      this.#stage.frame({
        x: -margin,
        y: -margin,
        width: size.x + 2 * margin,
        height: size.y + 3 * margin,
      });
      this.#sizes.show(size);
      this.#framed = size;
    }
    const faults = this.#draft.faults.filter((fault) => isWithin(fault.key, this.#key));
    const shapes = all.map(({ key, corners }) => {
      const isFaulty = faults.some((f) => !f.warning && isWithin(f.key, `${this.#key}.${key}`));
      const side = key.match(/^spawns\.(.*)/)?.[1];
      const label =
        side && corners.length > 0 && caption(centreOf(corners), side.toUpperCase(), size.x / 40);
      return svg(
        "g",
        { "data-side": side },
        polygon(corners, classes(side ? "spawn" : "solid", isFaulty && "faulty")),
        label,
      );
    });
    const marks = faults.map(({ highlight, warning }) => {
      const points = highlight.flatMap(pointIn);
      const line = svg("polyline", { points: points.map(pointText).join(" ") });
      return svg("g", { class: warning ? "mark" : "mark error" }, line, dots(points, "spot"));
    });
    fill(
      this.#ground,
      svg("rect", { class: "floor", width: size.x, height: size.y }),
      svg("path", { class: "grid", d: gridLines(size, size.x > 80 ? 6 : 1) }),
      shapes,
      marks,
    );
    this.#drawOverlay();
  }

  #drawOverlay() {
    const map = this.#map;
    const corners = this.#chosen ? map.corners(this.#chosen.key) : [];
    const corner = corners[this.#chosen?.corner ?? -1];
    const cursor = this.#cursor && [this.#snapped(this.#cursor)];
    const points = [...this.#started, ...(cursor ?? [])];
    const sketch =
      this.#tool === "box" && points.length === 2 ? rectangle(points[0], points[1]) : points;
    const size = this.#stage.pixel * 13;
    this.#removing.disabled =
      !corners.length || !(corner || this.#chosen?.key.startsWith("terrain"));
    this.#removing.textContent = corner ? "Remove corner" : "Remove shape";
    fill(
      this.#overlay,
      polygon(corners, "chosen"),
      dots(middles(corners), "middle"),
      dots(corners, "corner"),
      corner && dots([corner], "held"),
      this.#started.length > 0 && [polygon(sketch, "sketch"), polygon(map.image(sketch), "sketch")],
      dots(points, "corner"),
      cursor &&
        caption({ x: cursor[0].x, y: cursor[0].y - 1.4 * size }, pointText(cursor[0]), size),
    );
  }

  /** @type {(change: (map: Outlines) => void, stroke?: object) => void} */
  #edit(change, stroke) {
    this.#draft.edit((all) => change(new Outlines(valueAt(all, this.#key), this.#mirror)), stroke);
  }

  /** @type {(length: number) => number} */
  #rounded = (length) => Math.round(length / this.#snap) * this.#snap;

  /** @type {(at: Point) => Point} */
  #snapped({ x, y }) {
    const { size } = this.#map;
    return { x: clamp(this.#rounded(x), 0, size.x), y: clamp(this.#rounded(y), 0, size.y) };
  }

  /** @param {Point | null} at */
  #point(at) {
    this.#cursor = at;
    this.#drawOverlay();
  }

  letGo() {
    [this.#started, this.#chosen, this.#grip] = [[], null, null];
    this.#drawOverlay();
  }

  /** @param {Point} at A handle of the chosen outline, or else the outline under the point. */
  #choose(at) {
    const map = this.#map;
    const reach = REACH_PIXELS * this.#stage.pixel;
    const key = this.#chosen?.key;
    const corners = key ? map.corners(key) : [];
    const handle = nearest([...corners, ...middles(corners)], at, reach);
    if (key && handle >= corners.length) {
      const corner = handle - corners.length + 1;
      const more = corners.toSpliced(corner, 0, middles(corners)[corner - 1]);
      this.#chosen = { key, corner };
      this.#edit((outlines) => outlines.reshape(key, more, map.twin(key)));
    } else if (key && handle >= 0) this.#chosen = { key, corner: handle };
    else {
      const under = map.all.findLast((outline) => encloses(outline.corners, at));
      this.#chosen = under ? { key: under.key, corner: -1 } : null;
    }
  }

  /** @param {Point} at */
  #tap(at) {
    const point = this.#snapped(at);
    const started = this.#started;
    const closing = nearest(started.slice(0, 1), at, REACH_PIXELS * this.#stage.pixel) === 0;
    if (this.#tool === "move") this.#choose(at);
    else if (this.#tool === "box" && started.length) {
      const isFlat = point.x === started[0].x || point.y === started[0].y;
      this.#finish(isFlat ? [] : rectangle(started[0], point));
    } else if (closing && started.length > 2) this.#finish(started);
    else if (!same(point, started.at(-1))) started.push(point);
    this.#drawOverlay();
  }

  /** @param {Point[]} corners */
  #finish(corners) {
    this.#started = [];
    if (corners.length) this.#edit((map) => map.add(this.#kind, corners));
    announce(corners.length ? "Added." : "A box needs a width and a height.");
  }

  /** @param {Point} at */
  #grab(at) {
    if (this.#tool === "box") this.#started = [this.#snapped(at)];
    if (this.#tool === "move") {
      this.#choose(at);
      this.#grip = this.#gripped(at);
    }
    return this.#tool === "box" || !!this.#grip;
  }

  /** @type {(from: Point) => Grip | null} */
  #gripped(from) {
    const [map, chosen] = [this.#map, this.#chosen];
    return (
      chosen && { ...chosen, from, corners: map.corners(chosen.key), twin: map.twin(chosen.key) }
    );
  }

  /** @type {(grip: Grip, to: Point) => void} */
  #carry(grip, to) {
    const [right, down] = [to.x - grip.from.x, to.y - grip.from.y];
    const moved = grip.corners.map(({ x, y }, place) => {
      if (grip.corner < 0) return { x: x + this.#rounded(right), y: y + this.#rounded(down) };
      return place === grip.corner ? this.#snapped({ x: x + right, y: y + down }) : { x, y };
    });
    this.#cursor = moved[grip.corner] ?? null;
    if (moved.length) this.#edit((map) => map.reshape(grip.key, moved, grip.twin), grip);
  }

  #remove() {
    const grip = this.#gripped({ x: 0, y: 0 });
    if (!grip) return;
    const { key, corner, corners, twin } = grip;
    this.letGo();
    if (corner >= 0 && corners.length > 3)
      this.#edit((map) => map.reshape(key, corners.toSpliced(corner, 1), twin));
    else this.#edit((map) => map.remove(key));
    this.#stage.surface.focus();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, shiftKey }) {
    const arrow = ARROWS[key];
    const { size } = this.#map;
    const at = this.#snapped(this.#cursor ?? { x: size.x / 2, y: size.y / 2 });
    if (arrow) {
      const to = { x: at.x + arrow[0] * this.#snap, y: at.y + arrow[1] * this.#snap };
      const grip = shiftKey && this.#gripped(at);
      if (grip) this.#carry(grip, to);
      this.#point(this.#snapped(to));
      this.#stage.reveal(to);
      announce(pointText(this.#snapped(to)));
    } else if (key === " " || key === "Enter") this.#tap(at);
    else if (key === "Delete" || key === "Backspace") this.#remove();
    else return false;
    return true;
  }
}

/** @type {(corners: Point[]) => Point} */
function centreOf(corners) {
  const sum = corners.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  return { x: sum.x / corners.length, y: sum.y / corners.length };
}

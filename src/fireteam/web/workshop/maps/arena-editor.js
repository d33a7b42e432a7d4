/** The editor of an Arena map. Every tool works by taps, and so by keyboard. */

import { clamp, encloses } from "../../lib/geometry.js";
import { announce } from "../../ui/dialogs.js";
import { button, select, selectField } from "../../ui/elements.js";
import { ARROWS } from "../../ui/keyboard.js";
import { memoized } from "../../ui/redraw.js";
import { isEqual, valueAt } from "../pack/keys.js";
import { mapLayer, workLayer } from "./arena-drawing.js";
import {
  ArenaMap,
  HEALTH_PACKS,
  isMarker,
  midpoints,
  nearest,
  POINT,
  pointText,
  rectangle,
} from "./arena-map.js";
import { isOnMarker, pointSettings } from "./arena-markers.js";
import { mirrorChoice, sizeFields, toolRow } from "./tools.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { VNode } from "../../ui/elements.js"
 * @import { Handlers } from "../../ui/gestures.js"
 * @import { Viewport } from "../../ui/viewport.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { MapEditorModule, Mirror, Tool } from "./tools.js"
 */

/**
 * @typedef {{key: string, corner: number}} Choice An outline, and one corner of it or else -1.
 * @typedef {Choice & {from: Point, corners: Point[], mirrorKey?: string}} ShapeDrag A move in progress.
 */

const LONGEST_SIDE = 200;
const REACH_PIXELS = 14;
const KINDS = [
  ["terrain", "Terrain"],
  ["spawns.red", "RED's spawn area"],
  ["spawns.blu", "BLU's spawn area"],
];
const SNAPS = ["1", "0.5", "0.25", "0.1", "0.01"].map((inches) => [inches, `${inches} in`]);
/** @type {Tool[]} */
const TOOLS = [
  ["move", "Move"],
  ["box", "Box"],
  ["polygon", "Polygon"],
  [POINT, "Point"],
  [HEALTH_PACKS, "Health pack"],
];
const HELP =
  "Box: drag, or click two corners. Polygon: click each corner, then the first again. Point and " +
  "Health pack: click its middle. Move: drag a shape, a corner, or the middle of a side. " +
  "Keyboard: arrows move the cursor, Space clicks, Shift and an arrow moves what is chosen, " +
  "Delete removes it.";

export function blankMap() {
  const map = new ArenaMap({ size: [36, 24], terrain: [] }, "turn");
  map.add("spawns.red", rectangle({ x: 0, y: 8 }, { x: 4, y: 16 }));
  return map.map;
}

/** @type {MapEditorModule["createEditor"]} */
export const createEditor = (draft, key, viewport) => new ArenaMapEditor(draft, key, viewport);

class ArenaMapEditor {
  keyboardHelp = HELP;
  #tool = "move";
  #kind = "terrain";
  #snap = 0.5;
  /** @type {Mirror} */
  #mirror;
  /** @type {Point[]} The corners of the shape that is being drawn. */
  #newCorners = [];
  /** @type {Choice | null} */
  #chosen = null;
  /** @type {ShapeDrag | null} */
  #drag = null;
  /** @type {Point | null} */
  #cursor = null;
  #draft;
  #key;
  #viewport;

  /** @param {Draft} draft @param {string} key @param {Viewport} viewport */
  constructor(draft, key, viewport) {
    this.#draft = draft;
    this.#key = key;
    this.#viewport = viewport;
    // The mirror that the map already keeps to, so that editing does not break it unasked.
    const keepsTo = (/** @type {Mirror} */ mirror) =>
      new ArenaMap(draft.value(key), mirror).isSymmetric();
    this.#mirror = /** @type {const} */ (["turn", "across", "down"]).find(keepsTo) ?? "none";
  }

  /** @type {Handlers} */
  handlers = {
    hover: (at) => (this.#cursor = at),
    tap: (at) => this.#tap(at),
    dragStart: (at) => this.#dragStart(at),
    drag: (at) => {
      if (this.#drag) this.#dragTo(this.#drag, at);
      else this.#cursor = at;
    },
    drop: (at) => {
      if (!this.#drag) this.#tap(at);
      this.#drag = null;
    },
    cancel: () => this.deselect(),
    key: (event) => this.#onKey(event),
  };

  get bounds() {
    const { size } = this.#map;
    const margin = Math.max(size.x, size.y) / 36;
    return { x: -margin, y: -margin, width: size.x + 2 * margin, height: size.y + 3 * margin };
  }

  get #map() {
    return new ArenaMap(this.#draft.value(this.#key), this.#mirror);
  }

  /** The chosen outline's corners, and the one of them that is chosen, if any. */
  get #selection() {
    const corners = this.#chosen ? this.#map.corners(this.#chosen.key) : [];
    return { corners, corner: corners[this.#chosen?.corner ?? -1] };
  }

  tools() {
    const { corners, corner } = this.#selection;
    const canRemove = corners.length > 0 && (corner || !this.#chosen?.key.startsWith("spawns"));
    return [
      toolRow("Tool", TOOLS, this.#tool, (tool) => {
        this.#tool = tool;
        this.deselect();
      }),
      select(KINDS, this.#kind, (kind) => (this.#kind = kind), {
        "aria-label": "What to draw",
        disabled: isMarker(this.#tool),
      }),
      mirrorChoice(this.#mirror, (mirror) => (this.#mirror = mirror)),
      button(corner ? "Remove corner" : "Remove shape", () => this.#remove(), {
        class: "small danger",
        disabled: !canRemove,
      }),
    ];
  }

  settings() {
    return [
      selectField("Snap to", SNAPS, `${this.#snap}`, (inches) => (this.#snap = Number(inches))),
      sizeFields(this.#map.size, LONGEST_SIDE, ({ x, y }) =>
        this.#draft.set(`${this.#key}.size`, [x, y]),
      ),
      pointSettings(this.#map, (radius) => this.#draft.set(`${this.#key}.point.radius`, radius)),
    ];
  }

  layers() {
    return [this.#ground(this.#draft.now.contents, this.#draft.faults), this.#overlay()];
  }

  /** @type {(contents: unknown, faults: unknown) => VNode} */
  #ground = memoized(() => mapLayer(this.#map, this.#key, this.#draft.faultsWithin(this.#key)));

  #overlay() {
    const cursor = this.#cursor && this.#snapped(this.#cursor);
    const points = cursor ? [...this.#newCorners, cursor] : this.#newCorners;
    const isBox = this.#tool === "box" && points.length === 2;
    const sketch = isBox ? rectangle(points[0], points[1]) : points;
    const work = { ...this.#selection, key: this.#chosen?.key, cursor, points };
    return workLayer(
      this.#map,
      { ...work, sketch: this.#newCorners.length ? sketch : null },
      this.#viewport.pixel,
    );
  }

  /** @type {(change: (map: ArenaMap) => void, undoGroup?: object) => void} */
  #edit(change, undoGroup) {
    this.#draft.edit(
      (all) => change(new ArenaMap(valueAt(all, this.#key), this.#mirror)),
      undoGroup,
    );
  }

  /** @type {(length: number) => number} */
  #rounded = (length) => Math.round(length / this.#snap) * this.#snap;

  /** @type {(at: Point) => Point} */
  #snapped({ x, y }) {
    const { size } = this.#map;
    return { x: clamp(this.#rounded(x), 0, size.x), y: clamp(this.#rounded(y), 0, size.y) };
  }

  deselect() {
    [this.#newCorners, this.#chosen, this.#drag] = [[], null, null];
  }

  /** @param {Point} at A handle of the chosen outline, or else the outline under the point. */
  #choose(at) {
    const map = this.#map;
    const reach = REACH_PIXELS * this.#viewport.pixel;
    const key = this.#chosen?.key;
    const corners = key && !isMarker(key) ? map.corners(key) : [];
    const handle = nearest([...corners, ...midpoints(corners)], at, reach);
    if (key && handle >= corners.length) {
      const corner = handle - corners.length + 1;
      const more = corners.toSpliced(corner, 0, midpoints(corners)[corner - 1]);
      this.#chosen = { key, corner };
      this.#edit((outlines) => outlines.reshape(key, more, map.mirrorKey(key)));
    } else if (key && handle >= 0) this.#chosen = { key, corner: handle };
    else {
      const under = map.all.findLast((outline) =>
        isMarker(outline.key) ? isOnMarker(map, outline, at, reach) : encloses(outline.corners, at),
      );
      this.#chosen = under ? { key: under.key, corner: -1 } : null;
    }
  }

  /** @param {Point} at */
  #tap(at) {
    const point = this.#snapped(at);
    const started = this.#newCorners;
    const closing = nearest(started.slice(0, 1), at, REACH_PIXELS * this.#viewport.pixel) === 0;
    if (this.#tool === "move") this.#choose(at);
    else if (isMarker(this.#tool)) this.#finish([point], this.#tool);
    else if (this.#tool === "box" && started.length) {
      const isFlat = point.x === started[0].x || point.y === started[0].y;
      this.#finish(isFlat ? [] : rectangle(started[0], point));
    } else if (closing && started.length > 2) this.#finish(started);
    else if (!isEqual(point, started.at(-1))) started.push(point);
  }

  /** @type {(corners: Point[], kind?: string) => void} */
  #finish(corners, kind = this.#kind) {
    this.#newCorners = [];
    if (corners.length) this.#edit((map) => map.add(kind, corners));
    announce(corners.length ? "Added." : "A box needs a width and a height.");
  }

  /** @param {Point} at */
  #dragStart(at) {
    if (this.#tool === "box") this.#newCorners = [this.#snapped(at)];
    if (this.#tool === "move") {
      this.#choose(at);
      this.#drag = this.#dragFrom(at);
    }
    return this.#tool === "box" || !!this.#drag;
  }

  /** @type {(from: Point) => ShapeDrag | null} */
  #dragFrom(from) {
    const [map, chosen] = [this.#map, this.#chosen];
    return (
      chosen && {
        ...chosen,
        from,
        corners: map.corners(chosen.key),
        mirrorKey: map.mirrorKey(chosen.key),
      }
    );
  }

  /** @type {(drag: ShapeDrag, to: Point) => void} */
  #dragTo(drag, to) {
    const [right, down] = [to.x - drag.from.x, to.y - drag.from.y];
    const moved = drag.corners.map(({ x, y }, place) => {
      if (drag.corner < 0) return { x: x + this.#rounded(right), y: y + this.#rounded(down) };
      return place === drag.corner ? this.#snapped({ x: x + right, y: y + down }) : { x, y };
    });
    this.#cursor = moved[drag.corner] ?? null;
    if (moved.length) this.#edit((map) => map.reshape(drag.key, moved, drag.mirrorKey), drag);
  }

  #remove() {
    const drag = this.#dragFrom({ x: 0, y: 0 });
    if (!drag) return;
    const { key, corner, corners, mirrorKey } = drag;
    this.deselect();
    if (corner >= 0 && corners.length > 3)
      this.#edit((map) => map.reshape(key, corners.toSpliced(corner, 1), mirrorKey));
    else this.#edit((map) => map.remove(key));
    this.#viewport.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, shiftKey }) {
    const arrow = ARROWS[key];
    const { size } = this.#map;
    const at = this.#snapped(this.#cursor ?? { x: size.x / 2, y: size.y / 2 });
    if (arrow) {
      const to = { x: at.x + arrow[0] * this.#snap, y: at.y + arrow[1] * this.#snap };
      const drag = shiftKey && this.#dragFrom(at);
      if (drag) this.#dragTo(drag, to);
      this.#cursor = this.#snapped(to);
      this.#viewport.reveal([to]);
      announce(pointText(this.#snapped(to)));
    } else if (key === " " || key === "Enter") this.#tap(at);
    else if (key === "Delete" || key === "Backspace") this.#remove();
    else return false;
    return true;
  }
}

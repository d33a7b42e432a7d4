/** The map: floor, walls, spawn points, objects and rubble. */

import { caption, classes, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { centreOf, columnName, onSquare, squareAt, star } from "./grid.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { VNode } from "../../ui/elements.js"
 * @import { ObjectText, Scene } from "messages/strike-teams"
 */

const TILE_TINTS = 5;

/** @type {(className: string, d: string) => VNode} */
const path = (className, d) => svg("path", { class: className, d });
/** @type {(className: string, r: number, cx?: number, cy?: number) => VNode} */
const circle = (className, r, cx = 0, cy = 0) => svg("circle", { class: className, r, cx, cy });
/** @param {Point} centre */
const cell = ({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`;

/** @type {(first: Point, second: Point) => string} The edge between two neighbouring centres. */
function edge(first, second) {
  const [x, y] = [(first.x + second.x) / 2, (first.y + second.y) / 2];
  return first.y === second.y ? `M${x} ${y - 0.5}v1` : `M${x - 0.5} ${y}h1`;
}

/** @param {Scene} scene Its fixed layers are built once, as a map can have thousands of squares. */
export function mapLayers(scene) {
  const plan = new FloorPlan(scene);
  /** @type {(spawns: string[], rubble: string[]) => VNode} */
  const objects = (spawns, rubble) =>
    layer(
      "objects",
      scene.green.map(greenPoint),
      scene.white.map((square) => (spawns.includes(square) ? whitePoint(square) : crater(square))),
      Object.entries(scene.objects).map(([square, object]) =>
        rubble.includes(square) ? rubbleOn(square) : objectOn(square, object),
      ),
    );
  return {
    floor: layer("floor", plan.floor(), coordinates(scene), scene.control.map(controlSquare)),
    walls: layer("walls", plan.walls()),
    objects: memoized(objects),
  };
}

class FloorPlan {
  #scene;
  #solid;
  /** @type {Point[]} */
  #centres = [];

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#solid = new Set(scene.solid);
    for (let y = 0.5; y < scene.height; y++)
      for (let x = 0.5; x < scene.width; x++)
        if (this.#isFloor({ x, y })) this.#centres.push({ x, y });
  }

  /** @param {Point} point */
  #isFloor(point) {
    const square = squareAt(this.#scene, point);
    return square !== null && !this.#solid.has(square);
  }

  /** @param {Point} point Which of the map's tiles it is on, or -1. */
  #tile({ x, y }) {
    return this.#scene.tiles.findIndex((corners) => {
      const [from, to] = corners.map(centreOf);
      return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
    });
  }

  /** @param {(here: Point, there: Point) => boolean} wanted */
  #edges(wanted) {
    return this.#centres.flatMap((here) => {
      const { x, y } = here;
      const around = [x - 1, x + 1].map((x) => ({ x, y }));
      around.push(...[y - 1, y + 1].map((y) => ({ x, y })));
      return around.filter((there) => wanted(here, there)).map((there) => edge(here, there));
    });
  }

  floor() {
    const tints = Array.from({ length: TILE_TINTS }, () => "");
    for (const centre of this.#centres)
      tints[Math.max(0, this.#tile(centre)) % TILE_TINTS] += cell(centre);
    const all = tints.join("");
    const doorways = this.#edges((a, b) => this.#isFloor(b) && this.#tile(a) < this.#tile(b));
    const chequers = this.#centres.filter(({ x, y }) => (x + y) % 2 === 0);
    return [
      path("floor-shadow", all),
      ...tints.map((d, index) => path(`tile tile-${index}`, d)),
      path("chequers", chequers.map(cell).join("")),
      path("doorway", doorways.join("")),
      path("doorway-stripes", doorways.join("")),
    ];
  }

  walls() {
    const inner = this.#scene.walls.map(([a, b]) => edge(centreOf(a), centreOf(b)));
    const d = [...inner, ...this.#edges((_, there) => !this.#isFloor(there))].join("");
    return [path("wall-shadow", d), path("wall", d), path("wall-top", d)];
  }
}

/** @param {Scene} scene */
function coordinates({ width, height }) {
  /** @type {(x: number, y: number, text: string | number) => VNode} */
  const label = (x, y, text) => caption({ x, y }, text, 0.22, "coordinate");
  return [
    ...Array.from({ length: width }, (_, x) => label(x + 0.5, -0.3, columnName(x))),
    ...Array.from({ length: height }, (_, y) => label(-0.3, y + 0.5, y + 1)),
  ];
}

/** @type {(square: string, className: string, ...parts: VNode[]) => VNode} */
function squareGroup(square, className, ...parts) {
  const attributes = { class: className, transform: onSquare(square), "data-square": square };
  return svg("g", attributes, parts);
}

/** @param {string} square */
function greenPoint(square) {
  const arrow = "M0-.26l.22.24h-.11v.24h-.22v-.24h-.11z";
  return squareGroup(
    square,
    "green-point",
    circle("pad", 0.45),
    circle("ring", 0.35),
    path("sign", arrow),
  );
}

/** @param {string} square */
function whitePoint(square) {
  const pad = "M-.34-.44h.68l.1.1v.68l-.1.1h-.68l-.1-.1v-.68z";
  const signs = [path("ring", star(6, 0.33)), path("sign", star(12, 0.2, 0.11))];
  return squareGroup(square, "white-point", path("pad", pad), ...signs);
}

/** @param {string} square */
function crater(square) {
  const cross = "M-.14-.14l.28.28m0-.28l-.28.28";
  return squareGroup(square, "crater", path("scorch", star(18, 0.42, 0.26)), path("cross", cross));
}

/** @param {string} square */
function controlSquare(square) {
  const flag = "M-.12.22v-.44l.32.12-.32.13";
  return squareGroup(square, "control-square", path("pad", star(4, 0.5)), path("sign", flag));
}

/** @param {string} square */
function rubbleOn(square) {
  const chips =
    "M-.33.1l.15-.13.12.14-.1.13zM.04-.3l.2.03-.02.16-.2-.04zM.1.12l.22-.06.04.17-.16.09zM-.26-.24l.1-.05.05.1-.1.05zM-.06.28l.08-.03.03.08-.09.02z";
  return squareGroup(square, "rubble", path("chips", chips));
}

/** @type {(x: number, y: number) => VNode[]} */
const barrel = (x, y) => [
  circle("drum", 0.2, x, y),
  circle("drum-lid", 0.13, x, y),
  circle("bung", 0.03, x + 0.05, y - 0.04),
];

const barrels = () => [...barrel(-0.19, -0.17), ...barrel(0.2, -0.13), ...barrel(-0.06, 0.2)];

const crate = () => [
  path("wood", "M-.37-.37h.74v.74h-.74z"),
  path("planks", "M-.26-.26h.52v.52h-.52zM-.09-.26v.52M.09-.26v.52"),
  path("wood", "M-.26.17l.43-.43h.09v.09l-.43.43h-.09z"),
];

/** Any other kind of object is a riveted machine. */
const machine = () => [
  path("steel", "M-.38-.12h.76v.24h-.76zM-.12-.38h.24v.76h-.24z"),
  circle("tank", 0.32),
  circle("gauge", 0.16),
  path("needle", "M0 0l.09-.08"),
];

const PICTURES = new Map(Object.entries({ barrels, crate }));

/** @type {(square: string, object: ObjectText) => VNode} */
function objectOn(square, { kind, strength, rulebook }) {
  const corner = { x: 0.3, y: 0.3 };
  return squareGroup(
    square,
    "object",
    ...(PICTURES.get(kind) ?? machine)(),
    circle(classes("strength", rulebook && "from-rulebook"), 0.14, corner.x, corner.y),
    caption(corner, strength, 0.2, "plain"),
  );
}

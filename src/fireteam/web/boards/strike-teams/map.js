/** The map: its floor and its walls. */

import { caption } from "../../ui/elements.js";
import { layer } from "../../ui/viewport.js";
import { centreOf, columnName, squareAt } from "./grid.js";
import { cell, path } from "./shapes.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { VNode } from "../../ui/elements.js"
 * @import { Scene } from "messages/strike-teams"
 */

const TILE_TINTS = 5;

/** @type {(first: Point, second: Point) => string} The edge between two neighbouring centres. */
function edge(first, second) {
  const [x, y] = [(first.x + second.x) / 2, (first.y + second.y) / 2];
  return first.y === second.y ? `M${x} ${y - 0.5}v1` : `M${x - 0.5} ${y}h1`;
}

/** @param {Scene} scene Its layers are built once, as a map can have thousands of squares. */
export function mapLayers(scene) {
  const plan = new FloorPlan(scene);
  return {
    floor: layer("floor", plan.floor(), coordinates(scene)),
    walls: layer("walls", plan.walls()),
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
    const chequers = this.#centres.filter(({ x, y }) => (x + y) % 2 === 0);
    return [
      path("floor-shadow", all),
      ...tints.map((d, index) => path(`tile tile-${index}`, d)),
      path("chequers", chequers.map(cell).join("")),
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
    ...Array.from({ length: width }, (_, x) => label(x + 0.5, -0.27, columnName(x))),
    ...Array.from({ length: height }, (_, y) => label(-0.27, y + 0.5, y + 1)),
  ];
}

/** A Strike Teams map as its pack writes it, and the changes that the editor makes to it. */

import { centreOf, columnName } from "../../boards/strike-teams/grid.js";
import { asList } from "../pack/keys.js";

/** @import { Point } from "../../lib/geometry.js" */

/** @type {(square: Point) => string} */
export const squareName = ({ x, y }) => columnName(x) + (y + 1);

/** @type {(text: unknown) => Point[]} The squares in a name such as `b1` or `b1-c1`. */
export function squaresIn(text) {
  const names = `${text}`.toLowerCase().match(/[a-z]{1,2}\d+/g) ?? [];
  return names.map(centreOf).map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 }));
}

/** @type {(squares: Point[]) => string} */
const wallName = (squares) =>
  squares
    .toSorted((a, b) => a.y - b.y || a.x - b.x)
    .map(squareName)
    .join("-");

export class SquareMap {
  /** @param {any} map The map's table, which the methods change. It may be faulty. */
  constructor(map) {
    this.map = map;
    this.rows = asList(map?.rows).map((row) => `${row}`.replaceAll(/\s/g, ""));
    this.size = { x: Math.max(1, ...this.rows.map((row) => row.length)), y: this.rows.length || 1 };
  }

  /** @type {(square: Point) => boolean} */
  contains = ({ x, y }) => x >= 0 && y >= 0 && x < this.size.x && y < this.size.y;

  /** @type {(square: Point) => string} In lower case. */
  symbol({ x, y }) {
    return this.rows[y]?.[x]?.toLowerCase() ?? ".";
  }

  /** @type {(square: Point, symbol: string) => void} */
  paint(square, symbol) {
    if (!this.contains(square)) return;
    const row = (this.rows[square.y] ?? "").padEnd(this.size.x, ".");
    this.rows[square.y] = row.slice(0, square.x) + symbol + row.slice(square.x + 1);
    this.map.rows = this.rows;
  }

  /** Each as its two squares. */
  get walls() {
    return asList(this.map?.walls)
      .map(squaresIn)
      .filter((pair) => pair.length === 2);
  }

  /** @type {(pair: Point[]) => boolean} */
  hasWall(pair) {
    return this.walls.map(wallName).includes(wallName(pair));
  }

  /** @type {(pair: Point[], wanted: boolean) => void} */
  setWall(pair, wanted) {
    if (!pair.every(this.contains) || this.hasWall(pair) === wanted) return;
    const others = asList(this.map.walls).filter((w) => wallName(squaresIn(w)) !== wallName(pair));
    this.map.walls = wanted ? [...others, wallName(pair)] : others;
  }

  /** @type {(size: Point) => void} What no longer fits is dropped. */
  resize(size) {
    this.size = { x: Math.round(size.x), y: Math.round(size.y) };
    this.map.rows = Array.from({ length: this.size.y }, (_, y) =>
      (this.rows[y] ?? "").padEnd(this.size.x, ".").slice(0, this.size.x),
    );
    for (const name of ["walls", "tiles"].filter((each) => each in this.map))
      this.map[name] = asList(this.map[name]).filter((text) =>
        squaresIn(text).every(this.contains),
      );
  }
}

/** @type {(middle: Point) => Point[]} The squares on either side of the middle of an edge. */
export function squaresBeside({ x, y }) {
  const [right, down] = Number.isInteger(x) ? [0.5, 0] : [0, 0.5];
  return [-1, 1].map((way) => ({ x: Math.floor(x + way * right), y: Math.floor(y + way * down) }));
}

/** @type {(point: Point) => Point} The middle of the nearest edge. */
export function nearestEdge({ x, y }) {
  return Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y))
    ? { x: Math.round(x), y: Math.floor(y) + 0.5 }
    : { x: Math.floor(x) + 0.5, y: Math.round(y) };
}

/** @type {(from: Point, to: Point) => Point[]} Whole points from one to the other, side by side. */
export function lineBetween(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const points = [from];
  for (let [x, y] = [0, 0]; x + y < across + down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x += 1;
    else y += 1;
    points.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return points;
}

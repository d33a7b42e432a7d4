/** An Arena map as its pack writes it, and the changes that the editor makes to it. */

import { distance } from "../../lib/geometry.js";
import { asList, setValue, valueAt } from "../pack/keys.js";
import { reflected } from "./tools.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Mirror } from "./tools.js"
 */

/** @typedef {{key: string, corners: Point[]}} Outline `key` is below the map's: `terrain.2`. */

/** @type {Record<string, string | undefined>} */
const OPPOSITE_SPAWN = { "spawns.red": "spawns.blu", "spawns.blu": "spawns.red" };

/** @type {(length: number) => number} */
const hundredths = (length) => Math.round(length * 100) / 100;

/** @type {(point: Point) => string} */
export const pointText = ({ x, y }) => `${hundredths(x)},${hundredths(y)}`;

/** @type {(text: string) => Point[]} The point that `pointText` wrote, if that is what it is. */
export function pointIn(text) {
  const [x, y] = text.split(",").map(Number);
  return Number.isFinite(x + y) ? [{ x, y }] : [];
}

/** @type {(corners: Point[]) => string} The same for any order of the same corners. */
const signature = (corners) => corners.map(pointText).sort().join(" ");

/** @type {(from: Point, to: Point) => Point[]} */
export const rectangle = (from, to) => [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];

/** @type {(corners: Point[]) => Point[]} The middle of the side after each corner. */
export const midpoints = (corners) =>
  corners.map(({ x, y }, place) => {
    const next = corners[(place + 1) % corners.length];
    return { x: (x + next.x) / 2, y: (y + next.y) / 2 };
  });

/** @type {(corners: Point[], at: Point, reach: number) => number} The one within reach, or -1. */
export function nearest(corners, at, reach) {
  const gaps = corners.map((corner) => distance(corner, at));
  return gaps.indexOf(Math.min(reach, ...gaps));
}

export class ArenaMap {
  /**
   * @param {any} map The map's table, which the methods change. It may be faulty.
   * @param {Mirror} mirror Every change is also made to the outline's mirror image, if it has one.
   */
  constructor(map, mirror) {
    const [width, height] = asList(map?.size).map(Number);
    this.map = map;
    this.mirror = mirror;
    this.size = {
      x: width > 0 ? Math.min(width, 1000) : 1,
      y: height > 0 ? Math.min(height, 1000) : 1,
    };
  }

  /** @returns {Outline[]} In painting order. */
  get all() {
    const terrain = asList(this.map?.terrain).map((_, place) => `terrain.${place}`);
    return [...Object.keys(OPPOSITE_SPAWN), ...terrain].map((key) => ({
      key,
      corners: this.corners(key),
    }));
  }

  /** @type {(key: string) => Point[]} */
  corners(key) {
    const points = asList(valueAt(this.map, key)).map(asList);
    return points.map(([x, y]) => ({ x: Number(x) || 0, y: Number(y) || 0 }));
  }

  /** @type {(corners: Point[]) => Point[]} */
  mirrorImage(corners) {
    return corners.map((corner) => reflected(corner, this.mirror, this.size));
  }

  isSymmetric() {
    const shapes = this.all.map(({ corners }) => corners);
    const known = new Set(shapes.map(signature));
    return shapes.every((corners) => known.has(signature(this.mirrorImage(corners))));
  }

  /** @type {(key: string) => string | undefined} The other outline that is its mirror image. */
  mirrorKey(key) {
    if (this.mirror === "none") return undefined;
    const wanted = signature(this.mirrorImage(this.corners(key)));
    const isMirrorImage = (/** @type {Outline} */ other) =>
      other.key !== key && !OPPOSITE_SPAWN[other.key] && signature(other.corners) === wanted;
    return OPPOSITE_SPAWN[key] ?? this.all.find(isMirrorImage)?.key;
  }

  /** @type {(key: string, corners: Point[], mirrorKey?: string) => void} */
  reshape(key, corners, mirrorKey) {
    setValue(
      this.map,
      key,
      corners.map(({ x, y }) => [hundredths(x), hundredths(y)]),
    );
    if (mirrorKey) this.reshape(mirrorKey, this.mirrorImage(corners));
  }

  /** @type {(kind: string, corners: Point[]) => void} `kind` is `terrain` or a spawn area's key. */
  add(kind, corners) {
    const isMirrored = signature(this.mirrorImage(corners)) !== signature(corners);
    if (OPPOSITE_SPAWN[kind])
      return this.reshape(kind, corners, isMirrored ? OPPOSITE_SPAWN[kind] : undefined);
    this.map.terrain = asList(this.map.terrain);
    const count = this.map.terrain.length;
    this.reshape(`terrain.${count}`, corners, isMirrored ? `terrain.${count + 1}` : undefined);
  }

  /** @type {(key: string) => void} Only terrain: a spawn area can be redrawn but must stay. */
  remove(key) {
    const gone = [key, this.mirrorKey(key)];
    this.map.terrain = asList(this.map.terrain).filter((_, at) => !gone.includes(`terrain.${at}`));
  }
}

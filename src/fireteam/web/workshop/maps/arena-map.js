/** An Arena map as its pack writes it, and the changes that the editor makes to it. */

import { distance } from "../../lib/geometry.js";
import { asList, setValue, valueAt } from "../pack/keys.js";
import { reflected } from "./tools.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Mirror } from "./tools.js"
 */

/**
 * @typedef {{key: string, corners: Point[]}} Outline `key` is below the map's: `terrain.2`. A marker,
 *   which is the point or a health pack, is an outline of one corner.
 */

export const POINT = "point.at";
export const HEALTH_PACKS = "health_packs";
/** In inches, for a point that is first placed. */
const POINT_RADIUS = 1.5;

/** @type {(key: string) => boolean} */
export const isMarker = (key) => key === POINT || key.startsWith(HEALTH_PACKS);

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

/** @type {(key: string) => string} The map's own key that holds this outline, such as `terrain`. */
const listOf = (key) => key.split(".")[0];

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
    /** @param {string} list */
    const keysOf = (list) => asList(this.map?.[list]).map((_, place) => `${list}.${place}`);
    const point = this.map?.point ? [POINT] : [];
    const keys = [...Object.keys(OPPOSITE_SPAWN), ...keysOf("terrain"), ...point];
    return [...keys, ...keysOf(HEALTH_PACKS)].map((key) => ({ key, corners: this.corners(key) }));
  }

  get pointRadius() {
    const radius = Number(this.map?.point?.radius);
    return radius > 0 ? radius : POINT_RADIUS;
  }

  /** @type {(key: string) => Point[]} */
  corners(key) {
    const value = valueAt(this.map, key);
    const points = (isMarker(key) && value ? [value] : asList(value)).map(asList);
    return points.map(([x, y]) => ({ x: Number(x) || 0, y: Number(y) || 0 }));
  }

  /** @type {(corners: Point[]) => Point[]} */
  mirrorImage(corners) {
    return corners.map((corner) => reflected(corner, this.mirror, this.size));
  }

  /** The point has no mirror image, so it is left out. */
  isSymmetric() {
    const shapes = this.all.filter(({ key }) => key !== POINT).map(({ corners }) => corners);
    const known = new Set(shapes.map(signature));
    return shapes.every((corners) => known.has(signature(this.mirrorImage(corners))));
  }

  /** @type {(key: string) => string | undefined} The other outline that is its mirror image. */
  mirrorKey(key) {
    if (this.mirror === "none" || key === POINT) return undefined;
    const wanted = signature(this.mirrorImage(this.corners(key)));
    const isMirrorImage = (/** @type {Outline} */ other) =>
      other.key !== key && listOf(other.key) === listOf(key) && signature(other.corners) === wanted;
    return OPPOSITE_SPAWN[key] ?? this.all.find(isMirrorImage)?.key;
  }

  /** @type {(key: string, corners: Point[], mirrorKey?: string) => void} */
  reshape(key, corners, mirrorKey) {
    const pairs = corners.map(({ x, y }) => [hundredths(x), hundredths(y)]);
    setValue(this.map, key, isMarker(key) ? pairs[0] : pairs);
    if (mirrorKey) this.reshape(mirrorKey, this.mirrorImage(corners));
  }

  /** @type {(kind: string, corners: Point[]) => void} `kind` is a list's key, or an outline's. */
  add(kind, corners) {
    if (kind === POINT) {
      setValue(this.map, "point.radius", this.pointRadius);
      return this.reshape(POINT, corners);
    }
    const isMirrored = signature(this.mirrorImage(corners)) !== signature(corners);
    if (OPPOSITE_SPAWN[kind])
      return this.reshape(kind, corners, isMirrored ? OPPOSITE_SPAWN[kind] : undefined);
    this.map[kind] = asList(this.map[kind]);
    const count = this.map[kind].length;
    this.reshape(`${kind}.${count}`, corners, isMirrored ? `${kind}.${count + 1}` : undefined);
  }

  /** @type {(key: string) => void} Not a spawn area, which can be redrawn but must stay. */
  remove(key) {
    const [list, gone] = [listOf(key), [key, this.mirrorKey(key)]];
    if (key === POINT) delete this.map.point;
    else if (!OPPOSITE_SPAWN[key])
      this.map[list] = asList(this.map[list]).filter((_, at) => !gone.includes(`${list}.${at}`));
  }
}

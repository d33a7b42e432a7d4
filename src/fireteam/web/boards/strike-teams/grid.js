/** Square names and board points. A square is one unit wide, and `a1` is top left. */

/** @import { Point } from "../../lib/geometry.js" */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** @param {number} column */
export function columnName(column) {
  return (LETTERS[Math.floor(column / 26) - 1] ?? "") + LETTERS[column % 26];
}

/**
 * The name of the square that holds a point, or null if the point is off the map.
 * @param {{width: number, height: number}} map
 * @param {Point} point
 */
export function squareAt({ width, height }, { x, y }) {
  if (x < 0 || y < 0 || x >= width || y >= height) return null;
  return `${columnName(Math.floor(x))}${Math.floor(y) + 1}`;
}

/** @param {string} name */
export function isSquare(name) {
  return /^[a-z]{1,2}\d{1,2}$/.test(name);
}

/**
 * @param {string} square
 * @returns {Point}
 */
export function centreOf(square) {
  const letters = square.replace(/\d/g, "");
  const column = [...letters].reduce((sum, letter) => sum * 26 + LETTERS.indexOf(letter) + 1, 0);
  return { x: column - 0.5, y: Number(square.slice(letters.length)) - 0.5 };
}

/** @param {Point} point */
const translate = ({ x, y }) => `translate(${x} ${y})`;

/** @param {string} square A `transform` that puts the origin at its centre. */
export const onSquare = (square) => translate(centreOf(square));

/** @param {Point[]} points A path's `d`. */
export const pathThrough = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/**
 * A closed star or, if the radii are equal, a polygon, round the origin.
 * @param {number} corners
 * @param {number} outer
 * @param {number} [inner]
 */
export function star(corners, outer, inner = outer) {
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * index) / corners;
    const radius = index % 2 ? inner : outer;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
  return `${pathThrough(points)}z`;
}

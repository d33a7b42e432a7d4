/** A plan as strokes to draw on the board, and what sets two plans apart. */

import { distance } from "../../lib/geometry.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Frame } from "../screen.js"
 */

/**
 * @typedef {object} Stroke One thing that a piece does.
 * @property {"move" | "attack" | "note"} kind An attack is anything aimed. A note has no direction.
 * @property {string} piece
 * @property {Point[]} points A move's path, an attack's two ends, or the place of a note.
 * @property {string} name A note's words, or what tells one attack from another.
 *
 * @typedef {{played: Stroke[], better: Stroke[]}} Plans
 */

/**
 * What `createSketcher(scene)` in a board's `sketch.js` returns.
 * @template View, GameEvent
 * @typedef {object} Sketcher
 * @property {number} radius A piece's, in board units.
 * @property {(piece: string) => string | undefined} sideOf
 * @property {(events: GameEvent[], before: View) => Iterable<Stroke>} strokes
 */

/** @param {Stroke} stroke */
export const endOf = ({ points }) => points[points.length - 1];

/**
 * What one side does. Moves that a piece makes with nothing of its own between them become one.
 * @param {Sketcher<any, any>} sketcher
 * @param {string} side
 * @param {Frame[]} frames The first is the position to start from.
 */
export function strokesOf(sketcher, side, frames) {
  /** @type {Stroke[]} */
  const strokes = [];
  for (const [index, { events }] of frames.slice(1).entries())
    for (const stroke of sketcher.strokes(events, frames[index].view)) {
      const { kind, piece, points } = stroke;
      if (sketcher.sideOf(piece) !== side || points.length < (kind === "note" ? 1 : 2)) continue;
      const last = strokes.findLast((each) => each.piece === piece);
      if (kind === "move" && last?.kind === "move") last.points.push(...points.slice(1));
      else strokes.push(stroke);
    }
  return strokes;
}

/**
 * Leave out what both plans do alike, unless that is everything, and note who had better not move.
 * @type {(plans: Plans, radius: number) => Plans}
 */
export function differences(plans, radius) {
  const near = withoutShared(plans, 2 * radius);
  const { played, better } = near.played.length || near.better.length ? near : plans;
  const stays = played
    .filter(({ kind }) => kind === "move")
    .filter(({ piece }) => !plans.better.some((each) => each.piece === piece))
    .filter(({ piece }, index, moves) => moves.findIndex((each) => each.piece === piece) === index)
    .map(
      /** @returns {Stroke} */
      ({ piece, points }) => ({ kind: "note", piece, points: [points[0]], name: "stay" }),
    );
  return { played, better: [...better, ...stays] };
}

/**
 * The strokes of the pieces that the coach's words name, or that have a better attack. If there
 * are no such pieces, all of them.
 * @type {(plans: Plans, words: string, names: Record<string, string>) => Stroke[]}
 */
export function mainStrokes({ played, better }, words, names) {
  const all = [...better, ...played];
  const main = all.filter(
    ({ piece }) =>
      words.includes(names[piece]) ||
      better.some((each) => each.piece === piece && each.kind === "attack"),
  );
  return main.length ? main : all;
}

/** @type {(plans: Plans, tolerance: number) => Plans} Each stroke cancels at most one other. */
function withoutShared(plans, tolerance) {
  /** @type {(one: Stroke, other: Stroke) => boolean} */
  const isAlike = (one, other) =>
    one.piece === other.piece &&
    one.kind === other.kind &&
    one.name === other.name &&
    (one.kind === "note" || distance(endOf(one), endOf(other)) < tolerance);
  const better = [...plans.better];
  const played = plans.played.filter((stroke) => {
    const twin = better.findIndex((other) => isAlike(stroke, other));
    if (twin >= 0) better.splice(twin, 1);
    return twin < 0;
  });
  return { played, better };
}

/** Strike Teams' events as the strokes that a review draws. */

import { centreOf, isSquare } from "./grid.js";

/**
 * @import { Sketcher, Stroke } from "../../table/replay/strokes.js"
 * @import { GameEvent, Scene, View } from "messages/strike-teams"
 */

/** @type {(scene: Scene) => Sketcher<View, GameEvent>} */
export const createSketcher = ({ characters }) => ({
  radius: 0.36,
  sideOf: (piece) => characters.find(({ figures }) => figures.includes(piece))?.side,
  *strokes(events, before) {
    const squares = new Map(Object.entries(before.figures).map(([id, { square }]) => [id, square]));
    /** @type {(kind: Stroke["kind"], piece: string, name: string, places: string[]) => Stroke} */
    const stroke = (kind, piece, name, places) => {
      const found = places.map((place) => squares.get(place) ?? place).filter(isSquare);
      return { kind, piece, name, points: found.map(centreOf) };
    };
    for (const event of events) {
      if (!("figure" in event)) continue;
      const piece = event.figure;
      /** @param {string} words */
      const note = (words) => stroke("note", piece, words, [piece]);
      switch (event.kind) {
        case "moved":
        case "flew":
        case "pushed":
          squares.set(piece, event.path[event.path.length - 1]);
          if (event.kind !== "pushed") yield stroke("move", piece, "", event.path);
          break;
        case "attacked":
        case "card-used":
          if (!event.target || event.target === piece) yield note(event.name);
          else yield stroke("attack", piece, event.name, [piece, event.target]);
          break;
        case "freed":
          yield stroke("note", piece, "free", [event.square]);
          break;
        case "spawn-destroyed":
          yield stroke("attack", piece, event.kind, [piece, event.square]);
          break;
        case "henchman-respawned":
          squares.set(piece, event.square);
          yield note("respawn");
          break;
        case "reacted":
          yield note(event.name);
          break;
        case "passed":
          yield note("no reaction");
          break;
        case "rested":
          yield note("rest");
      }
    }
  },
});

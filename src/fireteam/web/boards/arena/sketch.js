/** Arena's events as the strokes that a review draws. */

import { pointOf } from "./shapes.js";

/**
 * @import { Sketcher } from "../../table/replay/strokes.js"
 * @import { GameEvent, Scene, View } from "messages/arena"
 */

/** @type {(scene: Scene) => Sketcher<View, GameEvent>} */
export const createSketcher = ({ radius, roster }) => ({
  radius,
  sideOf: (piece) => roster.find(({ id }) => id === piece)?.side,
  *strokes(events, before) {
    const places = new Map(Object.entries(before.units).map(([id, { at }]) => [id, at]));
    /** @param {...string} units */
    const placesOf = (...units) =>
      units.flatMap((unit) => {
        const at = places.get(unit);
        return at ? [pointOf(at)] : [];
      });
    for (const event of events) {
      if (!("unit" in event)) continue;
      const piece = event.unit;
      if (event.kind === "moved" && event.length) {
        places.set(piece, event.path[event.path.length - 1]);
        yield { kind: "move", piece, points: event.path.map(pointOf), name: "" };
      } else if (event.kind === "attacked") {
        const name = event.abilities.join();
        for (const target of event.targets)
          yield { kind: "attack", piece, points: placesOf(piece, target), name };
      } else if (event.kind === "swung" || event.kind === "fired")
        yield { kind: "attack", piece, points: placesOf(piece, event.target), name: event.kind };
      else if (event.kind === "healed")
        yield {
          kind: "note",
          piece,
          points: placesOf(event.target),
          name: `heal +${event.amount}`,
        };
      else if (event.kind === "trap-laid" || event.kind === "built") {
        const name = event.kind === "built" ? "build" : "trap";
        yield { kind: "note", piece, points: [pointOf(event.at)], name };
      } else if (event.kind === "passed")
        yield { kind: "note", piece, points: placesOf(piece), name: "hold fire" };
    }
  },
});

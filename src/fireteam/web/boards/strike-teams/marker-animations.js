/** How the events of captives, cases, the escort and turrets change the markers, and look. */

import { burst, departure, flight, ripples } from "./effects.js";
import { centreOf } from "./grid.js";
import { freedCaptive, markerPicture } from "./marker-pictures.js";
import { isCarried } from "./markers.js";

/**
 * @import { CueParts } from "./animations.js"
 * @import { GameEvent, Marker } from "messages/strike-teams"
 *
 * @typedef {object} MarkerCue
 * @property {CueParts} parts
 * @property {Marker[]} markers Those to draw while it lasts.
 * @property {Marker[]} [after] Those to draw after it, if they differ.
 */

/** @type {(kind: Marker["kind"], square: string, figure?: string) => Marker} */
const markerOn = (kind, square, figure) => ({
  kind,
  square,
  figure: figure ?? null,
  label: "",
  target: null,
  note: "",
});

/** @type {(markers: Marker[], isWanted: (marker: Marker) => boolean) => Marker[]} Without the first such. */
function without(markers, isWanted) {
  const index = markers.findIndex(isWanted);
  return markers.filter((_, at) => at !== index);
}

/** @type {(route: string[], from: string, to: string) => string[]} */
function leg(route, from, to) {
  const start = route.indexOf(from);
  const end = route.indexOf(to, start);
  return start >= 0 && end > start ? route.slice(start, end + 1) : [from, to];
}

/**
 * Nothing for any other event. `last` has the markers as the update leaves them.
 * @type {(event: GameEvent, markers: Marker[], last: Marker[], route: string[]) => MarkerCue | undefined}
 */
export function markerCue(event, markers, last, route) {
  if (!("square" in event)) return undefined;
  const { square } = event;
  const figure = "figure" in event ? event.figure : undefined;
  const reveal = [centreOf(square)];
  /** @param {Marker["kind"]} kind */
  const lessOne = (kind) =>
    without(markers, (each) => each.kind === kind && each.square === square && !isCarried(each));
  const putDown = without(markers, (each) => isCarried(each) && each.figure === figure);
  /** @type {(sound: CueParts["sound"]) => CueParts} */
  const rings = (sound) => ({ ...ripples([square], 420), sound, reveal });
  switch (event.kind) {
    case "freed": {
      const parts = departure(freedCaptive(), square, 650);
      return { markers: lessOne("captive"), parts: { ...parts, sound: "pickup" } };
    }
    case "case-taken":
      return {
        markers: [...lessOne("case"), markerOn("case", square, figure)],
        parts: rings("pickup"),
      };
    case "case-dropped":
      return { markers: [...putDown, markerOn("case", square)], parts: rings("block") };
    case "case-delivered": {
      const parts = departure(markerPicture(markerOn("case", square)), square, 650);
      return { markers: putDown, parts: { ...parts, sound: "pickup" } };
    }
    case "escort-moved": {
      const [escort, squares] = [markerOn("escort", square), leg(route, event.origin, square)];
      const others = markers.filter(({ kind }) => kind !== "escort");
      const left = [...others, markerOn("reached", event.origin)];
      const ahead = (/** @type {Marker} */ each) =>
        each.kind === "checkpoint" && each.square === square;
      const parts = flight(markerPicture(escort), squares, 350 + 160 * squares.length);
      return {
        markers: left,
        after: [...without(left, ahead), escort],
        parts: { ...parts, sound: "step" },
      };
    }
    case "escort-waited":
      return { markers, parts: { ...burst(square, "WAITS", 0.7, true), sound: "miss", reveal } };
    case "turret-set": {
      const stays = (/** @type {Marker} */ each) =>
        each.kind !== "turret" ||
        each.figure !== figure ||
        last.some((other) => other.kind === "turret" && other.square === each.square);
      return {
        markers: [...markers.filter(stays), markerOn("turret", square, figure)],
        parts: rings("turret"),
      };
    }
    case "turret-fired":
      return { markers, parts: rings(undefined) };
    case "turret-removed":
      return {
        markers: lessOne("turret"),
        parts: { ...burst(square, "KRAK", 0.7), sound: "block", reveal },
      };
    default:
      return undefined;
  }
}

/** Captives, cases, the escort and turrets on the map, each with what it is about to do. */

import { svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { centreOf, pathThrough } from "./grid.js";
import { markerPicture } from "./marker-pictures.js";
import { badge, GLOW, scoringStar, squareGroup } from "./places.js";
import { arrow, path } from "./shapes.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { CharacterFigures } from "./figures/figures.js"
 * @import { Marker, Scene, View } from "messages/strike-teams"
 */

/** @type {Marker["kind"][]} Those that a side goes to for points. */
const SCORING = ["captive", "case", "escort"];

const smallStar = svg("g", { transform: "translate(-.14 -.15) scale(.7)" }, scoringStar);

/** @type {(marker: Marker) => boolean} A figure's token draws it, so that it moves with her. */
export const isCarried = ({ kind, figure }) => kind === "case" && figure !== null;

/** @type {(marker: Pick<Marker, "kind" | "label">, colour?: string) => Child} As it looks with nobody on it. */
export function standingMarker(marker, colour) {
  const scores = SCORING.includes(marker.kind);
  const pad = scores && layer("objects", path(`glow ${marker.kind}-glow`, GLOW));
  return [pad, markerPicture(marker, colour), scores && smallStar];
}

/** @param {string[]} route */
export function routeLine(route) {
  const d = pathThrough(route.map(centreOf));
  return layer("escort-route", path("casing", d), path("dots", d));
}

/** @type {(scene: Scene, art: CharacterFigures, marker: Marker) => string | undefined} A turret's is its owner's. */
export function markerColour({ characters }, art, { figure }) {
  const owner = characters.find(({ figures }) => figure !== null && figures.includes(figure));
  return owner && art.colour(owner.id);
}

/**
 * The layers below and above the figures.
 * @type {(scene: Scene, art: CharacterFigures) => (view: View) => {below: VNode, above: VNode}}
 */
export function markerLayers(scene, art) {
  const draw = memoized(
    /** @type {(stage: number, markers: Marker[], figures: View["figures"]) => {below: VNode, above: VNode}} */
    (stage, markers, figures) => {
      const occupied = new Set(Object.values(figures).map(({ square }) => square));
      const routes = scene.objectives[stage].filter(({ route }) => route.length > 1);
      const [below, above] = /** @type {Child[][]} */ ([[], []]);
      for (const [index, marker] of markers.entries()) {
        const { kind, square, target } = marker;
        if (isCarried(marker) || (kind === "reached" && occupied.has(square))) continue;
        const colour = markerColour(scene, art, marker);
        const others = markers.slice(0, index).filter((each) => each.square === square).length;
        const hiddenBy = others + Number(occupied.has(square));
        const scores = SCORING.includes(kind);
        const picture = hiddenBy
          ? badge(markerPicture(marker, colour), scores, Math.min(hiddenBy - 1, 1))
          : layer("", standingMarker(marker, colour));
        if (scores && hiddenBy && !others)
          below.push(squareGroup(square, "objects", path(`glow ${kind}-glow`, GLOW)));
        (hiddenBy ? above : below).push(squareGroup(square, `marker ${kind}-marker`, picture));
        if (target && kind === "turret") above.push(arrow([square, target], "turret-aim"));
        else if (target)
          below.push(squareGroup(target, "", svg("circle", { class: "next-stop", r: 0.4 })));
      }
      return {
        below: layer(
          "markers",
          routes.map(({ route }) => routeLine(route)),
          below,
        ),
        above: layer("markers", above),
      };
    },
  );
  return ({ status, markers, figures }) => draw(status.stage, markers, figures);
}

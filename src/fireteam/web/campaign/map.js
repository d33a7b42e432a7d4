/** A mission's opening position, drawn as the table draws it. */

import { NO_MENU } from "../boards/strike-teams/controls.js";
import { mapLayers } from "../boards/strike-teams/map.js";
import { markerLayers } from "../boards/strike-teams/markers.js";
import { placesLayers } from "../boards/strike-teams/places.js";
import { Tokens } from "../boards/strike-teams/tokens.js";
import { svg } from "../ui/elements.js";
import { layer } from "../ui/viewport.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { Scene, View } from "messages/strike-teams"
 */

const MARGIN = 0.6;

/** @type {(scene: Scene, view: View) => VNode} */
export function openingMap(scene, view) {
  const { floor, walls } = mapLayers(scene);
  const { below, badges } = placesLayers(scene)(view);
  const tokens = new Tokens(scene);
  const markers = markerLayers(scene, tokens.art)(view);
  const frame = {
    class: "opening-map strike-teams small-squares",
    viewBox: `${-MARGIN} ${-MARGIN} ${scene.width + 2 * MARGIN} ${scene.height + 2 * MARGIN}`,
    role: "img",
    "aria-label": `The mission's map, ${scene.width} squares by ${scene.height}`,
  };
  const figures = layer("figures", tokens.view(view, NO_MENU, null, []));
  return svg("svg", frame, floor, walls, below, markers.below, figures, badges, markers.above);
}

/** A square in words. */

import { markersOn } from "./cards.js";
import { figureOn } from "./controls.js";
import { flagsOf } from "./places.js";
import { healthLeft } from "./rosters.js";

/**
 * @import { StrikeHost } from "./controls.js"
 * @import { View } from "messages/strike-teams"
 */

/**
 * What is on a square, for a player who cannot see it.
 * @type {(square: string, view: View, host: StrikeHost) => string}
 */
export function squareText(square, view, { scene, names }) {
  const figure = figureOn(view, square);
  const character = scene.characters.find(({ figures }) => figures.includes(figure ?? ""));
  const object = scene.objects[square];
  const walls = scene.walls
    .filter((pair) => pair.includes(square))
    .flat()
    .filter((each) => each !== square);
  const parts = [
    figure && character && `${names[figure]} with ${healthLeft(character, figure, view)} health`,
    view.figures[figure ?? ""]?.is_stunned && "stunned",
    ...markersOn(square, view).map(({ kind, label }) =>
      `${scene.glossary[kind].name} ${label}`.trim(),
    ),
    scene.solid.includes(square) && "solid",
    object &&
      (view.rubble.includes(square) ? "rubble" : `${object.name} of strength ${object.strength}`),
    scene.green.includes(square) && "green point",
    view.spawns.includes(square) && "white point",
    flagsOf(scene, view.status.stage).includes(square) && "flag",
    scene.objectives[view.status.stage].some(({ squares }) => squares.includes(square)) && "scores",
    walls.length > 0 && `wall towards ${walls.join(" and ")}`,
  ];
  return `${square}: ${parts.filter(Boolean).join(", ") || "empty"}.`;
}

/** A square in words. */

/**
 * @import { StrikeHost } from "./controls.js"
 * @import { View } from "messages/strike-teams"
 */

/**
 * What is on a square, for a player who cannot see it.
 * @type {(square: string, view: View, host: StrikeHost) => string}
 */
export function squareText(square, view, { scene, names }) {
  const figure = Object.entries(view.figures).find(([, each]) => each.square === square);
  const object = scene.objects[square];
  const walls = scene.walls
    .filter((pair) => pair.includes(square))
    .flat()
    .filter((each) => each !== square);
  const parts = [
    figure && `${names[figure[0]]} with ${figure[1].wounds} wounds`,
    scene.solid.includes(square) && "solid",
    object &&
      (view.rubble.includes(square) ? "rubble" : `${object.name} of strength ${object.strength}`),
    scene.green.includes(square) && "green point",
    view.spawns.includes(square) && "white point",
    scene.control.includes(square) && "flag",
    scene.objectives[view.status.stage].some(({ squares }) => squares.includes(square)) && "scores",
    walls.length > 0 && `wall towards ${walls.join(" and ")}`,
  ];
  return `${square}: ${parts.filter(Boolean).join(", ") || "empty"}.`;
}

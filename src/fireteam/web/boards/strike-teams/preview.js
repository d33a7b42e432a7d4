/** What the step under the pointer leads to, drawn on the map. */

import { svg } from "../../ui/elements.js";
import { layer } from "../../ui/viewport.js";
import { isSquare, onSquare } from "./grid.js";
import { markerPicture } from "./marker-pictures.js";
import { markerColour } from "./markers.js";
import { outlinedArea } from "./marks.js";
import { arrow, brackets, shading, skullTag, tag, tile } from "./shapes.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Controls, StrikeHost } from "./controls.js"
 * @import { Tokens } from "./tokens.js"
 * @import { Shot, StepOutcome, View } from "messages/strike-teams"
 */

/** @type {(view: View, names: string[]) => string[]} Names are figures or squares; others are left out. */
const squaresOf = (view, names) =>
  names.map((name) => view.figures[name]?.square ?? name).filter(isSquare);

/** @type {Shot[]} Always the same list, so that views of it stay cached. */
const NO_SHOTS = [];

/** @type {(view: View, controls: Controls) => Shot[]} The hit that awaits an answer, or the previewed ones. */
export function shotsShown({ incoming }, { outcome }) {
  if (incoming) return [incoming];
  return outcome?.shots.length ? outcome.shots : NO_SHOTS;
}

/** @type {(shots: Shot[], blast: string[], thrownFrom?: string) => Child} */
function shotMarks(shots, blast, thrownFrom) {
  return shots.map((shot, index) => [
    shot.obstructions.map((each) => tile(each, "obstruction")),
    index === 0 &&
      !!thrownFrom && [tile(thrownFrom, "affected"), arrow([thrownFrom, shot.origin], "path")],
    index === 0 && !blast.includes(shot.origin) && arrow([shot.origin, shot.square], "shot"),
    // An enemy who stands on an object that is hit can be caught in the blast too.
    shots.findLastIndex((each) => each.square === shot.square) === index && [
      brackets(shot.square, "target"),
      shot.lethal ? skullTag(shot.square, shot.surely_lethal) : damageTag(shot),
    ],
  ]);
}

/** @param {Shot} shot */
function damageTag({ square, figure, damage, least }) {
  if (!figure) return tag(square, "0", "target");
  return tag(square, `−${damage}${least < damage ? "?" : ""}`, "target");
}

/** @type {(outcome: StepOutcome) => Child} Each goes under what its square already shows, if there is room. */
function effectTags({ tags, shots, cost, path }) {
  const taken = [...new Set(shots.map(({ square }) => square)), ...cost.map(() => path.at(-1))];
  return tags.map(({ square, text, tone }) => {
    const row = taken.filter((each) => each === square).length;
    taken.push(square);
    return row < 2 && tag(square, text, tone, row);
  });
}

/**
 * Its trail under the figures, and the rest above them. The route and the moved figure each keep
 * a group of their own, so that their elements last while the pointer moves.
 * @type {(view: View, controls: Controls, tokens: Tokens, host: StrikeHost) => {trail?: Child, above?: Child}}
 */
export function previewLayers(view, controls, tokens, { scene, threats: showsThreats }) {
  const { outcome, ghost, intent } = controls;
  if (view.incoming) return { above: shotMarks([view.incoming], []) };
  const begun = intent?.destination ? { figure: intent.figure, path: [intent.destination] } : null;
  const { figure, path } = [outcome, ghost, begun].find((each) => each?.path.length) ?? {};
  const end = path?.at(-1);
  const moved = layer("moved", !!figure && !!end && tokens.ghost(figure, end));
  const route = layer("route", !!path && path.length > 1 && arrow(path, "path"));
  if (!outcome) return { trail: route, above: moved };
  const threats = end && showsThreats ? squaresOf(view, outcome.threats) : [];
  const { turret } = outcome;
  return {
    trail: [
      route,
      outcome.covered.length > 0 && outlinedArea(outcome.covered, "range", 0.03),
      outcome.blast.length > 0 && shading(outcome.blast, "blast"),
      threats.map((square) => arrow([square, end ?? square], "threat")),
    ],
    above: [
      moved,
      turret &&
        svg(
          "g",
          { class: "ghost-turret", transform: onSquare(turret.square) },
          markerPicture(turret, markerColour(scene, tokens.art, turret)),
        ),
      outcome.penalties.map((square) => square !== end && tag(square, "+1", "cost")),
      outcome.targets.map((square) => brackets(square, "target")),
      squaresOf(view, outcome.squares).map((square) =>
        tile(square, outcome.refusal ? "refused" : "affected"),
      ),
      outcome.pushes.map((squares) => arrow(squares, "path")),
      shotMarks(outcome.shots, outcome.blast, outcome.thrown[0]),
      effectTags(outcome),
      !!end &&
        outcome.cost.map((text, row) => tag(end, text, text.endsWith("CP") ? "dial" : "cost", row)),
    ],
  };
}

/** @type {(view: View, names: string[]) => VNode[]} */
export const highlightRings = (view, names) =>
  squaresOf(view, names).map((square) =>
    svg("circle", { class: "highlight", r: 0.52, transform: onSquare(square) }),
  );

/** @type {(square: string | null) => Child} */
export const cursorSquare = (square) => square && [tile(square, "outline"), tile(square, "focus")];

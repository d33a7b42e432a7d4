/** What the board's marks mean. Each picture is one square, drawn by the board's own functions. */

import { svg } from "../../ui/elements.js";
import { onSquare } from "./grid.js";
import { standingMarker } from "./markers.js";
import { dangerShading, outlinedArea } from "./marks.js";
import { badgeOn, scoringPlace, scoringStar } from "./places.js";
import { brackets, shading, skullTag } from "./shapes.js";
import { healthBar, stunStars } from "./tokens.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { LegendEntry } from "../interface.js"
 * @import { StrikeHost } from "./controls.js"
 * @import { Tokens } from "./tokens.js"
 * @import { Marker, View } from "messages/strike-teams"
 */

const SQUARE = "a1";
/** @type {Partial<Record<Marker["kind"], string>>} */
const MARKERS = {
  captive: "A captive: free him from beside him, if unguarded",
  case: "A case: stop on it to pick it up",
  exit: "The exit: stop on it to deliver a case",
  escort: "The escort: it goes on if a hero is beside it",
  checkpoint: "The escort's checkpoints, one a round",
  turret: "A turret: its dotted arrow shows whom it would hit",
};

/** @type {(text: string, ...parts: Child[]) => LegendEntry} */
function entry(text, ...parts) {
  const frame = { class: "strike-teams", viewBox: "-.04 -.04 1.08 1.08", "aria-hidden": true };
  return { text, picture: svg("svg", frame, shading([SQUARE], "tile tile-2"), parts) };
}

/** @type {(...parts: Child[]) => Child} */
const centred = (...parts) => svg("g", { transform: onSquare(SQUARE) }, parts);

/** @type {(view: View, host: StrikeHost, tokens: Tokens) => LegendEntry[]} */
export function legendOf(view, { scene, threats }, tokens) {
  const enemy = scene.characters.findLast(({ role }) => role !== "hero") ?? scene.characters[0];
  const figure = tokens.art.figure(enemy.id);
  const objectives = scene.objectives[view.status.stage];
  const places = objectives.flatMap(({ squares }) => squares.slice(0, 1));
  const scoring = objectives.flatMap(({ squares: [square], figures: [id] }) => {
    if (square) {
      const { name, picture } = scoringPlace(scene, square);
      return entry(`${name}: it scores in this stage`, centred(picture));
    }
    if (!id) return [];
    const character = tokens.characterOf(id);
    const starred = centred(tokens.art.figure(character.id), scoringStar);
    return entry(`${character.name}: a defeat scores`, starred);
  });
  const covered = places.slice(0, 1).map((square) => {
    const { pad } = scoringPlace(scene, square);
    const picture = centred(pad, figure, badgeOn(scene, square, true));
    return entry("A badge shows what a figure is standing on", picture);
  });
  const hit = centred(figure, healthBar({ health: 4, role: "hero", wound_slots: [] }, 4, 3, 1));
  const pictures = scene.characters.flatMap(({ cards }) => cards.map(({ picture }) => picture));
  /** @param {Marker["kind"]} kind */
  const marker = (kind) =>
    entry(MARKERS[kind] ?? "", centred(standingMarker({ kind, label: "1" })));
  return [
    ...scoring,
    ...[...new Set(objectives.flatMap(({ markers }) => markers))].map(marker),
    ...covered,
    entry("Where the chosen figure can go for AP", outlinedArea([SQUARE], "reach", 0.15)),
    entry("Further squares, which cost CP too", outlinedArea([SQUARE], "reach dial", 0.15)),
    ...(pictures.includes("march")
      ? [entry("Further squares, by a March", outlinedArea([SQUARE], "reach march", 0.15))]
      : []),
    ...(pictures.includes("turret") ? [marker("turret")] : []),
    ...(pictures.includes("stun")
      ? [entry("Stunned: no cards or reactions for a turn", centred(figure, stunStars))]
      : []),
    ...(threats
      ? [entry("In an enemy's range now, before it moves", dangerShading([SQUARE]))]
      : []),
    entry("Red health is lost; amber, unless the target reacts", hit),
    entry(
      "A target. A skull is a sure defeat; with ?, a possible one",
      centred(figure),
      brackets(SQUARE, "target"),
      skullTag(SQUARE, true),
    ),
  ];
}

/** The Strike Teams board. It draws what it is told, and asks the engine what is legal. */

import { classes, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { Animator } from "./animations.js";
import { Cards } from "./cards.js";
import { Controls, NO_MENU } from "./controls.js";
import { actionFramer } from "./framing.js";
import { centreOf } from "./grid.js";
import { SquarePointer } from "./input.js";
import { legendOf } from "./legend.js";
import { mapLayers } from "./map.js";
import { markerLayers } from "./markers.js";
import { groundMarks, targetMarks } from "./marks.js";
import { menuActions } from "./menu-actions.js";
import { placesLayers } from "./places.js";
import { cursorSquare, highlightRings, previewLayers, shotsShown } from "./preview.js";
import { InspectedRange } from "./range.js";
import { Reactions } from "./reactions.js";
import { rostersOf } from "./rosters.js";
import { Tokens } from "./tokens.js";

/**
 * @import { Board } from "../interface.js"
 * @import { StrikeHost } from "./controls.js"
 * @import { GameEvent, View } from "messages/strike-teams"
 */

const MARGIN = 0.45;
/** On a smaller square, a henchman's number would hide too much of him. */
const SMALL_SQUARE_PIXELS = 34;
/** With Walk, Payment and an action that scores, more than these need a taller action bar. */
const FEW_ACTIONS = 4;
const KEYBOARD_HELP =
  "Arrow keys move over the squares, and Enter plays the previewed step. " +
  "] and [ visit each target, and N chooses the next figure. A activates, R rests and W waits. " +
  "Digits choose an action, G runs, T marches and F frees a captive. " +
  "C pays CP first, P passes and E ends.";

/** @type {(host: StrikeHost) => Board<View, GameEvent>} */
export function createBoard(host) {
  const { viewport, scene } = host;
  const bounds = {
    x: -MARGIN,
    y: -MARGIN,
    width: scene.width + 1.5 * MARGIN,
    height: scene.height + 1.5 * MARGIN,
  };
  const hasManyActions = scene.characters.some(
    ({ cards }) => cards.filter(({ timing }) => timing === "action").length > FEW_ACTIONS,
  );
  const tokens = new Tokens(scene);
  const map = mapLayers(scene);
  const frameAction = actionFramer(viewport, bounds);
  /** @type {Controls} */
  const controls = new Controls(host, () => frameAction(controls));
  const pointer = new SquarePointer(host, controls);
  const cards = new Cards(host, tokens.art);
  const figures = memoized(tokens.view.bind(tokens));
  const reactions = new Reactions(host.names);
  const range = new InspectedRange(host);
  const markerViews = markerLayers(scene, tokens.art);
  const [places, ground, targets] = [
    placesLayers(scene),
    memoized(groundMarks),
    memoized(targetMarks),
  ];

  return {
    bounds,
    keyboardHelp: KEYBOARD_HELP,
    handlers: pointer,
    setPosition(view, seats) {
      controls.setPosition(view, seats);
      pointer.reset();
    },
    cues(frame, before) {
      reactions.note(frame);
      return new Animator(host, tokens, before, frame.view).cues(frame.events);
    },
    suggest: (step) => void controls.suggest(step),
    actions: () => menuActions(controls, host, tokens, reactions.before(controls.view)),
    legend: (view) => legendOf(view, host, tokens),
    rosters: (view) => rostersOf(view, host, controls, tokens.art),
    subjectAt: (at, view) => cards.subjectAt(at, view),
    subjectAtCursor: () =>
      pointer.cursor && cards.subjectAt(centreOf(pointer.cursor), controls.view),
    card: (id, view) => cards.view(id, view),
    map({ view, cue, effects, highlighted, inspected }) {
      const { menu, marks, outcome, ghost, showsDial } = controls;
      const preview = cue ? {} : previewLayers(view, controls, tokens, host);
      const inspectedRange = range.view(cue ? null : inspected, view);
      const isPreviewed = outcome ? !outcome.refusal : !!ghost;
      const { below, badges } = places(view);
      const markers = markerViews(view);
      const hasSmallSquares = 1 / viewport.pixel < SMALL_SQUARE_PIXELS;
      const layers = [
        map.floor,
        svg(
          "g",
          {
            class: classes("ground", !!inspectedRange && "faded"),
            "data-menu": menu === NO_MENU ? null : "ready",
          },
          ground(marks, menu, controls.view, host.threats, showsDial),
        ),
        inspectedRange,
        map.walls,
        below,
        markers.below,
        layer("trail", preview.trail),
        layer("figures", figures(view, menu, cue, shotsShown(view, controls))),
        layer("targets", !isPreviewed && targets(marks)),
        badges,
        markers.above,
        layer("preview", preview.above),
        layer("highlights", highlightRings(view, highlighted)),
        layer("cursor", cursorSquare(pointer.cursor)),
        layer("effects", effects),
      ];
      return viewport.view(layers, {
        className: classes(
          "strike-teams",
          hasSmallSquares && "small-squares",
          hasManyActions && "many-actions",
          pointer.isOverChoice && "over-choice",
        ),
      });
    },
  };
}

/** The Strike Teams board. It draws what it is told, and asks the engine what is legal. */

import { classes } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { Animator } from "./animations.js";
import { CharacterArt } from "./art.js";
import { Cards } from "./cards.js";
import { Controls, NO_MENU } from "./controls.js";
import { Figures } from "./figures.js";
import { SquarePointer } from "./input.js";
import { mapLayers } from "./map.js";
import { menuActions } from "./menu-actions.js";
import { cursorSquare, highlightRings, markedSquares, previewLayers } from "./overlay.js";
import { rostersOf } from "./rosters.js";

/**
 * @import { Board } from "../interface.js"
 * @import { MarkedSquares, StrikeHost } from "./controls.js"
 * @import { GameEvent, View } from "messages/strike-teams"
 */

const MARGIN = 0.5;
const KEYBOARD_HELP =
  "Arrow keys move over the squares, and Enter plays the previewed step. " +
  "] and [ visit each target. N chooses the next henchman. Digits choose an action, and E ends.";

/** @type {(host: StrikeHost) => Board<View, GameEvent>} */
export function createBoard(host) {
  const { viewport, scene } = host;
  const art = new CharacterArt(scene.characters);
  const figures = new Figures(scene.characters, art);
  const map = mapLayers(scene);
  const controls = new Controls(host, figures);
  const pointer = new SquarePointer(host, controls);
  const cards = new Cards(host, art);
  // Until the next menu comes, the last one's marks stay in the document, unseen. There can be
  // hundreds, and changing them is much quicker than making them again.
  const marksOf = memoized(markedSquares);
  const markLayers = memoized(
    (/** @type {MarkedSquares} */ marks, /** @type {boolean} */ isOutdated) =>
      Object.entries(marksOf(marks)).map(([name, content]) =>
        layer(classes(name, isOutdated && "outdated"), content),
      ),
  );

  return {
    bounds: {
      x: -MARGIN,
      y: -MARGIN,
      width: scene.width + 1.5 * MARGIN,
      height: scene.height + 1.5 * MARGIN,
    },
    keyboardHelp: KEYBOARD_HELP,
    handlers: pointer,
    setPosition(view, seats) {
      controls.setPosition(view, seats);
      pointer.reset();
    },
    cues: ({ events, view }, before) => new Animator(scene, before, view).cues(events),
    suggest: (step) => void controls.suggest(step),
    actions: () => menuActions(controls, host, figures, art),
    rosters: (view) => rostersOf(view, host, controls, art),
    subjectAt: (at, view) => cards.subjectAt(at, view),
    card: (id, view) => cards.view(id, view),
    map({ view, cue, effects, highlighted }) {
      const isOutdated = controls.menu === NO_MENU;
      const [tints, labels] = markLayers(
        isOutdated ? controls.previousMarks : controls.marks,
        isOutdated,
      );
      const preview = cue ? {} : previewLayers(controls, figures, host.threats);
      const layers = [
        map.floor,
        tints,
        map.objects(view.spawns, view.rubble),
        map.walls,
        layer("trail", preview.trail),
        layer("figures", figures.view(view, controls.menu.figure, cue)),
        labels,
        layer("preview", preview.above),
        layer("highlights", highlightRings(view, highlighted)),
        layer("cursor", cursorSquare(pointer.cursor)),
        layer("effects", effects),
      ];
      return viewport.view(layers, {
        className: classes("strike-teams", pointer.isOverChoice && "over-choice"),
      });
    },
  };
}

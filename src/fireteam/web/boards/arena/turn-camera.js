/** Where the camera goes as a player plans a step. */

import { apart } from "./shapes.js";

/**
 * @import { StepPreview } from "./plan.js"
 * @import { BoardState } from "./state.js"
 * @import { Shot } from "messages/arena"
 */

/** In radii of a base: the ground shown round a fight, which leaves room for its labels. */
const FIGHT_MARGIN = 6;

/**
 * Bring the selected unit's targets into view with it, nearest first, as far as they fit.
 * @type {(state: BoardState, shots: Shot[]) => void}
 */
export function showTargets(state, shots) {
  const shown = state.placesOf([state.selected?.id]);
  const targets = state.placesOf(shots.map(({ odds }) => odds.victim));
  if (targets.every((at) => state.camera.shows(at, 2))) return;
  for (const at of targets.sort((a, b) => apart(a, shown[0]) - apart(b, shown[0])))
    if (state.camera.fits([...shown, at])) shown.push(at);
  if (shown.length > 1) state.camera.panTo(shown, FIGHT_MARGIN);
}

/** @type {(state: BoardState, preview: StepPreview) => void} */
export function showPreview(state, preview) {
  const { camera } = state;
  if (preview.kind === "attack")
    camera.panTo(state.placesOf([...preview.targets, preview.unit]), FIGHT_MARGIN);
  if (preview.kind === "move") camera.panTo(preview.path.slice(-1));
  if (preview.kind === "support" && preview.at) camera.panTo([preview.at]);
  if (preview.kind === "advance")
    camera.include(preview.moves.map(({ path }) => path[path.length - 1]).reverse());
}

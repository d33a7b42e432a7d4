/** The Strike Teams board. It draws what it is told, and asks the engine what is legal. */

import { set } from "../../kit/dom.js";
import { Looks } from "./art.js";
import { Controls } from "./controls.js";
import { Effects } from "./effects.js";
import { Figures } from "./figures.js";
import { Ground } from "./ground.js";
import { Input } from "./input.js";
import { Overlay } from "./overlay.js";
import { Panel } from "./panel.js";
import { KEYS } from "./telling.js";

/**
 * @typedef {import("../../types/strike-teams.js").Scene} Scene
 * @typedef {import("../../types/strike-teams.js").Query} Query
 * @typedef {import("../../types/strike-teams.js").Preview} Preview
 * @typedef {import("../../types/strike-teams.js").View} View
 * @typedef {import("../../types/strike-teams.js").Event} Event
 * @typedef {import("../contract.js").Host<Scene, Query, Preview>} Host
 * @typedef {{looks: Looks, figures: Figures, overlay: Overlay, panel: Panel}} Parts
 */

/**
 * @param {Host} host
 * @returns {import("../contract.js").Board<View, Event>}
 */
export function mount(host) {
  const { stage, scene } = host;
  stage.element.classList.add("warehouse");
  set(stage.surface, { "aria-description": KEYS });

  const looks = new Looks(scene.characters);
  const ground = new Ground(stage, scene);
  const below = { under: ground.marks, trail: stage.layer("trail") };
  const figures = new Figures(stage.layer("figures"), scene.characters, looks);
  const overlay = new Overlay(stage, below, figures, host.threats);
  const effects = new Effects(stage.layer("effects"), figures, ground, scene);
  const panel = new Panel(host, looks);
  const parts = { looks, figures, overlay, panel };
  const controls = new Controls(host, parts);
  const input = new Input(host, parts, controls);

  return {
    show(view, seats) {
      ground.show(view.spawns, view.rubble);
      figures.show(view.figures);
      panel.show(view);
      overlay.clear();
      if (view.incoming) overlay.incoming(view.incoming);
      input.show(view);
      controls.show(view, seats);
    },
    animate(event, after) {
      controls.stop();
      overlay.clear();
      return effects.act(event, after);
    },
    highlight: (names) => overlay.highlight(names),
    suggest: (step) => void controls.suggest(step),
  };
}

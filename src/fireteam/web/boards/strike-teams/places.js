/** What stands on the map: spawn points, flags, objects and rubble. What scores now is marked. */

import { caption, classes, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { onSquare, star } from "./grid.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { ObjectText, Scene, View } from "messages/strike-teams"
 */

/** @type {(className: string, d: string) => VNode} */
const path = (className, d) => svg("path", { class: className, d });
/** @type {(className: string, r: number, cx?: number, cy?: number) => VNode} */
const circle = (className, r, cx = 0, cy = 0) => svg("circle", { class: className, r, cx, cy });

const GLOW = "M-.38-.5h.76l.12.12v.76l-.12.12h-.76l-.12-.12v-.76z";

export const scoringStar = svg("path", {
  class: "scoring-star",
  transform: "translate(-.32 -.3) rotate(-90)",
  d: star(10, 0.2, 0.09),
});

/** @type {(scene: Scene) => (view: View) => VNode} It is built again only when one of them changes. */
export function placesLayer(scene) {
  const everScoring = new Set(scene.objectives.flat().flatMap(({ squares }) => squares));
  const draw = memoized(
    /** @type {(stage: number, standing: string, broken: string, taken: string) => VNode} */
    (stage, standing, broken, taken) => {
      const [spawns, rubble, occupied] = [standing, broken, taken].map(
        (names) => new Set(names.split(" ")),
      );
      /** @type {(square: string, pad: (square: string) => VNode) => VNode} A pad must not hide a figure's shape. */
      const faded = (square, pad) => layer(occupied.has(square) ? "occupied" : "", pad(square));
      const scoring = new Set(scene.objectives[stage].flatMap(({ squares }) => squares));
      /** @type {(square: string, picture: VNode, canScore?: boolean) => VNode} */
      const marked = (square, picture, canScore = true) => {
        if (!scoring.has(square)) return canScore ? layer("idle", picture) : picture;
        const glow = squareGroup(square, "scoring", path("glow", GLOW));
        return layer(
          "scores",
          glow,
          picture,
          svg("g", { transform: onSquare(square) }, scoringStar),
        );
      };
      return layer(
        "objects",
        scene.green.map((square) => faded(square, greenPoint)),
        scene.control.map((square) => marked(square, controlSquare(square))),
        scene.white.map((at) => (spawns.has(at) ? marked(at, faded(at, whitePoint)) : crater(at))),
        Object.entries(scene.objects).map(([at, object]) =>
          rubble.has(at) ? rubbleOn(at) : marked(at, objectOn(at, object), everScoring.has(at)),
        ),
      );
    },
  );
  const points = new Set([...scene.green, ...scene.white]);
  return ({ status, spawns, rubble, figures }) => {
    const taken = Object.values(figures).flatMap(({ square }) =>
      points.has(square) ? square : [],
    );
    return draw(status.stage, spawns.join(" "), rubble.join(" "), taken.join(" "));
  };
}

/** @type {(square: string, className: string, ...parts: VNode[]) => VNode} */
function squareGroup(square, className, ...parts) {
  const attributes = { class: className, transform: onSquare(square), "data-square": square };
  return svg("g", attributes, parts);
}

/** @param {string} square */
function greenPoint(square) {
  const arrow = "M0-.26l.22.24h-.11v.24h-.22v-.24h-.11z";
  return squareGroup(
    square,
    "green-point",
    circle("pad", 0.45),
    circle("ring", 0.35),
    path("sign", arrow),
  );
}

/** @param {string} square */
function whitePoint(square) {
  const pad = "M-.3-.39h.6l.09.09v.6l-.09.09h-.6l-.09-.09v-.6z";
  const signs = [path("ring", star(6, 0.3)), path("sign", star(12, 0.2, 0.11))];
  return squareGroup(square, "white-point", path("pad", pad), ...signs);
}

/** @param {string} square */
function crater(square) {
  const cross = "M-.14-.14l.28.28m0-.28l-.28.28";
  return squareGroup(square, "crater", path("scorch", star(18, 0.42, 0.26)), path("cross", cross));
}

/** @param {string} square */
function controlSquare(square) {
  const flag = "M-.12.22v-.44l.32.12-.32.13";
  return squareGroup(square, "control-square", path("pad", star(4, 0.5)), path("sign", flag));
}

/** @param {string} square */
function rubbleOn(square) {
  const chips =
    "M-.33.1l.15-.13.12.14-.1.13zM.04-.3l.2.03-.02.16-.2-.04zM.1.12l.22-.06.04.17-.16.09zM-.26-.24l.1-.05.05.1-.1.05zM-.06.28l.08-.03.03.08-.09.02z";
  return squareGroup(square, "rubble", path("chips", chips));
}

/** @type {(x: number, y: number) => VNode[]} */
const barrel = (x, y) => [
  circle("drum", 0.2, x, y),
  circle("drum-lid", 0.13, x, y),
  circle("bung", 0.03, x + 0.05, y - 0.04),
];

const barrels = () => [...barrel(-0.19, -0.17), ...barrel(0.2, -0.13), ...barrel(-0.06, 0.2)];

const crate = () => [
  path("wood", "M-.37-.37h.74v.74h-.74z"),
  path("planks", "M-.26-.26h.52v.52h-.52zM-.09-.26v.52M.09-.26v.52"),
  path("wood", "M-.26.17l.43-.43h.09v.09l-.43.43h-.09z"),
];

/** Any other kind of object is a riveted machine. */
const machine = () => [
  path("steel", "M-.38-.12h.76v.24h-.76zM-.12-.38h.24v.76h-.24z"),
  circle("tank", 0.32),
  circle("gauge", 0.16),
  path("needle", "M0 0l.09-.08"),
];

const PICTURES = new Map(Object.entries({ barrels, crate }));

/** @type {(square: string, object: ObjectText) => VNode} */
function objectOn(square, { kind, strength, rulebook }) {
  const corner = { x: 0.34, y: 0.2 };
  return squareGroup(
    square,
    "object",
    ...(PICTURES.get(kind) ?? machine)(),
    svg("circle", {
      class: classes("strength", rulebook && "from-rulebook"),
      r: 0.135,
      cx: corner.x,
      cy: corner.y,
      "data-label": true,
    }),
    caption(corner, strength, 0.2, "plain"),
  );
}

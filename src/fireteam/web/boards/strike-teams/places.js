/** What stands on the map: spawn points, flags, objects and rubble. What scores now is marked. */

import { caption, classes, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { onSquare, star } from "./grid.js";
import { objectPicture } from "./object-pictures.js";
import { circle, path } from "./shapes.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { ObjectText, Scene, View } from "messages/strike-teams"
 */

export const GLOW = "M-.38-.5h.76l.12.12v.76l-.12.12h-.76l-.12-.12v-.76z";

export const scoringStar = svg("path", {
  class: "scoring-star",
  transform: "translate(-.32 -.3) rotate(-90)",
  d: star(10, 0.2, 0.09),
});

/**
 * What is on a square that can score, round the origin, with a pad of its own colour that still
 * shows round a figure.
 * @type {(scene: Scene, square: string) => {name: string, pad: VNode, sign: VNode, picture: Child}}
 */
export function scoringPlace({ objects, white, glossary }, square) {
  const object = objects[square];
  const kind = white.includes(square) ? "white" : object ? "object" : "control";
  const sign = kind === "white" ? whitePoint() : object ? objectPicture(object) : flag();
  const name = kind === "object" ? object.name : glossary[kind].name;
  const pad = path(`glow ${kind}-glow`, GLOW);
  return { name, pad, sign, picture: layer("objects", pad, sign, scoringStar) };
}

/** @type {(scene: Scene, square: string, scores: boolean) => VNode} What a figure hides, made small. */
export function badgeOn(scene, square, scores) {
  return badge(scoringPlace(scene, square).sign, scores);
}

/** @type {(sign: VNode, scores: boolean, place?: number) => VNode} In a square's top left corner, or further down. */
export function badge(sign, scores, place = 0) {
  const attributes = { class: classes("objects badge", scores && "gilded") };
  const parts = [circle("badge-disc", 0.22), svg("g", { transform: "scale(.44)" }, sign)];
  return svg("g", { ...attributes, transform: `translate(-.33 ${0.4 * place - 0.33})` }, parts);
}

/** @type {(scene: Scene, stage: number) => string[]} The map's own, and those of the stage's objectives. */
export const flagsOf = ({ control, objectives }, stage) => [
  ...new Set([...control, ...objectives[stage].flatMap(({ flags }) => flags)]),
];

/**
 * The layers below and above the figures. They are built again only when a place changes.
 * @type {(scene: Scene) => (view: View) => {below: VNode, badges: VNode}}
 */
export function placesLayers(scene) {
  const everScoring = new Set(scene.objectives.flat().flatMap(({ squares }) => squares));
  const draw = memoized(
    /** @type {(stage: number, standing: string, broken: string, taken: string) => {below: VNode, badges: VNode}} */
    (stage, standing, broken, taken) => {
      const [spawns, rubble, occupied] = [standing, broken, taken].map(
        (names) => new Set(names.split(" ")),
      );
      const scoring = new Set(scene.objectives[stage].flatMap(({ squares }) => squares));
      /** @type {(square: string, picture: VNode, canScore?: boolean) => VNode} */
      const marked = (square, picture, canScore = true) => {
        const isCovered = occupied.has(square);
        // What lies under a figure must not hide its shape.
        const shown = squareGroup(square, isCovered ? "occupied" : "", picture);
        if (!scoring.has(square)) return layer(canScore ? "idle" : "", shown);
        const pad = squareGroup(square, "scoring", scoringPlace(scene, square).pad);
        return layer("scores", pad, shown, !isCovered && squareGroup(square, "", scoringStar));
      };
      const [objects, flags] = [Object.entries(scene.objects), flagsOf(scene, stage)];
      const below = layer(
        "objects",
        scene.green.map((at) => marked(at, greenPoint(), false)),
        flags.map((at) => marked(at, flag())),
        scene.white.map((at) => (spawns.has(at) ? marked(at, whitePoint()) : crater(at))),
        objects.map(([at, object]) => {
          if (rubble.has(at)) return rubbleOn(at);
          const picture = layer("", objectPicture(object), !occupied.has(at) && strength(object));
          return marked(at, picture, everScoring.has(at));
        }),
      );
      const hidden = new Set([
        ...[...flags, ...spawns].filter((at) => scoring.has(at)),
        ...objects.map(([at]) => at).filter((at) => !rubble.has(at)),
      ]);
      const badges = [...hidden]
        .filter((at) => occupied.has(at))
        .map((at) => squareGroup(at, "covered", badgeOn(scene, at, scoring.has(at))));
      return { below, badges: layer("badges", badges) };
    },
  );
  const { green, white, control, objects } = scene;
  const places = new Set([...green, ...white, ...control, ...everScoring, ...Object.keys(objects)]);
  return ({ status, spawns, rubble, figures }) => {
    const taken = Object.values(figures).flatMap(({ square }) =>
      places.has(square) ? square : [],
    );
    return draw(status.stage, spawns.join(" "), rubble.join(" "), taken.join(" "));
  };
}

/** @type {(square: string, className: string, ...parts: VNode[]) => VNode} */
export function squareGroup(square, className, ...parts) {
  const attributes = { class: className, transform: onSquare(square), "data-square": square };
  return svg("g", attributes, parts);
}

function greenPoint() {
  const arrow = "M0-.26l.22.24h-.11v.24h-.22v-.24h-.11z";
  return layer("green-point", circle("pad", 0.45), circle("ring", 0.35), path("sign", arrow));
}

function whitePoint() {
  return layer("white-point", path("pad", star(6, 0.43)), path("sign", star(12, 0.24, 0.13)));
}

/** @param {string} square */
function crater(square) {
  const cross = "M-.14-.14l.28.28m0-.28l-.28.28";
  return squareGroup(square, "crater", path("scorch", star(18, 0.42, 0.26)), path("cross", cross));
}

function flag() {
  return layer("flag", path("sign", "M-.22-.36l.6.22-.6.24z"), path("pole", "M-.22.36v-.74"));
}

/** @param {string} square */
function rubbleOn(square) {
  const chips =
    "M-.33.1l.15-.13.12.14-.1.13zM.04-.3l.2.03-.02.16-.2-.04zM.1.12l.22-.06.04.17-.16.09zM-.26-.24l.1-.05.05.1-.1.05zM-.06.28l.08-.03.03.08-.09.02z";
  return squareGroup(square, "rubble", path("chips", chips));
}

/** @param {ObjectText} object On a shield, which tells it from a henchman's number. */
function strength({ strength, rulebook }) {
  const d = "M.17.19h.3v.16q0 .1-.15.14q-.15-.04-.15-.14z";
  const shield = { class: classes("strength", rulebook && "from-rulebook"), d, "data-label": true };
  return [svg("path", shield), caption({ x: 0.32, y: 0.325 }, strength, 0.25, "plain")];
}

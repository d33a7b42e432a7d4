/** The figures on the map, each with its health bar. */

import { caption, classes, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { CharacterFigures } from "./figures/figures.js";
import { onSquare, star } from "./grid.js";
import { markerPicture } from "./marker-pictures.js";
import { isCarried } from "./markers.js";
import { scoringStar } from "./places.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Cue } from "../../ui/animation-timeline.js"
 * @import { CharacterText, Menu, Scene, Shot, View } from "messages/strike-teams"
 */

const BAR = { x: -0.42, y: 0.36, width: 0.84, height: 0.125 };
/** A henchman's leaves room for his number. */
const SHORT_BAR = { ...BAR, x: -0.19, width: 0.63 };
const NUMBER = { x: -0.48, y: 0.22, width: 0.26, height: 0.27, rx: 0.04 };
/** More health than this would make a health bar's notches a blur. */
const MOST_NOTCHES = 8;
/** So that the last point of health can be seen. */
const LEAST_HEALTH_WIDTH = 0.15;

/** Round a stunned figure's head. */
export const stunStars = svg(
  "g",
  { class: "stun-stars", transform: "translate(0 -.38)" },
  svg("ellipse", { rx: 0.3, ry: 0.09 }),
  ["-.29 0", ".02 .08", ".29 -.02"].map((place) =>
    svg("path", { d: star(10, 0.13, 0.06), transform: `translate(${place}) rotate(-90)` }),
  ),
);
const carriedCase = svg(
  "g",
  { class: "carried", transform: "translate(.27 .14) scale(.62)" },
  markerPicture({ kind: "case", label: "" }),
);

export class Tokens {
  art;
  #scene;
  /** @type {Map<string, CharacterText>} */
  #characters;
  #numbers;
  #bars;

  /** @param {Scene} scene */
  constructor(scene) {
    const { characters } = scene;
    this.art = new CharacterFigures(characters);
    this.#scene = scene;
    this.#characters = new Map(characters.flatMap((each) => each.figures.map((id) => [id, each])));
    const ids = [...this.#characters.keys()];
    this.#numbers = new Map(ids.map((id) => [id, this.#number(id)]));
    this.#bars = new Map(ids.map((id) => [id, memoized(healthBar)]));
  }

  /** @param {string} id */
  characterOf(id) {
    const character = this.#characters.get(id);
    if (!character) throw new Error(`the game has no figure ${id}`);
    return character;
  }

  /** @type {(view: View, menu: Menu, cue: Cue<unknown, View> | null, shots: Shot[]) => VNode[]} */
  view(view, menu, cue, shots) {
    const scoring = this.#scene.objectives[view.status.stage].flatMap(({ figures }) => figures);
    // A figure that is moving passes over the others.
    const isMoving = (/** @type {string} */ id) => Number(!!cue?.moves?.[id]);
    const ids = Object.keys(view.figures).sort((a, b) => isMoving(a) - isMoving(b));
    return ids.map((id) => {
      const { square, wounds, note, is_stunned } = view.figures[id];
      const character = this.characterOf(id);
      const { status } = view.characters[character.id];
      const { damage = 0, least = 0 } = shots.find(({ figure }) => figure === id) ?? {};
      const isChosen = menu.figure ? id === menu.figure : note === "acting";
      const choice = isChosen ? "chosen" : menu.figures.includes(id) && "selectable";
      const attributes = {
        key: id,
        class: classes("figure", note, status, choice),
        "data-figure": id,
        transform: onSquare(square),
        motion: cue?.moves?.[id],
      };
      return svg(
        "g",
        attributes,
        svg("rect", { class: "halo", x: -0.45, y: -0.45, width: 0.9, height: 0.9, rx: 0.2 }),
        svg("g", { class: "body", motion: cue?.poses?.[id] }, this.art.figure(character.id)),
        is_stunned && stunStars,
        view.markers.some((each) => isCarried(each) && each.figure === id) && carriedCase,
        this.#numbers.get(id),
        scoring.includes(id) && svg("g", { transform: "translate(0 .36)" }, scoringStar),
        this.#bars.get(id)?.(character, Math.max(0, character.health - wounds), damage, least),
      );
    });
  }

  /** @type {(id: string, square: string) => VNode} A see-through copy of a figure. */
  ghost(id, square) {
    const attributes = { class: "figure ghost", transform: onSquare(square) };
    return svg("g", attributes, this.art.figure(this.characterOf(id).id));
  }

  /** @param {string} id A henchman's number. */
  #number(id) {
    const { role, figures } = this.characterOf(id);
    return (
      role === "henchmen" &&
      svg(
        "g",
        { class: "henchman-number" },
        svg("rect", { class: "number", ...NUMBER, "data-label": true }),
        caption({ x: -0.35, y: 0.36 }, figures.indexOf(id) + 1, 0.28, "plain dark"),
      )
    );
  }
}

/**
 * `loss` is what a previewed hit takes, and `least` what it takes after the best reaction.
 * @type {(character: Pick<CharacterText, "health" | "role" | "wound_slots">, left: number, loss: number, least: number) => VNode}
 */
export function healthBar({ health, role, wound_slots }, left, loss, least) {
  const bar = role === "henchmen" ? SHORT_BAR : BAR;
  const first = Math.max(bar.width / health, LEAST_HEALTH_WIDTH);
  const unit = (bar.width - first) / Math.max(1, health - 1);
  const kept = Math.max(0, left - loss);
  const keptAtBest = Math.max(0, left - least);
  /** @param {number} points */
  const length = (points) => points && bar.width - unit * (health - points);
  /** @type {(className: string, from: number, to: number) => VNode | false} */
  const part = (className, from, to) =>
    to > from &&
    svg("rect", {
      class: className,
      ...bar,
      x: bar.x + length(from),
      width: length(to) - length(from),
    });
  // With wound slots, a notch is where a card fills.
  const marked = wound_slots.length
    ? wound_slots.map(({ full_at }) => health - full_at)
    : Array.from({ length: health > MOST_NOTCHES ? 0 : health - 1 }, (_, index) => index + 1);
  const notches = marked.map((points) => `M${bar.x + length(points)} ${bar.y}v${bar.height}`);
  return svg(
    "g",
    { class: "health", "data-left": left, "data-loss": left - kept },
    svg("rect", { class: "health-lost", ...bar, "data-label": true }),
    part("health-left", 0, kept),
    part("health-avoidable", kept, keptAtBest),
    part("health-loss", keptAtBest, left),
    svg("path", { class: "health-notches", d: notches.join("") }),
    svg("rect", { class: "health-frame", ...bar }),
  );
}

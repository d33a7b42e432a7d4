/** The figures on the map. */

import { caption, classes, fill, set, svg } from "../../kit/dom.js";
import { centreOf, translate } from "./grid.js";

/**
 * @typedef {import("../../types/strike-teams.js").CharacterFace} CharacterFace
 * @typedef {import("../../types/strike-teams.js").FigureView} FigureView
 * @typedef {import("../../kit/stage.js").Point} Point
 */

const TOKEN_SCALE = 0.0225;
const BAR = 0.62;
/** More wounds than this would make a health bar's notches a blur. */
const MOST_NOTCHES = 6;

export class Figures {
  #layer;
  #looks;
  /** @type {Map<string, CharacterFace>} */
  #characters;
  /** @type {Map<string, FigureView & {element: SVGGElement}>} */
  #standing = new Map();

  /**
   * @param {SVGGElement} layer
   * @param {CharacterFace[]} characters
   * @param {import("./art.js").Looks} looks
   */
  constructor(layer, characters, looks) {
    this.#layer = layer;
    this.#looks = looks;
    this.#characters = new Map(characters.flatMap((each) => each.figures.map((id) => [id, each])));
  }

  /** @param {Record<string, FigureView>} figures */
  show(figures) {
    this.#standing.clear();
    fill(this.#layer);
    for (const [id, figure] of Object.entries(figures)) this.put(id, figure);
  }

  /**
   * Add a figure, or change one.
   * @param {string} id
   * @param {Partial<FigureView>} changes
   */
  put(id, changes) {
    const before = this.#standing.get(id);
    const figure = {
      square: "a1",
      wounds: 0,
      note: /** @type {const} */ (""),
      ...before,
      ...changes,
    };
    const element = set(this.token(id, centreOf(figure.square)), {
      class: classes("figure", figure.note),
      "data-figure": id,
    });
    element.firstElementChild?.append(...this.#health(id, figure.wounds));
    before?.element.remove();
    this.#standing.set(id, { ...figure, element });
    this.#layer.append(element);
  }

  /** @param {string} id */
  remove(id) {
    this.#standing.get(id)?.element.remove();
    this.#standing.delete(id);
  }

  /** @param {string} id */
  get(id) {
    return this.#standing.get(id);
  }

  /** @param {string} id */
  characterOf(id) {
    return this.#characters.get(id);
  }

  /** @param {string} square Who stands there. */
  on(square) {
    return [...this.#standing].find(([, figure]) => figure.square === square)?.[0];
  }

  /** @param {string | null} chosen */
  select(chosen) {
    for (const [id, { element }] of this.#standing)
      element.classList.toggle("chosen", id === chosen);
  }

  /**
   * A figure's likeness. Its one child can be animated without disturbing its place.
   * @param {string} id
   * @param {Point} at
   */
  token(id, at) {
    const character = this.#characters.get(id);
    const art = set(this.#looks.token(character?.id ?? ""), { transform: `scale(${TOKEN_SCALE})` });
    const corner = { x: -0.29, y: -0.29 };
    const number = character?.role === "henchmen" && [
      svg("circle", { class: "number", r: 0.14, cx: corner.x, cy: corner.y }),
      caption(corner, character.figures.indexOf(id) + 1, 0.2, "plain"),
    ];
    const halo = svg("circle", { class: "halo", r: 0.47 });
    return svg("g", { transform: translate(at) }, svg("g", {}, halo, art, number));
  }

  /** @type {(id: string, wounds: number) => SVGElement[]} */
  #health(id, wounds) {
    const health = this.#characters.get(id)?.health ?? 1;
    const left = Math.max(0, health - wounds);
    const bar = { x: -BAR / 2, y: 0.33, height: 0.11 };
    const notches = Array.from(
      { length: health > MOST_NOTCHES ? 0 : health - 1 },
      (_, index) => `M${bar.x + (BAR * (index + 1)) / health} ${bar.y}v${bar.height}`,
    );
    const counted = health > MOST_NOTCHES && wounds > 0;
    return [
      svg("rect", { class: "health-lost", ...bar, width: BAR }),
      svg("rect", { class: "health-left", ...bar, width: (BAR * left) / health }),
      svg("path", { class: "health-notches", d: notches.join("") }),
      ...(counted ? [caption({ x: 0, y: 0.37 }, `${left}♥`, 0.19)] : []),
    ];
  }
}

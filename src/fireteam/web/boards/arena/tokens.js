/** The units on the table. */

import { caption, classes, fill, set, svg } from "../../kit/dom.js";
import { badge, base, chooseArt, FLAME } from "./emblems.js";
import { apart, pointOf } from "./shapes.js";

/**
 * @typedef {import("../../types/arena.js").Scene} Scene
 * @typedef {import("../../types/arena.js").Recruit} Recruit
 * @typedef {import("./shapes.js").Spot} Spot
 */

/** RED's health tag is pointed and BLU's is square. */
const TAGS = {
  red: "M-.86 1.42l.28-.42h1.16l.28.42-.28.42H-.58z",
  blu: "M-.66 1h1.32v.84H-.66z",
};

const GAUGE = "M-.66 1.95h1.32";

/** @type {Spot[]} Where a tag's middle may stand, in radii from its unit: below, if that is free. */
const TAG_SPOTS = [
  [0, 1.5],
  [1.8, 0],
  [-1.8, 0],
  [0, -1.6],
];

export class Token {
  /** @type {Spot | null} Where it is drawn. */
  at = null;
  #tagSpot = TAG_SPOTS[0];
  #health = svg("g");
  #gauge = svg("path", { d: GAUGE, pathLength: 1 });

  /** @param {Recruit} recruit @param {Scene} scene */
  constructor(recruit, scene, art = "") {
    this.id = recruit.id;
    this.side = recruit.side;
    this.card = scene.cards[recruit.card];
    this.art = art;
    /** Its name without its side. */
    this.title = recruit.number > 1 ? `${this.card.name} ${recruit.number}` : this.card.name;
    this.radius = scene.radius;
    /** The part that animations shake and scale. */
    this.figure = svg(
      "g",
      {},
      svg("circle", { r: 1, cx: 0.1, cy: 0.16, class: "shade" }),
      svg("circle", { r: 1.24, class: "halo" }),
      base(recruit.side, art),
      svg("path", { d: FLAME, class: "fire", transform: "translate(.2 -1.7) scale(.055)" }),
      recruit.number > 0 && caption({ x: -0.9, y: -0.85 }, recruit.number, 0.75),
    );
    /** Drawn in a higher layer, so that no base or line hides it. */
    this.tag = svg(
      "g",
      { class: "tag", "data-side": recruit.side },
      svg("path", { d: recruit.side === "red" ? TAGS.red : TAGS.blu, class: "plate" }),
      svg("path", { d: GAUGE, class: "gauge empty" }),
      this.#gauge,
      this.#health,
    );
    this.element = svg("g", { class: "token", "data-unit": recruit.id }, this.figure);
  }

  /** @param {Spot | null} at */
  put(at) {
    this.at = at;
    const place = {
      transform: at && `translate(${at}) scale(${this.radius})`,
      display: at ? null : "none",
    };
    set(this.element, place);
    const [x, y] = this.#tagSpot;
    const aside = `translate(${x} ${y - TAG_SPOTS[0][1]})`;
    set(this.tag, { ...place, transform: at && `${place.transform} ${aside}` });
  }

  /**
   * Move the tag to where it hides none of these, and return that place.
   * @param {Spot[]} taken The middles of bases and tags.
   */
  keepTagClear(taken) {
    const [x, y] = this.at ?? [0, 0];
    /** @type {(spot: Spot) => Spot} */
    const onTable = (spot) => [x + spot[0] * this.radius, y + spot[1] * this.radius];
    /** @param {Spot} spot */
    const free = (spot) => taken.every((other) => apart(onTable(spot), other) > 1.3 * this.radius);
    this.#tagSpot = TAG_SPOTS.find(free) ?? TAG_SPOTS[0];
    this.put(this.at);
    return onTable(this.#tagSpot);
  }

  /** @param {number} health */
  setHealth(health) {
    const share = health / this.card.health;
    fill(this.#health, caption({ x: 0, y: 1.42 }, health, 0.76));
    set(this.#gauge, {
      "stroke-dasharray": `${share} 1`,
      class: classes("gauge", share < 0.35 && "low"),
    });
  }

  /** @type {(name: string, on: boolean) => void} */
  mark(name, on) {
    this.element.classList.toggle(name, on);
  }

  /** @param {string} key */
  has(key) {
    return this.card.traits.some((trait) => trait.key === key);
  }

  badge() {
    return badge(this.side, this.art);
  }

  /**
   * A see-through copy, to be put where it might go.
   * @param {Spot} at
   */
  ghost(at) {
    const transform = `translate(${at}) scale(${this.radius})`;
    return svg("g", { class: "ghost", transform }, base(this.side, this.art));
  }

  get point() {
    return pointOf(this.at ?? [0, 0]);
  }
}

export class Tokens {
  /** @type {Token[]} */
  all;

  /** @param {Scene} scene @param {SVGElement} layer @param {SVGElement} tags */
  constructor(scene, layer, tags) {
    const art = chooseArt(scene.cards);
    this.all = scene.roster.map((recruit) => new Token(recruit, scene, art.get(recruit.card)));
    layer.append(...this.all.map((token) => token.element));
    tags.append(...this.all.map((token) => token.tag));
  }

  /** @param {string} id */
  get(id) {
    const token = this.all.find((each) => each.id === id);
    if (!token) throw new Error(`no unit is called ${id}`);
    return token;
  }

  /**
   * The token nearest to a spot, if the spot is on its base or within `slack` of its centre.
   * @type {(spot: Spot, slack: number) => Token | undefined}
   */
  under(spot, slack) {
    /** @param {Token} token */
    const away = (token) => (token.at ? apart(token.at, spot) : Number.POSITIVE_INFINITY);
    const near = this.all.filter((token) => away(token) <= Math.max(token.radius, slack));
    return near.sort((one, other) => away(one) - away(other))[0];
  }

  /** @param {import("../../types/arena.js").View} view */
  show(view) {
    for (const token of this.all) {
      const { at, health, burning, ready } = view.units[token.id];
      token.put(at);
      token.setHealth(health);
      set(token.element, { class: "token" });
      token.mark("burning", burning);
      token.mark("done", view.phase === "playing" && token.side === view.turn && !ready);
    }
    const taken = this.all.flatMap(({ at }) => (at ? [at] : []));
    for (const token of this.all) if (token.at) taken.push(token.keepTagClear(taken));
  }
}

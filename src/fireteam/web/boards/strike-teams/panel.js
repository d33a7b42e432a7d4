/** Beside the board: the Scenario Card, the dials, and each character with her cards. */

import { card, provenanceKey, sourced } from "../../kit/cards.js";
import { button, classes, fill, html, set, svg } from "../../kit/dom.js";
import { cardPicture } from "./art.js";

/**
 * @typedef {import("../../types/strike-teams.js").CardFace} CardFace
 * @typedef {import("../../types/strike-teams.js").CharacterFace} CharacterFace
 * @typedef {import("../../types/strike-teams.js").Line} Line
 * @typedef {import("../../types/strike-teams.js").View} View
 *
 * @typedef {object} Picks What can be pressed now, by a figure's or a card's id.
 * @property {(id: string) => (() => unknown) | undefined} press
 * @property {string[]} chosen
 */

const STATUS = {
  active: "Acting now",
  ready: "Ready to activate",
  done: "Has activated",
  defeated: "Defeated",
  waiting: "Waiting",
};

/** @type {Picks} */
const NO_PICKS = { press: () => undefined, chosen: [] };

/** @param {string} word */
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {Line[]} lines */
function values(lines) {
  const value = (/** @type {Line} */ { label, text, rulebook }) =>
    html("span", {}, html("i", {}, label), " ", sourced(text, rulebook));
  return html("span", { class: "values" }, lines.map(value));
}

/**
 * A row of boxes, the first `filled` of them full, with the count after it.
 * @type {(label: string, filled: number, length: number) => HTMLElement}
 */
function track(label, filled, length) {
  const boxes = Array.from({ length }, (_, index) =>
    html("i", { class: classes(index < filled && "full") }),
  );
  return html(
    "span",
    { class: `track track-${label.toLowerCase()}` },
    html("span", {}, label),
    html("span", { class: "boxes" }, boxes),
    html("b", {}, filled, html("small", {}, `/${length}`)),
  );
}

/** @type {(points: number, most: number) => SVGElement} */
function dial(points, most) {
  const ticks = Array.from({ length: most }, (_, index) =>
    svg("path", {
      class: classes("tick", index < points && "full"),
      transform: `rotate(${((index + 0.5) * 360) / most})`,
      d: "M-3.4-17.5h6.8l-1.2 6.5h-4.4z",
    }),
  );
  const face = { class: "command-dial", viewBox: "-20 -20 40 40", role: "img" };
  return svg(
    "svg",
    { ...face, "aria-label": `${points} Command Points` },
    svg("circle", { r: 19.5 }),
    ticks,
    svg("text", { y: 5 }, points),
  );
}

export class Panel {
  #host;
  #looks;
  #inView = "";

  /**
   * @param {import("./board.js").Host} host
   * @param {import("./art.js").Looks} looks
   */
  constructor(host, looks) {
    this.#host = host;
    this.#looks = looks;
    host.panel.classList.add("strike-panel");
  }

  /** @type {(view: View, picks?: Picks) => void} */
  show(view, picks = NO_PICKS) {
    const { panel, scene } = this.#host;
    const sides = Object.keys(view.command).map((side) => [
      this.#heading(side, view),
      ...scene.characters
        .filter((character) => character.side === side)
        .map((character) => this.#character(character, view, picks)),
    ]);
    fill(panel, this.#scenario(view), ...sides, this.#objects(), provenanceKey());
    // The table is still laying out the rows round the panel.
    requestAnimationFrame(() => this.#follow(view));
  }

  /** @param {View} view Bring a character's cards into view when her activation starts. */
  #follow(view) {
    const { panel } = this.#host;
    const active = Object.keys(view.characters).find(
      (id) => view.characters[id].status === "active",
    );
    const element = panel.querySelector(".character.active");
    if (element && active !== this.#inView) {
      const [box, frame] = [element, panel].map((each) => each.getBoundingClientRect());
      panel.scrollTop += Math.min(
        box.top - frame.top - 8,
        Math.max(0, box.bottom - frame.bottom + 8),
      );
    }
    this.#inView = active ?? "";
  }

  /** @param {View} view */
  #scenario({ stage, round }) {
    const { stages } = this.#host.scene;
    const { name, rounds, lines } = stages[stage - 1];
    const tokens = Array.from({ length: rounds }, (_, index) =>
      html(
        "i",
        { class: classes(index + 1 < round && "past", index + 1 === round && "now") },
        index + 1,
      ),
    );
    const later = stages
      .slice(stage)
      .map((each) => [html("b", {}, `Then: ${each.name}`), values(each.lines)]);
    return html(
      "details",
      { class: "scenario", open: this.#host.panel.querySelector(".scenario:not([open])") === null },
      html(
        "summary",
        { "data-key": "scenario" },
        html("b", {}, stages.length > 1 ? `Stage ${stage} of ${stages.length}: ${name}` : name),
        html(
          "span",
          { class: "rounds", role: "img", "aria-label": `Round ${round} of ${rounds}` },
          tokens,
        ),
      ),
      values(lines),
      later,
    );
  }

  /** @type {(side: string, view: View) => HTMLElement} */
  #heading(side, view) {
    return html(
      "div",
      { class: "team", "data-side": side },
      html("span", { class: "side-mark" }),
      html("h2", {}, this.#host.names[side]),
      html("small", { "aria-hidden": true }, "Command Points"),
      dial(view.command[side], this.#host.scene.most_points),
    );
  }

  /** @type {(face: CharacterFace, view: View, picks: Picks) => HTMLElement} */
  #character(face, view, picks) {
    const { ap, status, spent } = view.characters[face.id];
    const wounds =
      face.role === "henchmen"
        ? html(
            "span",
            { class: "squad" },
            face.figures.map((id) => this.#henchman(face, id, view, picks)),
          )
        : track("Wounds", view.figures[face.id]?.wounds ?? face.health, face.health);
    const sheet = card({
      title: face.name,
      art: this.#looks.badge(face.id),
      cost: STATUS[status],
      body: [track("AP", ap, this.#host.scene.most_points), wounds, values(face.lines)],
    });
    return html(
      "div",
      { class: `character ${status}`, "--side": this.#looks.colour(face.id) },
      set(sheet, { class: "card sheet-card" }),
      face.cards.map((each) => this.#card(each, spent.includes(each.id), picks)),
    );
  }

  /** @type {(face: CharacterFace, id: string, view: View, picks: Picks) => HTMLElement} */
  #henchman(face, id, view, picks) {
    const figure = view.figures[id];
    const number = face.figures.indexOf(id) + 1;
    const condition = figure
      ? `${figure.wounds} of ${face.health} wounds, on ${figure.square}`
      : "defeated";
    const label = `${this.#host.names[id]}: ${condition}`;
    const content = [
      html("b", {}, number),
      html("small", {}, figure ? `${face.health - figure.wounds}♥` : "✕"),
    ];
    const attributes = {
      class: classes("henchman", !figure && "fallen"),
      "aria-label": label,
      title: label,
    };
    const press = picks.press(id);
    return press
      ? button(content, press, {
          ...attributes,
          "data-key": id,
          "aria-pressed": picks.chosen.includes(id),
        })
      : html("span", { ...attributes, role: "img" }, content);
  }

  /** @type {(face: CardFace, spent: boolean, picks: Picks) => HTMLElement} */
  #card({ id, name, timing, picture, cost, lines }, spent, picks) {
    const element = card({
      title: name,
      kind: capitalised(timing),
      art: cardPicture(picture),
      cost: timing === "continuous" ? null : sourced(cost.text, cost.rulebook),
      body: values(lines),
      stamp: spent ? "Spent" : undefined,
      selected: picks.chosen.includes(id),
      onclick: picks.press(id),
    });
    element.classList.toggle("reaction", timing === "reaction");
    return element;
  }

  #objects() {
    const kinds = new Map(Object.values(this.#host.scene.objects).map((each) => [each.kind, each]));
    const lines = [...kinds.values()].map(({ name, strength, rulebook }) => ({
      label: name,
      text: `strength ${strength}`,
      rulebook,
    }));
    return values(lines);
  }
}

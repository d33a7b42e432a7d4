/** Beside the board: the Scenario Card, the dials, and each character with her cards. */

import { card, provenanceLegend, sideMark, withProvenance } from "../../ui/cards.js";
import { toast } from "../../ui/dialogs.js";
import { button, capitalized, classes, html, span, svg } from "../../ui/elements.js";
import { memoized } from "../../ui/redraw.js";
import { refusalText } from "../../ui/rule-links.js";
import { piecesPanel } from "../interface.js";
import { cardPicture } from "./art.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { CharacterArt } from "./art.js"
 * @import { Controls, StrikeHost } from "./controls.js"
 * @import { CardText, CharacterText, MarkedLine, Menu, Option, View } from "messages/strike-teams"
 */

const STATUS = {
  active: "Acting now",
  ready: "Ready to activate",
  done: "Has activated",
  defeated: "Defeated",
  waiting: "Waiting",
};

/** @param {MarkedLine[]} lines */
function values(lines) {
  const value = (/** @type {MarkedLine} */ { label, text, rulebook }) =>
    html("span", {}, html("i", {}, label), " ", withProvenance(text, rulebook));
  return span("values", lines.map(value));
}

/**
 * A row of boxes, the first `filled` of them full, with the count after it.
 * @type {(label: string, filled: number, length: number) => VNode}
 */
function track(label, filled, length) {
  const boxes = Array.from({ length }, (_, index) =>
    html("i", { class: classes(index < filled && "full") }),
  );
  return html(
    "span",
    { class: `track track-${label.toLowerCase()}` },
    html("span", {}, label),
    span("boxes", boxes),
    html("b", {}, filled, html("small", {}, `/${length}`)),
  );
}

/** @type {(points: number, most: number) => VNode} */
function dial(points, most) {
  const ticks = Array.from({ length: most }, (_, index) =>
    svg("path", {
      class: classes("tick", index < points && "full"),
      transform: `rotate(${((index + 0.5) * 360) / most})`,
      d: "M-3.4-17.5h6.8l-1.2 6.5h-4.4z",
    }),
  );
  const attributes = { class: "command-dial", viewBox: "-20 -20 40 40", role: "img" };
  return svg(
    "svg",
    { ...attributes, "aria-label": `${points} Command Points` },
    svg("circle", { r: 19.5 }),
    ticks,
    svg("text", { y: 5 }, points),
  );
}

/** @param {HTMLElement} element Only the panel scrolls: on a phone, the page must stay at the board. */
function scrollPanelTo(element) {
  const panel = element.parentElement ?? element;
  const [box, frame] = [element, panel].map((each) => each.getBoundingClientRect());
  panel.scrollTop += Math.min(box.top - frame.top - 8, Math.max(0, box.bottom - frame.bottom + 8));
}

export class Panel {
  #host;
  #art;
  #controls;

  /** @param {StrikeHost} host @param {CharacterArt} art @param {Controls} controls */
  constructor(host, art, controls) {
    this.#host = host;
    this.#art = art;
    this.#controls = controls;
  }

  view = memoized(
    /** @type {(view: View, menu: Menu, chosen: Option | undefined) => VNode} */
    (view, menu, chosen) => {
      const selected = [menu.figure, chosen?.intent.card];
      const sides = Object.keys(view.command).map((side) => [
        this.#heading(side, view),
        this.#host.scene.characters
          .filter((character) => character.side === side)
          .map((character) => this.#character(character, view, selected)),
      ]);
      return piecesPanel(
        { class: "panel strike-panel" },
        this.#scenario(view),
        sides,
        this.#objects(),
        provenanceLegend(),
      );
    },
  );

  /** @param {string} id What pressing a henchman or a card does, if it can be pressed. */
  #onPress(id) {
    const controls = this.#controls;
    if (controls.menu.figures.includes(id)) return () => controls.selectFigure(id);
    const option = controls.menu.options.find(({ intent }) => intent.card === id);
    if (!option) return undefined;
    const { refusal, step } = option;
    if (refusal) return () => toast(refusalText(refusal), "error");
    return () => (step ? controls.suggest(step) : controls.pick(option));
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
      { class: "scenario", open: true },
      html(
        "summary",
        {},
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

  /** @type {(side: string, view: View) => VNode} */
  #heading(side, view) {
    return html(
      "div",
      { class: "team", "data-side": side },
      sideMark(side),
      html("h2", {}, this.#host.names[side]),
      html("small", { "aria-hidden": true }, "Command Points"),
      dial(view.command[side], this.#host.scene.most_points),
    );
  }

  /** @type {(character: CharacterText, view: View, selected: unknown[]) => VNode} */
  #character(character, view, selected) {
    const { ap, status, spent } = view.characters[character.id];
    const wounds =
      character.role === "henchmen"
        ? span(
            "squad",
            character.figures.map((id) => this.#henchman(character, id, view, selected)),
          )
        : track("Wounds", view.figures[character.id]?.wounds ?? character.health, character.health);
    const characterCard = card({
      title: character.name,
      className: "character-card",
      art: this.#art.badge(character.id),
      cost: STATUS[status],
      body: [track("AP", ap, this.#host.scene.most_points), wounds, values(character.lines)],
    });
    return html(
      "div",
      {
        // A new element for each activation, which is scrolled to as it is created.
        key: status === "active" ? `${character.id} active` : character.id,
        created: status === "active" ? scrollPanelTo : null,
        class: `character ${status}`,
        "--side": this.#art.colour(character.id),
      },
      characterCard,
      character.cards.map((each) => this.#card(each, spent.includes(each.id), selected)),
    );
  }

  /** @type {(character: CharacterText, id: string, view: View, selected: unknown[]) => VNode} */
  #henchman(character, id, view, selected) {
    const figure = view.figures[id];
    const number = character.figures.indexOf(id) + 1;
    const condition = figure
      ? `${figure.wounds} of ${character.health} wounds, on ${figure.square}`
      : "defeated";
    const label = `${this.#host.names[id]}: ${condition}`;
    const content = [
      html("b", {}, number),
      html("small", {}, figure ? `${character.health - figure.wounds}♥` : "✕"),
    ];
    const attributes = {
      class: classes("henchman", !figure && "defeated"),
      "aria-label": label,
      title: label,
    };
    const press = this.#onPress(id);
    return press
      ? button(content, press, {
          ...attributes,
          key: id,
          "aria-pressed": selected.includes(id),
        })
      : html("span", { ...attributes, role: "img" }, content);
  }

  /** @type {(card: CardText, spent: boolean, selected: unknown[]) => VNode} */
  #card({ id, name, timing, picture, cost, lines }, spent, selected) {
    return card({
      title: name,
      className: timing === "reaction" ? "reaction" : undefined,
      kind: capitalized(timing),
      art: cardPicture(picture),
      cost: timing === "continuous" ? null : withProvenance(cost.text, cost.rulebook),
      body: values(lines),
      stamp: spent ? "Spent" : undefined,
      selected: selected.includes(id),
      onclick: this.#onPress(id),
    });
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

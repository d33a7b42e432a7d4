/**
 * The card of whatever is pointed at. Its id is a character's or a figure's, `figure/card` for
 * one ability, `@c3` for what is on a square, or `?rest` for an entry of the scene's glossary.
 */

import { card, withProvenance } from "../../ui/cards.js";
import { classes, html, span } from "../../ui/elements.js";
import { cardPicture } from "./card-pictures.js";
import { figureOn } from "./controls.js";
import { squareAt } from "./grid.js";
import { healthLeft, STATES } from "./rosters.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { CardParts } from "../../ui/cards.js"
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { CharacterFigures } from "./figures/figures.js"
 * @import { StrikeHost } from "./controls.js"
 * @import { CardText, CharacterText, PlaceText, View } from "messages/strike-teams"
 */

const NOTES = {
  "": "",
  acting: "",
  finished: "Has finished for this round.",
  respawned: "Has just come back, and acts next round.",
  safe: "Has just come back, and cannot be attacked this turn.",
};

/** @type {(sentences: CardText["sentences"]) => Child} */
export const prose = (sentences) =>
  sentences.map((parts) => [
    parts.map((part) =>
      typeof part === "string" ? part : withProvenance(part.text, part.rulebook),
    ),
    " ",
  ]);

/** @type {(card: CardText) => Child} */
const costOf = ({ timing, cost }) =>
  timing === "continuous" ? null : withProvenance(cost.text, cost.rulebook);

/** @type {(text: Child, className?: string) => Child} */
const paragraph = (text, className) => !!text && span(classes("paragraph", className), text);

/** @type {(text: CardText, more?: Partial<CardParts>) => VNode} It belongs inside a `.strike-card`. */
export const abilityCard = (text, more) =>
  card({
    title: text.name,
    kind: text.kind,
    art: cardPicture(text.picture),
    cost: costOf(text),
    body: prose(text.sentences),
    ...more,
  });

export class Cards {
  #host;
  #art;

  /** @param {StrikeHost} host @param {CharacterFigures} art */
  constructor(host, art) {
    this.#host = host;
    this.#art = art;
  }

  /** @type {(at: Point, view: View) => string | null} */
  subjectAt(at, view) {
    const square = squareAt(this.#host.scene, at);
    if (!square) return null;
    return figureOn(view, square) ?? (this.#placeOn(square, view) ? `@${square}` : null);
  }

  /** @type {(id: string, view: View) => Child} */
  view(id, view) {
    const { characters, glossary } = this.#host.scene;
    if (id.startsWith("@")) return this.#place(id.slice(1), view);
    if (id.startsWith("?")) return plainCard(glossary[id.slice(1)]);
    const [owner, ability] = id.split("/");
    const character = characters.find((each) => each.id === owner || each.figures.includes(owner));
    if (!character) return null;
    const text = character.cards.find((each) => each.id === ability);
    const content = text
      ? this.#ability(character, text, view)
      : this.#character(character, id, view);
    return html("div", { class: "strike-card", "--side": this.#art.colour(character.id) }, content);
  }

  /** @type {(square: string, view: View) => PlaceText | undefined} */
  #placeOn(square, view) {
    const { objects, materials, glossary, green, white, control } = this.#host.scene;
    if (objects[square])
      return view.rubble.includes(square) ? glossary.rubble : materials[objects[square].kind];
    if (white.includes(square)) return glossary[view.spawns.includes(square) ? "white" : "crater"];
    if (green.includes(square)) return glossary.green;
    return control.includes(square) ? glossary.control : undefined;
  }

  /** @type {(name: string, view: View) => Child} How a square or a figure scores in this stage. */
  #scoring(name, view) {
    const counting = this.#host.scene.objectives[view.status.stage].filter(
      ({ squares, figures }) => squares.includes(name) || figures.includes(name),
    );
    return paragraph(counting.map((each) => each.sentence).join(" "), "scores");
  }

  /** @type {(square: string, view: View) => Child} */
  #place(square, view) {
    const scoring = this.#scoring(square, view) || paragraph("It scores nothing in this stage.");
    return plainCard(this.#placeOn(square, view), scoring);
  }

  /** @type {(character: CharacterText, text: CardText, view: View) => VNode} */
  #ability(character, text, view) {
    const isSpent = view.characters[character.id].spent.includes(text.id);
    return abilityCard(text, { stamp: isSpent ? "Spent" : undefined });
  }

  /** @type {(character: CharacterText, id: string, view: View) => VNode} */
  #character(character, id, view) {
    const { ap, status, spent } = view.characters[character.id];
    const figure = view.figures[id];
    const health = figure && `${healthLeft(character, id, view)} of ${character.health} health`;
    const { glossary } = this.#host.scene;
    const isAwaitingRespawn = status === "defeated" && character.role === "hero";
    const abilities = character.cards.map((each) => {
      const isSpent = spent.includes(each.id);
      const heading = [
        html("b", {}, each.name),
        html("small", {}, isSpent ? "Spent this round" : each.kind),
        span("price", costOf(each)),
      ];
      return span(
        classes("ability", isSpent && "used"),
        span("ability-head", heading),
        prose(each.sentences),
      );
    });
    return card({
      title: this.#host.names[id] ?? character.name,
      kind: [health, STATES[status][1]].filter(Boolean).join(" · "),
      art: this.#art.portrait(character.id),
      cost: `${ap} AP`,
      body: [
        isAwaitingRespawn && paragraph(prose(glossary.defeated.sentences), "scores"),
        paragraph([prose(character.sentences), NOTES[figure?.note ?? ""]]),
        this.#scoring(figure ? id : character.figures[0], view),
        abilities,
      ],
    });
  }
}

/** @type {(text: PlaceText | undefined, more?: Child) => Child} */
function plainCard(text, more) {
  if (!text) return null;
  const body = [paragraph(prose(text.sentences)), more];
  return html("div", { class: "strike-card plain" }, card({ title: text.name, body }));
}

/**
 * The card of whatever is pointed at. Its id is a character's or a figure's, `figure/card` for
 * one ability, `@c3` for what is on a square, or `?rest` for an entry of the scene's glossary.
 */

import { clamp } from "../../lib/geometry.js";
import { card, withProvenance } from "../../ui/cards.js";
import { classes, html, span } from "../../ui/elements.js";
import { cardPicture } from "./card-pictures.js";
import { figureOn } from "./controls.js";
import { squareAt } from "./grid.js";
import { flagsOf } from "./places.js";
import { healthLeft, STATES } from "./rosters.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { CardParts } from "../../ui/cards.js"
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { CharacterFigures } from "./figures/figures.js"
 * @import { StrikeHost } from "./controls.js"
 * @import { CardText, CharacterText, PlaceText, View } from "messages/strike-teams"
 */

/** More than these go in two columns, where the screen has room. */
const FEW_ABILITIES = 6;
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

/** @type {(card: CardText, isDearer?: boolean) => Child} */
function costOf({ timing, cost }, isDearer) {
  if (timing === "continuous" || timing === "triggered") return null;
  return [isDearer && [span("dearer", "1 +"), " "], withProvenance(cost.text, cost.rulebook)];
}

/** @type {(slots: number, filled: number) => VNode} One card's wound slots. */
function slotsView(slots, filled) {
  const label = `${filled} of ${slots} wound slots filled`;
  return html(
    "span",
    { class: "slots", role: "img", "aria-label": label, title: label },
    Array.from({ length: slots }, (_, index) =>
      html("i", { class: index < filled ? "filled" : null }),
    ),
  );
}

/** @type {(card: CharacterText["wound_slots"][number], wounds: number) => number} */
const filledOf = ({ slots, full_at }, wounds) => clamp(wounds - full_at + slots, 0, slots);

/** @type {(character: CharacterText, wounds: number) => Child} Her cards, in the order that wounds fill them. */
const woundTrack = ({ wound_slots }, wounds) =>
  wound_slots.length > 0 &&
  span(
    "wound-track",
    wound_slots.map((each) =>
      span(
        classes("wound-card", wounds >= each.full_at && "full"),
        html("small", {}, each.name),
        slotsView(each.slots, filledOf(each, wounds)),
      ),
    ),
  );

/** @type {(text: Child, className?: string) => Child} */
const paragraph = (text, className) => !!text && span(classes("paragraph", className), text);

/**
 * It belongs inside a `.strike-card`. `filled` counts the wounds in its slots.
 * @type {(text: CardText, more?: Partial<CardParts>, filled?: number) => VNode}
 */
export const abilityCard = (text, more, filled = 0) =>
  card({
    title: text.name,
    kind: text.kind,
    art: cardPicture(text.picture),
    cost: costOf(text),
    body: [
      prose(text.sentences),
      text.slots > 0 && paragraph(["Wound slots ", slotsView(text.slots, filled)]),
    ],
    ...more,
  });

/** @type {(square: string, view: View) => View["markers"]} */
export const markersOn = (square, { markers }) => markers.filter((each) => each.square === square);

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
    const hasPlace = this.#placeOn(square, view) || markersOn(square, view).length;
    return figureOn(view, square) ?? (hasPlace ? `@${square}` : null);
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
    const isLong = !text && character.cards.length > FEW_ABILITIES;
    const content = text
      ? this.#ability(character, text, view)
      : this.#character(character, id, view);
    return html(
      "div",
      { class: classes("strike-card", isLong && "long"), "--side": this.#art.colour(character.id) },
      content,
    );
  }

  /** @type {(square: string, view: View) => PlaceText | undefined} */
  #placeOn(square, view) {
    const { objects, materials, glossary, green, white } = this.#host.scene;
    if (objects[square])
      return view.rubble.includes(square) ? glossary.rubble : materials[objects[square].kind];
    if (white.includes(square)) return glossary[view.spawns.includes(square) ? "white" : "crater"];
    if (green.includes(square)) return glossary.green;
    return flagsOf(this.#host.scene, view.status.stage).includes(square)
      ? glossary.control
      : undefined;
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
    const { glossary, objectives } = this.#host.scene;
    const [marker] = markersOn(square, view);
    if (marker) {
      const kind = marker.kind === "reached" ? "checkpoint" : marker.kind;
      const objective = objectives[view.status.stage].find(({ markers }) => markers.includes(kind));
      const more = [paragraph(marker.note, "note"), paragraph(objective?.sentence, "scores")];
      return plainCard(glossary[marker.kind], more);
    }
    const scoring = this.#scoring(square, view) || paragraph("It scores nothing in this stage.");
    return plainCard(this.#placeOn(square, view), scoring);
  }

  /** @type {(character: CharacterText, text: CardText, view: View) => VNode} */
  #ability(character, text, view) {
    const { spent, dearer } = view.characters[character.id];
    const slots = character.wound_slots.find(({ card }) => card === text.id);
    const wounds = view.figures[character.id]?.wounds ?? 0;
    const cost = costOf(text, dearer.includes(text.id));
    const stamp = spent.includes(text.id) ? "Spent" : undefined;
    return abilityCard(text, { cost, stamp }, slots && filledOf(slots, wounds));
  }

  /** @type {(character: CharacterText, id: string, view: View) => VNode} */
  #character(character, id, view) {
    const { ap, status, spent, dearer } = view.characters[character.id];
    const figure = view.figures[id];
    const health = figure && `${healthLeft(character, id, view)} of ${character.health} health`;
    const { glossary } = this.#host.scene;
    const isAwaitingRespawn = status === "defeated" && character.role === "hero";
    const abilities = character.cards.map((each) => {
      const isSpent = spent.includes(each.id);
      const heading = [
        html("b", {}, each.name),
        html("small", {}, isSpent ? "Spent" : each.kind),
        span("price", costOf(each, dearer.includes(each.id))),
      ];
      return span(
        classes("ability", isSpent && "used"),
        span("ability-head", heading),
        span("ability-text", prose(each.sentences)),
      );
    });
    return card({
      title: this.#host.names[id] ?? character.name,
      kind: [health, STATES[status][1]].filter(Boolean).join(" · "),
      art: this.#art.portrait(character.id),
      cost: `${ap} AP`,
      body: [
        isAwaitingRespawn && paragraph(prose(glossary.defeated.sentences), "scores"),
        !!figure?.is_stunned && paragraph(prose(glossary.stunned.sentences), "scores"),
        !!figure &&
          markersOn(figure.square, view).map(({ kind, note }) =>
            paragraph([html("b", {}, `${glossary[kind].name} here. `), note], "scores"),
          ),
        paragraph([prose(character.sentences), NOTES[figure?.note ?? ""]]),
        woundTrack(character, figure?.wounds ?? 0),
        this.#scoring(figure ? id : character.figures[0], view),
        abilities,
        paragraph("Press i, or point at the portrait, to read each card.", "how-to-read"),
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

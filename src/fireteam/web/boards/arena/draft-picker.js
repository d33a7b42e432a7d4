/** The draft, over the map: both teams so far, the classes to pick from, and the chosen one's card. */

import { provenanceLegend, sideMark } from "../../ui/cards.js";
import { button, classes, div, html, span, svg } from "../../ui/elements.js";
import { classCard } from "./cards.js";
import { PICKER_COLUMNS, poolOf } from "./draft-mode.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { BoardState, Mode } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { DraftView, View } from "messages/arena"
 */

/** @type {(state: BoardState, view: View, mode: Mode) => Child} */
export function draftPicker(state, view, mode) {
  const { draft } = view;
  if (!draft || state.showsMapInDraft) return null;
  const { selected, host, units } = state;
  const builds = host.scene.cards[selected?.card.builds ?? ""];
  const built = units.find(({ card, side }) => card === builds && side === selected?.side);
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (!mode.key?.(event)) return;
    event.preventDefault();
    host.viewport.focus();
  }
  return html(
    "section",
    { class: "draft", "aria-label": "The draft" },
    div(
      "draft-teams",
      Object.keys(view.status.score).map((side) => team(state, view, draft, side)),
    ),
    html(
      "div",
      { class: "draft-pool", "--columns": PICKER_COLUMNS, onkeydown },
      poolOf(state, view).map((unit) => tile(state, view, unit, mode)),
    ),
    html(
      "div",
      { class: "draft-card", tabindex: 0, role: "note", "aria-live": "polite" },
      selected
        ? [classCard(selected), built && classCard(built), provenanceLegend()]
        : html("p", {}, host.scene.draft_text),
    ),
  );
}

/**
 * A place for each of the side's picks. An empty one shows its number in the order of picking.
 * @type {(state: BoardState, view: View, draft: DraftView, side: string) => VNode}
 */
function team({ units, host }, view, { order, made }, side) {
  const picked = units.filter((unit) => unit.side === side && !view.units[unit.id].absent);
  const numbers = order.flatMap((each, n) => (each === side ? [n] : []));
  const titles = picked.map(({ title }) => title).join(", ") || "nobody yet";
  return html(
    "div",
    {
      class: classes("draft-team", side === view.turn && "picking"),
      "data-side": side,
      role: "img",
      "aria-label": `${host.names[side]} has ${titles}`,
    },
    html("b", {}, sideMark(side), " ", host.names[side]),
    numbers.map((number, n) =>
      span(classes("draft-place", number === made && "next"), picked[n]?.portrait ?? number + 1),
    ),
  );
}

/** @type {(state: BoardState, view: View, unit: Unit, mode: Mode) => VNode} */
function tile(state, view, unit, mode) {
  const { id, side, title, card } = unit;
  const isTaken = !view.units[id].absent;
  const content = [
    svg(
      "svg",
      { viewBox: "-1.9 -3.6 3.8 4.7", class: "arena", "aria-hidden": true },
      unit.base,
      unit.figure,
    ),
    span(
      "draft-words",
      html("b", {}, title),
      (isTaken ? ["Picked"] : card.numbers).map((line) => html("small", {}, line)),
      html("small", { class: "draft-traits" }, card.traits.map(({ name }) => name).join(", ")),
    ),
  ];
  return button(content, () => mode.press(unit), {
    key: id,
    class: classes("draft-tile", isTaken && "taken"),
    "data-side": side,
    "aria-pressed": unit === state.selected,
  });
}

/** Choosing each character's cards, and the order in which wounds fill them. */

import { abilityCard, prose } from "../boards/strike-teams/cards.js";
import { card, provenanceLegend } from "../ui/cards.js";
import { announce, toast } from "../ui/dialogs.js";
import { button, capitalized, classes, div, html, span } from "../ui/elements.js";
import { iconButton } from "../ui/icons.js";
import { counted, section, standingFigure } from "./parts.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { OpenCampaign } from "./open-campaign.js"
 * @import { CharacterText, Loadout, OfferedCard } from "messages/strike-teams"
 */

/** More marks than this would not be counted at a glance. */
const MOST_PIPS = 16;

/** @type {string | undefined} The character whose loadout is open. */
let opened;

/** @type {(total: number, filled: number, className: string) => Child} */
const pips = (total, filled, className) =>
  total <= MOST_PIPS &&
  span(
    `pips ${className}`,
    Array.from({ length: total }, (_, index) => span(index < filled ? "filled" : "")),
  );

/** @type {(character: CharacterText, portrait: VNode) => VNode} */
export function characterCard({ name, sentences, cards }, portrait) {
  const abilities = cards.map(({ name, cost, sentences }) =>
    span(
      "ability",
      span("ability-head", html("b", {}, name), html("small"), span("price", cost.text)),
      prose(sentences),
    ),
  );
  const body = [span("paragraph", prose(sentences)), abilities];
  return card({ title: name, kind: "Character Card", art: portrait, body });
}

/** @type {(campaign: OpenCampaign, loadout: Loadout, offered: OfferedCard) => VNode} */
function offeredCard(campaign, { character, cards }, { text, build, level, is_locked, refusal }) {
  const isHeld = cards.includes(text.id);
  const isOpen = campaign.mayChange(character.id);
  const toggle = () => {
    if (refusal) return toast(`${capitalized(refusal)}.`, "error");
    toast(null);
    return campaign.changeLoadout(character.id, (held) => {
      const others = held.filter((id) => id !== text.id);
      return isHeld ? others : [...others, text.id];
    });
  };
  const state = isHeld ? "Taken" : is_locked ? `From level ${level}` : refusal ? "No room" : "Take";
  const foot = span(
    "card-foot",
    span("", build ? counted(build, "build point") : "Free"),
    (isOpen || is_locked) && html("b", {}, state),
  );
  const face = abilityCard(text, {
    className: classes("offered", isHeld && "held", !!refusal && "unavailable"),
    selected: isOpen ? isHeld : undefined,
    onclick: isOpen ? toggle : undefined,
  });
  return { ...face, children: [face.children, foot] };
}

/** @type {(campaign: OpenCampaign, loadout: Loadout) => Child} */
function woundOrder(campaign, { character, wounds }) {
  const isOpen = campaign.mayChange(character.id) && wounds.length > 1;
  const rows = wounds.map(({ id, name, slots }, place) => {
    /** @type {(step: number, word: string) => VNode} */
    const mover = (step, word) => {
      const other = wounds[place + step]?.id;
      const swap = async () => {
        if (!other) return;
        const swapped = { [id]: other, [other]: id };
        await campaign.changeLoadout(character.id, (held) =>
          held.map((each) => swapped[each] ?? each),
        );
        announce(`${name} fills ${word}.`);
      };
      // Unlike a disabled button, this one keeps the focus when its row reaches an end.
      const attributes = { class: `move-${word}`, "aria-disabled": !other };
      return iconButton(step < 0 ? "back" : "next", `Fill ${name} ${word}`, swap, attributes);
    };
    return html(
      "li",
      { key: id },
      span("wound-place", place + 1),
      div(
        "wound-name",
        html("b", {}, name),
        div("row", pips(slots, 0, "wounds"), html("small", {}, counted(slots, "slot"))),
      ),
      isOpen && [mover(-1, "earlier"), mover(1, "later")],
    );
  });
  return (
    rows.length > 0 &&
    div(
      "stack wound-order",
      html("h3", {}, "Wound order"),
      html("ol", {}, rows),
      html("small", {}, "Wounds fill these from the top. A full card costs 1 AP more to use."),
    )
  );
}

/** @type {(campaign: OpenCampaign, loadout: Loadout) => VNode} */
function builder(campaign, loadout) {
  const { character, cards, spent, offer } = loadout;
  const { id, side } = character;
  const { build, most_cards } = campaign.view.sides[side];
  const isOpen = campaign.mayChange(id);
  const held = offer.filter(({ text }) => cards.includes(text.id));
  const shown = isOpen ? offer : held;
  const suggest = () => campaign.changeLoadout(id, () => null);
  const budget = html(
    "div",
    { class: "row budget" },
    html(
      "span",
      { class: "row", role: "status" },
      pips(build, spent, "build"),
      html(
        "b",
        {},
        build ? `${spent} of ${counted(build, "build point")} spent` : "No build points yet",
      ),
      span("muted", `${held.length} of ${counted(most_cards, "card")}`),
    ),
    isOpen && button("Suggest", suggest, { class: "small", title: "Take a suggested loadout" }),
  );
  return html(
    "div",
    { key: id, class: "builder strike-card", "--side": campaign.art.colour(id) },
    budget,
    div(
      "offer",
      shown.map((each) => offeredCard(campaign, loadout, each)),
    ),
    div(
      "stack builder-side",
      woundOrder(campaign, loadout),
      characterCard(character, campaign.art.portrait(id)),
      provenanceLegend(),
    ),
  );
}

/** @type {(campaign: OpenCampaign, loadouts: Loadout[]) => VNode} One's own characters come first. */
export function loadoutsView(campaign, loadouts) {
  const isOwn = (/** @type {Loadout} */ { character }) => campaign.owns(character.id);
  const ordered = [...loadouts].sort((one, other) => +isOwn(other) - +isOwn(one));
  const shown = ordered.find(({ character }) => character.id === opened) ?? ordered[0];
  const tabs = ordered.map((loadout) => {
    const { id, name, side } = loadout.character;
    const whose = isOwn(loadout) ? "Yours" : campaign.playerOf(campaign.state.owners[id]);
    return button(
      [standingFigure(campaign.art, id), html("b", {}, name), html("small", {}, whose)],
      () => (opened = id),
      { key: id, class: "figure-button", "data-side": side, "aria-pressed": loadout === shown },
    );
  });
  return section(
    "loadouts",
    "Loadouts",
    html("div", { class: "figure-buttons", role: "group", "aria-label": "Whose loadout" }, tabs),
    builder(campaign, shown),
  );
}

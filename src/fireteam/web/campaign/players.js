/** Who plays and who is ready, the links that bring people in, and handing a seat over. */

import { botOptions } from "../new-game/bot-names.js";
import { HUMAN } from "../new-game/seating.js";
import { sideMark } from "../ui/cards.js";
import { askToConfirm, openDialog } from "../ui/dialogs.js";
import { div, html, select, span } from "../ui/elements.js";
import { icon } from "../ui/icons.js";
import { linkRow, localServerNotice } from "../ui/link-row.js";
import { section } from "./parts.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { OpenCampaign } from "./open-campaign.js"
 */

/** @type {(campaign: OpenCampaign, seat: string) => Child} */
function readiness({ state }, seat) {
  if (state.seats[seat] !== HUMAN || state.playing || state.standing.winner) return null;
  if (state.ready.includes(seat)) return span("badge won", icon("check"), "Ready");
  return span("badge", state.opened.includes(seat) ? "Choosing cards" : "Has not joined");
}

/** @type {(campaign: OpenCampaign, seat: string) => VNode} */
const seatName = (campaign, seat) =>
  span(
    "seat-name",
    sideMark(campaign.state.sides[seat]),
    html("b", {}, ` ${campaign.names[seat]} `),
    html("bdi", { class: "muted" }, campaign.playerOf(seat)),
  );

/** @type {(campaign: OpenCampaign, seat: string, isInvitation: boolean) => Child} */
function seatLink({ secrets, names }, seat, isInvitation) {
  const purpose = isInvitation
    ? "Send this link to a friend. Whoever opens it plays this seat in every mission."
    : "This link plays your seat on another device. Keep it to yourself.";
  const link = `${secrets.watch}#${secrets.tokens[seat]}`;
  return [linkRow(`Link for ${names[seat]}`, link), html("small", {}, purpose)];
}

/** @type {(campaign: OpenCampaign, seat: string) => boolean} */
const isInvitation = ({ secrets, state }, seat) =>
  seat in secrets.tokens && !state.opened.includes(seat) && !state.held.includes(seat);

/** @type {(campaign: OpenCampaign) => Child} Only for a campaign among friends. */
export function partyView(campaign) {
  const { state, people, catalog } = campaign;
  if (people.length < 2 || state.one_screen || state.standing.winner) return null;
  const rows = people.map((seat) =>
    html(
      "div",
      { key: seat, class: "stack sheet party-seat" },
      div("row spread", seatName(campaign, seat), readiness(campaign, seat)),
      isInvitation(campaign, seat) && seatLink(campaign, seat, true),
    ),
  );
  const isInviting = people.some((seat) => isInvitation(campaign, seat));
  return section(
    "party",
    "Players",
    isInviting && !catalog.shared && localServerNotice(),
    div("columns party-seats", rows),
  );
}

/** @type {(campaign: OpenCampaign, seat: string) => VNode} */
function handoverMenu(campaign, seat) {
  const name = campaign.names[seat];
  const changes = [
    ["", "Hand over…"],
    [HUMAN, "To a person, by a new link"],
    ...botOptions(campaign.catalog).map(([bot, label]) => [bot, `To ${label}`]),
  ];
  /** @param {string} player */
  const handOver = async (player) => {
    const text = "It holds for the rest of the campaign. Any link for the seat stops working.";
    if (await askToConfirm(`Hand over ${name}?`, text, "Hand over"))
      await campaign.handOver(seat, player);
  };
  return select(changes, "", handOver, { "aria-label": `Hand over ${name}` });
}

/** @param {OpenCampaign} campaign */
export const openPlayers = (campaign) =>
  openDialog("Players and links", () => {
    const { state, secrets, isHost } = campaign;
    const mayHandOver = isHost && !state.playing && !state.standing.winner;
    return [
      Object.keys(state.seats).map((seat) =>
        html(
          "div",
          { key: seat, class: "stack party-seat" },
          div("row spread", seatName(campaign, seat), mayHandOver && handoverMenu(campaign, seat)),
          seat in secrets.tokens && seatLink(campaign, seat, isInvitation(campaign, seat)),
        ),
      ),
      isHost &&
        !!state.playing &&
        html("small", {}, "During a mission, hand seats over at its table."),
      html("h3", {}, "Spectators"),
      linkRow("The spectators' link", secrets.watch),
    ];
  });

/** What a list says of one game, from this browser's point of view. */

import { botName, levelOf } from "../new-game/bot-names.js";
import { HUMAN } from "../new-game/seating.js";
import { timeLeft } from "../new-game/time-controls.js";
import { classes, div, html, span } from "../ui/elements.js";
import { isOwnTurn, outcomeOf, ownSide, seatsOf, sidesIn, unopenedToken } from "./own-games.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { ListedGame } from "./own-games.js"
 * @import { Catalog } from "messages/server"
 */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} With their seconds. */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];
const DAYS_COUNTED = 7;
const OUTCOMES = { won: "You won", drawn: "Draw", lost: "You lost" };
const relative = new Intl.RelativeTimeFormat("en");
const date = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {number} time Seconds since 1970. */
function ago(time) {
  const seconds = Date.now() / 1000 - time;
  if (seconds > DAYS_COUNTED * UNITS[0][1]) return date.format(1000 * time);
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  return unit && size ? relative.format(-Math.floor(seconds / size), unit) : "just now";
}

/** @param {ListedGame} game The time of this browser's side or, without one, of whoever's runs. */
function clockText(game) {
  const { clock, fetched, winner } = game;
  const side = ownSide(game) ?? clock?.running;
  if (!clock || !side || winner || !(side in clock.left)) return null;
  const seconds = clock.left[side] - (side === clock.running ? (Date.now() - fetched) / 1000 : 0);
  return `${timeLeft(Math.max(0, seconds))} left`;
}

/** @type {(game: ListedGame, side: string, catalog: Catalog) => string} */
function playersOf(game, side, catalog) {
  const names = seatsOf(game, side).map((seat) => {
    const player = game.seats[seat];
    if (player !== HUMAN) return botName(levelOf(catalog, player)?.level ?? player);
    // The marks keep a name that is written from right to left from reordering its sentence.
    if (game.players[seat]) return `\u2068${game.players[seat]}\u2069`;
    return ownSide(game) ? "a friend" : game.names[side];
  });
  return [...new Set(names)].join(" and ");
}

/** @type {(game: ListedGame, catalog: Catalog) => string} Such as "Against Level 3". */
function opponents(game, catalog) {
  const own = ownSide(game);
  const others = sidesIn(game).filter((side) => side !== own);
  const names = others.map((side) => playersOf(game, side, catalog));
  return own ? `Against ${names.join("")}` : names.join(" against ");
}

/** @type {(game: ListedGame, catalog: Catalog) => string} The game and its map. */
function setting(game, { games }) {
  const offered = games.find(({ id }) => id === game.game);
  const missions = offered?.packs.find(({ id }) => id === game.pack)?.missions ?? {};
  // A pack's only mission tells no game from another.
  const mission = Object.keys(missions).length !== 1 && game.mission;
  return [...new Set([offered?.title, mission, game.map])].filter(Boolean).join(" · ");
}

/** @type {(game: ListedGame, catalog: Catalog) => string} One line, for a heading. */
export const describe = (game, catalog) =>
  [game.title ?? opponents(game, catalog), setting(game, catalog), ago(game.updated)].join(" · ");

/** @param {ListedGame} game */
function badge(game) {
  const { winner, names, deciders, out_of_time } = game;
  const outcome = outcomeOf(game);
  const cause = out_of_time ? " on time" : "";
  if (outcome) return span(`badge ${outcome}`, OUTCOMES[outcome] + cause);
  if (winner) return span("badge", winner === "draw" ? "Draw" : `${names[winner]} won${cause}`);
  if (ownSide(game))
    return isOwnTurn(game) ? span("badge your-turn", "Your turn") : span("badge", "Waiting");
  return span("badge", `${names[game.sides[deciders[0]]] ?? "Nobody"} to play`);
}

/** @param {ListedGame} game This browser's side comes first. */
function score(game) {
  const { status, names } = game;
  if (!status) return null;
  const own = ownSide(game);
  const sides = Object.keys(status.score).sort((one, other) => +(other === own) - +(one === own));
  const words = sides.map((side) => `${names[side]} ${status.score[side]}`).join(", ");
  const label = `${status.score_name}: ${words}`;
  return html(
    "span",
    { class: "row-score", role: "img", "aria-label": label, title: label },
    sides.map((side) => html("b", { "data-side": side }, span("side-mark"), status.score[side])),
  );
}

/** @param {ListedGame} game */
export function tableLink(game) {
  const token = unopenedToken(game);
  return `/games/${game.id}${token ? `#${token}` : ""}`;
}

/** @type {(game: ListedGame, catalog: Catalog, actions: Child) => VNode} */
export function gameRow(game, catalog, actions) {
  const { id, seq, title, status, names } = game;
  const [own, against] = [ownSide(game), opponents(game, catalog)];
  const details = [
    title && against,
    setting(game, catalog),
    own && `as ${names[own]}`,
    game.real_dice && "real dice",
  ];
  const times = [clockText(game), ago(game.updated)].map((text) => text?.replaceAll(" ", "\u00a0"));
  const progress = [status?.round, ...times];
  const picture = `/api/games/${id}/picture?seq=${seq}`;
  return html(
    "li",
    { key: id, class: classes(own && isOwnTurn(game) && "your-turn") },
    // Only the rows in view ask the server for their pictures.
    html("img", { class: "thumbnail", loading: "lazy", alt: "", src: picture }),
    div(
      "about",
      div("headline", html("b", { title: title ?? against }, title ?? against), badge(game)),
      span("setting clamped", details.filter(Boolean).join(" · ")),
      div("standing", score(game), html("small", {}, progress.filter(Boolean).join(" · "))),
    ),
    div("row row-actions", actions),
  );
}

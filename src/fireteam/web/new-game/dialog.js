/** The dialog that sets up a new game. */

import { GAMES } from "../games.js";
import { readStored, writeStored } from "../lib/storage.js";
import { openDialog } from "../ui/dialogs.js";
import { capitalized, checkbox, div, field, html, select, selectField } from "../ui/elements.js";
import { DrawnMissionForm } from "./drawn-mission.js";
import { FIRST_OPPONENT, HUMAN, SeatingForm, startForm } from "./seating.js";

/**
 * @import { VNode } from "../ui/elements.js"
 * @import { Bots } from "./bot-names.js"
 * @import { Company } from "./seating.js"
 * @import { CatalogGame, NewGame, GameLinks } from "messages/server"
 */

/**
 * @typedef {object} StartRequest How the game is asked for, and what is done with the reply.
 * @property {string} [route]
 * @property {Company} [company] Chosen when the dialog opens, whoever played last time.
 * @property {object} [keys] Added to the request.
 * @property {(links: GameLinks, seat: string) => void} [enter]
 */

const COIN = "";
const DRAWN = "";

/**
 * One house rule's control, from its JSON Schema.
 * @type {(name: string, schema: any, value: any, change: (value: unknown) => void) => VNode}
 */
function houseRule(name, schema, value, change) {
  const label = capitalized(name).replaceAll("_", " ");
  if (typeof value === "boolean")
    return html("div", {}, checkbox(label, value, change), html("small", {}, schema.description));
  if (schema.enum) {
    const options = schema.enum.map((/** @type {string} */ option) => [option, option]);
    return field(label, select(options, value, change), schema.description);
  }
  const box = html("input", {
    type: "number",
    required: true,
    min: schema.minimum,
    max: schema.maximum,
    step: schema.type === "integer" ? 1 : "any",
    value: Number.isNaN(value) ? "" : value,
    onchange: ({ target }) => change(target.valueAsNumber),
  });
  return field(label, box, schema.description);
}

/**
 * @param {CatalogGame} game
 * @param {Bots} bots
 * @param {string | null} [packId]
 * @param {StartRequest} [start]
 */
export function openNewGame(game, bots, packId, start = {}) {
  const firstPlayer = GAMES[game.id].first;
  const packNamed = (/** @type {unknown} */ id) =>
    game.packs.find((each) => each.id === id) ?? game.packs[0];
  let pack = packNamed(packId);
  const drawForm = () => pack.draw && new DrawnMissionForm(pack.draw);
  /** Null unless a mission is to be drawn. */
  let drawn = drawForm();
  /** @type {Pick<NewGame, "map" | "mission" | "options">} What differs from the pack's defaults. */
  let choices = {};
  let starter = game.sides[0];
  const players = readStored(`seats.${game.id}`, {
    [starter]: HUMAN,
    [game.sides[1]]: FIRST_OPPONENT,
  });
  const seating = new SeatingForm(
    game,
    bots,
    players,
    () => drawn?.participants(pack) ?? pack.casts[choices.mission ?? ""] ?? pack,
  );

  const lastCompany = readStored(`company.${game.id}`, seating.company);
  if (start.company || seating.company !== "bot") seating.company = start.company ?? lastCompany;

  function requestKeys() {
    writeStored(`company.${game.id}`, seating.company);
    if (seating.ownSide) writeStored(`side.${game.id}`, seating.ownSide);
    writeStored(`seats.${game.id}`, seating.value.seats);
    const tossed = game.sides[crypto.getRandomValues(new Uint8Array(1))[0] % 2];
    const first = firstPlayer && (starter === COIN ? tossed : starter);
    return { game: game.id, pack: pack.id, ...choices, draw: drawn?.value, first, ...start.keys };
  }

  function starterField() {
    if (!firstPlayer) return null;
    const answers = game.sides.map((side) => [side, `${pack.names[side]} starts`]);
    const control = select(
      [...answers, [COIN, "A tie: toss a coin"]],
      starter,
      (side) => (starter = side),
      { title: firstPlayer.help },
    );
    return field(firstPlayer.question, control);
  }

  /** @param {string} id */
  function choosePack(id) {
    [pack, choices] = [packNamed(id), {}];
    drawn = drawForm();
  }

  /** @param {string} id */
  function chooseMission(id) {
    drawn = id === DRAWN ? drawForm() : null;
    choices = drawn ? { options: choices.options } : { ...choices, mission: id };
  }

  function packFields() {
    const packs = game.packs.map(({ id, name, superseded }) => [
      id,
      superseded ? `${name} (older)` : name,
    ]);
    const maps = Object.entries(pack.maps);
    const drawing = pack.draw ? [[DRAWN, "Drawn"]] : [];
    const missions = [...drawing, ...Object.entries(pack.missions)];
    return [
      selectField("Pack", packs, pack.id, choosePack),
      !drawn &&
        maps.length > 1 &&
        selectField("Map", maps, `${choices.map}`, (id) => (choices.map = id)),
      missions.length > 1 &&
        selectField("Mission", missions, drawn ? DRAWN : `${choices.mission}`, chooseMission),
      drawn?.fields(),
    ];
  }

  const houseRules = () =>
    Object.entries(pack.options).map(([name, usual]) =>
      houseRule(name, game.options[name], choices.options?.[name] ?? usual, (value) => {
        choices.options = { ...choices.options, [name]: value };
      }),
    );

  const formView = startForm(start.route ?? "/api/games", seating, requestKeys, start.enter);
  return openDialog(`New game of ${game.title}`, () =>
    formView(
      drawn?.teamView(),
      seating.view(packFields(), starterField()),
      html("small", {}, pack.description),
      html(
        "details",
        {},
        html("summary", {}, "House rules and aids"),
        div("stack", houseRules()),
        seating.aidsView(),
      ),
    ),
  );
}

/** The dialog that sets up a new game. */

import { openDialog } from "../kit/dialogs.js";
import { checkbox, field, fill, html, select, set } from "../kit/dom.js";
import { recall, remember } from "../kit/storage.js";
import { HUMAN, Seating, startForm } from "./seating.js";

/**
 * @typedef {import("../types/server.js").GameOffered} GameOffered
 * @typedef {import("../types/server.js").PackOffered} PackOffered
 * @typedef {{pack?: string, map?: string, mission?: string, options?: Record<string, unknown>}} Keys
 *
 * @typedef {object} About What `boards/<game id>/about.js` exports as `ABOUT`.
 * @property {string} blurb
 * @property {string} facts
 * @property {{question: string, help: string}} [first] How the players settle who starts.
 *
 * @typedef {object} Start How the game is asked for, and what is done with its tickets.
 * @property {string} route
 * @property {object} [keys] Added to the request.
 * @property {Parameters<typeof startForm>[4]} [enter]
 */

const FIRST_OPPONENT = "rookie";
const COIN = "";

/**
 * One house rule's control, from its JSON Schema.
 * @type {(name: string, schema: any, value: any, change: (value: unknown) => void) => HTMLElement}
 */
function houseRule(name, schema, value, change) {
  const label = name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
  if (typeof value === "boolean")
    return html("div", {}, checkbox(label, value, change), html("small", {}, schema.description));
  if (schema.enum) {
    const options = schema.enum.map((/** @type {string} */ option) => [option, option]);
    return field(label, select(options, value, change), schema.description);
  }
  const { minimum: min, maximum: max } = schema;
  const step = schema.type === "integer" ? 1 : "any";
  const box = html("input", { type: "number", required: true, value, min, max, step });
  set(box, { onchange: () => change(box.valueAsNumber) });
  return field(label, box, schema.description);
}

/**
 * @param {GameOffered} game
 * @param {string[]} bots
 * @param {About} about
 * @param {string} [packId]
 * @param {Start} [start]
 */
export function setUp(game, bots, about, packId, start = { route: "/api/games" }) {
  const [first, second] = game.sides;
  const players = recall(`seats.${game.id}`, { [first]: HUMAN, [second]: FIRST_OPPONENT });
  const seating = new Seating(game, bots, players);
  const content = html("div", { class: "stack" });
  const rules = html("div", { class: "stack" });
  /** @type {Keys} */
  let keys = {};
  let starter = first;

  /** @type {(label: string, key: "map" | "mission", pack: PackOffered) => Node | false} */
  const choice = (label, key, pack) =>
    Object.keys(pack[`${key}s`]).length > 1 &&
    field(
      label,
      select(Object.entries(pack[`${key}s`]), "", (id) => {
        keys[key] = id;
        if (key === "mission") seating.offer(pack.casts[id] ?? pack);
      }),
    );

  /** @param {PackOffered} pack */
  function hats({ names }) {
    if (!about.first) return null;
    const answers = game.sides.map(
      (side) => /** @type {const} */ ([side, `${names[side]}'s player`]),
    );
    const control = select([...answers, [COIN, "It is a tie: toss a coin"]], starter, (side) => {
      starter = side;
    });
    return field(about.first.question, control, about.first.help);
  }

  /** @param {string} [id] */
  function choosePack(id) {
    const pack = game.packs.find((offered) => offered.id === id) ?? game.packs[0];
    const packs = game.packs.map((offered) => /** @type {const} */ ([offered.id, offered.name]));
    keys = { pack: pack.id };
    seating.offer(pack);
    fill(
      content,
      hats(pack),
      html(
        "div",
        { class: "columns" },
        field("Pack", select(packs, pack.id, choosePack, { "data-key": "pack" })),
        choice("Map", "map", pack),
        choice("Mission", "mission", pack),
      ),
      html("small", {}, pack.description),
    );
    fill(
      rules,
      Object.entries(game.options).map(([name, schema]) =>
        houseRule(name, schema, pack.options[name] ?? schema.default, (value) => {
          keys.options = { ...keys.options, [name]: value };
        }),
      ),
    );
  }

  function chosen() {
    remember(`seats.${game.id}`, seating.value.seats);
    const tossed = game.sides[crypto.getRandomValues(new Uint8Array(1))[0] % 2];
    const first = about.first && (starter === COIN ? tossed : starter);
    return { game: game.id, ...keys, first, ...start.keys };
  }

  choosePack(packId);
  return openDialog(`New game of ${game.title}`, () =>
    startForm(
      start.route,
      seating,
      chosen,
      [
        seating.element,
        content,
        html("details", {}, html("summary", {}, "House rules and aids"), rules, seating.aids),
      ],
      start.enter,
    ),
  );
}

/** Choosing who plays a new campaign. */

import { botOptions, levelOf } from "../new-game/bot-names.js";
import { FIRST_OPPONENT, HUMAN } from "../new-game/seating.js";
import { button, capitalized, div, html, selectField } from "../ui/elements.js";

/**
 * @import { Child } from "../ui/elements.js"
 * @import { Catalog, NewCampaign } from "messages/server"
 * @import { CharacterText } from "messages/strike-teams"
 */

const COMPANIES = {
  alone: ["Alone", "You play every hero, against a bot."],
  friends: ["With friends", "A hero each, by link, against a bot."],
  person: ["Against a person", "By link, or at one screen."],
  mastermind: ["As the Mastermind", "A bot plays the heroes."],
};
const PLACES = [
  ["link", "By link"],
  ["screen", "At one screen"],
];
const TEAMMATES = [
  [HUMAN, "A friend, by link"],
  ["bot", "A bot"],
];

export class CompanyForm {
  /** A key of `COMPANIES`. */
  #company = "alone";
  #bot = FIRST_OPPONENT;
  #place = "link";
  #side;
  #ownHero = "";
  /** @type {Record<string, string>} By hero, a value in `TEAMMATES`. */
  #teammates = {};
  #catalog;
  #sides;

  /** @param {Catalog} catalog @param {string[]} sides The Heroes come first. */
  constructor(catalog, sides) {
    this.#catalog = catalog;
    this.#sides = sides;
    this.#side = sides[0];
  }

  /** @type {(team: string[]) => Pick<NewCampaign, "seats" | "one_screen"> & {own: string}} */
  value(team) {
    const [heroes, mastermind] = this.#sides;
    const bot = levelOf(this.#catalog, this.#bot)?.level ?? this.#bot;
    if (this.#company === "person") {
      const seats = { [heroes]: HUMAN, [mastermind]: HUMAN };
      return { seats, one_screen: this.#place === "screen", own: this.#side };
    }
    if (this.#company === "mastermind")
      return { seats: { [heroes]: bot, [mastermind]: HUMAN }, own: mastermind };
    if (this.#company === "alone")
      return { seats: { [heroes]: HUMAN, [mastermind]: bot }, own: heroes };
    const own = this.#heroAmong(team);
    const players = team.map((id) => [
      id,
      id !== own && this.#teammates[id] === "bot" ? bot : HUMAN,
    ]);
    return { seats: { ...Object.fromEntries(players), [mastermind]: bot }, own };
  }

  /** @param {string[]} team */
  #heroAmong(team) {
    return team.includes(this.#ownHero) ? this.#ownHero : team[0];
  }

  /** @returns {Child} */
  view() {
    const companies = Object.entries(COMPANIES).map(([id, [label, help]]) =>
      button([html("b", {}, label), html("small", {}, help)], () => (this.#company = id), {
        "aria-pressed": id === this.#company,
      }),
    );
    const isAgainstBot = this.#company !== "person";
    const bots = botOptions(this.#catalog);
    return [
      html("div", { class: "companies", role: "group", "aria-label": "Who plays" }, companies),
      div(
        "company-fields",
        isAgainstBot
          ? selectField("The bot's level", bots, this.#bot, (bot) => (this.#bot = bot))
          : this.#duelFields(),
        isAgainstBot && html("small", {}, levelOf(this.#catalog, this.#bot)?.description),
      ),
    ];
  }

  #duelFields() {
    const sides = this.#sides.map((side) => [side, `The ${capitalized(side)}`]);
    return [
      selectField("Where", PLACES, this.#place, (place) => (this.#place = place)),
      this.#place === "link" &&
        selectField("You play", sides, this.#side, (side) => (this.#side = side)),
    ];
  }

  /** @type {(team: CharacterText[]) => Child} Who plays each hero, if friends share them. */
  teamView(team) {
    if (this.#company !== "friends") return null;
    if (team.length < 2) return html("p", { class: "notice" }, "Add a hero for each friend.");
    const own = this.#heroAmong(team.map(({ id }) => id));
    const heroes = team.map(({ id, name }) => [id, name]);
    return div(
      "company-fields",
      selectField("Your hero", heroes, own, (id) => (this.#ownHero = id)),
      team.map(
        ({ id, name }) =>
          id !== own &&
          selectField(name, TEAMMATES, this.#teammates[id], (who) => (this.#teammates[id] = who)),
      ),
    );
  }
}

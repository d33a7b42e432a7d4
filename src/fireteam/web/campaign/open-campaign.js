/** The campaign that the page shows, kept up to date, and the commands that change it. */

import { CharacterFigures } from "../boards/strike-teams/figures/figures.js";
import { asRequestError, request } from "../lib/api.js";
import { ownSecrets } from "../lib/seat-tokens.js";
import { botName, levelOf } from "../new-game/bot-names.js";
import { HUMAN } from "../new-game/seating.js";
import { withErrorToast } from "../ui/errors.js";
import { redraw } from "../ui/redraw.js";

/**
 * @import { BrowserGame, CampaignReply, Catalog } from "messages/server"
 * @import { CampaignView } from "messages/strike-teams"
 */

export class OpenCampaign {
  /** Why the page may be out of date. */
  trouble = "";
  /** From pressing Play until the table opens, or the server says to wait. */
  isStarting = false;
  /** @type {Promise<unknown>} Requests go one at a time, so that no reply overtakes a later one. */
  #queue = Promise.resolve();
  #token;

  /**
   * @param {CampaignReply} state With its view.
   * @param {string | undefined} token
   * @param {BrowserGame} secrets
   * @param {Catalog} catalog
   */
  constructor(state, token, secrets, catalog) {
    this.state = state;
    this.view = /** @type {CampaignView} */ (/** @type {unknown} */ (state.view));
    this.art = new CharacterFigures(this.view.characters);
    this.#token = token;
    this.secrets = secrets;
    this.catalog = catalog;
  }

  get names() {
    return this.state.standing.names;
  }

  /** The number of the coming mission, from 1. */
  get mission() {
    return this.state.standing.results.length + 1;
  }

  /** The seats that people have. */
  get people() {
    const { seats } = this.state;
    return Object.keys(seats).filter((seat) => seats[seat] === HUMAN);
  }

  get ownSides() {
    const { held, sides } = this.state;
    return [...new Set(held.map((seat) => sides[seat]))];
  }

  /** The other people who are not ready yet. */
  get awaited() {
    const { held, ready } = this.state;
    return this.people.filter((seat) => !held.includes(seat) && !ready.includes(seat));
  }

  get isHost() {
    return !!this.secrets.host || this.catalog.owner;
  }

  /** @param {string} seat */
  playerOf(seat) {
    const { seats, players, held } = this.state;
    if (seats[seat] !== HUMAN)
      return `${botName(levelOf(this.catalog, seats[seat])?.level ?? seats[seat])} bot`;
    return held.includes(seat) ? "You" : (players[seat] ?? "A friend");
  }

  /** @param {string} character */
  owns(character) {
    return this.state.held.includes(this.state.owners[character]);
  }

  /** @param {string} character */
  mayChange(character) {
    return this.owns(character) && !this.state.playing;
  }

  /** Ask for the latest state. A failure is shown as `trouble` until the next success. */
  refresh() {
    return this.#inTurn(async () => {
      try {
        await this.#ask("GET", `?known=${this.state.version}`);
        this.trouble = "";
      } catch (error) {
        this.trouble = asRequestError(error).message;
      }
    });
  }

  /**
   * `change` is given the cards as they are once earlier changes have been made.
   * @param {string} character
   * @param {(cards: string[]) => string[] | null} change Null asks for a suggestion.
   */
  changeLoadout(character, change) {
    return this.#command(`/loadouts/${character}`, () => {
      const loadout = this.view.coming?.loadouts.find((each) => each.character.id === character);
      return { cards: change(loadout?.cards ?? []) };
    });
  }

  /** @param {string} scenario */
  chooseScenario(scenario) {
    return this.#command("/scenario", () => ({ scenario }));
  }

  /** @param {boolean} ready */
  async setReady(ready) {
    this.isStarting = ready;
    await this.#command("/ready", () => ({ ready }));
    this.isStarting = false;
  }

  /** @type {(seat: string, player: string) => Promise<unknown>} A browser without a seat takes a new link's. */
  handOver(seat, player) {
    const { host, tokens } = this.secrets;
    const options = { body: { player, token: tokens[seat] }, token: host };
    return withErrorToast(async () => {
      const links = await request("PUT", `/api/campaigns/${this.state.id}/seats/${seat}`, options);
      if (player === HUMAN && this.state.held.every((each) => each in links.tokens)) {
        this.#token = links.tokens[seat];
        history.replaceState({ token: this.#token }, "");
      }
      this.secrets = await ownSecrets();
      await this.refresh();
    });
  }

  /** The campaign's secrets are also its games'. */
  async goToTable() {
    const { playing, held } = this.state;
    const token = held.length ? this.#token : undefined;
    const body = { token, host: this.secrets.host };
    // The link is enough to play, even if the server cannot remember it just now.
    await request("PUT", `/api/browser/games/${playing}`, { body }).catch(asRequestError);
    location.assign(`/games/${playing}${token ? `#${token}` : ""}`);
  }

  /** @type {(route: string, keys: () => object) => Promise<unknown>} */
  #command(route, keys) {
    const { mission } = this;
    return this.#inTurn(() =>
      withErrorToast(() => this.#ask("PUT", route, { mission, ...keys() })),
    );
  }

  /** @type {(work: () => Promise<unknown>) => Promise<unknown>} */
  #inTurn(work) {
    this.#queue = this.#queue.then(work, work).finally(redraw);
    return this.#queue;
  }

  /** @type {(method: "GET" | "PUT", route: string, body?: object) => Promise<void>} */
  async #ask(method, route, body) {
    const { id, playing, held, ready } = this.state;
    const isWaiting = !playing && (this.isStarting || held.some((seat) => ready.includes(seat)));
    this.state = await request(method, `/api/campaigns/${id}${route}`, {
      body,
      token: this.#token,
    });
    if (this.state.view) this.view = /** @type {any} */ (this.state.view);
    if (isWaiting && this.state.playing) await this.goToTable();
  }
}

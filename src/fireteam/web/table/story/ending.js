/** The end of a game: who won, where it turned, and what to do next. */

import { request } from "../../lib/api.js";
import { goToTable } from "../../lib/seat-tokens.js";
import { botName, levelOf } from "../../new-game/bot-names.js";
import { ignoreDoubleClick } from "../../ui/action-bar.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, div, html, linkButton, paragraphs } from "../../ui/elements.js";
import { withErrorToast } from "../../ui/errors.js";
import { redraw } from "../../ui/redraw.js";
import { DiceReport } from "../dice-check/report.js";
import { chanceChart } from "../replay/chart.js";
import { scoreView } from "../status.js";
import { castView } from "./briefing.js";

/**
 * @import { Actions } from "../../ui/action-bar.js"
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { LiveGame } from "../live/game.js"
 * @import { SharedView } from "../screen.js"
 * @import { Catalog, GameCourse } from "messages/server"
 */

export class Ending {
  /** @type {GameCourse | null | undefined} Null if the server could not say. */
  #course;
  /** @type {Catalog["levels"] | undefined} */
  #levels;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.diceReport = new DiceReport(game);
  }

  get #verdict() {
    const { welcome, ownSides, latest } = this.#game;
    const { winner } = latest.state;
    if (winner === "draw") return "A draw";
    return ownSides.join() === winner ? "You win!" : `Victory for ${welcome.names[winner]}`;
  }

  /** The level above the one that the player has just beaten. */
  get #nextLevel() {
    const { room, ownSides, latest } = this.#game;
    if (ownSides.join() !== latest.state.winner || room.seats.length !== 2) return undefined;
    const beaten = room.seats.find(({ side }) => side !== latest.state.winner)?.player;
    const levels = this.#levels ?? [];
    const level = levelOf({ levels }, beaten ?? "");
    return level && levels[levels.indexOf(level) + 1];
  }

  /** Called whenever the finished game is shown. */
  prepare() {
    this.diceReport.start();
    if (this.#levels) return;
    this.#levels = [];
    // Without them there is just no next level to offer.
    void request("GET", "/api/catalog")
      .then(
        ({ levels }) => (this.#levels = levels),
        () => undefined,
      )
      .then(redraw);
  }

  /** @returns {Actions} */
  actions() {
    const summary = button("Summary", () => this.open());
    return {
      proposal: { text: html("b", {}, this.#verdict) },
      choices: [...this.#nextSteps(), summary],
    };
  }

  open() {
    void this.#fetch();
    return openDialog(this.#verdict, () => this.#view());
  }

  async #fetch() {
    if (this.#course) return;
    // The ending is worth showing without it.
    this.#course = await this.#game.request("GET", "course").catch(() => null);
    redraw();
  }

  #view() {
    const { latest, screen, welcome } = this.#game;
    const { state, events } = latest;
    const view = /** @type {SharedView} */ (latest.view);
    const last = events.at(-1);
    // The last event is the headline. A resignation's already gives the standing.
    const said = last?.kind === "resigned" ? last.standing : last?.text;
    const repeated = view.result.find((sentence) => sentence.includes(said));
    return [
      html(
        "div",
        // Not the Rematch button, which one Enter too many would press.
        { class: "story-banner result", "data-side": state.winner, tabindex: -1, autofocus: true },
        castView(screen, view, state.winner),
        scoreView(view.status, welcome.names),
        html("b", {}, last?.text),
      ),
      this.#turningPoint(),
      div("result-lines", paragraphs(view.result.filter((sentence) => sentence !== repeated))),
      welcome.seats.length > 0 &&
        html("a", { href: `/puzzles/from/${welcome.id}` }, "Turn your mistakes into puzzles"),
      this.diceReport.view(),
      div("story-buttons", this.#nextSteps()),
    ];
  }

  /** @returns {Child} */
  #turningPoint() {
    const course = this.#course;
    if (course === undefined) return html("p", { class: "thinking" }, "Finding the turning point");
    if (!course) return null;
    const { id, names } = this.#game.welcome;
    if (!course.turning_point)
      return div(
        "stack turning-point",
        html("h3", {}, "The win chance, step by step"),
        chanceChart({ ...course, names, marks: [] }),
      );
    const { at, title, text } = course.turning_point;
    return div(
      "stack turning-point",
      html("h3", {}, `The turning point: ${title}`),
      chanceChart({ ...course, names, marks: [at] }),
      html(
        "p",
        {},
        text,
        " ",
        html("a", { href: `/games/${id}/replay#at=${at}&play` }, "Watch it"),
      ),
    );
  }

  /** @returns {Child[]} */
  #nextSteps() {
    const { id, seats, campaign } = this.#game.welcome;
    const review = linkButton("Review", `/games/${id}/replay#review`);
    if (campaign) return [this.#campaignButton(campaign), review];
    const { rematch, rematch_state: state } = this.#game.room;
    const isOffered = seats.length > 0 && state !== "over";
    const watching = state === "over" ? "See the rematch" : "Watch the rematch";
    return [
      ...(isOffered ? this.#rematchButtons() : []),
      !isOffered &&
        (state === "open" || state === "over") &&
        linkButton(watching, `/games/${rematch}`),
      review,
    ];
  }

  /** @param {string} id A seat's token is also the campaign's. A link would show it to be copied. */
  #campaignButton(id) {
    const token = this.#game.welcome.seats.length ? `#${history.state?.token}` : "";
    const go = ignoreDoubleClick(() => location.assign(`/campaigns/${id}${token}`));
    return button("Back to the campaign", go, { class: "primary" });
  }

  /** @returns {Child[]} */
  #rematchButtons() {
    const game = this.#game;
    const { seats, one_screen } = game.welcome;
    const { rematch_state, rematch_swapped, seats: everyone } = game.room;
    /** @type {(label: string, body: object, isPrimary?: boolean) => VNode} */
    const again = (label, body, isPrimary) => {
      const start = async () => goToTable(await game.request("POST", "rematch", body));
      const onclick = ignoreDoubleClick(() => withErrorToast(start));
      return button(label, onclick, { class: isPrimary ? "primary" : null, key: label });
    };
    if (rematch_state === "open")
      return [again(`Join the rematch${rematch_swapped ? " (sides swapped)" : ""}`, {}, true)];
    const next = this.#nextLevel;
    const isSwappable = everyone.length === 2 && !(one_screen && seats.length === 2);
    return [
      next && again(`Play ${botName(next.level)}`, { opponent: next.level }, true),
      again("Rematch", {}, !next),
      isSwappable && again("Swap sides", { swap: true }),
    ];
  }
}

/** The side panel: both teams at a glance, and one unit's card in full. */

import { card, meter, provenanceKey, sourced } from "../../kit/cards.js";
import { button, classes, fill, html } from "../../kit/dom.js";
import { ruleLink, withRuleLinks } from "../../kit/rules.js";
import { onFire } from "./emblems.js";
import { capital } from "./wording.js";

/**
 * @typedef {import("../../types/arena.js").View} View
 * @typedef {import("./tokens.js").Token} Token
 */

const LEGEND =
  "Green arrows are attacks that the unit could make, red dashes are attacks on it, and ≈ is " +
  "average damage. A base that touches the dotted ring is in range.";

export class Roster {
  #host;
  #tokens;
  #choose;

  /**
   * @param {import("./board.js").Host} host
   * @param {import("./tokens.js").Tokens} tokens
   * @param {(token: Token) => void} choose
   */
  constructor(host, tokens, choose) {
    this.#host = host;
    this.#tokens = tokens;
    this.#choose = choose;
  }

  /** @type {(view: View, chosen: Token | null) => void} */
  show(view, chosen) {
    const { all } = this.#tokens;
    const teams = ["red", "blu"].map((side) =>
      html(
        "div",
        {
          class: "arena-team",
          "data-side": side,
          role: "group",
          "aria-label": this.#host.names[side],
        },
        all.filter((token) => token.side === side).map((token) => this.#row(view, token, chosen)),
      ),
    );
    const shown =
      chosen ??
      all.find(({ id }) => id === view.active) ??
      all.find(({ side }) => side === view.turn);
    fill(
      this.#host.panel,
      html(
        "div",
        { class: "arena-panel" },
        html("div", { class: "arena-teams" }, teams),
        shown && this.#card(view, shown),
        provenanceKey(),
        html("p", { class: "provenance-key" }, LEGEND),
        this.#host.scene.house_rules.map((rule) =>
          html(
            "p",
            { class: "provenance-key" },
            html("b", {}, "House rule: "),
            withRuleLinks(rule),
          ),
        ),
      ),
    );
  }

  /** @type {(view: View, token: Token, chosen: Token | null) => HTMLElement} */
  #row(view, token, chosen) {
    const { at, health, status, burning, ready } = view.units[token.id];
    const name = this.#host.names[token.id];
    const content = [
      token.badge(),
      html("b", {}, name),
      html("span", {}, burning && onFire(), health ? health : "out"),
      meter("Health", health, token.card.health),
    ];
    return button(content, () => this.#choose(token), {
      class: classes("arena-row", (!health || (token.side === view.turn && !ready)) && "spent"),
      "data-key": token.id,
      "aria-pressed": token === chosen,
      "aria-description": at ? `At ${at}. ${capital(status)}` : status,
      title: [name, status].filter(Boolean).join(": "),
    });
  }

  /** @type {(view: View, token: Token) => HTMLElement} */
  #card(view, token) {
    const { health, status } = view.units[token.id];
    const stats = Object.entries(token.card.stats).map(([label, { text, rulebook }]) =>
      html("span", {}, html("b", {}, sourced(text, rulebook)), html("small", {}, capital(label))),
    );
    const traits = token.card.traits.map(({ name, rule, words }) =>
      html(
        "span",
        { class: "arena-trait" },
        html("b", {}, `${name}${name.endsWith("!") ? "" : "."} `),
        words.map(({ text, rulebook }) => (rulebook ? sourced(text, true) : text)),
        " ",
        ruleLink(rule),
      ),
    );
    return card({
      title: this.#host.names[token.id],
      kind: capital(status),
      side: token.side,
      art: token.badge(),
      cost: `${health} / ${token.card.health}`,
      body: [html("span", { class: "arena-stats" }, stats), traits],
      stamp: health ? undefined : "Out",
    });
  }
}

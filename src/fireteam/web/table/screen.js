/** What live games, replays and lessons share: a mounted board, with its prompt, score and log. */

import { ActionBar } from "../kit/actions.js";
import { announce, toast } from "../kit/dialogs.js";
import { rollInto } from "../kit/dice.js";
import { button, byId, fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { isPlain } from "../kit/keys.js";
import { reason } from "../kit/rules.js";
import { ARROWS, Stage } from "../kit/stage.js";
import { Tabs } from "../kit/tabs.js";
import { Log } from "./log.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {import("../boards/contract.js").Host<Json, Json, Json>} Host
 * @typedef {import("../boards/contract.js").Board<Json, Json>} Board
 * @typedef {{view: Json, state: Json}} Moment
 * @typedef {import("../kit/dom.js").Child} Child
 */

/** What is typed in these is their own. */
const CONTROLS = "input, select, textarea";

/** The id of the game's ruleset, such as "arena". */
export const GAME = document.body.dataset.game ?? "";

/** @type {{mount(host: Host): Board}} */
const { mount } = await import(`../boards/${GAME}/board.js`);

/** @param {string | undefined} side */
export const sideMark = (side) => html("span", { class: "side-mark", "data-side": side });

/**
 * A button whose label gives way to its icon on a phone.
 * @param {import("../kit/icons.js").IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {import("../kit/dom.js").Attributes} [attributes]
 */
export function tool(name, label, onclick, attributes = {}) {
  const content = [icon(name), html("span", { class: "wide-only" }, label)];
  return button(content, onclick, { "aria-label": label, "data-key": label, ...attributes });
}

export class Screen {
  actions = new ActionBar();
  log = new Log();
  tabs = new Tabs();
  /** @type {Record<string, (() => unknown) | undefined>} The page's own keys. */
  keys = {};
  /** @type {Board | undefined} */
  board;
  /** @type {Stage | undefined} */
  #stage;
  #prompt = "";

  constructor() {
    this.tabs.add("Log", this.log.element);
    byId("tabs").append(this.tabs.element);
    // A click anywhere in the side panel puts the focus there, where keys play nothing.
    for (const part of byId("side").children)
      if (!part.hasAttribute("tabindex")) part.setAttribute("tabindex", "-1");
    byId("dock").append(this.actions.element);
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {Pick<Host, "scene" | "names" | "threats" | "preview" | "play">} source */
  mount(source) {
    const stage = new Stage("Board");
    const panel = html("section", { class: "panel", "aria-label": "Pieces", tabindex: 0 });
    this.#stage = stage;
    fill(byId("stage"), stage.element);
    fill(byId("pieces"), panel);
    this.clearDice();
    /** @type {Host["dice"]} */
    const dice = (faces, options = {}) => rollInto(byId("dice"), faces, options);
    /** @type {Host["play"]} */
    const play = (step) => {
      // The last refusal is about a step that has now been given up.
      fill(byId("toasts"));
      return source.play(step);
    };
    this.board = mount({ ...source, play, stage, panel, dice, actions: this.actions });
  }

  /**
   * @param {Moment} moment
   * @param {string[]} seats Those that this screen may decide for.
   */
  show({ view, state }, seats) {
    const focused = document.activeElement;
    this.actions.clear();
    this.board?.show(view, seats);
    // The pressed button may be gone, and a keyboard must not be left with nothing.
    if (!focused?.isConnected && document.activeElement === document.body)
      this.#stage?.surface.focus({ preventScroll: true });
    byId("heading").classList.toggle("yours", seats.length > 0);
    fill(byId("prompt"), sideMark(state.winner ?? state.waiting), html("span", {}, view.prompt));
    fill(byId("score"), resultList(view));
    if (seats.length && view.prompt !== this.#prompt) announce(view.prompt);
    this.#prompt = seats.length ? view.prompt : "";
  }

  /**
   * Tell each event and act it out. The caller then shows the view.
   * @param {{events: Json[], view: Json}} frame
   * @param {number} played How many steps the game has after them.
   */
  async act({ events, view }, played) {
    this.actions.clear();
    byId("heading").classList.remove("yours");
    for (const event of events) {
      this.log.add(event, played);
      announce(event.text);
      fill(byId("prompt"), html("span", { class: "event" }, event.text));
      // A fault in an effect must not stop the game.
      await this.board?.animate(event, view).catch(reportError);
    }
  }

  /** @param {string} step Previewed on the board, so that Enter or one press plays it. */
  suggest(step) {
    this.actions.propose(null);
    // A hint arrives late, when the player may have gone on to write in the chat.
    if (!document.activeElement?.closest(`${CONTROLS}, .chat, [role=tab]`))
      this.#stage?.surface.focus({ preventScroll: true });
    this.board?.suggest(step);
  }

  /** @param {import("../kit/api.js").Refusal} refusal */
  refuse(refusal) {
    toast(reason(refusal), "error");
    this.board?.highlight(refusal.highlight);
  }

  /** @param {Child} content Words beside the board, from the coach or a lesson; null for none. */
  guide(content) {
    fill(byId("guide"), content).hidden = content === null;
  }

  clearDice() {
    fill(byId("dice"));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    // Held down, Enter would press one button after another as each takes the last one's place.
    if (event.repeat && key === "Enter") event.preventDefault();
    if (!isPlain(event) || (event.repeat && !ARROWS[key])) return;
    if (!(target instanceof Element) || document.querySelector("dialog[open]")) return;
    if (target.closest(CONTROLS) || (key !== "Escape" && target.closest("#side"))) return;
    if ((key === "Enter" || key === " ") && target.closest("button, a, summary")) return;
    const own = this.keys[key];
    own?.();
    if (own || this.actions.press(key)) event.preventDefault();
  }
}

/**
 * How the score stands, or how the game ended.
 * @param {Json} view
 */
export function resultList(view) {
  /** @type {string[]} */
  const sentences = view.result;
  return sentences.map((sentence) => html("p", {}, sentence));
}

/** Deployment: a ready one to adjust, and then to play in one go. */

import { toast } from "../../kit/dialogs.js";
import { latestOnly } from "../../kit/latest.js";
import { reason } from "../../kit/rules.js";
import { nudged, tokenAt } from "./pointing.js";
import { snapped } from "./shapes.js";

/**
 * @typedef {import("../../types/arena.js").Query} Query
 * @typedef {import("../../kit/stage.js").Point} Point
 * @typedef {import("../../kit/gestures.js").How} How
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {import("./tokens.js").Token} Token
 */

/** Outlives each position, as a deployment is played one step at a time. */
export class Draft {
  /** @type {Record<string, Spot>} */
  places = {};
  /** @type {string[]} Confirmed steps that are still to be sent. */
  unsent = [];
}

export class Deploying {
  /** @type {string[]} */
  #steps = [];
  #suggested = false;
  #board;
  #draft;
  #waiting;
  #asker;

  /** @param {import("./board.js").ArenaBoard} board @param {Draft} draft */
  constructor(board, draft) {
    const { view, tokens, host } = board;
    this.#board = board;
    this.#draft = draft;
    this.#waiting = tokens.all.filter(({ id, side }) => side === view.turn && !view.units[id].at);
    this.#asker = latestOnly(host.preview, (answer, query) => this.#take(answer, query));
    const kept = Object.entries(draft.places).filter(([id]) =>
      this.#waiting.includes(tokens.get(id)),
    );
    draft.places = Object.fromEntries(kept);
    this.#draw();
    if (!draft.unsent.length) this.#try(draft.places);
  }

  leave() {
    this.#asker.cancel();
  }

  /** @param {string} step */
  suggest(step) {
    this.#board.host.actions.propose(null);
    void this.#asker.ask({ kind: "step", step });
  }

  /** @param {Token | null} token */
  choose(token) {
    this.#board.select(token);
    if (token?.at) this.#board.camera.closeIn(token);
    else this.#board.camera.drawBack();
    this.#draw();
  }

  /** @type {(at: Point | null, how: How) => void} */
  hover(at, how) {
    const free = at && !tokenAt(this.#board, at, how);
    this.#board.overlay.ghost(this.#held, free ? snapped(at) : null);
  }

  /** @type {(at: Point, how: How) => void} */
  tap(at, how) {
    const token = tokenAt(this.#board, at, how);
    if (token) this.choose(token === this.#board.selected ? null : token);
    else this.#put(snapped(at));
  }

  /** @type {(at: Point, how: How) => boolean} */
  grab(at, how) {
    const token = tokenAt(this.#board, at, how);
    if (!token || !this.#waiting.includes(token)) return false;
    this.#board.select(token);
    return true;
  }

  /** @param {Point} at */
  drag(at) {
    this.#held?.put(snapped(at));
  }

  /** @param {Point} at */
  drop(at) {
    this.#put(snapped(at));
  }

  cancel() {
    this.choose(null);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const from = this.#held?.at;
    const to = from && nudged(from, event);
    if (to) this.#held?.put(to);
    if (to) this.#put(to);
    return Boolean(to);
  }

  get #held() {
    return this.#waiting.find((token) => token === this.#board.selected);
  }

  /** @param {Spot} at */
  #put(at) {
    if (!this.#held) return;
    // It goes last, so that a refusal is about it.
    const { [this.#held.id]: _, ...others } = this.#draft.places;
    this.#try({ ...others, [this.#held.id]: at });
  }

  /** @param {Record<string, Spot>} places */
  #try(places) {
    void this.#asker.ask({ kind: "deployment", places });
  }

  /** @type {(answer: import("../../types/arena.js").Preview, query: Query) => void} */
  #take(answer, query) {
    if (answer.kind !== "deployment") return;
    if (answer.refusal) toast(reason(answer.refusal), "error");
    else {
      this.#draft.places = answer.places;
      this.#steps = answer.steps;
      this.#suggested = query.kind === "step";
    }
    this.#draw();
  }

  #draw() {
    const { host, overlay, selected } = this.#board;
    overlay.ghost();
    for (const token of this.#waiting) {
      token.put(this.#draft.places[token.id] ?? null);
      token.mark("draft", true);
    }
    if (!this.#steps.length) return;
    const advice = this.#held
      ? `Pick a spot in the spawn area for the ${host.names[this.#held.id]}, or use the arrow keys.`
      : "Here is a ready deployment. Drag a unit, or choose it and then a spot, to change it.";
    const [only] = Object.entries(this.#draft.places);
    host.actions.propose({
      text: this.#suggested ? `Place the ${host.names[only[0]]} at ${only[1]}.` : advice,
      label: "Deploy",
      confirm: () => this.#send(),
    });
    host.actions.offer([
      ...this.#waiting.map((token, index) => ({
        ...this.#board.unitButton(token, index),
        selected: token === selected,
      })),
      { label: "Start again", run: () => this.#try({}) },
    ]);
  }

  async #send() {
    const { host } = this.#board;
    const draft = this.#draft;
    draft.unsent = this.#steps;
    this.#steps = [];
    this.choose(null);
    host.actions.clear();
    for (let step = draft.unsent.shift(); step; step = draft.unsent.shift()) {
      if (await host.play(step)) continue;
      draft.unsent = [];
      this.#board.refresh();
    }
  }
}

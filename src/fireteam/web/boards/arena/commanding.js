/** Choosing units, and pointing at moves and attacks. Out of turn, the same only inspects. */

import { toast } from "../../kit/dialogs.js";
import { latestOnly } from "../../kit/latest.js";
import { reason } from "../../kit/rules.js";
import { commands, guidance } from "./commands.js";
import { nudged, tokenAt } from "./pointing.js";
import { apart, pointOf, snapped } from "./shapes.js";

/**
 * @typedef {import("../../types/arena.js").Query} Query
 * @typedef {import("../../types/arena.js").Preview} Preview
 * @typedef {import("../../types/arena.js").Refusal} Refusal
 * @typedef {import("../../types/arena.js").MovePreview} MovePreview
 * @typedef {Extract<Preview, {kind: "move" | "attack" | "plain"}>} StepPreview
 * @typedef {import("../../kit/stage.js").Point} Point
 * @typedef {import("../../kit/gestures.js").How} How
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {import("./tokens.js").Token} Token
 *
 * @typedef {object} Question
 * @property {Query} query
 * @property {"hover" | "pin" | "nudge" | "click" | "drop" | "touch-drop"} how What to do with the
 *   answer. All but a hover pin it for confirming, and a mouse plays a plain move at once.
 * @property {Refusal} [note] Why this is asked instead of what was pointed at.
 */

/** @param {StepPreview} preview */
const mannerOf = (preview) => {
  if (preview.kind === "attack") return { ...preview.manners[0], label: preview.manners[0].name };
  if (preview.kind === "plain") return { ...preview, refusal: null };
  return { ...preview, label: preview.cost === null ? "Move" : "Jump" };
};

export class Commanding {
  /** @type {import("../../types/arena.js").UnitPreview | null} About the selected unit. */
  info = null;
  /** @type {StepPreview | null} */
  shown = null;
  /** @type {Refusal | undefined} */
  note;
  /** Whether `shown` awaits confirming, rather than following the mouse. */
  pinned = false;
  jump = false;
  /** @type {Spot | null} Where the ghost is. */
  goal = null;
  /** @type {Spot[]} */
  #waypoints = [];
  #hovered = "";
  /** @type {Query | null} */
  #latest = null;
  #board;
  #asker;
  #unitAsker;

  /** @param {import("./board.js").ArenaBoard} board @param {boolean} playing */
  constructor(board, playing) {
    const { view, tokens, selected } = board;
    this.#board = board;
    this.playing = playing;
    this.team = tokens.all.filter(({ side }) => playing && side === view.turn);
    this.#asker = latestOnly(
      (/** @type {Question} */ { query }) => board.preview(query),
      (answer, question) => this.#take(answer, question),
    );
    this.#unitAsker = latestOnly(
      (/** @type {{unit: string, carried: boolean}} */ { unit }) =>
        board.preview({ kind: "unit", unit }),
      (answer, { carried }) => answer.kind === "unit" && this.#learn(answer, carried),
    );
    for (const token of this.team) token.mark("ready", view.units[token.id].ready);
    // A unit stays in hand through its move and its attack, and the dice between them.
    const inHand = selected ?? this.team.find(({ id }) => id === view.active);
    if (playing) this.#hold(inHand && view.units[inHand.id].ready ? inHand : null, true);
  }

  /** The selected unit, if it is this player's to command. */
  get commanded() {
    return this.team.find((token) => token === this.#board.selected && token.at);
  }

  /** Whether the selected unit's shots are worth showing: an enemy's always are. */
  get armed() {
    return !this.commanded || !this.info?.attack_refusal;
  }

  leave() {
    this.#asker.cancel();
    this.#unitAsker.cancel();
  }

  /** @param {Token | null} token */
  choose(token) {
    this.#hold(token, false);
    if (this.commanded) this.#board.camera.closeIn(this.commanded);
  }

  /** @param {string} step */
  suggest(step) {
    this.#board.host.actions.propose(null);
    this.#ask({ kind: "step", step }, "pin");
  }

  /** @param {Token} target @param {Question["how"]} how */
  aimAt(target, how = "pin") {
    const unit = this.commanded;
    if (!unit) return;
    const reached = this.info?.exchange.shots.some(({ odds }) => odds.victim === target.id);
    const step =
      unit.has("flame") && reached ? `attack ${unit.id}` : `attack ${unit.id} ${target.id}`;
    this.#point(null);
    this.#ask({ kind: "step", step }, how);
  }

  toggleJump() {
    this.jump = !this.jump;
    if (this.goal) this.#route(this.goal, this.pinned ? "nudge" : "hover");
    this.#render();
  }

  addWaypoint(at = this.goal) {
    if (!at) return;
    this.#route(at, this.pinned ? "nudge" : "hover");
    this.#waypoints.push(at);
    this.pinned = false;
  }

  /** @type {(at: Point | null, how: How) => void} */
  hover(at, how) {
    if (this.pinned || !this.commanded) return;
    const token = at && tokenAt(this.#board, at, how);
    const enemy = token && token.side !== this.commanded.side ? token : null;
    const pointed = at && !token && this.#moves && this.#isOnTable(at) ? snapped(at) : null;
    const spot = pointed ?? this.#waypoints.at(-1);
    const hovered = String(enemy?.id ?? spot);
    if (hovered === this.#hovered) return;
    this.#hovered = hovered;
    if (enemy) this.aimAt(enemy, "hover");
    else if (spot) this.#route(spot, "hover");
    else this.#forget();
  }

  /** @type {(at: Point, how: How) => void} */
  tap(at, how) {
    const token = tokenAt(this.#board, at, how);
    const { commanded, pinned, shown, goal } = this;
    const again =
      shown?.kind === "attack"
        ? token && shown.targets.includes(token.id)
        : !token && goal && apart(goal, [at.x, at.y]) < this.#board.host.scene.radius / 2;
    if (pinned && again && !how.shift) this.#confirm();
    else if (token && commanded && token.side !== commanded.side) this.aimAt(token);
    else if (token) this.choose(token === this.#board.selected ? null : token);
    else if (!this.#moves || !this.#isOnTable(at)) this.choose(null);
    else if (how.shift) this.addWaypoint(snapped(at));
    else this.#route(snapped(at), how.touch || pinned ? "pin" : "click");
  }

  /** @type {(at: Point, how: How) => boolean} */
  grab(at, how) {
    const token = tokenAt(this.#board, at, how);
    const onGhost =
      this.pinned &&
      this.goal &&
      apart(this.goal, [at.x, at.y]) < 2 * this.#board.host.scene.radius;
    if (!onGhost && !(token && this.team.includes(token))) return false;
    if (!onGhost && token && token !== this.commanded) this.#hold(token, false);
    this.pinned = false;
    return true;
  }

  /** @type {(at: Point, how: How) => void} */
  drag(at, how) {
    const enemy = this.#enemyAt(at, how);
    if (enemy) this.aimAt(enemy, "hover");
    else this.#route(snapped(at), "hover");
  }

  /** @type {(at: Point, how: How) => void} */
  drop(at, how) {
    const enemy = this.#enemyAt(at, how);
    const putBack =
      !this.#waypoints.length &&
      tokenAt(this.#board, at, { ...how, touch: false }) === this.commanded;
    if (enemy) this.aimAt(enemy);
    else if (putBack) this.#forget();
    else this.#route(snapped(at), how.touch ? "touch-drop" : "drop");
  }

  cancel() {
    const hadPlan = this.pinned || this.#waypoints.length > 0;
    this.#waypoints = [];
    if (hadPlan) this.#forget();
    else this.choose(null);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const numbered = /^[1-9]$/.test(event.key) && this.team[Number(event.key) - 1];
    if (numbered) this.choose(numbered);
    const from = this.#moves ? (this.goal ?? this.commanded?.at) : null;
    const to = from && nudged(from, event);
    if (to) this.#route(to, "nudge");
    return Boolean(numbered || to);
  }

  get #moves() {
    return Boolean(this.commanded) && !this.info?.move_refusal;
  }

  /** @param {Point} at */
  #isOnTable({ x, y }) {
    const [width, height] = this.#board.host.scene.size;
    return x >= 0 && y >= 0 && x <= width && y <= height;
  }

  /** @type {(at: Point, how: How) => Token | undefined} */
  #enemyAt(at, how) {
    const token = tokenAt(this.#board, at, { ...how, touch: false });
    return token && !this.team.includes(token) ? token : undefined;
  }

  /** @type {(token: Token | null, carried: boolean) => void} */
  #hold(token, carried) {
    this.#unitAsker.cancel();
    this.#board.select(token);
    if (!token) this.#board.camera.drawBack();
    this.info = null;
    this.jump = false;
    this.#waypoints = [];

    this.#forget();
    if (token?.at) void this.#unitAsker.ask({ unit: token.id, carried });
  }

  /** @type {(info: import("../../types/arena.js").UnitPreview, carried: boolean) => void} */
  #learn(info, carried) {
    const idle = info.move_refusal && (info.attack_refusal || !info.exchange.shots.length);
    if (carried && idle && !this.pinned) return this.#hold(null, false);
    this.info = info;

    this.#render();
  }

  #forget() {
    this.#asker.cancel();
    this.shown = null;
    this.pinned = false;
    this.#point(null);
    this.#render();
  }

  /** @param {Spot | null} goal */
  #point(goal) {
    this.goal = goal;
    this.#board.overlay.ghost(this.commanded, goal);
  }

  /** @type {(to: Spot, how: Question["how"]) => void} */
  #route(to, how) {
    if (!this.commanded) return;
    this.#point(to);
    const points = [...this.#waypoints.slice(0, 63), to];
    this.#ask({ kind: "route", unit: this.commanded.id, points, jump: this.jump }, how);
  }

  /** @type {(query: Query, how: Question["how"], note?: Refusal) => void} */
  #ask(query, how, note) {
    // From now, not from the answer: the next hover must not overtake this question.
    if (how !== "hover") this.pinned = true;
    this.shown = how === "hover" ? this.shown : null;
    void this.#asker.ask({ query, how, note });
    this.#latest = query;
  }

  /** @type {(answer: Preview, question: Question) => void} */
  #take(answer, { query, how, note }) {
    if (answer.kind !== "move" && answer.kind !== "attack" && answer.kind !== "plain") return;
    if (this.pinned && query !== this.#latest) return;
    if (answer.kind !== "plain" && answer.unit !== this.commanded?.id) {
      this.choose(this.#board.tokens.get(answer.unit));
      this.pinned = true;
    }
    this.shown = answer;
    this.note = note;
    const { camera, tokens } = this.#board;
    if (answer.kind === "attack" && this.pinned)
      camera.include(answer.targets.map((id) => tokens.get(id)));
    if (answer.kind === "move" && how !== "hover") this.#settle(answer, how);
    else this.#render();
  }

  /** @type {(move: MovePreview, how: Question["how"]) => void} */
  #settle(move, how) {
    const { refusal, furthest, path } = move;
    if (refusal && how.endsWith("drop")) {
      toast(reason(refusal), "error");
      this.#forget();
    } else if (refusal && furthest && how !== "nudge") {
      this.#ask({ kind: "step", step: furthest.step }, "pin", refusal);
    } else if (!refusal && move.cost === null && (how === "click" || how === "drop")) {
      this.#confirm();
    } else {
      this.#point(path[path.length - 1]);
      this.#board.host.stage.reveal(pointOf(path[path.length - 1]));
      this.#render();
    }
  }

  #confirm() {
    const manner = this.shown && mannerOf(this.shown);
    if (manner && !manner.refusal) void this.#board.host.play(manner.step);
  }

  #render() {
    const board = this.#board;
    const { overlay, host, selected } = board;
    const { shown, info, pinned } = this;
    if (shown?.kind === "move") overlay.keep(() => overlay.move(shown, this.#waypoints));
    else if (shown?.kind === "attack") overlay.keep(() => overlay.attack(shown));
    else if (info && selected)
      overlay.keep(() => overlay.standing(selected, info.exchange, this.armed));
    else overlay.clear();
    const showsReach = shown?.kind !== "attack" && (this.commanded || host.threats);
    overlay.reach(showsReach ? info : null);
    const manner = pinned && shown ? mannerOf(shown) : null;
    host.actions.propose({
      text: guidance(board, this),
      label: manner?.label,
      confirm: manner && !manner.refusal ? () => this.#confirm() : undefined,
      cancel: manner || this.#waypoints.length ? () => this.cancel() : undefined,
    });
    if (this.playing) host.actions.offer(commands(board, this));
    // Enter must confirm, not press again whichever button led here.
    if (manner && document.activeElement?.matches("body, .choices *"))
      host.stage.surface.focus({ preventScroll: true });
  }
}

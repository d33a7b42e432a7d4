/** The Arena board: the yard, the units, and the way of pointing that the position calls for. */

import { toast } from "../../kit/dialogs.js";
import { fill, set } from "../../kit/dom.js";
import { Commanding } from "./commanding.js";
import { Deploying, Draft } from "./deploying.js";
import { Effects } from "./effects.js";
import { Overlay } from "./overlay.js";
import { Camera } from "./pointing.js";
import { reacting } from "./reacting.js";
import { Roster } from "./roster.js";
import { ruler } from "./ruler.js";
import { circle } from "./shapes.js";
import { Tokens } from "./tokens.js";
import { ground, terrain } from "./yard.js";

/**
 * @typedef {import("../../types/arena.js").Scene} Scene
 * @typedef {import("../../types/arena.js").View} View
 * @typedef {import("../../types/arena.js").Query} Query
 * @typedef {import("../../types/arena.js").Preview} Preview
 * @typedef {import("../../types/arena.js").Event} Event
 * @typedef {import("../contract.js").Host<Scene, Query, Preview>} Host
 * @typedef {import("./tokens.js").Token} Token
 * @typedef {import("./shapes.js").Spot} Spot
 *
 * @typedef {import("../../kit/gestures.js").Handlers & {
 *   choose(token: Token | null): void, suggest(step: string): void, leave(): void
 * }} Mode What pointing means in one position.
 */

const MARGIN = 0.9;
const KEYS =
  "Number keys choose a unit. G lists places to go, and the arrow keys move its ghost, finely " +
  "with Shift. A attacks, Enter confirms, Escape cancels, and E ends the turn.";
const RULER_HELP =
  "Drag to measure, or pick both ends. The arrow keys move the end, and Space starts from there.";

/** @type {(host: Host) => import("../contract.js").Board<View, Event>} */
export const mount = (host) => new ArenaBoard(host);

export class ArenaBoard {
  /** @type {Token | null} */
  selected = null;
  /** @type {View} Set by `show`, which comes before anything else. */
  view = /** @type {any} */ (null);
  /** @type {string[]} */
  #seats = [];
  /** @type {Mode | undefined} */
  #mode;
  #draft = new Draft();
  #measuring = false;
  #roster;
  #effects;
  #pointers;
  #tape;
  #rulerButton;

  /** @param {Host} host */
  constructor(host) {
    const { stage, scene } = host;
    const [width, height] = scene.size;
    this.host = host;
    stage.element.classList.add("arena");
    set(stage.surface, { "aria-description": KEYS });
    stage.frame({ x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN });
    /** @param {string} name */
    const onTable = (name) => set(stage.layer(name), { "clip-path": "url(#arena-table)" });
    fill(stage.layer("ground"), ground(scene));
    const reach = onTable("reaches");
    fill(stage.layer("terrain"), terrain(scene));
    const floor = onTable("floor");
    this.#pointers = stage.layer("pointers");
    const [bases, marks, tags, ghost] = ["tokens", "marks", "tags", "ghosts"].map((name) =>
      stage.layer(name),
    );
    this.tokens = new Tokens(scene, bases, tags);
    this.overlay = new Overlay(stage, scene, this.tokens, { reach, floor, marks, ghost });
    this.camera = new Camera(stage);
    this.#tape = stage.layer("ruler");
    this.#effects = new Effects(host, this.tokens, stage.layer("effects"));
    this.#roster = new Roster(host, this.tokens, (token) => this.#mode?.choose(token));
    this.#rulerButton = stage.addTool("ruler", "Ruler", () => this.#measure(!this.#measuring));
  }

  /** @type {(view: View, seats: string[]) => void} */
  show(view, seats) {
    this.#mode?.leave();
    if (view.turn !== this.view?.turn) {
      this.selected = null;
      this.camera.drawBack();
    }
    this.view = view;
    this.#seats = seats;
    this.tokens.show(view);
    this.overlay.clear();
    this.highlight([]);
    this.select(this.selected);
    const { reaction } = view;
    if (reaction) this.overlay.keep(() => this.overlay.reaction(reaction));
    this.#mode = this.#modeFor(view, seats.length > 0);
    if (!this.#measuring) this.#measure(false);
  }

  refresh() {
    this.show(this.view, this.#seats);
  }

  /** @param {Event} event */
  async animate(event) {
    this.#mode?.leave();
    this.overlay.clear();
    await this.#effects.act(event);
  }

  /** @param {string[]} names */
  highlight(names) {
    const { radius } = this.host.scene;
    const spots = names.map((name) => {
      const [x, y] = name.split(",").map(Number);
      const spot = Number.isFinite(x + y) ? /** @type {Spot} */ ([x, y]) : null;
      return this.tokens.all.find(({ id }) => id === name)?.at ?? spot;
    });
    fill(
      this.#pointers,
      spots.map((at) => at && circle(at, 1.7 * radius, "pointer")),
    );
  }

  /** @param {string} step */
  suggest(step) {
    this.#measure(false);
    this.#mode?.suggest(step);
  }

  /** @param {Token | null} token */
  select(token) {
    this.selected = token;
    for (const each of this.tokens.all) each.mark("selected", each === token);
    this.#roster.show(this.view, token);
  }

  /**
   * The engine's answer, without its threats if this game has switched them off.
   * @param {Query} query
   */
  async preview(query) {
    const answer = await this.host.preview(query);
    if (!answer || this.host.threats || !("exchange" in answer)) return answer;
    answer.exchange.threats = [];
    if (answer.kind === "move")
      answer.hazards = answer.hazards.filter(({ odds }) => odds.cause === "bat");
    else if (this.tokens.get(answer.unit).side !== this.#seats[0]) answer.exchange.shots = [];
    return answer;
  }

  /** @type {(token: Token, index: number) => import("../../kit/actions.js").Action} */
  unitButton(token, index) {
    return {
      label: token.title,
      emblem: token.badge(),
      key: index < 9 ? String(index + 1) : undefined,
      run: () => {
        this.#mode?.choose(token);
        // The arrow keys belong to the board.
        this.host.stage.surface.focus({ preventScroll: true });
      },
    };
  }

  /** @type {(view: View, deciding: boolean) => Mode} */
  #modeFor(view, deciding) {
    if (deciding && view.reaction) return reacting(this, view.reaction);
    if (view.phase === "deploying" && (deciding || this.#draft.unsent.length))
      return new Deploying(this, this.#draft);
    return new Commanding(this, deciding && view.phase === "playing");
  }

  /** @param {boolean} on */
  #measure(on) {
    const { stage, scene } = this.host;
    this.#measuring = on;
    set(this.#rulerButton, { "aria-pressed": on });
    fill(this.#tape);
    if (!on) return stage.listen(this.#mode ?? {});
    const origin = this.selected?.at ?? [scene.size[0] / 2, scene.size[1] / 2];
    stage.listen(ruler(this.overlay, this.#tape, origin, () => this.#measure(false)));
    stage.surface.focus({ preventScroll: true });
    toast(RULER_HELP);
  }
}

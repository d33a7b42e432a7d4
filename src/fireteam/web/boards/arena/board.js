/** The Arena board: the map, the units, and the way of pointing that the position calls for. */

import { toast } from "../../ui/dialogs.js";
import { svg } from "../../ui/elements.js";
import { iconButton } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { layer } from "../../ui/viewport.js";
import { Animator } from "./animations.js";
import { unitCard } from "./cards.js";
import { DeploymentMode } from "./deployment-mode.js";
import { ground, terrain } from "./map.js";
import { reactionOverlay } from "./overlay.js";
import { reactionMode } from "./reaction-mode.js";
import { rosters } from "./rosters.js";
import { Ruler } from "./ruler.js";
import { circle } from "./shapes.js";
import { BoardState } from "./state.js";
import { tokens } from "./tokens.js";
import { TurnMode } from "./turn-mode.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { BoardMethods, BoardPicture } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { ArenaHost, Mode } from "./state.js"
 * @import { GameEvent, View } from "messages/arena"
 */

const MARGIN = 0.9;
const KEYBOARD_HELP =
  "Number keys choose a unit. G lists places to go, and the arrow keys move its ghost, finely " +
  "with Shift. A attacks, Enter confirms, Escape cancels, and E ends the turn.";
const RULER_HELP =
  "Drag to measure, or pick both ends. The arrow keys move the end, and Space starts from there.";

/** @param {ArenaHost} host */
export const createBoard = (host) => new ArenaBoard(host);

/** @implements {BoardMethods<View, GameEvent>} */
class ArenaBoard {
  keyboardHelp = KEYBOARD_HELP;
  /** @type {Mode} Set by `setPosition`. */
  #mode = /** @type {any} */ (null);
  /** @type {Ruler | null} */
  #ruler = null;
  /** @type {string[]} The steps of a confirmed deployment that are still to be sent. */
  #unsentSteps = [];
  #state;
  #ground;
  #terrain;

  /** @param {ArenaHost} host */
  constructor(host) {
    const [width, height] = host.scene.size;
    this.bounds = {
      x: -MARGIN,
      y: -MARGIN,
      width: width + 2 * MARGIN,
      height: height + 2 * MARGIN,
    };
    this.#state = new BoardState(host);
    this.#ground = layer("ground", ground(host.scene));
    this.#terrain = layer("terrain", terrain(host.scene));
  }

  get handlers() {
    return this.#ruler ?? this.#mode;
  }

  /** @type {(view: View, seats: string[]) => void} */
  setPosition(view, seats) {
    const state = this.#state;
    this.#mode?.leave();
    if (view.turn !== state.view?.turn) {
      state.selected = null;
      state.camera.zoomOut();
    }
    [state.view, state.seats] = [view, seats];
    const isDeciding = seats.length > 0;
    if (view.phase === "deploying" && (isDeciding || this.#unsentSteps.length)) {
      const isSending = this.#unsentSteps.length > 0;
      this.#mode = new DeploymentMode(state, isSending ? null : (steps) => this.#deploy(steps));
      return;
    }
    state.plannedPlaces = {};
    this.#mode =
      isDeciding && view.reaction
        ? reactionMode(state, view.reaction)
        : new TurnMode(state, isDeciding && view.phase === "playing");
  }

  /** @param {string[]} steps Played one at a time, each in the position that the last one leads to. */
  async #deploy(steps) {
    const state = this.#state;
    this.#unsentSteps = steps;
    for (let step = steps.shift(); step; step = steps.shift()) {
      if (await state.host.play(step)) continue;
      steps.length = 0;
      this.setPosition(state.view, state.seats);
      redraw();
    }
  }

  /** @type {BoardMethods<View, GameEvent>["cues"]} */
  cues({ events }, before, log) {
    return new Animator(this.#state, before, log).cues(events);
  }

  /** @param {string} step */
  suggest(step) {
    this.#ruler = null;
    this.#mode.suggest(step);
  }

  actions() {
    return this.#mode.actions();
  }

  /** @param {View} view */
  rosters(view) {
    return rosters(this.#state, view, (unit) => this.#mode.choose(unit));
  }

  /** @type {BoardMethods<View, GameEvent>["subjectAt"]} */
  subjectAt(at) {
    return this.#state.unitAt(at, false)?.id ?? null;
  }

  /** @type {BoardMethods<View, GameEvent>["card"]} */
  card(id, view) {
    return unitCard(this.#state.unit(id), this.#state.host.names[id], view);
  }

  /** @param {BoardPicture<View>} picture */
  map(picture) {
    const state = this.#state;
    const { reaction } = state.view;
    const overlay = picture.cue
      ? {}
      : { ...(reaction && reactionOverlay(state, reaction)), ...this.#mode.overlay() };
    const { bases, tags } = tokens(state, picture, this.#mode);
    /** @type {(className: string, content: Child) => VNode} */
    const onTable = (className, content) =>
      svg("g", { class: className, "clip-path": "url(#arena-table)" }, content);
    const layers = [
      this.#ground,
      onTable("reaches", overlay.reach),
      this.#terrain,
      onTable("floor", overlay.floor),
      layer(
        "highlights",
        picture.highlighted.map((name) => this.#highlight(name)),
      ),
      layer("tokens", bases),
      layer("annotations", overlay.annotations),
      layer("tags", tags),
      layer("ghosts", overlay.ghost),
      layer("ruler", this.#ruler?.view()),
      layer("effects", picture.effects),
    ];
    const tools = iconButton("ruler", "Ruler", () => this.#toggleRuler(), {
      "aria-pressed": !!this.#ruler,
    });
    return state.host.viewport.view(layers, { className: "arena", tools });
  }

  /** @param {string} name A unit's id, or `x,y`. */
  #highlight(name) {
    const [x, y] = name.split(",").map(Number);
    const at = Number.isFinite(x + y) ? /** @type {Coords} */ ([x, y]) : this.#state.placeOf(name);
    return at && circle(at, 1.7 * this.#state.host.scene.radius, "highlight");
  }

  #toggleRuler() {
    this.#ruler = this.#ruler ? null : new Ruler(this.#state, () => this.#toggleRuler());
    if (!this.#ruler) return;
    this.#state.host.viewport.focus();
    toast(RULER_HELP);
  }
}

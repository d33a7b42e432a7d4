/** The Arena board: the map, the units, and the way of pointing that the position calls for. */

import { classes, div, svg } from "../../ui/elements.js";
import { iconButton } from "../../ui/icons.js";
import { layer } from "../../ui/viewport.js";
import { Animator } from "./animations.js";
import { cardOf, itemAt, subjectAt } from "./cards.js";
import { DeploymentMode } from "./deployment-mode.js";
import { DraftMode } from "./draft-mode.js";
import { draftPicker } from "./draft-picker.js";
import { items } from "./items.js";
import { Labels } from "./labels.js";
import { legend } from "./legend.js";
import { ground, terrain } from "./map.js";
import { pointOnTable, pointSign } from "./point.js";
import { reactionMode } from "./reaction-mode.js";
import { rosters } from "./rosters.js";
import { Ruler } from "./ruler.js";
import { circle } from "./shapes.js";
import { BoardState } from "./state.js";
import { tags } from "./tags.js";
import { placedUnits, tokens } from "./tokens.js";
import { turnMode } from "./turn-mode.js";
import { watchingMode } from "./watching-mode.js";
import { Zones } from "./zones.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { BoardMethods, BoardPicture } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { ArenaHost, Mode } from "./state.js"
 * @import { GameEvent, View } from "messages/arena"
 */

const MARGIN = 0.9;
const KEYBOARD_HELP =
  "N or a number chooses a unit. G steps through good spots, and the arrow keys move its ghost, " +
  "finely with Shift. A steps through targets, and V advances every unit. R heals, T lays a trap " +
  "and B builds. Enter confirms, Escape cancels, and E ends the turn.";

/** @param {ArenaHost} host */
export const createBoard = (host) => new ArenaBoard(host);

/** @implements {BoardMethods<View, GameEvent>} */
class ArenaBoard {
  keyboardHelp = KEYBOARD_HELP;
  /** @type {Mode} Set by `setPosition`. */
  #mode = /** @type {any} */ (null);
  /** @type {Ruler | null} */
  #ruler = null;
  /** @type {View | null} The latest position in which this screen had to decide. */
  #decided = null;
  /** The turn that the camera last framed. */
  #framed = "";
  #zones;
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
    this.#zones = new Zones(this.#state);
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
    if (view.turn !== state.view?.turn) state.lastActor = state.lastPlayed = null;
    if (view.phase !== "deploying") state.plannedPlaces = {};
    [state.view, state.seats] = [view, seats];
    if (view.draft) this.#mode = new DraftMode(state);
    else this.#mode = seats.length ? this.#decidingMode(view) : watchingMode(state);
    if (seats.length) this.#decided = view;
    this.#moveCamera();
    void this.#zones.update();
  }

  /** @type {(view: View) => Mode} */
  #decidingMode(view) {
    const state = this.#state;
    if (view.phase === "deploying") return new DeploymentMode(state);
    if (view.reaction) return reactionMode(state, view.reaction);
    return view.phase === "playing" ? turnMode(state, view === this.#decided) : watchingMode(state);
  }

  /** The action is framed once a turn. In the turns between a player's own, the cues lead. */
  #moveCamera() {
    const state = this.#state;
    const { view, seats } = state;
    const turn = `${view.status.round} ${view.turn}`;
    if (!seats.length && this.#decided) return;
    if (view.reaction && this.#framed) {
      const { victim, attacker } = view.reaction.odds;
      return state.camera.panTo(state.placesOf([victim, attacker]));
    }
    if (turn === this.#framed) return state.showSelected();
    this.#framed = turn;
    state.frameAction();
  }

  /** @type {BoardMethods<View, GameEvent>["cues"]} */
  cues(frame, before, log) {
    return new Animator(this.#state, before, log).cues(frame);
  }

  /** @param {string} step */
  suggest(step) {
    this.#ruler = null;
    this.#mode.suggest(step);
  }

  actions() {
    return (this.#ruler ?? this.#mode).actions();
  }

  /** @param {View} view */
  rosters(view) {
    const { losses = {} } = view === this.#state.view ? this.#overlay() : {};
    return rosters(this.#state, view, losses, (unit) => this.#mode.press(unit));
  }

  /** @type {BoardMethods<View, GameEvent>["subjectAt"]} */
  subjectAt(at, view) {
    return subjectAt(this.#state, at, view);
  }

  /** The keyboard's cursor is the ghost of a previewed move. */
  subjectAtCursor() {
    const [end] = this.#overlay().ends ?? [];
    return end ? itemAt(this.#state, end, this.#state.view) : null;
  }

  /** @type {BoardMethods<View, GameEvent>["card"]} */
  card(id, view) {
    return cardOf(this.#state, id, view);
  }

  /** @param {View} view */
  legend(view) {
    return legend(this.#state, view);
  }

  #overlay() {
    return (this.#ruler ?? this.#mode).overlay();
  }

  /** @param {BoardPicture<View>} picture */
  map(picture) {
    const state = this.#state;
    const { view, cue, inspected } = picture;
    const overlay = cue ? {} : this.#overlay();
    const studied = inspected ?? overlay.studied;
    const placed = placedUnits(state, picture);
    state.labels = new Labels(state.host.viewport);
    /** @type {(className: string, content: Child) => VNode} */
    const onTable = (className, content) =>
      svg("g", { class: className, "clip-path": "url(#arena-table)" }, content);
    const layers = [
      this.#ground,
      onTable("zones", [this.#zones.danger(view), studied && this.#zones.range(studied, view)]),
      onTable("items", [pointOnTable(state, view), items(state, view)]),
      onTable("reaches", overlay.reach),
      this.#terrain,
      layer("signs", pointSign(state, view)),
      onTable("floor", overlay.floor),
      layer(
        "highlights",
        picture.highlighted.map((name) => this.#highlight(name)),
      ),
      layer("lines", overlay.lines),
      layer("tokens", tokens(state, picture, placed)),
      layer("ghosts", overlay.ghosts),
      layer("tags", tags(state, view, placed, overlay)),
      layer("effects", picture.effects),
    ];
    const tools = iconButton("ruler", "Ruler", () => this.#toggleRuler(), {
      "aria-pressed": !!this.#ruler,
    });
    const className = classes("arena", view.phase === "deploying" && "deploying");
    const map = state.host.viewport.view(layers, { className, tools });
    return div("arena-board", map, draftPicker(state, view, this.#mode));
  }

  /** @param {string} name A unit's id, or `x,y`. */
  #highlight(name) {
    const [x, y] = name.split(",").map(Number);
    const at = Number.isFinite(x + y) ? /** @type {Coords} */ ([x, y]) : this.#state.placeOf(name);
    return at && circle(at, 1.7 * this.#state.host.scene.radius, "highlight");
  }

  #toggleRuler() {
    this.#ruler = this.#ruler ? null : new Ruler(this.#state, () => this.#toggleRuler());
    if (this.#ruler) this.#state.host.viewport.focus();
  }
}

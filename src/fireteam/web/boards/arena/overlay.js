/** Previews, drawn on the table: areas under the units, and lines and labels over them. */

import { classes, fill } from "../../kit/dom.js";
import { Labels } from "./labels.js";
import { apart, area, between, circle, line } from "./shapes.js";
import { percent } from "./wording.js";

/**
 * @typedef {import("../../types/arena.js").Scene} Scene
 * @typedef {import("../../types/arena.js").Exchange} Exchange
 * @typedef {import("../../types/arena.js").Odds} Odds
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {import("./tokens.js").Token} Token
 * @typedef {import("./tokens.js").Tokens} Tokens
 * @typedef {Record<"reach" | "floor" | "marks" | "ghost", SVGElement>} Layers
 */

export class Overlay {
  /** @type {import("../../types/arena.js").UnitPreview | null} Whose reach is drawn. */
  #reached = null;
  /** @type {(() => void) | undefined} */
  #picture;
  #stage;
  #scene;
  #tokens;
  #layers;

  /**
   * @param {import("../../kit/stage.js").Stage} stage
   * @param {Scene} scene
   * @param {Tokens} tokens
   * @param {Layers} layers
   */
  constructor(stage, scene, tokens, layers) {
    this.#stage = stage;
    this.#scene = scene;
    this.#tokens = tokens;
    this.#layers = layers;
    new MutationObserver(() => this.#picture?.()).observe(stage.svg, {
      attributeFilter: ["viewBox"],
    });
  }

  /**
   * Draw now, and again after each pan or zoom, as labels are sized and placed for the screen.
   * @param {() => void} picture
   */
  keep(picture) {
    this.#picture = picture;
    picture();
  }

  clear() {
    this.#picture = undefined;
    this.#reached = null;
    for (const layer of Object.values(this.#layers)) fill(layer);
  }

  /**
   * The ghost needs no answer from the engine, so it keeps up with the pointer.
   * @type {(token?: Token, at?: Spot | null) => void}
   */
  ghost(token, at) {
    fill(this.#layers.ghost, token && at && token.ghost(at));
  }

  /** @param {import("../../types/arena.js").UnitPreview | null} unit */
  reach(unit) {
    if (unit === this.#reached) return;
    this.#reached = unit;
    const hostile = unit?.move_refusal && "hostile";
    fill(
      this.#layers.reach,
      unit && area(unit.jump_reach, classes("reach by-jump", hostile)),
      unit && area(unit.reach, classes("reach", hostile)),
    );
  }

  /** @type {(token: Token, exchange: Exchange, armed: boolean) => void} */
  standing(token, exchange, armed) {
    if (!token.at) return;
    this.#draw(
      [armed && this.#range(token, token.at)],
      this.#exchange(exchange, armed, this.labels()),
    );
  }

  /** @type {(move: import("../../types/arena.js").MovePreview, waypoints: Spot[]) => void} */
  move(move, waypoints) {
    const { path, refusal, furthest, cost } = move;
    const token = this.#tokens.get(move.unit);
    const end = path[path.length - 1];
    const labels = this.labels(end);
    const gait = classes(refusal && "refused", cost !== null && "by-jump");
    const length = `${move.length} in${cost === null ? "" : ` · −${cost} health`}`;
    const reading = move.length > 0 && labels.beside(end, length, refusal ? "harm" : "");
    this.#draw(
      [
        move.may_attack && this.#range(token, end),
        line(path, classes("swept", gait), { "stroke-width": 2 * token.radius }),
        ...this.tape(path, gait),
      ],
      [
        ...this.#exchange(move.exchange, move.may_attack, labels),
        ...waypoints.map((spot) => circle(spot, 5 * this.#stage.pixel, "waypoint")),
        furthest && circle(furthest.at, token.radius, "furthest"),
        ...move.hazards.flatMap((hazard) => this.#hazard(hazard, labels)),
        reading,
      ],
    );
  }

  /** @param {import("../../types/arena.js").AttackPreview} attack */
  attack(attack) {
    const token = this.#tokens.get(attack.unit);
    const from = token.at;
    if (!from) return;
    const [{ refusal, odds }] = attack.manners;
    const targets = attack.targets.flatMap((id) => this.#spotsOf(id));
    const labels = this.labels();
    const blast = refusal ? null : attack.splash_range;
    const blockers = refusal?.rule === "A8" ? refusal.highlight.slice(1) : [];
    this.#draw(
      [
        this.#range(token, from),
        ...targets.map((at) => blast !== null && circle(at, blast + token.radius, "blast")),
      ],
      [
        ...attack.blocking_terrain.map((piece) => area([this.#scene.terrain[piece]], "blocker")),
        ...blockers
          .flatMap((id) => this.#spotsOf(id))
          .map((at) => circle(at, token.radius, "blocker")),
        ...(refusal
          ? targets.map((at) => line([from, at], "sight blocked"))
          : attack.lines.flatMap((ends) => this.#sight(ends, "aimed"))),
        ...odds.flatMap((each) => this.#victim(each, labels)),
      ],
    );
  }

  /** @param {import("../../types/arena.js").Reaction} reaction */
  reaction({ path, odds, line: ends }) {
    this.#draw(this.tape(path, ""), [
      ...this.#sight(ends, "aimed"),
      ...this.#victim(odds, this.labels()),
    ]);
    this.ghost(this.#tokens.get(odds.victim), path.at(-1));
  }

  /**
   * A tape measure along a path, with a mark at every inch.
   * @type {(path: Spot[], className: string) => SVGElement[]}
   */
  tape(path, className) {
    const width = 5 * this.#stage.pixel;
    const mark = Math.min(width / 3, 0.25);
    return [
      line(path, "tape-edge", { "stroke-width": 1.5 * width }),
      line(path, classes("tape", className), { "stroke-width": width }),
      line(path, "tape-marks", {
        "stroke-width": width,
        "stroke-dasharray": `${mark} ${1 - mark}`,
      }),
    ];
  }

  /**
   * Start a picture's labels.
   * @param {...Spot} ghosts
   */
  labels(...ghosts) {
    const bases = this.#tokens.all.flatMap(({ id }) => this.#spotsOf(id));
    return new Labels(this.#stage, this.#scene.radius, [...bases, ...ghosts]);
  }

  /** @type {(floor: import("../../kit/dom.js").Leaf[], marks: import("../../kit/dom.js").Leaf[]) => void} */
  #draw(floor, marks) {
    fill(this.#layers.floor, floor);
    fill(this.#layers.marks, marks);
  }

  /** @type {(id: string) => Spot[]} */
  #spotsOf(id) {
    const { at } = this.#tokens.get(id);
    return at ? [at] : [];
  }

  /**
   * A base that touches this ring is in range.
   * @type {(token: Token, at: Spot) => SVGElement | null}
   */
  #range(token, at) {
    const { range } = token.card;
    const className = classes("range", token.has("flame") && "flaming");
    return range === null ? null : circle(at, range + token.radius, className);
  }

  /** @type {(exchange: Exchange, armed: boolean, labels: Labels) => SVGElement[]} */
  #exchange({ shots, threats }, armed, labels) {
    return [
      ...threats.map((threat) => line(threat.line, "sight threat")),
      ...(armed ? shots : []).flatMap(({ line: ends, odds }) => [
        ...this.#sight(ends, ""),
        ...this.#victim(odds, labels),
      ]),
    ];
  }

  /** @type {(ends: [Spot, Spot], className: string) => SVGElement[]} */
  #sight([from, to], className) {
    const head = 9 * this.#stage.pixel;
    const [x, y] = between(to, from, head / Math.max(apart(from, to), head));
    const [right, down] = [(to[1] - y) / 2, (x - to[0]) / 2];
    return [
      line([from, to], classes("sight shot", className)),
      area([[to, [x + right, y + down], [x - right, y - down]]], "arrow"),
    ];
  }

  /** @type {(odds: Odds, labels: Labels) => SVGElement[]} */
  #victim({ victim, average, defeat }, labels) {
    const { radius } = this.#scene;
    const words = `≈${average.toFixed(1)}${defeat ? ` · ${percent(defeat)} defeat` : ""}`;
    return this.#spotsOf(victim).flatMap((at) => [
      circle(at, 1.42 * radius, "reticle", { pathLength: 8 }),
      labels.beside(at, words, "help"),
    ]);
  }

  /** @type {(hazard: import("../../types/arena.js").Hazard, labels: Labels) => SVGElement[]} */
  #hazard({ at, line: ends, odds }, labels) {
    const bats = odds.cause === "bat";
    return [
      line(ends, bats ? "sight shot" : "sight reaction"),
      circle(at, 5 * this.#stage.pixel, bats ? "hazard swing" : "hazard"),
      labels.beside(at, bats ? "BOINK!" : "under fire", bats ? "help" : "harm"),
    ];
  }
}

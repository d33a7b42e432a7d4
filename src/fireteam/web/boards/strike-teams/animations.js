/** The cues that animate Strike Teams' events, comic-book style. */

import { distance } from "../../lib/geometry.js";
import { caption, classes, svg } from "../../ui/elements.js";
import { banner, motion, pose, RISING_TEXT_MS, risingText, travel } from "../../ui/motions.js";
import { centreOf, onSquare, pathThrough, star } from "./grid.js";

/**
 * @import { Cue } from "../../ui/animation-timeline.js"
 * @import { FigureView, GameEvent, Scene, View } from "messages/strike-teams"
 */

/**
 * @typedef {Cue<GameEvent, View>} StrikeCue
 * @typedef {Omit<StrikeCue, "event" | "view">} CueParts
 */

const POP = { scale: [0.2, 1.15, 1, 1], opacity: [1, 1, 1, 0] };

/** Follows one update's events, keeping a copy of the position that has got as far as they have. */
export class Animator {
  #attacker = "";
  #scene;
  #view;
  #after;

  /** @param {Scene} scene @param {View} before @param {View} after */
  constructor(scene, before, after) {
    this.#scene = scene;
    this.#view = before;
    this.#after = after;
  }

  /** @type {(events: GameEvent[]) => Iterable<StrikeCue>} */
  *cues(events) {
    for (const event of events)
      for (const parts of this.#animate(event)) yield { event, view: this.#view, ...parts };
  }

  /** @type {(id: string, changes: Partial<FigureView> | null) => void} Null removes the figure. */
  #change(id, changes) {
    const { [id]: figure, ...others } = this.#view.figures;
    /** @type {FigureView} */
    const changed = { ...(figure ?? { square: "a1", wounds: 0, note: "" }), ...changes };
    const figures = changes ? { ...this.#view.figures, [id]: changed } : others;
    this.#view = { ...this.#view, figures };
  }

  /** @type {(event: GameEvent) => Generator<CueParts, unknown>} */
  *#animate(event) {
    const { spawns, rubble } = this.#after;
    switch (event.kind) {
      case "moved":
      case "flew":
      case "pushed": {
        const { figure, path } = event;
        const duration = Math.min(
          900,
          100 + (event.kind === "moved" ? 130 : 70) * (path.length - 1),
        );
        this.#change(figure, { square: path[path.length - 1] });
        return yield { duration, moves: { [figure]: travel(path.map(centreOf), duration) } };
      }
      case "attacked":
      case "card-used":
        this.#attacker = event.figure;
        return yield this.#say(event.figure, event.name);
      case "reacted":
        return yield this.#say(event.figure, `${event.name}!`, "help");
      case "blasted":
        return yield burst(event.square, "", event.radius + 0.6);
      case "wounded":
        // After a reaction, the attack's own event was in an earlier update.
        this.#attacker = event.attacker;
        yield this.#strike(event.square);
        this.#change(event.figure, { wounds: event.wounds });
        return yield burst(
          event.square,
          event.damage ? `−${event.damage}` : "0",
          0.55,
          !event.damage,
        );
      case "object-hit":
        yield this.#strike(event.square);
        this.#view = { ...this.#view, spawns, rubble };
        return yield burst(event.square, event.destroyed ? "KRAK" : "THUD", 0.7, !event.destroyed);
      case "spawn-destroyed":
        this.#view = { ...this.#view, spawns, rubble };
        return yield burst(event.square, "BOOM", 0.95);
      case "defeated":
        yield pose(event.figure, { scale: [1, 0], rotate: ["0deg", "200deg"] }, 320);
        return this.#change(event.figure, null);
      case "respawned":
      case "henchman-respawned":
        this.#change(event.figure, { square: event.square });
        return yield pose(event.figure, { scale: [0, 1.25, 1] }, 400);
      case "healed":
      case "rested":
        this.#change(event.figure, { wounds: event.wounds });
        return yield this.#say(event.figure, `+${event.healed}`, "help");
      case "turn-began":
        this.#view = { ...this.#view, status: this.#after.status };
        return yield { duration: 140 };
      case "round-began":
        return yield this.#banner(`Round ${event.round}`);
      case "stage-began":
        this.#view = { ...this.#view, status: this.#after.status };
        return yield this.#banner(`Stage ${event.stage}`);
      default:
        return yield { duration: 140 };
    }
  }

  /** @type {(id: string, text: string, tone?: string) => CueParts} */
  #say(id, text, tone) {
    const square = this.#view.figures[id]?.square;
    if (!square) return { duration: 0 };
    const { x, y } = centreOf(square);
    const effects = risingText({ x, y: y - 0.35 }, text, 0.32, tone);
    return { duration: 330, effects, effectsDuration: RISING_TEXT_MS };
  }

  /** @type {(square: string) => CueParts} A lunge at a neighbour, or a beam to anything farther. */
  #strike(square) {
    const origin = this.#view.figures[this.#attacker]?.square;
    if (!origin) return { duration: 0 };
    const [from, to] = [origin, square].map(centreOf);
    if (distance(from, to) < 1.5) {
      const lunge = `${(to.x - from.x) / 2}px ${(to.y - from.y) / 2}px`;
      return pose(this.#attacker, { translate: ["0 0", lunge, "0 0"] }, 220);
    }
    const flight = motion({ strokeDashoffset: [0.6, -0.9] }, 240);
    return {
      duration: 240,
      effects: svg("path", {
        class: "beam",
        d: pathThrough([from, to]),
        pathLength: 1,
        motion: flight,
      }),
    };
  }

  /** @type {(text: string) => CueParts} */
  #banner(text) {
    const { width, height } = this.#scene;
    const size = Math.min(width / 9, height / 5);
    return { duration: 800, effects: banner({ x: width / 2, y: height / 2 }, text, size, 800) };
  }
}

/** @type {(square: string, text: string, radius: number, isWeak?: boolean) => CueParts} */
function burst(square, text, radius, isWeak = false) {
  const shape = svg(
    "g",
    { class: classes("burst", isWeak && "weak"), motion: motion(POP, 480) },
    svg("path", { d: star(22, radius, radius * 0.64) }),
    caption({ x: 0, y: 0 }, text, text.length > 3 ? radius * 0.48 : 0.44),
  );
  return { duration: 480, effects: svg("g", { transform: onSquare(square) }, shape) };
}

/** The cues that animate Arena's events. */

import { diceRoll } from "../../ui/dice.js";
import { banner, motion, pose, RISING_TEXT_MS, risingText, travel } from "../../ui/motions.js";
import { apart, area, between, circle, line, pointOf } from "./shapes.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Cue } from "../../ui/animation-timeline.js"
 * @import { Frame } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { GameEvent, View } from "messages/arena"
 */

/**
 * @typedef {Cue<GameEvent, View>} ArenaCue
 * @typedef {Omit<ArenaCue, "event" | "view">} CueParts
 */

const FADE = { opacity: [1, 1, 0] };
const SHAKE = { translate: ["0 0", "-.3px 0", ".3px 0", "-.15px 0", "0 0"] };
const BLAST_MS = 380;
const TRACER_MS = 400;

/** Follows one update's events, keeping a copy of the position that has got as far as they have. */
export class Animator {
  /** @type {Coords[]} Where the latest attack's targets stood. Its splash spreads from there. */
  #targets;
  #state;
  #view;
  #radius;

  /** @param {BoardState} state @param {View} before @param {Frame<View, GameEvent>[]} log */
  constructor(state, before, log) {
    this.#state = state;
    this.#view = before;
    this.#radius = state.host.scene.radius;
    // With real dice, each roll of an attack is an update of its own.
    const begun = log.findLast(({ events }) => events.some(({ kind }) => kind === "attacked"));
    const attack = begun?.events.findLast((event) => event.kind === "attacked");
    this.#targets = attack?.targets.map((id) => begun?.view.units[id].at ?? [0, 0]) ?? [];
  }

  /** @type {(events: GameEvent[]) => Iterable<ArenaCue>} */
  *cues(events) {
    for (const event of events) {
      const at = "unit" in event && this.#view.units[event.unit].at;
      const reveal = at ? [pointOf(at)] : undefined;
      for (const parts of this.#animate(event)) yield { event, view: this.#view, reveal, ...parts };
      if (event.kind === "removed") this.#change(event.unit, { at: null });
    }
  }

  /** @type {(id: string, changes: Partial<View["units"][string]>) => void} */
  #change(id, changes) {
    const { units } = this.#view;
    this.#view = { ...this.#view, units: { ...units, [id]: { ...units[id], ...changes } } };
  }

  /** @type {(id: string) => Coords} */
  #placeOf(id) {
    return this.#view.units[id].at ?? [0, 0];
  }

  /** @type {(event: GameEvent) => CueParts[]} */
  #animate(event) {
    const { names, scene } = this.#state.host;
    if (event.kind === "turn-began") {
      const [width, height] = scene.size;
      const text = `${names[event.side]}'s turn`;
      return [
        {
          duration: 650,
          effects: banner({ x: width / 2, y: height / 2 }, text, width / 16, 650, event.side),
        },
      ];
    }
    if (!("unit" in event)) return [{ duration: 0 }];
    const id = event.unit;
    const at = this.#placeOf(id);
    switch (event.kind) {
      case "placed":
        this.#change(id, { at: event.at });
        return [pose(id, { scale: [1.7, 1], opacity: [0.3, 1] }, 120)];
      case "moved": {
        const { path, length, gait } = event;
        const duration = Math.min(900, 150 + length * (gait === "run" ? 55 : 90));
        this.#change(id, { at: path[path.length - 1] });
        const moves = { [id]: travel(path.map(pointOf), duration) };
        const leap = gait === "jump" && pose(id, { scale: [1, 1.7, 1] }, duration);
        return [{ duration, moves, effects: dust(path, this.#radius / 2, duration), ...leap }];
      }
      case "jumped": {
        this.#change(id, { health: event.before - event.cost });
        const effects = [
          this.#say(at, `−${event.cost}`, "harm").effects,
          blast(event.at, 2.5 * this.#radius),
        ];
        return [{ duration: BLAST_MS, effects, effectsDuration: RISING_TEXT_MS }];
      }
      case "attacked":
        this.#targets = event.targets.map((target) => this.#placeOf(target));
        return this.#attack(this.#state.unit(id), event.lines);
      case "swung": {
        const swing = pose(id, { rotate: ["0deg", "-70deg", "60deg", "0deg"] }, 350);
        return [{ ...swing, ...this.#say(this.#placeOf(event.target), "BOINK!") }];
      }
      case "fired":
        return [this.#tracers([[at, this.#placeOf(event.target)]])];
      case "passed":
        return [this.#say(at, "holds fire")];
      case "aimed": {
        const [target = at] = this.#targets;
        const roll = diceRoll(event.faces, `${names[id]} aims for ${event.needs}`);
        return [roll, event.hit ? this.#tracers([[at, target]]) : this.#say(target, "missed")];
      }
      case "rolled": {
        const label = event.before
          ? `Criticals: ${event.before} +`
          : `${names[id]}: ${event.cause}`;
        return [diceRoll(event.faces, label, event.critical_from)];
      }
      case "splashed":
        return [
          {
            duration: BLAST_MS,
            effects: this.#targets.map((target) => blast(target, event.reach + this.#radius)),
          },
        ];
      case "damaged":
        this.#change(id, { health: Math.max(0, event.before - event.amount) });
        if (event.cause === "burning") this.#change(id, { burning: false });
        return [{ ...pose(id, SHAKE, 300), ...this.#say(at, `−${event.amount}`, "harm") }];
      case "ignited":
        this.#change(id, { burning: true });
        return [{ duration: 150 }];
      case "removed":
        return [pose(id, { scale: [1, 1.4, 0], rotate: ["0deg", "200deg"] }, 400)];
      default:
        return [{ duration: 0 }];
    }
  }

  /** @type {(at: Coords, text: string, tone?: string) => CueParts} */
  #say([x, y], text, tone) {
    const size = 24 * this.#state.host.viewport.pixel;
    return {
      duration: RISING_TEXT_MS,
      effects: risingText({ x, y: y - this.#radius }, text, size, tone),
    };
  }

  /** @type {(unit: Unit, lines: [Coords, Coords][]) => CueParts[]} */
  #attack(unit, lines) {
    const radius = this.#radius;
    if (unit.has("flame"))
      return [{ duration: 620, effects: lines.map((ends) => flame(ends, radius)) }];
    if (unit.has("aim")) {
      const glow = { motion: motion({ opacity: [0, 1, 1] }, 450) };
      return [{ duration: 450, effects: lines.map((ends) => line(ends, "laser", glow)) }];
    }
    if (!unit.has("splash")) return [this.#tracers(lines)];
    const rockets = lines.map((ends) => [
      circle(ends[1], radius / 3, "rocket", { motion: travel(ends.map(pointOf), 320) }),
      dust(ends, radius / 3, 500),
    ]);
    return [
      { duration: 320, effects: rockets },
      { duration: BLAST_MS, effects: lines.map((ends) => blast(ends[1], 2 * radius)) },
    ];
  }

  /** @type {(lines: Coords[][]) => CueParts} */
  #tracers(lines) {
    const attributes = {
      "stroke-width": 4 * this.#state.host.viewport.pixel,
      motion: motion({ strokeDashoffset: [0, -3], opacity: [1, 1, 1, 0] }, TRACER_MS),
    };
    return { duration: TRACER_MS, effects: lines.map((ends) => line(ends, "tracer", attributes)) };
  }
}

/** @type {(path: Coords[], width: number, duration: number) => VNode} */
const dust = (path, width, duration) =>
  line(path, "dust", { "stroke-width": width, motion: motion(FADE, duration) });

/** @type {(ends: [Coords, Coords], radius: number) => VNode[]} */
function flame([from, to], radius) {
  const puffs = Math.min(20, 3 + Math.ceil(apart(from, to) / radius));
  return Array.from({ length: puffs }, (_, index) => {
    const share = (index + 1) / puffs;
    const swell = motion({ scale: [0.3, 1.1], opacity: [0, 1, 1, 0.9, 0] }, 400, {
      delay: 220 * share,
    });
    return circle(between(from, to, 1.1 * share), radius * (0.4 + share), "burst", {
      motion: swell,
    });
  });
}

/** @type {(at: Coords, radius: number) => VNode} */
function blast([x, y], radius) {
  const spikes = Array.from({ length: 24 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 12, radius * (index % 2 ? 0.7 : 1)];
    return /** @type {Coords} */ ([x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
  });
  return area([spikes], "burst", {
    motion: motion({ scale: [0.2, 1], opacity: [1, 0.8, 0] }, BLAST_MS),
  });
}

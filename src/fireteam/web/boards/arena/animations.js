/** The cues that animate Arena's events. */

import { diceRoll } from "../../ui/dice.js";
import { banner, pose, RISING_TEXT_MS, risingText, travel } from "../../ui/motions.js";
import {
  BLAST_MS,
  blast,
  dust,
  flame,
  LASER_MS,
  LOB_MS,
  laser,
  ROCKET_MS,
  rocket,
  TRACER_MS,
  tracer,
} from "./effects.js";
import { fieldCues } from "./field-animations.js";
import { flightOf, pointOf } from "./shapes.js";

/**
 * @import { Cue } from "../../ui/animation-timeline.js"
 * @import { Frame } from "../interface.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState } from "./state.js"
 * @import { Unit } from "./units.js"
 * @import { GameEvent, View } from "messages/arena"
 */

/**
 * @typedef {Cue<GameEvent, View>} ArenaCue
 * @typedef {Omit<ArenaCue, "event" | "view"> & {view?: View}} CueParts
 */

/** Poses are in radii of a base. */
const FLINCH = {
  translate: ["0 0", "-.35px 0", ".3px 0", "-.15px 0", "0 0"],
  filter: ["brightness(3)", "brightness(1)"],
};
const RECOIL = { scale: ["1 1", "1.12 .88", "1 1"] };
const STRIDE = { rotate: ["0deg", "-7deg", "7deg", "-7deg", "7deg", "0deg"] };
const LEAP = { translate: ["0 0", "0 -3px", "0 -3.4px", "0 0"], scale: [1, 1.25, 1.25, 1] };
const FALL = { rotate: ["0deg", "-15deg", "95deg", "88deg", "90deg"], opacity: [1, 1, 1, 1, 0] };
const BANNER_MS = 700;
/** The share of a unit's full health that shakes the board hardest when it is lost at once. */
const HEAVY_BLOW = 0.8;

/** Follows one update's events, keeping a copy of the position that has got as far as they have. */
export class Animator {
  /** @type {Coords[]} Where the latest attack's targets stood. Its splash spreads from there. */
  #targets;
  state;
  view;
  #radius;

  /** @param {BoardState} state @param {View} before @param {Frame<View, GameEvent>[]} log */
  constructor(state, before, log) {
    this.state = state;
    this.view = before;
    this.#radius = state.host.scene.radius;
    // With real dice, each roll of an attack is an update of its own.
    const begun = log.findLast(({ events }) => events.some(({ kind }) => kind === "attacked"));
    const attack = begun?.events.findLast((event) => event.kind === "attacked");
    this.#targets = attack?.targets.map((id) => begun?.view.units[id].at ?? [0, 0]) ?? [];
  }

  /** @type {(frame: Frame<View, GameEvent>) => Iterable<ArenaCue>} */
  *cues({ events, view: after }) {
    const lastRemoval = events.findLast(({ kind }) => kind === "removed");
    for (const event of events) {
      if (event.kind === "turn-began") this.#beginTurn(after);
      if (event === lastRemoval && !after.point) {
        const { score, objectives } = after.status;
        const status = { ...this.view.status, score, objectives };
        this.view = { ...this.view, status };
      }
      const at = "unit" in event && this.view.units[event.unit].at;
      const reveal = at ? this.showing(at) : undefined;
      const cues = fieldCues(this, event, after) ?? this.#animate(event);
      for (const parts of cues) yield { event, view: this.view, reveal, ...parts };
      if (event.kind === "removed") this.change(event.unit, { at: null, health: 0 });
    }
  }

  /** @param {View} after All of it applies, but for what the turn's first events have yet to do. */
  #beginTurn(after) {
    const { units, status, point, traps, health_packs } = this.view;
    this.view = {
      ...after,
      units,
      point,
      traps,
      health_packs,
      status: { ...after.status, score: status.score },
    };
    for (const [id, { ready }] of Object.entries(after.units)) this.change(id, { ready });
  }

  /** @type {(id: string, changes: Partial<View["units"][string]>) => void} */
  change(id, changes) {
    const { units } = this.view;
    this.view = { ...this.view, units: { ...units, [id]: { ...units[id], ...changes } } };
  }

  /** @type {(id: string) => Coords} */
  placeOf(id) {
    return this.view.units[id].at ?? [0, 0];
  }

  /** @param {Coords[]} places The most important first. */
  showing(...places) {
    return this.state.camera.fitting(places);
  }

  /** @type {(event: GameEvent) => CueParts[]} */
  #animate(event) {
    const { names } = this.state.host;
    if (event.kind === "turn-began") return [this.#banner(event.side)];
    if (!("unit" in event)) return [{ duration: 0 }];
    const [id, radius] = [event.unit, this.#radius];
    const at = this.placeOf(id);
    switch (event.kind) {
      case "placed": {
        this.change(id, { at: event.at });
        const drop = pose(id, { translate: ["0 -1.5px", "0 0"], opacity: [0.3, 1] }, 110);
        return [{ ...drop, sound: "step", reveal: undefined, line: `${names[id]} deploys.` }];
      }
      case "moved":
        return [{ ...this.#move(event), line: `${names[id]} moves.` }];
      case "jumped": {
        this.change(id, { health: event.before - event.cost });
        const said = this.say(at, `−${event.cost}`, "harm");
        const effects = [blast(event.at, 2.5 * radius), said.effects];
        return [{ ...said, duration: 160, effects, sound: "blast", shake: 0.3 }];
      }
      case "attacked":
        this.#targets = event.targets.map((target) => this.placeOf(target));
        return this.#attack(this.state.unit(id), event);
      case "swung": {
        const swing = pose(id, { rotate: ["0deg", "-40deg", "45deg", "0deg"] }, 350);
        return [{ ...this.say(this.placeOf(event.target), "BOINK!"), ...swing, sound: "swing" }];
      }
      case "fired":
        return [this.#shoot(id, [[at, this.placeOf(event.target)]])];
      case "passed":
        return [this.say(at, "holds fire")];
      case "aimed": {
        const [target = at] = this.#targets;
        const reveal = this.showing(target, at);
        const roll = { ...diceRoll(event.faces, `${names[id]} aims for ${event.needs}`), reveal };
        if (event.hit) return [roll, this.#shoot(id, [[at, target]])];
        return [roll, { ...this.say(target, "missed"), duration: 500, sound: "miss", reveal }];
      }
      case "rolled": {
        const label = event.before ? `Critical! ${event.before} +` : `${names[id]}: ${event.cause}`;
        return [{ ...diceRoll(event.faces, label, event.critical_from), reveal: undefined }];
      }
      case "splashed": {
        const effects = this.#targets.map((target) => blast(target, event.reach + radius));
        return [{ duration: BLAST_MS, effects, sound: "blast", shake: 0.4, reveal: undefined }];
      }
      case "damaged":
        return [this.#hurt(event)];
      case "ignited":
        this.change(id, { burning: true });
        return [{ duration: 200, effects: blast(at, 1.5 * radius), effectsDuration: BLAST_MS }];
      case "removed": {
        const effects = blast(at, 2.2 * radius);
        return [{ ...pose(id, FALL, 650), effects, sound: "defeat", shake: 0.8 }];
      }
      default:
        return [{ duration: 0 }];
    }
  }

  /** @type {(side: string) => CueParts} The next cue need not wait for it to fade. */
  #banner(side) {
    const { names, viewport } = this.state.host;
    const size = (viewport.isCompact ? 34 : 56) * viewport.pixel;
    const effects = banner(viewport.visible, `${names[side]}'s turn`, size, BANNER_MS, side);
    return { duration: 300, effects, effectsDuration: BANNER_MS };
  }

  /** @type {(event: Extract<GameEvent, {kind: "moved"}>) => CueParts} */
  #move({ unit, path, length, gait }) {
    const isJump = gait === "jump";
    const duration = isJump ? 520 : Math.min(420, 140 + 35 * length);
    const end = path[path.length - 1];
    this.change(unit, { at: end });
    return {
      ...pose(unit, isJump ? LEAP : STRIDE, duration),
      moves: { [unit]: travel(path.map(pointOf), duration) },
      effects: dust(path, this.#radius / 2, duration + 500),
      effectsDuration: duration + 500,
      reveal: this.showing(end, path[0]),
      sound: isJump ? "jump" : "step",
    };
  }

  /** @type {(event: Extract<GameEvent, {kind: "damaged"}>) => CueParts} */
  #hurt({ unit, at, amount, before, cause }) {
    const isBurning = cause === "burning";
    this.change(unit, { health: Math.max(0, before - amount) });
    if (isBurning) this.change(unit, { burning: false });
    const force = Math.min(1, amount / this.state.unit(unit).card.health / HEAVY_BLOW);
    const said = this.say(at, `−${amount}`, "harm", 26 + 18 * force);
    return {
      ...said,
      ...pose(unit, FLINCH, 420),
      effects: [isBurning && blast(at, 1.5 * this.#radius), said.effects],
      sound: isBurning ? "flame" : "hit",
      shake: isBurning ? 0 : force,
    };
  }

  /** @type {(at: Coords, text: string, tone?: string, pixels?: number) => CueParts} */
  say([x, y], text, tone, pixels = 22) {
    const size = pixels * this.state.host.viewport.pixel;
    const effects = risingText({ x, y: y - 2 * this.#radius }, text, size, tone);
    return { duration: 350, effects, effectsDuration: RISING_TEXT_MS };
  }

  /** @type {(unit: Unit, event: Extract<GameEvent, {kind: "attacked"}>) => CueParts[]} */
  #attack(unit, { lines, abilities }) {
    const radius = this.#radius;
    const [[from, to]] = lines;
    const reveal = this.showing(to, from);
    if (abilities.includes("backstab")) {
      const lunge = pose(unit.id, { rotate: ["0deg", "-25deg", "35deg", "0deg"] }, 420);
      return [{ ...this.say(to, "Backstab!", "harm"), ...lunge, sound: "swing", reveal }];
    }
    if (unit.has("flame")) {
      const effects = lines.map((ends) => flame(ends, radius));
      return [{ duration: 620, effects, sound: "flame", reveal }];
    }
    if (unit.has("aim")) return [{ duration: LASER_MS, effects: lines.map(laser) }];
    if (!unit.has("splash") && !unit.has("lob")) return [this.#shoot(unit.id, lines)];
    const isLobbed = abilities.includes("lob");
    const duration = isLobbed ? LOB_MS : ROCKET_MS;
    const flight = lines.map((ends) => rocket(flightOf(ends, isLobbed), radius, duration));
    const blasts = lines.map((ends) => blast(ends[1], 2.4 * radius));
    return [
      { ...pose(unit.id, RECOIL, duration), effects: flight, sound: "rocket", reveal },
      { duration: BLAST_MS, effects: blasts, sound: "blast", shake: 0.5, reveal },
    ];
  }

  /** @type {(id: string, lines: [Coords, Coords][]) => CueParts} */
  #shoot(id, lines) {
    const [[from, to]] = lines;
    const effects = lines.map((ends) => tracer(ends, this.#radius));
    return {
      ...pose(id, RECOIL, TRACER_MS),
      effects,
      sound: "shot",
      reveal: this.showing(to, from),
    };
  }
}

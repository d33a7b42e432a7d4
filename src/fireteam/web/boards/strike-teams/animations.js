/** The cues that animate Strike Teams' events. */

import { banner, pose, RISING_TEXT_MS, risingText, travel } from "../../ui/motions.js";
import { burst, flight, flinch, ripples, stride, strike } from "./effects.js";
import { centreOf } from "./grid.js";
import { markerCue } from "./marker-animations.js";
import { objectPicture } from "./object-pictures.js";

/**
 * @import { Cue } from "../../ui/animation-timeline.js"
 * @import { StrikeHost } from "./controls.js"
 * @import { Tokens } from "./tokens.js"
 * @import { CharacterView, FigureView, GameEvent, GameStatus, View } from "messages/strike-teams"
 */

/**
 * @typedef {Cue<GameEvent, View>} StrikeCue
 * @typedef {Omit<StrikeCue, "event" | "view">} CueParts
 */

const PAUSE = { duration: 100 };
const REACTION_MS = 650;
const WOBBLE = { rotate: ["0deg", "-16deg", "14deg", "-8deg", "0deg"] };
const FALL = { rotate: ["0deg", "-14deg", "90deg", "90deg"], opacity: [1, 1, 1, 0] };

/** Follows one update's events, keeping a copy of the position that has got as far as they have. */
export class Animator {
  #attacker = "";
  /** The centre of the blast whose hits are landing. */
  #blast = "";
  /** Whether a thrown object has already shown the way of the next hit. */
  #hasThrown = false;
  #isRunning = false;
  #host;
  #tokens;
  #view;
  #after;

  /** @param {StrikeHost} host @param {Tokens} tokens @param {View} before @param {View} after */
  constructor(host, tokens, before, after) {
    this.#host = host;
    this.#tokens = tokens;
    this.#view = before;
    this.#after = after;
  }

  /** @type {(events: GameEvent[]) => Iterable<StrikeCue>} */
  *cues(events) {
    for (const event of events) {
      if (event.kind === "gained") this.#pay({ ...event, ap: -event.ap, cp: -event.cp });
      else if ("ap" in event) {
        this.#pay(event);
        if (event.kind !== "reacted" && event.kind !== "henchman-respawned")
          this.#startActing(event.figure);
      }
      for (const parts of this.#animate(event)) yield { event, view: this.#view, ...parts };
    }
  }

  /** @param {Partial<View>} changes */
  #change(changes) {
    this.#view = { ...this.#view, ...changes };
  }

  /** @type {(id: string, changes: Partial<FigureView> | null) => void} Null removes the figure. */
  #changeFigure(id, changes) {
    const { [id]: figure, ...others } = this.#view.figures;
    /** @type {FigureView} */
    const changed = {
      ...(figure ?? { square: "a1", wounds: 0, note: "", is_stunned: false }),
      ...changes,
    };
    this.#change({ figures: changes ? { ...this.#view.figures, [id]: changed } : others });
  }

  /** @type {(id: string, changes: Partial<CharacterView>) => void} */
  #changeCharacter(id, changes) {
    const { characters } = this.#view;
    this.#change({ characters: { ...characters, [id]: { ...characters[id], ...changes } } });
  }

  /** @param {...(keyof GameStatus)} keys These catch up, unless the update goes on to a new stage. */
  #changeStatus(...keys) {
    const [now, after] = [this.#view.status, this.#after.status];
    const changes = Object.fromEntries(keys.map((key) => [key, after[key]]));
    if (now.stage === after.stage) this.#change({ status: { ...now, ...changes } });
  }

  /** @param {{figure: string, ap: number, cp: number}} payment */
  #pay({ figure, ap, cp }) {
    const { id, side } = this.#tokens.characterOf(figure);
    const { characters, command } = this.#view;
    this.#changeCharacter(id, { ap: characters[id].ap - ap });
    this.#change({ command: { ...command, [side]: command[side] - cp } });
  }

  /** @param {string} figure */
  #startActing(figure) {
    for (const [id, { note }] of Object.entries(this.#view.figures))
      if (note === "acting") this.#changeFigure(id, { note: "finished" });
    this.#changeFigure(figure, { note: "acting" });
  }

  /** @type {(event: GameEvent) => Generator<CueParts, unknown>} */
  *#animate(event) {
    const { spawns, rubble, status, characters } = this.#after;
    switch (event.kind) {
      case "moved":
      case "flew":
      case "pushed":
        return yield this.#travel(event.figure, event.path, event.kind);
      case "ran":
        this.#isRunning = true;
        return yield { ...this.#say(event.figure, event.name), duration: 120 };
      case "card-triggered":
        this.#blast = "";
        return yield { ...this.#react(event.figure, event.name), sound: "power" };
      case "gained": {
        const gains = [event.ap > 0 && `+${event.ap} AP`, event.cp > 0 && `+${event.cp} CP`];
        const text = gains.filter(Boolean).join(" ") || "+0 AP";
        return yield { ...this.#say(event.figure, text, "points"), sound: "pickup" };
      }
      case "stunned":
        this.#changeFigure(event.figure, { is_stunned: true });
        return yield {
          ...this.#say(event.figure, "Stunned", "points"),
          ...pose(event.figure, WOBBLE, 450),
          sound: "stun",
        };
      case "object-thrown": {
        this.#change({ rubble: [...this.#view.rubble, event.square] });
        this.#hasThrown = true;
        const picture = objectPicture(this.#host.scene.objects[event.square]);
        const squares = [event.square, this.#view.figures[event.figure].square, event.at];
        return yield { ...flight(picture, squares, 520, true), sound: "swing" };
      }
      case "attacked":
      case "card-used":
        this.#attacker = event.figure;
        return yield this.#say(event.figure, event.name);
      case "reacted":
        return yield this.#react(event.figure, event.name);
      case "blasted":
        this.#blast = event.square;
        return yield { ...burst(event.square, "", event.radius + 0.6), sound: "blast", shake: 0.6 };
      case "wounded":
        return yield* this.#wound(event);
      case "object-hit": {
        const origin = this.#view.figures[this.#attacker]?.square;
        if (origin && !this.#hasThrown) yield strike(this.#attacker, origin, event.square);
        if (!event.destroyed)
          return yield { ...burst(event.square, "THUD", 0.7, true), sound: "block" };
        this.#change({ rubble });
        yield { ...burst(event.square, "KRAK", 0.8), sound: "blast", shake: 0.45 };
        return yield* this.#score(event.square);
      }
      case "spawn-destroyed":
        yield strike(event.figure, this.#view.figures[event.figure].square, event.square);
        this.#change({ spawns });
        yield { ...burst(event.square, "BOOM", 0.95), sound: "blast", shake: 0.6 };
        return yield* this.#score(event.square);
      case "defeated": {
        const { id, role } = this.#tokens.characterOf(event.figure);
        const isMajor = role !== "henchmen";
        const fall = pose(event.figure, FALL, isMajor ? 700 : 420);
        yield { ...fall, sound: "defeat", shake: isMajor ? 0.8 : 0.25 };
        this.#changeFigure(event.figure, null);
        if (isMajor) this.#changeCharacter(id, { status: "defeated" });
        return yield* this.#score(event.square);
      }
      case "respawned":
      case "henchman-respawned":
        this.#changeFigure(event.figure, { square: event.square });
        if (event.kind === "respawned")
          this.#changeCharacter(this.#tokens.characterOf(event.figure).id, { status: "done" });
        return yield {
          ...ripples([event.square], 420),
          ...pose(event.figure, { scale: [0, 1.25, 1] }, 420),
          sound: "respawn",
          reveal: [centreOf(event.square)],
        };
      case "rested":
      case "healed":
        this.#changeFigure(event.figure, { wounds: event.wounds });
        return yield { ...this.#say(event.figure, `+${event.healed}`, "help"), sound: "heal" };
      case "activated":
        this.#changeCharacter(event.character, { ap: event.total, status: "active" });
        return yield PAUSE;
      case "activation-ended":
        this.#changeCharacter(event.character, { status: "done" });
        this.#change({ figures: this.#after.figures });
        return yield PAUSE;
      case "objective-scored": {
        const objectives = this.#host.scene.objectives[this.#view.status.stage];
        const { effects } = this.#banner(
          `Heroes +${event.heroes}, Mastermind +${event.mastermind}`,
          1500,
        );
        const rings = ripples(
          objectives.flatMap(({ squares }) => squares),
          1500,
        );
        return yield { duration: 1500, effects: [rings.effects, effects], sound: "score" };
      }
      case "stage-began":
        this.#change({ status, markers: this.#after.markers });
        return yield this.#banner(`Stage ${event.stage}`, 800);
      case "round-began":
        this.#changeStatus("round", "turn");
        this.#change({ characters, command: this.#after.command });
        return yield { ...this.#banner(`Round ${event.round}`, 800), sound: "round" };
      case "turn-began":
        this.#change({ status, characters });
        return yield PAUSE;
      default:
        return yield* this.#animateMarker(event);
    }
  }

  /** @type {(event: GameEvent) => Generator<CueParts, unknown>} */
  *#animateMarker(event) {
    const { markers, status } = this.#view;
    const route = this.#host.scene.objectives[status.stage].flatMap((each) => each.route);
    const cue = markerCue(event, markers, this.#after.markers, route);
    if (!cue || !("square" in event)) return yield PAUSE;
    if (event.kind === "turret-fired") this.#blast = "";
    this.#change({ markers: cue.markers });
    yield cue.parts;
    if (cue.after) this.#change({ markers: cue.after });
    if (event.rule === "S41") yield* this.#score(event.square);
  }

  /** @type {(figure: string, path: string[], kind: string) => CueParts} */
  #travel(figure, path, kind) {
    const [points, steps, isWalk] = [path.map(centreOf), path.length - 1, kind === "moved"];
    const isOnFoot = isWalk || (kind === "flew" && this.#isRunning);
    const duration = Math.min(900, 100 + (isWalk ? 120 : 70) * steps);
    this.#changeFigure(figure, { square: path[steps] });
    this.#change({ markers: this.#view.markers.map((each) => ({ ...each, target: null })) });
    return {
      duration,
      moves: { [figure]: travel(points, duration) },
      poses: isOnFoot ? stride(figure, steps, duration) : undefined,
      sound: isOnFoot ? "step" : "jump",
      reveal: [points[steps], points[0]],
    };
  }

  /** @type {(event: GameEvent & {kind: "wounded"}) => Generator<CueParts, unknown>} */
  *#wound({ figure, square, attacker, origin, damage, wounds, health }) {
    this.#change({ incoming: null });
    // A turret's owner is elsewhere, and makes no move.
    const striker = this.#view.figures[attacker]?.square === origin ? attacker : "";
    if (!this.#blast && !this.#hasThrown) yield strike(striker, origin, square);
    this.#hasThrown = false;
    this.#changeFigure(figure, { wounds });
    const reveal = [centreOf(square)];
    if (!damage) return yield { ...burst(square, "BLOCK", 0.65, true), sound: "block", reveal };
    yield {
      ...burst(square, `−${damage}`, 0.5),
      poses: flinch(figure, this.#blast || origin, square),
      sound: "hit",
      shake: Math.min(0.5, 0.1 + damage / (2 * health)),
      reveal,
    };
    for (const { name, full_at } of wounds < health
      ? this.#tokens.characterOf(figure).wound_slots
      : [])
      if (wounds - damage < full_at && full_at <= wounds)
        yield this.#say(figure, `${name} is full`, "harm");
  }

  /** @type {(square: string) => Generator<CueParts, unknown>} Show any points just won there. */
  *#score(square) {
    const before = this.#view.status.score;
    this.#changeStatus("score", "objectives");
    const { score } = this.#view.status;
    const gain = Math.max(...Object.keys(score).map((side) => score[side] - before[side]));
    if (gain <= 0) return;
    const text = gain === 1 ? "+1 point" : `+${gain} points`;
    const effects = risingText(centreOf(square), text, 0.42, "points");
    yield { duration: 450, effects, effectsDuration: RISING_TEXT_MS, sound: "score" };
  }

  /** @type {(id: string, text: string, tone?: string) => CueParts} */
  #say(id, text, tone) {
    const square = this.#view.figures[id]?.square;
    if (!square) return { duration: 0 };
    const { x, y } = centreOf(square);
    const effects = risingText({ x, y: y - 0.35 }, text, 0.34, tone);
    return { duration: 330, effects, effectsDuration: RISING_TEXT_MS, reveal: [{ x, y }] };
  }

  /** @type {(id: string, name: string) => CueParts} It holds the attack up, and stays over the hit. */
  #react(id, name) {
    const { square } = this.#view.figures[id];
    const { x, y } = centreOf(square);
    const text = risingText({ x, y: Math.max(y - 0.5, 0.7) }, `${name}!`, 0.62, "reaction");
    return {
      ...pose(id, { scale: [1, 1.35, 1.35, 1] }, REACTION_MS),
      effects: [ripples([square], REACTION_MS).effects, text],
      effectsDuration: RISING_TEXT_MS,
      sound: "block",
      reveal: [{ x, y }],
    };
  }

  /** @type {(text: string, duration: number) => CueParts} */
  #banner(text, duration) {
    const { x, y, across, down } = this.#host.viewport.visible;
    const size = Math.min((2.4 * across) / Math.max(text.length, 10), down / 3);
    return { duration, effects: banner({ x, y }, text, size, duration) };
  }
}

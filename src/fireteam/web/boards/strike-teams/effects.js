/** Acting out events, comic-book style. */

import { caption, set, svg } from "../../kit/dom.js";
import { animate, flash, pause, rise, travel } from "../../kit/motion.js";
import { centreOf, onSquare, star, through, translate } from "./grid.js";

/**
 * @typedef {import("../../types/strike-teams.js").Event} Event
 * @typedef {import("../../types/strike-teams.js").View} View
 */

const POP = { scale: [0.2, 1.15, 1, 1], opacity: [1, 1, 1, 0] };

export class Effects {
  #layer;
  #figures;
  #ground;
  #middle;
  #attacker = "";

  /**
   * @param {SVGGElement} layer
   * @param {import("./figures.js").Figures} figures
   * @param {import("./ground.js").Ground} ground
   * @param {{width: number, height: number}} map
   */
  constructor(layer, figures, ground, { width, height }) {
    this.#layer = layer;
    this.#figures = figures;
    this.#ground = ground;
    this.#middle = { at: { x: width / 2, y: height / 2 }, size: Math.min(width / 9, height / 5) };
  }

  /** @type {(event: Event, after: View) => Promise<void>} */
  async act(event, after) {
    const { figure = "", square = "", name = "", wounds = 0 } = event;
    switch (event.kind) {
      case "moved":
        return this.#slide(figure, event.path ?? [], 130);
      case "flew":
      case "pushed":
        return this.#slide(figure, event.path ?? [], 70);
      case "attacked":
      case "card-used":
        this.#attacker = figure;
        return this.#say(figure, name);
      case "reacted":
        return this.#say(figure, `${name}!`, "help");
      case "blasted":
        return this.#burst(square, "", (event.radius ?? 1) + 0.6);
      case "wounded":
        await this.#strike(square);
        this.#figures.put(figure, { wounds });
        return this.#burst(square, event.damage ? `−${event.damage}` : "0", 0.55, !event.damage);
      case "object-hit":
        await this.#strike(square);
        this.#ground.show(after.spawns, after.rubble);
        return this.#burst(square, event.destroyed ? "KRAK" : "THUD", 0.7, !event.destroyed);
      case "spawn-destroyed":
        this.#ground.show(after.spawns, after.rubble);
        return this.#burst(square, "BOOM", 0.95);
      case "defeated":
        await this.#pose(figure, { scale: [1, 0], rotate: ["0deg", "200deg"] }, 320);
        return this.#figures.remove(figure);
      case "respawned":
      case "henchman-respawned":
        this.#figures.put(figure, { square });
        return this.#pose(figure, { scale: [0, 1.25, 1] }, 400);
      case "healed":
      case "rested":
        this.#figures.put(figure, { wounds });
        return this.#say(figure, `+${event.healed}`, "help");
      case "round-began":
        return this.#banner(`Round ${event.round}`);
      case "stage-began":
        return this.#banner(`Stage ${after.stage}`);
      default:
        return pause(140);
    }
  }

  /** @type {(id: string, path: string[], perSquare: number) => Promise<void>} */
  async #slide(id, path, perSquare) {
    const element = this.#figures.get(id)?.element;
    if (!element) return;
    element.parentNode?.append(element);
    const duration = Math.min(900, 100 + perSquare * (path.length - 1));
    await travel(path.map(centreOf), duration, (at) => set(element, { transform: translate(at) }));
    this.#figures.put(id, { square: path[path.length - 1] });
  }

  /** @type {(id: string, keyframes: PropertyIndexedKeyframes, duration: number) => Promise<void>} */
  async #pose(id, keyframes, duration) {
    const body = this.#figures.get(id)?.element.firstElementChild;
    if (body) await animate(body, keyframes, duration);
  }

  /** @type {(id: string, text: string, tone?: string) => Promise<void>} */
  async #say(id, text, tone) {
    const square = this.#figures.get(id)?.square;
    if (!square) return;
    const { x, y } = centreOf(square);
    void rise(this.#layer, { x, y: y - 0.35 }, text, 0.32, tone);
    await pause(330);
  }

  /** @param {string} square A lunge at a neighbour, or a beam to anything farther. */
  async #strike(square) {
    const origin = this.#figures.get(this.#attacker)?.square;
    if (!origin) return;
    const [from, to] = [origin, square].map(centreOf);
    const [across, down] = [to.x - from.x, to.y - from.y];
    if (Math.hypot(across, down) < 1.5) {
      const lunge = `${across * 0.5}px ${down * 0.5}px`;
      return this.#pose(this.#attacker, { translate: ["0 0", lunge, "0 0"] }, 220);
    }
    const beam = svg("path", { class: "beam", d: through([from, to]), pathLength: 1 });
    await flash(this.#layer, beam, { strokeDashoffset: [0.6, -0.9] }, 240);
  }

  /** @type {(square: string, text: string, radius: number, weak?: boolean) => Promise<void>} */
  async #burst(square, text, radius, weak = false) {
    const place = this.#layer.appendChild(svg("g", { transform: onSquare(square) }));
    const burst = svg(
      "g",
      { class: weak ? "burst weak" : "burst" },
      svg("path", { d: star(22, radius, radius * 0.64) }),
      caption({ x: 0, y: 0 }, text, text.length > 3 ? radius * 0.48 : 0.44),
    );
    await flash(place, burst, POP, 480);
    place.remove();
  }

  /** @param {string} text */
  #banner(text) {
    const banner = caption(this.#middle.at, text, this.#middle.size, "banner");
    return flash(this.#layer, banner, { opacity: [0, 1, 1, 1, 0] }, 800);
  }
}

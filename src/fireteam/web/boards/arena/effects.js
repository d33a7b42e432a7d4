/** Acting out events. */

import { caption, set } from "../../kit/dom.js";
import { animate, flash, pause, rise, travel } from "../../kit/motion.js";
import { apart, area, between, circle, line, pointOf } from "./shapes.js";

/**
 * @typedef {import("../../types/arena.js").Event} Event
 * @typedef {import("./shapes.js").Spot} Spot
 * @typedef {import("./tokens.js").Token} Token
 */

const FADE = { opacity: [1, 1, 0] };

export class Effects {
  /** @type {Token[]} The latest attack's, which its splash spreads from. */
  #targets = [];
  #host;
  #tokens;
  #layer;

  /**
   * @param {import("./board.js").Host} host
   * @param {import("./tokens.js").Tokens} tokens
   * @param {SVGElement} layer
   */
  constructor(host, tokens, layer) {
    this.#host = host;
    this.#tokens = tokens;
    this.#layer = layer;
  }

  /** @param {Event} event */
  async act(event) {
    if (event.kind === "turn-began") return this.#banner(event.side);
    if (!("unit" in event)) return;
    const token = this.#tokens.get(event.unit);
    const name = this.#host.names[event.unit];
    if (token.at) this.#host.stage.reveal(token.point);
    switch (event.kind) {
      case "placed":
        token.put(event.at);
        return animate(token.figure, { scale: [1.7, 1], opacity: [0.3, 1] }, 120);
      case "moved":
        return this.#move(token, event);
      case "jumped":
        token.setHealth(event.before - event.cost);
        void this.#say(token, `−${event.cost}`, "harm");
        return this.#blast(event.at, 2.5 * token.radius);
      case "attacked":
        this.#targets = event.targets.map((id) => this.#tokens.get(id));
        return Promise.all(event.lines.map((ends) => this.#shoot(token, ends)));
      case "swung":
        void animate(token.figure, { rotate: ["0deg", "-70deg", "60deg", "0deg"] }, 350);
        return this.#say(this.#tokens.get(event.target), "BOINK!", "");
      case "fired":
        return this.#tracer([token.at, this.#tokens.get(event.target).at].filter((at) => !!at));
      case "passed":
        return this.#say(token, "holds fire", "");
      case "aimed":
        await this.#host.dice(event.faces, { label: `${name} aims for ${event.needs}` });
        if (!event.hit) return this.#say(this.#targets[0] ?? token, "missed", "");
        return this.#tracer([token.at, this.#targets[0]?.at].filter((at) => !!at));
      case "rolled":
        return this.#host.dice(event.faces, {
          label: event.before ? `Criticals: ${event.before} +` : `${name}: ${event.cause}`,
          marked: event.faces.map((face) => face >= event.critical_from),
        });
      case "splashed":
        return Promise.all(
          this.#targets.map(({ at, radius }) => at && this.#blast(at, event.reach + radius)),
        );
      case "damaged":
        token.setHealth(Math.max(0, event.before - event.amount));
        if (event.cause === "burning") token.mark("burning", false);
        void animate(
          token.figure,
          { translate: ["0 0", "-.3px 0", ".3px 0", "-.15px 0", "0 0"] },
          300,
        );
        return this.#say(token, `−${event.amount}`, "harm");
      case "ignited":
        token.mark("burning", true);
        return pause(150);
      case "removed":
        await animate(token.figure, { scale: [1, 1.4, 0], rotate: ["0deg", "200deg"] }, 400);
        // Hidden, but still somewhere: splash spreads from a target that has just fallen.
        for (const part of [token.element, token.tag]) set(part, { display: "none" });
    }
  }

  /** @type {(token: Token, text: string, tone: string) => Promise<void>} */
  #say(token, text, tone) {
    const { x, y } = token.point;
    return rise(this.#layer, { x, y: y - token.radius }, text, 24 * this.#host.stage.pixel, tone);
  }

  /** @param {string} side */
  #banner(side) {
    const [width, height] = this.#host.scene.size;
    const text = `${this.#host.names[side]}'s turn`;
    const words = caption({ x: width / 2, y: height / 2 }, text, width / 16, "banner");
    return flash(this.#layer, set(words, { "data-side": side }), { opacity: [0, 1, 1, 1, 0] }, 650);
  }

  /** @type {(token: Token, event: import("../../types/arena.js").Moved) => Promise<unknown>} */
  #move(token, { path, length, gait }) {
    const duration = Math.min(900, 150 + length * (gait === "run" ? 55 : 90));
    return Promise.all([
      flash(this.#layer, line(path, "dust", { "stroke-width": token.radius / 2 }), FADE, duration),
      gait === "jump" && animate(token.figure, { scale: [1, 1.7, 1] }, duration),
      travel(path.map(pointOf), duration, ({ x, y }) => token.put([x, y])),
    ]);
  }

  /** @type {(token: Token, ends: [Spot, Spot]) => Promise<unknown>} */
  async #shoot(token, ends) {
    if (token.has("flame")) return this.#flame(ends, token.radius);
    if (token.has("aim"))
      return flash(this.#layer, line(ends, "laser"), { opacity: [0, 1, 1] }, 450);
    if (!token.has("splash")) return this.#tracer(ends);
    const rocket = this.#layer.appendChild(circle(ends[0], token.radius / 3, "rocket"));
    void flash(this.#layer, line(ends, "dust", { "stroke-width": token.radius / 3 }), FADE, 500);
    await travel(ends.map(pointOf), 320, ({ x, y }) => set(rocket, { cx: x, cy: y }));
    rocket.remove();
    return this.#blast(ends[1], 2 * token.radius);
  }

  /** @param {Spot[]} ends */
  #tracer(ends) {
    const keyframes = { strokeDashoffset: [0, -3], opacity: [1, 1, 1, 0] };
    return flash(
      this.#layer,
      line(ends, "tracer", { "stroke-width": 4 * this.#host.stage.pixel }),
      keyframes,
      400,
    );
  }

  /** @type {(ends: [Spot, Spot], radius: number) => Promise<unknown>} */
  #flame([from, to], radius) {
    const puffs = Math.min(20, 3 + Math.ceil(apart(from, to) / radius));
    return Promise.all(
      Array.from({ length: puffs }, async (_, index) => {
        const share = (index + 1) / puffs;
        await pause(220 * share);
        const puff = circle(between(from, to, 1.1 * share), radius * (0.4 + share), "burst");
        return flash(this.#layer, puff, { scale: [0.3, 1.1], opacity: [1, 0.9, 0] }, 400);
      }),
    );
  }

  /** @type {(at: Spot, radius: number) => Promise<void>} */
  #blast([x, y], radius) {
    const spikes = Array.from({ length: 24 }, (_, index) => {
      const [angle, reach] = [(index * Math.PI) / 12, radius * (index % 2 ? 0.7 : 1)];
      return /** @type {Spot} */ ([x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
    });
    return flash(
      this.#layer,
      area([spikes], "burst"),
      { scale: [0.2, 1], opacity: [1, 0.8, 0] },
      380,
    );
  }
}

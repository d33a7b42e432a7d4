/** What is written on the table: health bars, names, and the few words of a preview. */

import { caption, classes, svg } from "../../ui/elements.js";
import { edgeMarkers } from "./edge-markers.js";

/**
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Extent } from "./labels.js"
 * @import { Coords } from "./shapes.js"
 * @import { BoardState, Overlay } from "./state.js"
 * @import { Placed } from "./tokens.js"
 * @import { View } from "messages/arena"
 */

/**
 * Half a health bar's size, in radii of a base. Its diagonal is shorter than a base is wide, so the
 * bars of bases that do not overlap never overlap.
 */
const BAR = { across: 0.9, down: 0.33 };
/** How far below a base's middle its bar hangs, and how far if that would put it on another unit. */
const BAR_BELOW = { free: 1.3, crowded: 0.6 };
const MOST_BAR_RADIUS_PIXELS = 24;
const LOW_HEALTH = 0.35;
const MOST_NAME_LETTERS = 12;
const FIGURE_HEIGHT = 2.6;

/** @type {(state: BoardState, view: View, placed: Placed[], overlay: Overlay) => Child} */
export function tags(state, view, placed, { losses = {}, verdict, reading }) {
  const { labels, host } = state;
  const { radius } = host.scene;
  const scale = Math.min(radius, MOST_BAR_RADIUS_PIXELS * host.viewport.pixel);
  const [across, down] = [BAR.across * scale, BAR.down * scale];
  const bars = placed.map(({ unit, at: [x, y] }) => {
    /** @param {number} radii */
    const below = (radii) => ({ x, y: y + radii * radius, across, down, unit: unit.id });
    // The later rows are for a move that is interrupted on top of another base.
    const rows = [0, 1, 2].map((row) => below(BAR_BELOW.crowded + 2.05 * BAR.down * row));
    const free = labels.claim([below(BAR_BELOW.free)], othersThan(unit, placed, radius));
    return free ?? labels.claim(rows) ?? rows[0];
  });
  const markers = edgeMarkers(
    state,
    placed,
    placed.map(({ at }) => figureAt(at, radius)),
    Object.keys(losses),
  );
  const aimedAt = placed.findIndex(({ unit }) => unit.id === verdict?.unit);
  return [
    placed.map(({ unit, motion }, index) => {
      const { x, y } = bars[index];
      const transform = `translate(${x} ${y}) scale(${scale})`;
      return svg(
        "g",
        { key: unit.id, class: "health", "data-of": unit.id, transform, motion },
        healthBar(view.units[unit.id].health, unit.card.health, losses[unit.id] ?? 0, true),
      );
    }),
    verdict && aimedAt >= 0 && verdictTag(state, verdict, placed[aimedAt].at, bars[aimedAt]),
    placed.map((each, index) => nameTag(state, each, bars[index], placed)),
    reading && readingTag(state, reading),
    markers,
  ];
}

/** @type {(unit: Placed["unit"], placed: Placed[], radius: number) => Extent[]} What they cover. */
const othersThan = (unit, placed, radius) =>
  placed.filter((other) => other.unit !== unit).map(({ at }) => figureAt(at, radius));

/** @type {(at: Coords, radius: number) => Extent} What a figure and its base cover. */
const figureAt = ([x, y], radius) => ({
  x,
  y: y - 0.7 * radius,
  across: radius,
  down: 1.7 * radius,
});

/** @type {(health: number, most: number, loss: number, isOnBoard?: boolean) => Child} The loss is cut from its right end. */
export function healthBar(health, most, loss, isOnBoard = false) {
  const [across, down] = [BAR.across - 0.07, BAR.down - 0.07];
  /** @type {(from: number, to: number, className: string) => VNode} */
  const part = (from, to, className) =>
    svg("rect", {
      x: across * ((2 * from) / most - 1),
      y: -down,
      width: (2 * across * (to - from)) / most,
      height: 2 * down,
      class: className,
    });
  const kept = Math.max(0, health - loss);
  const size = { x: -BAR.across, y: -BAR.down, width: 2 * BAR.across, height: 2 * BAR.down };
  return [
    svg("rect", { ...size, rx: 0.12, class: "plate", "data-label": isOnBoard || null }),
    part(0, kept, classes("kept", health / most < LOW_HEALTH && "low")),
    loss > 0 && part(kept, health, "loss"),
    caption({ x: 0, y: 0 }, health, 0.62),
  ];
}

/** @type {(state: BoardState, verdict: {unit: string, text: string}, at: Coords, bar: Extent) => Child} */
function verdictTag({ labels, host }, { unit, text }, [x, y], bar) {
  const { radius } = host.scene;
  /** @type {(across: number, down: number) => Coords[]} */
  const places = (across, down) => [
    [x, bar.y + 1.05 * (bar.down + down)],
    [x, y - FIGURE_HEIGHT * radius - down],
    [x + radius + across, y - radius],
    [x - radius - across, y - radius],
  ];
  return labels.words(text, places, { pixels: 13, className: "verdict", unit });
}

/** @type {(state: BoardState, own: Placed, bar: Extent, placed: Placed[]) => Child} Only where it hides no unit. */
function nameTag({ labels, host }, { unit, motion }, bar, placed) {
  const { radius } = host.scene;
  const letters = [...unit.title];
  const isLong = letters.length > MOST_NAME_LETTERS;
  const text = isLong ? `${letters.slice(0, MOST_NAME_LETTERS - 1).join("")}…` : unit.title;
  const obstacles = othersThan(unit, placed, radius);
  return labels.words(
    text,
    (_, down) => [[bar.x, bar.y + 1.05 * (bar.down + down)]],
    { pixels: host.viewport.isCompact ? 9.5 : 11, className: "name", unit: unit.id, obstacles },
    { key: `name ${unit.id}`, "data-side": unit.side, motion },
  );
}

/** @type {(state: BoardState, reading: {at: Coords, text: string}) => Child} */
function readingTag({ labels, host }, { at: [x, y], text }) {
  const { radius } = host.scene;
  /** @type {(across: number, down: number) => Coords[]} */
  const places = (across, down) => [
    [x, y + 1.15 * radius + down],
    [x + 1.2 * radius + across, y],
    [x - 1.2 * radius - across, y],
    [x, y - FIGURE_HEIGHT * radius - down],
  ];
  return labels.words(text, places, { pixels: 13, className: "reading" });
}

/** What is written on the table: health bars, names, and the few words of a preview. */

import { clamp } from "../../lib/geometry.js";
import { LOW_HEALTH } from "../../ui/cards.js";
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

/** Half a health bar's size, in radii of a base. */
const BAR = { across: 0.9, down: 0.36 };
/** A bar's number stays legible on a small base, which the bar may outgrow by `mostShare`. */
const BAR_RADIUS = { leastPixels: 15, mostPixels: 24, mostShare: 1.25 };
const MOST_NAME_LETTERS = 12;
const FIGURE_HEIGHT = 3.2;

/** @type {(state: BoardState, view: View, placed: Placed[], overlay: Overlay) => Child} */
export function tags(state, view, placed, overlay) {
  const { losses = {}, gains = {}, targets = [], ends = [], verdict, reading } = overlay;
  const { host } = state;
  const { radius } = host.scene;
  const { pixel } = host.viewport;
  const legible = Math.min(BAR_RADIUS.leastPixels * pixel, BAR_RADIUS.mostShare * radius);
  const scale = Math.min(Math.max(radius, legible), BAR_RADIUS.mostPixels * pixel);
  const bars = placed.map((each) => barPlace(state, each, placed, scale));
  const markers = edgeMarkers(
    state,
    placed,
    [...placed.map(({ at }) => at), ...ends].map((at) => figureAt(at, radius)),
    targets,
  );
  const aimedAt = placed.findIndex(({ unit }) => unit.id === verdict?.unit);
  return [
    placed.map(({ unit, motion }, index) => {
      const change = (gains[unit.id] ?? 0) - (losses[unit.id] ?? 0);
      const { x, y } = bars[index];
      const transform = `translate(${x} ${y}) scale(${scale})`;
      return svg(
        "g",
        { key: unit.id, class: "health", "data-of": unit.id, transform, motion },
        healthBar(view.units[unit.id].health, unit.card.health, change, true),
      );
    }),
    verdict && aimedAt >= 0 && verdictTag(state, verdict, placed[aimedAt].at, bars[aimedAt]),
    placed.map((each, index) => nameTag(state, each, bars[index], placed)),
    reading && readingTag(state, reading),
    markers,
  ];
}

/**
 * Below the base or, if that would hide another unit, beside it, above the head or on the legs.
 * @type {(state: BoardState, own: Placed, placed: Placed[], scale: number) => Extent}
 */
function barPlace({ labels, host }, { unit, at: [x, y] }, placed, scale) {
  const { radius, size } = host.scene;
  const [across, down] = [BAR.across * scale, BAR.down * scale];
  /** @type {(right: number, below: number) => Extent} */
  const place = (right, below) => ({ x: x + right, y: y + below, across, down, unit: unit.id });
  const beside = [1, -1]
    .map((way) => place(way * (1.2 * radius + across), 0.2 * radius))
    .filter((each) => each.x > 0 && each.x < size[0]);
  const above = place(0, -FIGURE_HEIGHT * radius - down);
  const clear = [place(0, radius + down), ...beside, above, place(0, 0), place(0, -0.5 * radius)];
  // The last resort is for a knot of units, or a move that is interrupted on top of another base.
  const rows = [0, 1, -1, 2, -2, 3, -3].map((row) => place(0, 0.3 * radius + 2.05 * down * row));
  return labels.claim(clear, othersThan(unit, placed, radius)) ?? labels.claim(rows) ?? rows[0];
}

/** @type {(unit: Placed["unit"], placed: Placed[], radius: number) => Extent[]} What they cover. */
const othersThan = (unit, placed, radius) =>
  placed.filter((other) => other.unit !== unit).map(({ at }) => figureAt(at, radius));

/** @type {(at: Coords, radius: number) => Extent} What a figure and its base cover. */
const figureAt = ([x, y], radius) => ({
  x,
  y: y - 1.05 * radius,
  across: 1.15 * radius,
  down: 2.05 * radius,
});

/** @type {(health: number, most: number, change: number, isOnBoard?: boolean) => Child} The change is at its right end. */
export function healthBar(health, most, change, isOnBoard = false) {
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
  const kept = clamp(health + change, 0, health);
  const size = { x: -BAR.across, y: -BAR.down, width: 2 * BAR.across, height: 2 * BAR.down };
  return [
    svg("rect", { ...size, rx: 0.12, class: "plate", "data-label": isOnBoard || null }),
    part(0, kept, classes("kept", health / most < LOW_HEALTH && "low")),
    change < 0 && part(kept, health, "loss"),
    change > 0 && part(health, health + change, "gain"),
    caption({ x: 0, y: 0 }, health, 0.68),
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

/** What both map editors share: a row of tools, mirror symmetry, and the map's size. */

import { button, field, html, select, span } from "../../ui/elements.js";

/**
 * @import { Point } from "../../lib/geometry.js"
 * @import { Child, VNode } from "../../ui/elements.js"
 * @import { Viewport, ViewportContent } from "../../ui/viewport.js"
 * @import { Draft } from "../drafts/draft.js"
 * @import { Table } from "../pack/keys.js"
 */

/**
 * @typedef {"none" | "across" | "down" | "turn"} Mirror
 * @typedef {[id: string, label: string, swatch?: Child]} Tool
 *
 * @typedef {object} MapEditorModule What `maps/GAME-editor.js` exports.
 * @property {(draft: Draft) => Table} blankMap
 * @property {(draft: Draft, key: string, viewport: Viewport) => MapEditor} createEditor
 *
 * @typedef {object} MapEditorViews
 * @property {() => Child} tools Above the map.
 * @property {() => Child} layers The map.
 * @property {() => Child} settings Below the map.
 * @property {() => void} [deselect] Ends a drag, whose shape Undo or Redo may have replaced.
 *
 * @typedef {MapEditorViews & ViewportContent} MapEditor
 */

/** @type {[Mirror, string][]} */
const MIRRORS = [
  ["none", "No mirror"],
  ["across", "Mirror left and right"],
  ["down", "Mirror top and bottom"],
  ["turn", "Mirror by a half turn"],
];

/** @type {(point: Point, mirror: Mirror, size: Point) => Point} */
export function reflected({ x, y }, mirror, size) {
  return {
    x: mirror === "across" || mirror === "turn" ? size.x - x : x,
    y: mirror === "down" || mirror === "turn" ? size.y - y : y,
  };
}

/** @type {(chosen: Mirror, onchange: (mirror: Mirror) => void) => VNode} */
export function mirrorChoice(chosen, onchange) {
  const choose = (/** @type {string} */ id) => onchange(/** @type {Mirror} */ (id));
  return select(MIRRORS, chosen, choose, { "aria-label": "Mirror" });
}

/** @type {(label: string, tools: Tool[], chosen: string, onchange: (id: string) => void) => VNode} */
export function toolRow(label, tools, chosen, onchange) {
  const buttons = tools.map(([id, name, swatch]) =>
    button(span("tool", swatch, name), () => onchange(id), {
      key: id,
      class: "small",
      "aria-pressed": id === chosen,
    }),
  );
  return html("div", { class: "tools", role: "group", "aria-label": label }, buttons);
}

/**
 * Width and height. They act when left, so that typing "20" does not first crop the map to 2.
 * @type {(size: Point, most: number, resize: (size: Point) => void) => VNode[]}
 */
export function sizeFields(size, most, resize) {
  const limits = { type: "number", min: 1, max: most, step: "any", required: true };
  /** @type {(label: string, axis: "x" | "y") => VNode} */
  const sizeField = (label, axis) => {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) =>
      target.reportValidity() && resize({ ...size, [axis]: target.valueAsNumber });
    return field(label, html("input", { ...limits, value: size[axis], onchange }));
  };
  return [sizeField("Width", "x"), sizeField("Height", "y")];
}

/** @type {(size: Point, step: number) => string} A path of grid lines. */
export function gridLines(size, step) {
  const lines = (/** @type {number} */ length) =>
    Array.from({ length: Math.floor(length / step) + 1 }, (_, place) => place * step);
  return [
    ...lines(size.x).map((x) => `M${x} 0V${size.y}`),
    ...lines(size.y).map((y) => `M0 ${y}H${size.x}`),
  ].join("");
}

/** What both map editors share: a row of tools, mirror symmetry, and the map's size. */

import { button, field, fill, html, select } from "../../kit/dom.js";

/**
 * @typedef {import("../../kit/stage.js").Point} Point
 * @typedef {import("../../kit/dom.js").Child} Child
 * @typedef {"none" | "across" | "down" | "turn"} Mirror
 * @typedef {[id: string, label: string, swatch?: Child]} Tool
 *
 * @typedef {object} MapEditor What `maps/GAME.js` exports.
 * @property {(draft: import("../draft.js").Draft) => Record<string, unknown>} blank A new map.
 * @property {(draft: import("../draft.js").Draft, key: string,
 *   stage: import("../../kit/stage.js").Stage) => Mounted} mount
 *
 * @typedef {object} Mounted
 * @property {Child} tools
 * @property {Child} settings
 * @property {() => void} draw Follows every change to the draft.
 * @property {() => void} [letGo] Ends a drag, whose shape Undo or Redo may have replaced.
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

/** @type {(chosen: Mirror, onchange: (mirror: Mirror) => void) => HTMLElement} */
export function mirrorChoice(chosen, onchange) {
  const choose = (/** @type {string} */ id) => onchange(/** @type {Mirror} */ (id));
  return select(MIRRORS, chosen, choose, { "aria-label": "Mirror" });
}

/** @type {(label: string, tools: Tool[], chosen: string, onchange: (id: string) => void) => HTMLElement} */
export function toolRow(label, tools, chosen, onchange) {
  const row = html("div", { class: "tools", role: "group", "aria-label": label });
  /** @param {string} pressed */
  const show = (pressed) =>
    fill(
      row,
      tools.map(([id, name, swatch]) => {
        const choose = () => {
          show(id);
          onchange(id);
        };
        const attributes = { class: "small", "aria-pressed": id === pressed, "data-key": id };
        return button(html("span", { class: "tool" }, swatch, name), choose, attributes);
      }),
    );
  return show(chosen);
}

/**
 * Width and height. They act when left, so that typing "20" does not first crop the map to 2.
 * @param {number} most
 * @param {(size: Point) => void} resize
 */
export function sizeFields(most, resize) {
  const inputs = [0, 1].map(() =>
    html("input", { type: "number", min: 1, max: most, step: "any", required: true }),
  );
  for (const input of inputs)
    input.addEventListener("change", () => {
      const [x, y] = inputs.map((each) => each.valueAsNumber);
      if (inputs.every((each) => each.reportValidity())) resize({ x, y });
    });
  return {
    fields: [field("Width", inputs[0]), field("Height", inputs[1])],
    /** @param {Point} size */
    show({ x, y }) {
      [inputs[0].valueAsNumber, inputs[1].valueAsNumber] = [x, y];
    },
  };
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

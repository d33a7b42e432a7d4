/** The chart of the win chance over a game. It stretches to fill whatever box it is given. */

import { clamp } from "../../lib/geometry.js";
import { percent } from "../../lib/percent.js";
import { html, svg } from "../../ui/elements.js";

/** @import { VNode } from "../../ui/elements.js" */

/**
 * @typedef {object} ChanceChart
 * @property {number[]} chances The first side's, after each number of steps.
 * @property {string[]} sides
 * @property {Record<string, string>} names
 * @property {number[]} marks Numbers of steps to mark with a dot, such as those before mistakes.
 * @property {number} [current] A number of steps to mark with a line.
 * @property {(steps: number) => unknown} [onpick] Called with the number of steps under a click.
 */

/** @type {(chart: ChanceChart) => VNode} */
export function chanceChart({ chances, sides, names, marks, current, onpick }) {
  const last = Math.max(1, chances.length - 1);
  const heightAt = (/** @type {number} */ steps) => (100 * (1 - chances[steps])).toFixed(1);
  const curve = `M${chances.map((_, steps) => `${steps} ${heightAt(steps)}`).join("L")}`;
  /** @param {MouseEvent & {currentTarget: Element}} event */
  const onclick = ({ clientX, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    onpick?.(Math.round(clamp((clientX - box.left) / box.width, 0, 1) * (chances.length - 1)));
  };
  const [from, to] = [percent(chances[0]), percent(chances[chances.length - 1])];
  return html(
    "div",
    {
      class: onpick ? "chance-chart pickable" : "chance-chart",
      role: "img",
      "aria-label": `The win chance of ${names[sides[0]]}, from ${from} to ${to}`,
      onclick: onpick && onclick,
    },
    svg(
      "svg",
      { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none" },
      svg("rect", { width: last, height: 100, "data-side": sides[1] }),
      svg("path", { d: `${curve}V100H0z`, "data-side": sides[0] }),
      svg("path", { class: "even", d: `M0 50H${last}` }),
      svg("path", { class: "curve", d: curve }),
      current !== undefined && svg("path", { class: "cursor", d: `M${current} 0V100` }),
    ),
    html("span", { class: "upper" }, names[sides[1]]),
    html("span", { class: "lower" }, names[sides[0]]),
    marks.map((steps) =>
      html("i", { "--across": `${(100 * steps) / last}%`, "--down": `${heightAt(steps)}%` }),
    ),
  );
}

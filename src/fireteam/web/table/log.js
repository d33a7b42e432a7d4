/** What has happened, a sentence an event, each with its rule. */

import { html } from "../ui/elements.js";
import { memoized } from "../ui/redraw.js";
import { ruleLink } from "../ui/rule-links.js";

/**
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { LessonFrame, Update } from "messages/server"
 */

/** @typedef {Update["events"][number]} LoggedEvent Every game's have `kind`, `rule` and `text`. */

/** @type {(update: Update) => number} How many steps the game has after an update. */
export const stepsAfter = ({ kept, steps }) => kept + steps.length;

/** @type {WeakMap<LoggedEvent, VNode>} */
const lines = new WeakMap();

/** @param {LoggedEvent} event */
function logLine(event) {
  const className = /^(round|turn)-/.test(event.kind) ? "heading" : null;
  const line =
    lines.get(event) ?? html("li", { class: className }, event.text, " ", ruleLink(event.rule));
  lines.set(event, line);
  return line;
}

/** @type {(list: Child) => VNode} Its style keeps it at the newest line unless the reader scrolls. */
export const logBox = (list) =>
  html("div", { class: "log", tabindex: 0, role: "group" }, html("ol", {}, list));

/** @type {(frames: LessonFrame[], current?: LoggedEvent) => VNode} It stops at the event being animated. */
export const logView = memoized((frames, current) => {
  const events = frames.flatMap((frame) => frame.events);
  return logBox(events.slice(0, current && events.lastIndexOf(current) + 1).map(logLine));
});

/** Telling a shortcut from typing. */

/** @type {Record<string, [right: number, down: number] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @type {(event: KeyboardEvent) => boolean} An input method is using the key to compose text. */
export const isComposing = (event) => event.isComposing || event.key === "Process";

/** @type {(event: KeyboardEvent) => boolean} Windows reports AltGr as Ctrl with Alt. */
export const isCommand = ({ ctrlKey, metaKey, altKey }) => (ctrlKey || metaKey) && !altKey;

/** @type {(event: KeyboardEvent) => boolean} It is pressed alone, or with Shift. */
export const isUnmodified = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || isComposing(event));

/** @type {(event: KeyboardEvent) => boolean} It would write something other than a space. */
export const isTyping = (event) =>
  !isCommand(event) && (/^\S$/u.test(event.key) || event.key === "Dead" || isComposing(event));

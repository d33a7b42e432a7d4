/** A free tape measure: drag it, tap both ends, or walk its end with the arrow keys. */

import { announce } from "../../kit/dialogs.js";
import { fill } from "../../kit/dom.js";
import { nudged } from "./pointing.js";
import { apart, snapped } from "./shapes.js";

/** @typedef {import("./shapes.js").Spot} Spot */

/**
 * @param {import("./overlay.js").Overlay} overlay
 * @param {SVGElement} layer
 * @param {Spot} origin Where the keyboard starts measuring from.
 * @param {() => void} putAway
 * @returns {import("../../kit/gestures.js").Handlers}
 */
export function ruler(overlay, layer, origin, putAway) {
  let [start, end] = [origin, origin];
  let following = false;
  const reading = () => `${apart(start, end).toFixed(2)} in`;
  /** @type {(from: Spot, to: Spot, follows: boolean) => void} */
  const lay = (from, to, follows) => {
    [start, end, following] = [from, to, follows];
    fill(layer, overlay.tape([start, end], ""), overlay.labels().beside(end, reading(), ""));
    if (!follows) announce(reading());
  };
  return {
    hover: (at) => at && following && lay(start, snapped(at), true),
    tap: (at) => lay(following ? start : snapped(at), snapped(at), !following),
    grab(at) {
      lay(snapped(at), snapped(at), true);
      return true;
    },
    drag: (at) => lay(start, snapped(at), true),
    drop: (at) => lay(start, snapped(at), false),
    cancel: putAway,
    key(event) {
      const to = nudged(end, event);
      if (to) lay(start, to, false);
      else if (event.key === " ") lay(end, end, false);
      return Boolean(to) || event.key === " ";
    },
  };
}

/** The pictures of objects, each round the centre of a square. */

import { layer } from "../../ui/viewport.js";
import { star } from "./grid.js";
import { circle, path } from "./shapes.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { ObjectText } from "messages/strike-teams"
 */

/** @type {(x: number, y: number) => VNode[]} */
const barrel = (x, y) => [
  circle("drum", 0.2, x, y),
  circle("drum-lid", 0.13, x, y),
  circle("bung", 0.03, x + 0.05, y - 0.04),
];

const barrels = () => [...barrel(-0.19, -0.17), ...barrel(0.2, -0.13), ...barrel(-0.06, 0.2)];

const crate = () => [
  path("wood", "M-.37-.37h.74v.74h-.74z"),
  path("planks", "M-.26-.26h.52v.52h-.52zM-.09-.26v.52M.09-.26v.52"),
  path("wood", "M-.26.17l.43-.43h.09v.09l-.43.43h-.09z"),
];

/** Any other kind of object is a riveted machine. */
const machine = () => [
  path("steel", "M-.38-.12h.76v.24h-.76zM-.12-.38h.24v.76h-.24z"),
  circle("tank", 0.32),
  circle("gauge", 0.16),
  path("needle", "M0 0l.09-.08"),
];

const jammer = () => [
  path("steel", "M-.28.14h.5v.24h-.5zM-.07-.1h.1v.24h-.1z"),
  path("dish", "M-.33-.27q-.05.52.5.38z"),
  path("waves", "M-.08-.08l.14-.18M.17-.38q.12.03.13.16M.27-.44q.13.06.14.2"),
  circle("bung", 0.05, 0.06, -0.26),
];

const fuelPump = () => [
  path("hose", "M.14-.18q.22 0 .2.2t-.2.14"),
  path("drum", "M-.3-.3l.08-.08h.28l.08.08v.6h-.44z"),
  path("gauge", "M-.22-.27h.28v.18h-.28z"),
  path("bung", "M-.08-.02q.14.16.08.22t-.16 0 .08-.22z"),
  path("steel", "M-.37.29h.58v.1h-.58z"),
];

const cooler = () => [
  path("ice", "M-.28-.37h.56l.09.09v.56l-.09.09h-.56l-.09-.09v-.56z"),
  circle("vent", 0.28),
  path("gauge", star(12, 0.26, 0.07)),
];

const PICTURES = new Map(Object.entries({ barrels, crate, jammer, "fuel-pump": fuelPump, cooler }));

/** @param {ObjectText} object */
export const objectPicture = ({ kind }) => layer("object", (PICTURES.get(kind) ?? machine)());

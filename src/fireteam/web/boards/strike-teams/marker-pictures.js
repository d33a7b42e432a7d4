/** The pictures of markers, each round the centre of a square. */

import { caption, svg } from "../../ui/elements.js";
import { layer } from "../../ui/viewport.js";
import { circle, path } from "./shapes.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Marker } from "messages/strike-teams"
 */

/** @param {string} clothes A class. Somebody who is no fighter, and so has no base. */
const bystander = (clothes) => [
  path("trousers", "M-.13.16h.26v.22h-.1v-.12h-.06v.12h-.1z"),
  path(clothes, "M-.2.2q0-.27.2-.27t.2.27z"),
  circle("face", 0.14, 0, -0.17),
  path("hair", "M-.14-.19a.14.14 0 0 1 .28 0q-.14-.07-.28 0z"),
  path("eyes", "M-.05-.15v.02M.05-.15v.02"),
];

const CAGE = "M-.33.38v-.52a.33.28 0 0 1 .66 0v.52M-.17.38v-.76M.17.38v-.76M-.33.1h.66";

export const freedCaptive = () => layer("captive", bystander("prison-clothes"));

/** @type {Record<Marker["kind"], (label: string) => VNode>} */
const PICTURES = {
  captive: () =>
    layer(
      "captive",
      bystander("prison-clothes"),
      path("bars-outline", CAGE),
      path("bars", CAGE),
      path("iron", "M-.39.34h.78v.09h-.78z"),
    ),
  case: () =>
    layer(
      "case",
      path("handle", "M-.12-.16v-.13h.24v.13"),
      path("shell", "M-.33-.17h.66v.48h-.66z"),
      path("straps", "M-.22-.17h.08v.48h-.08zM.14-.17h.08v.48h-.08z"),
      circle("lock", 0.07, 0, 0.05),
    ),
  exit: () =>
    layer(
      "exit",
      path("doorway", "M-.4-.4h.8v.8h-.8z"),
      path("door", "M.06-.29h.24v.58h-.24z"),
      path("sign", "M-.32-.07h.2v-.13l.24.2-.24.2v-.13h-.2z"),
    ),
  escort: () =>
    layer("escort", bystander("coat"), path("hat", "M-.22-.23h.1l.02-.16h.2l.02.16h.1v.05h-.44z")),
  checkpoint: (label) =>
    layer("checkpoint", circle("stop", 0.27), caption({ x: 0, y: 0 }, label, 0.36, "plain dark")),
  reached: () =>
    layer("checkpoint reached", circle("stop", 0.2), path("tick", "M-.1 0l.07.08.13-.16")),
  turret: () =>
    layer(
      "turret",
      path("legs-outline", "M-.26.36L0 .02l.26.34M0 .02v.36"),
      path("legs", "M-.26.36L0 .02l.26.34M0 .02v.36"),
      path("steel", "M.1-.2h.26v-.03h.07v.19h-.07v-.03h-.26z"),
      path("dome", "M-.27.07v-.17a.22.22 0 0 1 .44 0v.17z"),
      circle("lens", 0.07, 0.01, -0.12),
    ),
};

/** @type {(marker: Pick<Marker, "kind" | "label">, colour?: string) => VNode} A turret has its owner's colour. */
export const markerPicture = ({ kind, label }, colour) =>
  svg("g", { class: "objects", "--own": colour ?? null }, PICTURES[kind](label));

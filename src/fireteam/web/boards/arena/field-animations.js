/** The cues for the draft, the point, health packs, traps, healing, building and cloaks. */

import { pose } from "../../ui/motions.js";
import {
  BLAST_MS,
  blast,
  HEALING_MS,
  healingBeam,
  RIPPLE_MS,
  ripple,
  rocket,
  sparks,
} from "./effects.js";
import { flightOf } from "./shapes.js";

/**
 * @import { Animator, CueParts } from "./animations.js"
 * @import { Coords } from "./shapes.js"
 * @import { GameEvent, View } from "messages/arena"
 */

/** Poses are in radii of a base. */
const RISE = { scale: ["1 0", "1 1.15", "1 1"], opacity: [0.4, 1, 1] };
const FLICKER = { opacity: [1, 0.2, 0.8, 0.3, 1] };
const TOSS_MS = 380;

/**
 * Null for an event of another kind. It brings the animator's position up to the event.
 * @type {(animator: Animator, event: GameEvent, after: View) => CueParts[] | null}
 */
export function fieldCues(animator, event, after) {
  const { view, state } = animator;
  const { radius } = state.host.scene;
  switch (event.kind) {
    case "picked":
      // The picker stays up for a moment, to show the pick.
      animator.change(event.unit, after.units[event.unit]);
      return [{ duration: 450, sound: "pickup" }];
    case "point-opened":
      animator.view = { ...view, point: after.point };
      return [atThePoint(animator, "The point is open", "round")];
    case "point-taken":
      animator.view = { ...view, point: after.point };
      return [
        atThePoint(animator, `${state.host.names[event.side]} owns the point`, "power", event.side),
      ];
    case "captured": {
      const score = { ...view.status.score, [event.side]: event.captures };
      animator.view = { ...view, status: { ...view.status, score } };
      return [
        atThePoint(animator, `Capture ${event.captures} of ${event.needs}`, "score", event.side),
      ];
    }
    case "respawned":
      return [arrival(animator, event.unit, event.at, after, "respawn")];
    case "built":
      return [arrival(animator, event.built, event.at, after, "turret")];
    case "trap-laid": {
      const { unit: owner, at, radius: reach } = event;
      const effects = rocket(flightOf([animator.placeOf(owner), at], true), radius, TOSS_MS);
      const landing = ripple(at, reach, state.unit(owner).side);
      animator.view = { ...view, traps: [...(view.traps ?? []), { owner, at, radius: reach }] };
      return [
        { duration: TOSS_MS, view, effects, sound: "swing", reveal: animator.showing(at) },
        { duration: 250, effects: landing, effectsDuration: RIPPLE_MS, sound: "block" },
      ];
    }
    case "trap-triggered":
    case "trap-removed": {
      const gone = view.traps?.find(
        ({ owner, at }) => owner === event.unit && `${at}` === `${event.at}`,
      );
      animator.view = { ...view, traps: view.traps?.filter((trap) => trap !== gone) };
      const reach = gone?.radius ?? radius;
      if (event.kind === "trap-removed")
        return [
          {
            duration: 120,
            effects: ripple(event.at, reach),
            effectsDuration: RIPPLE_MS,
            reveal: undefined,
          },
        ];
      const [effects, reveal] = [blast(event.at, reach + radius), animator.showing(event.at)];
      return [{ duration: BLAST_MS, effects, sound: "blast", shake: 0.6, reveal }];
    }
    case "healed": {
      const healing = regaining(animator, event.target, event);
      const beam = healingBeam([animator.placeOf(event.unit), event.at], radius);
      return [{ ...healing, effects: [beam, healing.effects] }];
    }
    case "health-pack-taken":
      updateHealthPack(animator, event.at, after);
      return [regaining(animator, event.unit, event)];
    case "health-pack-returned":
      updateHealthPack(animator, event.at, after);
      return [{ duration: 100, effects: ripple(event.at, 2 * radius), effectsDuration: RIPPLE_MS }];
    case "cloaked":
    case "uncloaked": {
      animator.change(event.unit, { cloaked: event.kind === "cloaked" });
      const said = animator.say(animator.placeOf(event.unit), event.kind, undefined, 16);
      return [{ ...said, ...pose(event.unit, FLICKER, 380), sound: "miss" }];
    }
    default:
      return null;
  }
}

/** @type {(animator: Animator, text: string, sound: CueParts["sound"], side?: string) => CueParts} */
function atThePoint(animator, text, sound, side) {
  const { at = [0, 0], radius = 0 } = animator.state.host.scene.point ?? {};
  const said = animator.say(at, text, undefined, 26);
  const effects = [ripple(at, radius, side), said.effects];
  return { ...said, duration: RIPPLE_MS, effects, sound, reveal: animator.showing(at) };
}

/** @type {(animator: Animator, id: string, at: Coords, after: View, sound: CueParts["sound"]) => CueParts} */
function arrival(animator, id, at, after, sound) {
  const { state } = animator;
  animator.change(id, { ...after.units[id], absent: false, returns_in: undefined });
  const effects = ripple(at, 2 * state.host.scene.radius, state.unit(id).side);
  const reveal = animator.showing(at);
  return { ...pose(id, RISE, 450), effects, effectsDuration: RIPPLE_MS, sound, reveal };
}

/** @type {(animator: Animator, id: string, change: {before: number, amount: number}) => CueParts} */
function regaining(animator, id, { before, amount }) {
  const at = animator.placeOf(id);
  animator.change(id, { health: before + amount });
  const said = animator.say(at, `+${amount}`, "help", 28);
  const effects = [sparks(at, animator.state.host.scene.radius), said.effects];
  return { ...said, duration: HEALING_MS, effects, sound: "heal", reveal: animator.showing(at) };
}

/** @type {(animator: Animator, at: Coords, after: View) => void} The one at that place. */
function updateHealthPack(animator, at, after) {
  const { view, state } = animator;
  const places = state.host.scene.health_packs ?? [];
  const health_packs = view.health_packs?.map((wait, n) =>
    `${places[n]}` === `${at}` ? (after.health_packs?.[n] ?? wait) : wait,
  );
  animator.view = { ...view, health_packs };
}

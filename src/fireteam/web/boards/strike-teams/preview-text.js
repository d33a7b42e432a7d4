/** The words under the board: guidance, and what the engine said that a step leads to. */

import { html } from "../../ui/elements.js";
import { refusalText } from "../../ui/rule-links.js";

/**
 * @import { Child } from "../../ui/elements.js"
 * @import { StrikeHost } from "./controls.js"
 * @import { Menu, Option, StepOutcome, View } from "messages/strike-teams"
 */

/**
 * Such as "Hydra Soldier 1, 2, the point on i7": henchmen of a group share their name.
 * @type {(ids: string[], names: StrikeHost["names"]) => string}
 */
function nameList(ids, names) {
  const stem = (/** @type {string} */ id) => names[id]?.replace(/\d+$/, "");
  const short = ids.map((id, index) => {
    if (!names[id]) return `the point on ${id}`;
    return stem(id) === stem(ids[index - 1]) ? names[id].slice(stem(id).length) : names[id];
  });
  return short.join(", ");
}

/** @type {(outcome: StepOutcome, host: StrikeHost) => Child} */
export function outcomeText(outcome, { names, threats }) {
  if (outcome.refusal) return refusalText(outcome.refusal);
  /** @type {(lead: string, ids: string[]) => string | false} */
  const listed = (lead, ids) => ids.length > 0 && `${lead} ${nameList(ids, names)}.`;
  const [first, ...rest] = outcome.sentences;
  const shots = outcome.shots.map(({ target, sum }) => [` ${target}: `, html("b", {}, sum), "."]);
  const answers = outcome.shots.map(({ target, answers }) => {
    const who = outcome.shots.length > 1 ? target : "The defender";
    return answers.length > 0 && `${who} could pay for ${answers.join("; or ")}.`;
  });
  const notes = [
    ...answers,
    ...rest,
    listed("Then in reach:", outcome.targets),
    threats && listed("In range of", outcome.threats),
  ].filter(Boolean);
  return [
    shots.length ? first : html("b", {}, first),
    ...shots,
    notes.length > 0 && html("small", { class: "notes" }, notes.join(" ")),
  ];
}

/** @type {(menu: Menu, chosen: Option | undefined, host: StrikeHost) => string} */
export function menuText(menu, chosen, { names }) {
  if (chosen) {
    const places = chosen.marks[0]?.path.length > 0;
    const then = chosen.needs_target ? ", and then a target" : "";
    return `${chosen.label}: choose a marked ${places ? "square" : "target"}${then}.`;
  }
  const verbs = new Set(menu.options.map((option) => option.intent.verb));
  if (verbs.has("react")) return "Answer the attack. Each button shows what it leads to.";
  if (!verbs.has("end"))
    return verbs.has("activate")
      ? "Choose who activates."
      : "Choose a marked square to respawn on.";
  if (
    !menu.figure ||
    menu.options.every((option) => option.refusal || option.intent.verb === "end")
  )
    return "Nothing is left to do but end the activation.";
  const others = menu.figures.length > 1 ? ", or choose another henchman" : "";
  const dashed = menu.options.some((option) => option.marks.some((mark) => mark.dial));
  const dial = dashed ? " Dashed squares take CP too." : "";
  return `${names[menu.figure]}: choose a numbered square or a marked target${others}.${dial}`;
}

/**
 * What is on a square, for a player who cannot see it.
 * @type {(square: string, view: View, host: StrikeHost) => string}
 */
export function squareText(square, view, { scene, names }) {
  const figure = Object.entries(view.figures).find(([, each]) => each.square === square);
  const object = scene.objects[square];
  const walls = scene.walls
    .filter((pair) => pair.includes(square))
    .flat()
    .filter((each) => each !== square);
  const parts = [
    figure && `${names[figure[0]]} with ${figure[1].wounds} wounds`,
    scene.solid.includes(square) && "solid",
    object &&
      (view.rubble.includes(square) ? "rubble" : `${object.name} of strength ${object.strength}`),
    scene.green.includes(square) && "green point",
    view.spawns.includes(square) && "white point",
    scene.control.includes(square) && "control square",
    walls.length > 0 && `wall towards ${walls.join(" and ")}`,
  ];
  return `${square}: ${parts.filter(Boolean).join(", ") || "empty"}.`;
}

/** The action bar during a turn. */

import { askToConfirm, openDialog } from "../../ui/dialogs.js";
import { button, capitalized, div, html } from "../../ui/elements.js";
import { refusalText } from "../../ui/rule-links.js";
import { attackText, briefOdds, listed, moveText, possibleAttacksText } from "./preview-text.js";

/**
 * @import { Action, Actions } from "../../ui/action-bar.js"
 * @import { Child } from "../../ui/elements.js"
 * @import { BoardState } from "./state.js"
 * @import { TurnMode } from "./turn-mode.js"
 * @import { AttackPreview, UnitPreview } from "messages/arena"
 */

/** @type {(state: BoardState, turn: TurnMode) => Actions} */
export function turnActions(state, turn) {
  const previewed = turn.isPinned && !turn.isOutdated ? turn.previewed : null;
  return {
    proposal: {
      text: guidance(state, turn),
      label: previewed?.label,
      confirm: previewed && !previewed.refusal ? () => turn.confirm() : undefined,
      cancel: previewed || turn.waypoints.length ? () => turn.cancel() : undefined,
    },
    choices: turn.isPlaying ? choices(state, turn) : [],
  };
}

/** @type {(state: BoardState, turn: TurnMode) => Child} */
function guidance({ host, view, units }, turn) {
  const { stepPreview: shown, unitPreview, note } = turn;
  const { names } = host;
  if (shown?.kind === "attack") return attackText(shown, names);
  if (shown?.kind === "plain") return [`${shown.label}?`];
  if (shown)
    return [
      note && refusalText({ ...note, message: `${note.message}.` }),
      note && " As far as it can: ",
      ...moveText(shown, names),
    ];
  if (!unitPreview) {
    const ready = units.some(({ id }) => view.units[id].ready);
    if (!turn.isPlaying) return null;
    return ready ? "Choose a unit, or drag one." : "Every unit is done.";
  }
  const name = html("b", {}, `${names[unitPreview.unit]}:`);
  const words = possibleAttacksText(unitPreview.exchange, names, turn.showsShots);
  if (!turn.ownUnit) return [name, ` ${view.units[unitPreview.unit].health} health.`, ...words];
  if (unitPreview.move_refusal && unitPreview.attack_refusal)
    return [refusalText(unitPreview.move_refusal)];
  const verbs = [
    !unitPreview.move_refusal && "a spot to move to",
    !unitPreview.attack_refusal && "an enemy to attack",
  ];
  return [name, ` pick ${verbs.filter(Boolean).join(" or ")}.`, ...words];
}

/** @type {(state: BoardState, turn: TurnMode) => (Action | false)[]} */
function choices(state, turn) {
  const { view } = state;
  const { unitPreview, stepPreview: shown, isPinned } = turn;
  const end = { label: "End turn", key: "e", run: () => endTurn(state) };
  if (!turn.ownUnit || !unitPreview) {
    const ready = turn.team.filter(({ id }) => view.units[id].ready);
    const units = ready.map((unit) => ({
      ...state.unitAction(unit, turn.team.indexOf(unit), () => turn.choose(unit)),
      detail: unit.id === view.active && view.units[unit.id].status,
    }));
    return [...units, { ...end, primary: !ready.length }];
  }
  if (isPinned && shown?.kind === "attack") return attackChoices(state, turn, unitPreview, shown);
  const shots = unitPreview.attack_refusal ? [] : unitPreview.exchange.shots;
  return [
    { label: "Units", key: "n", run: () => turn.choose(null) },
    ...shots.map(({ odds }, index) => ({
      label: `Attack ${state.unit(odds.victim).title}`,
      detail: briefOdds(odds),
      emblem: state.unit(odds.victim).badge,
      key: index ? undefined : "a",
      run: () => turn.aimAt(state.unit(odds.victim)),
    })),
    {
      label: "Go to…",
      key: "g",
      refusal: unitPreview.move_refusal,
      run: () => chooseDestination(state, turn, unitPreview),
    },
    unitPreview.jump_cost !== null && {
      label: "Rocket Jump",
      detail: `${unitPreview.jump_cost} health`,
      key: "j",
      selected: turn.wantsJump,
      refusal: unitPreview.jump_refusal,
      run: () => turn.toggleJump(),
    },
    !unitPreview.move_refusal && {
      label: "Waypoint",
      key: "w",
      refusal: turn.goal ? null : { message: "pick a spot first, or Shift-click one" },
      run: () => turn.addWaypoint(),
    },
    end,
  ];
}

/** @type {(state: BoardState, turn: TurnMode, unitPreview: UnitPreview, attack: AttackPreview) => Action[]} */
function attackChoices(state, turn, unitPreview, attack) {
  const [asked] = attack.manners;
  const manners = attack.manners.length > 1 ? attack.manners : [];
  const flames = state.unit(attack.unit).has("flame");
  const targets = unitPreview.exchange.shots.map(({ odds: { victim } }) => {
    const selected = attack.targets.includes(victim);
    const rest = attack.targets.filter((id) => id !== victim);
    const chosen = !flames ? [victim] : selected && rest.length ? rest : [...rest, victim];
    const step = ["attack", attack.unit, ...chosen, asked.steady ? "steady" : ""].join(" ");
    const emblem = state.unit(victim).badge;
    return { label: state.host.names[victim], emblem, selected, run: () => turn.suggest(step) };
  });
  return [
    ...manners
      .toSorted((one, other) => Number(one.steady) - Number(other.steady))
      .map(({ name, steady, odds: [odds], refusal, step }) => ({
        label: name,
        detail: odds && briefOdds(odds),
        key: steady ? "s" : "a",
        selected: steady === asked.steady,
        refusal,
        run: () => turn.suggest(step),
      })),
    ...targets,
  ];
}

/** @type {(state: BoardState, turn: TurnMode, unitPreview: UnitPreview) => Promise<void>} */
async function chooseDestination({ host }, turn, { unit }) {
  const answer = await host.preview({ kind: "destinations", unit });
  if (answer?.kind !== "destinations") return;
  const step = await openDialog(
    `Where should the ${host.names[unit]} go?`,
    (/** @type {(step?: string) => void} */ close) =>
      div(
        "arena-destinations",
        answer.destinations.map((each) =>
          button(capitalized(each.purpose), () => close(each.step)),
        ),
        !answer.destinations.length && "It has nowhere to move.",
      ),
  );
  if (step) turn.suggest(step);
}

/** @param {BoardState} state */
async function endTurn({ host }) {
  const answer = await host.preview({ kind: "step", step: "end" });
  if (answer?.kind !== "plain") return;
  const idle = listed(answer.unused.map((id) => `the ${host.names[id]}`));
  const warning = `${capitalized(idle)} could still attack.`;
  if (!idle || (await askToConfirm("End the turn?", warning, "End turn"))) await host.play("end");
}

/** The action bar during a turn. */

import { confirmed, openDialog } from "../../kit/dialogs.js";
import { button, html } from "../../kit/dom.js";
import { reason } from "../../kit/rules.js";
import { attackWords, brief, capital, exchangeWords, listed, moveWords } from "./wording.js";

/**
 * @typedef {import("./board.js").ArenaBoard} ArenaBoard
 * @typedef {import("./commanding.js").Commanding} Commanding
 * @typedef {import("../../kit/actions.js").Action} Action
 * @typedef {import("../../types/arena.js").UnitPreview} UnitPreview
 * @typedef {import("../../types/arena.js").AttackPreview} AttackPreview
 */

/** @type {(board: ArenaBoard, turn: Commanding) => import("../../kit/dom.js").Leaf[]} */
export function guidance({ host, view, tokens }, turn) {
  const { shown, info, note } = turn;
  const { names } = host;
  if (shown?.kind === "attack") return attackWords(shown, names);
  if (shown?.kind === "plain") return [`${shown.label}?`];
  if (shown)
    return [
      note && reason({ ...note, message: `${note.message}.` }),
      note && " As far as it can: ",
      ...moveWords(shown, names),
    ];
  if (!info) {
    const ready = tokens.all.some(({ id }) => view.units[id].ready);
    return turn.playing ? [ready ? "Choose a unit, or drag one." : "Every unit is done."] : [];
  }
  const name = html("b", {}, `${names[info.unit]}:`);
  const words = exchangeWords(info.exchange, names, turn.armed);
  if (!turn.commanded) return [name, ` ${view.units[info.unit].health} health.`, ...words];
  if (info.move_refusal && info.attack_refusal) return [reason(info.move_refusal)];
  const verbs = [
    !info.move_refusal && "a spot to move to",
    !info.attack_refusal && "an enemy to attack",
  ];
  return [name, ` pick ${verbs.filter(Boolean).join(" or ")}.`, ...words];
}

/** @type {(board: ArenaBoard, turn: Commanding) => (Action | false)[]} */
export function commands(board, turn) {
  const { view, tokens } = board;
  const { info, shown, pinned } = turn;
  const end = { label: "End turn", key: "e", run: () => endTurn(board) };
  if (!turn.commanded || !info) {
    const ready = turn.team.filter(({ id }) => view.units[id].ready);
    const units = ready.map((token) => ({
      ...board.unitButton(token, turn.team.indexOf(token)),
      detail: token.id === view.active && view.units[token.id].status,
    }));
    return [...units, { ...end, primary: !ready.length }];
  }
  if (pinned && shown?.kind === "attack") return attackCommands(board, turn, info, shown);
  const shots = info.attack_refusal ? [] : info.exchange.shots;
  return [
    { label: "Units", key: "n", run: () => turn.choose(null) },
    ...shots.map(({ odds }, index) => ({
      label: `Attack ${tokens.get(odds.victim).title}`,
      detail: brief(odds),
      emblem: tokens.get(odds.victim).badge(),
      key: index ? undefined : "a",
      run: () => turn.aimAt(tokens.get(odds.victim)),
    })),
    { label: "Go to…", key: "g", refusal: info.move_refusal, run: () => goTo(board, turn, info) },
    info.jump_cost !== null && {
      label: "Rocket Jump",
      detail: `${info.jump_cost} health`,
      key: "j",
      selected: turn.jump,
      refusal: info.jump_refusal,
      run: () => turn.toggleJump(),
    },
    !info.move_refusal && {
      label: "Waypoint",
      key: "w",
      refusal: turn.goal ? null : { message: "pick a spot first, or Shift-click one" },
      run: () => turn.addWaypoint(),
    },
    end,
  ];
}

/** @type {(board: ArenaBoard, turn: Commanding, info: UnitPreview, attack: AttackPreview) => Action[]} */
function attackCommands({ host, tokens }, turn, info, attack) {
  const [asked] = attack.manners;
  const manners = attack.manners.length > 1 ? attack.manners : [];
  const flames = tokens.get(attack.unit).has("flame");
  const targets = info.exchange.shots.map(({ odds: { victim } }) => {
    const selected = attack.targets.includes(victim);
    const rest = attack.targets.filter((id) => id !== victim);
    const chosen = !flames ? [victim] : selected && rest.length ? rest : [...rest, victim];
    const step = ["attack", attack.unit, ...chosen, asked.steady ? "steady" : ""].join(" ");
    const emblem = tokens.get(victim).badge();
    return { label: host.names[victim], emblem, selected, run: () => turn.suggest(step) };
  });
  return [
    ...manners
      .toSorted((one, other) => Number(one.steady) - Number(other.steady))
      .map(({ name, steady, odds: [odds], refusal, step }) => ({
        label: name,
        detail: odds && brief(odds),
        key: steady ? "s" : "a",
        selected: steady === asked.steady,
        refusal,
        run: () => turn.suggest(step),
      })),
    ...targets,
  ];
}

/** @type {(board: ArenaBoard, turn: Commanding, info: UnitPreview) => Promise<void>} */
async function goTo({ host }, turn, { unit }) {
  const answer = await host.preview({ kind: "destinations", unit });
  if (answer?.kind !== "destinations") return;
  const step = await openDialog(
    `Where should the ${host.names[unit]} go?`,
    (/** @type {(step?: string) => void} */ close) =>
      html(
        "div",
        { class: "arena-destinations" },
        answer.destinations.map((each) => button(capital(each.purpose), () => close(each.step))),
        !answer.destinations.length && "It is hemmed in.",
      ),
  );
  if (step) turn.suggest(step);
}

/** @param {ArenaBoard} board */
async function endTurn({ host }) {
  const answer = await host.preview({ kind: "step", step: "end" });
  if (answer?.kind !== "plain") return;
  const idle = listed(answer.unused.map((id) => `the ${host.names[id]}`));
  const warning = `${capital(idle)} could still attack.`;
  if (!idle || (await confirmed("End the turn?", warning, "End turn"))) await host.play("end");
}

/** What changed between two positions, in a few sentences: the score, wounds and defeats. */

/**
 * @import { RosterEntry } from "../../boards/interface.js"
 * @import { Frame, TableScreen } from "../screen.js"
 */

/** @type {(name: string, before: RosterEntry, now: RosterEntry) => string | false} */
function healthChange(name, before, now) {
  /** @type {(entry: RosterEntry) => [total: number, standing: number]} */
  const count = ({ health }) => [
    health.reduce((sum, { left }) => sum + left, 0),
    health.filter(({ left }) => left > 0).length,
  ];
  const [[had, stood], [has, stand]] = [count(before), count(now)];
  if (now.health.length > 1 && stand !== stood) {
    const figures = Math.abs(stand - stood);
    return `${name} ${stand < stood ? "lost" : "regained"} ${figures} figure${figures > 1 ? "s" : ""}.`;
  }
  if (stand !== stood) return `${name} ${stand ? "is back" : "was defeated"}.`;
  return had !== has && `${name} ${has < had ? "lost" : "regained"} ${Math.abs(had - has)} health.`;
}

/** @type {(screen: TableScreen, before: Frame, now: Frame) => string[]} */
export function changesBetween({ board, names }, { view: before }, { view: now }) {
  const [earlier, later] = [before, now].map(
    (view) => board?.rosters(view).flatMap(({ entries }) => entries) ?? [],
  );
  // A roster can gain an entry, such as a unit that is built, and lose it when it is destroyed.
  const wounds = earlier.map((entry) => {
    const [name, next] = [names[entry.id] ?? entry.name, later.find(({ id }) => id === entry.id)];
    return next ? healthChange(name, entry, next) : `${name} is gone.`;
  });
  const [was, is] = [before, now].map(({ status }) => Object.values(status.score).join(" : "));
  return [
    ...(was === is ? [] : [`The score went from ${was} to ${is}.`]),
    ...wounds.filter((each) => each !== false),
  ];
}

/** @type {(screen: TableScreen) => string[]} If the player's turn has just begun: what the last one did. */
export function lastTurnsChanges(screen) {
  const { log, ownSide } = screen;
  const isOwn = (/** @type {Frame} */ { view }) => view.status.turn === ownSide;
  // An undo's frame has no events.
  const [now, ...earlier] = log.toReversed();
  if (!now?.events.length || !isOwn(now) || !earlier.length || isOwn(earlier[0])) return [];
  const began = earlier.findIndex(isOwn);
  return changesBetween(screen, earlier[(began < 0 ? earlier.length : began) - 1], now);
}

/**
 * What the table and a game's board expect of each other.
 *
 * A board is the folder `boards/<game id>/`, with `board.css` and a `board.js` that exports
 * `mount(host): Board`. Its `about.js` and `cover.svg` present the game on the front page.
 * It draws the map, the pieces and their cards, and turns pointing into
 * steps, reactions and ending a turn included. It knows no rule: it asks `host.preview`.
 * The table does the rest: prompt, log, score, standing orders, typed dice, undo, hints, replay.
 *
 * Live games, replays and lessons all mount the same board. Each mount gets new elements, so a
 * board that listens only to those has nothing to clean up.
 */

/**
 * @template Scene, Query, Preview
 * @typedef {object} Host
 * @property {Scene} scene What never changes in this game.
 * @property {Record<string, string>} names Display names, by id.
 * @property {import("../kit/stage.js").Stage} stage Where the map goes. Call `stage.frame` first.
 * @property {HTMLElement} panel For characters, dials and cards: 340 px wide beside the board,
 *   or below it on a phone. It scrolls.
 * @property {import("../kit/actions.js").ActionBar} actions Under the board: what can be done now,
 *   and what the previewed step leads to. The table empties it before each `show`.
 * @property {(query: Query) => Promise<Preview | null>} preview Ask the engine. The answer is null
 *   if the position changed meanwhile or the link is down. For a moving pointer, see `latestOnly`.
 * @property {(step: string) => Promise<boolean>} play Send a step. It settles after the `show` that
 *   follows. If it is refused, the table gives the reason, calls `show` so that the piece snaps
 *   back, then `highlight`. A call made while another is in flight is dropped.
 * @property {(faces: number[], options?: import("../kit/dice.js").Throw) => Promise<void>} dice
 *   Roll dice above the board.
 * @property {boolean} threats Whether this game allows threat overlays.
 */

/**
 * @template View, Event
 * @typedef {object} Board
 * @property {(view: View, seats: string[]) => void} show Draw this position at once and drop any
 *   ghost. `seats` are those that this screen may decide for now: a side, such as `["heroes"]`,
 *   or parts of one that have their own players, such as `["cap"]`. They are empty for a
 *   spectator, in a replay, between animated steps and in the other side's turn.
 *   It can be called again with the same view.
 * @property {(event: Event, after: View) => Promise<void>} animate Act out one event. `after` is
 *   the view after the step and any rolls and automatic answers that it led to; `show(after, …)`
 *   follows their last event. With animation off it is still called, and `kit/motion.js` ends
 *   each motion at once.
 * @property {(names: string[]) => void} highlight Point at ids, squares or `x,y` points until the
 *   next `show` or `highlight`. Ignore unknown names.
 * @property {(step: string) => void} suggest Preview a step from a hint or a lesson, as if the
 *   player had pointed at it, so that only confirming is left. In a lesson, tests finish by
 *   pressing the action bar's confirm button after each `suggest`, whatever the kind of step.
 */

export {};

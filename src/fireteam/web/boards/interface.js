/**
 * What the table and a game's board expect of each other.
 *
 * A board is the folder `boards/<game id>/`, with `board.css`, `cover.svg` and a `board.js` that
 * exports `createBoard(host): Board`, a `sketch.js` for the review's arrows (see
 * `table/replay/strokes.js`), and an entry in `games.js`. It draws the map, the pieces and their
 * cards, and turns pointing into steps, reactions and ending a turn included. It knows no rule: it
 * asks `host.preview`. The table does the rest: status, rosters, log, standing orders, typed dice,
 * undo, hints and replay. Live games, replays, lessons and puzzles all use one board.
 *
 * A board never touches the document. It keeps what the player has chosen and pointed at, and its
 * views describe that. The table redraws after each of the board's handlers and methods.
 */

/**
 * @import { Point } from "../lib/geometry.js"
 * @import { Actions } from "../ui/action-bar.js"
 * @import { Child, VNode } from "../ui/elements.js"
 * @import { Cue } from "../ui/animation-timeline.js"
 * @import { Viewport, ViewportContent } from "../ui/viewport.js"
 */

/**
 * @template Scene, Query, Preview
 * @typedef {object} Host
 * @property {Scene} scene What never changes in this game.
 * @property {Record<string, string>} names Display names, by id.
 * @property {Viewport} viewport
 * @property {(query: Query) => Promise<Preview | null>} preview Ask the engine. The answer is null
 *   if the position changed meanwhile or the link is down. For a moving pointer, see `latestOnly`.
 * @property {(step: string) => Promise<boolean>} play Send a step. It settles once the step has been
 *   animated. If it is refused, the table gives the reason, and calls `setPosition` so that the
 *   piece snaps back. A call made while another is in flight is dropped.
 * @property {(steps: string[]) => Promise<boolean>} playAll Send steps in turn, to be undone as one.
 *   It stops, with false, if one is refused or if a reaction, a roll or the other side comes between.
 *   It waits for the answer to an interruption, and goes on if that is a pass.
 * @property {boolean} threats Whether this game allows threat overlays.
 */

/**
 * @template View
 * @typedef {object} BoardPicture What the table wants drawn.
 * @property {View} view The newest position or, during an animation, the current cue's.
 * @property {Cue<unknown, View> | null} cue
 * @property {Child} effects The timeline's, to go on top.
 * @property {string | null} inspected The id whose card is showing. Draw its range or reach.
 * @property {string[]} highlighted Ids, squares or `x,y` points to point at. Unknown ones are ignored.
 */

/**
 * @template View, GameEvent
 * @typedef {{view: View, events: GameEvent[]}} Frame A position, and the events that led to it.
 */

/**
 * @typedef {object} RosterEntry A character or a unit. The table keeps them all in view.
 * @property {string} id For `card`.
 * @property {string} name Without its side.
 * @property {VNode} portrait A square `svg`.
 * @property {{left: number, most: number, loss?: number}[]} health One for each of its figures.
 *   `loss` is what the previewed step would take.
 * @property {string} [points] What it has to spend, in at most five characters, such as "7 AP".
 * @property {"acting" | "ready" | "waiting" | "done" | "out"} state
 * @property {string} description For screen readers: its state and place, in words.
 * @property {boolean} [selected]
 * @property {() => unknown} [press] Without this, or once it is selected, pressing it shows its card.
 *
 * @typedef {object} LegendEntry
 * @property {VNode} picture A square `svg`, drawn as on the board.
 * @property {string} text At most 60 characters.
 *
 * @typedef {object} Roster
 * @property {string} side
 * @property {string} [points] What the whole side has to spend, such as "3 CP".
 * @property {RosterEntry[]} entries
 */

/**
 * @template View, GameEvent
 * @typedef {object} BoardMethods
 * @property {(view: View, seats: string[]) => void} setPosition Start afresh from this position,
 *   dropping any preview. `seats` are those that this screen may decide for now: a side, such as
 *   `["heroes"]`, or parts of one that have their own players, such as `["cap"]`. They are empty for
 *   a spectator, in a replay, during an animation and in the other side's turn. It comes before
 *   any view, and can be called again with the same position.
 * @property {(frame: Frame<View, GameEvent>, before: View, log: Frame<View, GameEvent>[])
 *   => Iterable<Cue<GameEvent, View>>} cues How to animate one update, with at least one cue for each
 *   event. `log` has the earlier ones, where an attack may have begun. It changes no state.
 * @property {(step: string) => void} suggest Preview a step from a hint or a lesson, as if the
 *   player had pointed at it, so that only confirming is left.
 * @property {(picture: BoardPicture<View>) => VNode} map The view of the map, from `viewport.view`.
 * @property {(view: View) => Roster[]} rosters One for each side. It is called in every redraw.
 * @property {(at: Point, view: View) => string | null} subjectAt The id of the piece, object, flag
 *   or area at this point, for `card`. Null for plain ground.
 * @property {() => string | null} [subjectAtCursor] The same for the keyboard's cursor.
 * @property {(id: string, view: View) => Child} card What it is and does, in full sentences, about
 *   280 px wide. The table shows it on pointing or a long press. Ids come from `subjectAt`, a
 *   roster entry or an action.
 * @property {(view: View) => LegendEntry[]} legend What the board's marks mean, with what scores
 *   first. The briefing shows it, so keep it to about six entries.
 * @property {() => Actions} actions What can be done now, and what the previewed step leads to.
 */

/**
 * @template View, GameEvent
 * @typedef {BoardMethods<View, GameEvent> & ViewportContent} Board
 */

export {};

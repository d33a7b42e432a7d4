/** What the table does with pointing on the board, before or instead of the board itself. */

/**
 * @import { Point } from "../lib/geometry.js"
 * @import { Handlers } from "../ui/gestures.js"
 * @import { TableScreen } from "./screen.js"
 */

/** @type {(screen: TableScreen, board: () => Handlers) => Handlers} */
export function boardHandlers(screen, board) {
  const { inspector, timeline } = screen;
  /** @param {Point | null} at */
  const subjectAt = (at) =>
    (at && screen.shown && screen.board?.subjectAt(at, screen.shown)) ?? null;
  /** @param {Point | null} at A card goes to the corner that is furthest from its subject. */
  function cornerAwayFrom(at) {
    const middle = screen.viewport?.visible;
    return at && middle ? { right: at.x < middle.x, low: at.y < middle.y } : undefined;
  }
  return {
    hover(at, pointer) {
      inspector.pointAt(subjectAt(at), cornerAwayFrom(at));
      board().hover?.(at, pointer);
    },
    tap(at, pointer) {
      screen.caption = undefined;
      if (screen.isAnimating) timeline.cancel();
      else if (!screen.page?.refusesInput?.()) board().tap?.(at, pointer);
    },
    longPress(at) {
      const id = subjectAt(at);
      if (id) inspector.pin(id, cornerAwayFrom(at));
      return !!id;
    },
    dragStart: (at, pointer) => board().dragStart?.(at, pointer) ?? false,
    drag: (at, pointer) => board().drag?.(at, pointer),
    drop: (at, pointer) => board().drop?.(at, pointer),
    cancel() {
      if (inspector.isPinned) inspector.close();
      else if (screen.isAnimating) timeline.cancel();
      else board().cancel?.();
    },
    key: (event) => board().key?.(event) ?? false,
  };
}

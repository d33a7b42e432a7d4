/**
 * The one path from state to the document. A view is a function of the page's state. Whatever
 * changes the state calls `redraw`, which runs every view and patches the document to match.
 * Event handlers in views need not call it.
 */

/** @type {(() => void)[]} */
const everyTime = [];
/** @type {(() => void)[]} */
const nextTime = [];
let isScheduled = false;

/** Redraw when the running code has finished, however often it asks. */
export function redraw() {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    for (const draw of everyTime) runReportingErrors(draw);
    for (const action of nextTime.splice(0)) runReportingErrors(action);
  });
}

/** @param {() => void} work An error in one view must not freeze the others. */
function runReportingErrors(work) {
  try {
    work();
  } catch (error) {
    reportError(error);
  }
}

/** @param {() => void} draw Called in every redraw from now on. */
export function onRedraw(draw) {
  everyTime.push(draw);
  redraw();
}

/** @param {() => void} action Called once the document is up to date, to move focus or to scroll. */
export function afterRedraw(action) {
  nextTime.push(action);
  redraw();
}

/**
 * Cache a function's result until an argument changes. The patcher skips a node that is the same
 * object as before, so a cached view costs nothing to redraw.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...inputs: Arguments) => Result} compute
 * @returns {(...inputs: Arguments) => Result}
 */
export function memoized(compute) {
  /** @type {{inputs: Arguments, result: Result} | undefined} */
  let last;
  return (...inputs) => {
    if (!last?.inputs.every((each, index) => each === inputs[index]))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}

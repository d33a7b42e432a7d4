import { redraw } from "./redraw.js";

/**
 * Ask the server about something that keeps changing, such as a moving pointer. One request is in
 * flight at a time, and only the newest waits behind it. Each answer is used, then the page redraws.
 * @template Input, Output
 * @param {(query: Input) => Promise<Output | null>} send
 * @param {(answer: Output, query: Input) => void} use
 */
export function latestOnly(send, use) {
  /** @type {{query: Input} | null} */
  let waiting = null;
  /** @type {Promise<void> | null} */
  let running = null;
  let generation = 0;

  async function drain() {
    try {
      while (waiting) {
        const { query } = waiting;
        const asked = generation;
        waiting = null;
        const answer = await send(query);
        if (answer !== null && asked === generation) use(answer, query);
        redraw();
      }
    } finally {
      running = null;
    }
  }

  return {
    /**
     * Settles once the newest question has been answered and used.
     * @param {Input} query
     */
    ask(query) {
      waiting = { query };
      running ??= drain();
      return running;
    },
    /** Drop every answer that is still to come. */
    cancel() {
      waiting = null;
      generation += 1;
    },
  };
}

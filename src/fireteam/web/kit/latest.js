/**
 * Follow a moving pointer without a queue of questions: one is in flight at a time, and only the
 * newest waits behind it. Answers on the way are used too, so the picture keeps up.
 * @template Query, Answer
 * @param {(query: Query) => Promise<Answer | null>} request
 * @param {(answer: Answer, query: Query) => void} use
 */
export function latestOnly(request, use) {
  /** @type {{query: Query} | null} */
  let waiting = null;
  /** @type {Promise<void> | null} */
  let running = null;
  let generation = 0;

  async function drain() {
    while (waiting) {
      const { query } = waiting;
      const asked = generation;
      waiting = null;
      const answer = await request(query);
      if (answer !== null && asked === generation) use(answer, query);
    }
  }

  return {
    /**
     * Settles once the newest question has been answered and used.
     * @param {Query} query
     */
    ask(query) {
      waiting = { query };
      running ??= drain().finally(() => {
        running = null;
      });
      return running;
    },
    /** Drop every answer that is still to come. */
    cancel() {
      waiting = null;
      generation += 1;
    },
  };
}

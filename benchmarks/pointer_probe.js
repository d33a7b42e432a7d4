/** For pointer.py: gives the page `timeLastMove()`. The wait for a frame to begin is not work. */

(() => {
  const channel = new MessageChannel();
  const waiting = [];
  channel.port1.onmessage = () => waiting.shift()(performance.now());
  const nextTask = () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      channel.port2.postMessage(null);
    });

  /** The time that the running script takes from now, and then the frame that shows its result. */
  async function drawing() {
    const began = performance.now();
    const scriptEnd = nextTask();
    const frame = new Promise((resolve) =>
      requestAnimationFrame(() => resolve([performance.now(), nextTask()])),
    );
    const [frameBegan, frameEnd] = await frame;
    const [scriptEnded, painted] = await Promise.all([scriptEnd, frameEnd]);
    return {
      began,
      painted,
      work: Math.min(scriptEnded, frameBegan) - began + painted - frameBegan,
    };
  }

  let [move, answers, hasChanged] = [undefined, [], false];
  addEventListener("pointermove", () => (move = drawing()), true);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => (hasChanged = true)).observe(document.body, everything);

  const plainFetch = fetch;
  window.fetch = (url, options) => {
    const reply = plainFetch(url, options);
    if (!String(url).endsWith("/preview")) return reply;
    const { promise, resolve } = Promise.withResolvers();
    answers.push(promise);
    return reply.then((response) => {
      const json = async () => {
        const text = await response.text();
        resolve(drawing());
        return JSON.parse(text);
      };
      return Object.assign(response, { json });
    });
  };

  window.timeLastMove = async () => {
    await new Promise(requestAnimationFrame);
    const moved = await move;
    let answered;
    while (answers.length) answered = await answers.shift();
    const timing = moved && hasChanged ? { redrawn: moved.work } : null;
    [move, hasChanged] = [undefined, false];
    if (!timing || !answered) return timing;
    return { ...timing, answerDrawn: answered.work, previewed: answered.painted - moved.began };
  };
})();

/** A side that is offered a step before each of its enemy's nearly always passes. That is not shown. */

/** @import { Update } from "messages/server" */

/** @type {(update: Update) => boolean} Whether it waits for the answer to such an offer. */
export const isInterrupted = ({ view }) => !!view.status.is_interrupted;

/** @type {(update: Update) => boolean} Whether it is only such a pass, which has no event. */
export const isSilentPass = ({ steps, events }) => steps.length > 0 && events.length === 0;

/** @type {(frame: Update, pass: Update) => Update} As if the pass had come with the frame before it. */
export function withPass(frame, pass) {
  const { by, kept, events } = frame;
  return { ...pass, by, kept, events, steps: [...frame.steps, ...pass.steps] };
}

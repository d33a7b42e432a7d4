/**
 * Checking a finished game's dice against what this browser saw and sent. It repeats the recipe of
 * `files/fair_dice.py`, because a check that the server made of itself would prove nothing.
 */

import { hex } from "../kit/hex.js";
import { hmacSha256, sha256 } from "../kit/sha256.js";
import { diceIn, facesIn, rollsIn } from "./dice-record.js";
import { stepsAfter } from "./log.js";

/**
 * @typedef {import("../types/server.js").Update} Update
 * @typedef {import("../types/server.js").DiceProof} DiceProof
 * @typedef {import("./dice-record.js").Evidence} Evidence
 *
 * @typedef {object} Outcome
 * @property {string[]} faults
 * @property {string[]} gaps What this browser could not check, and why.
 * @property {number} rolls How many rolls were checked.
 * @property {number} steps How many steps used the entropy that this browser sent.
 */

const FRAMES_BETWEEN_PAINTS = 500;

/** @param {string} text */
const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {string} text */
const hashOf = (text) => hex(sha256(bytesOf(text)));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(secret: string, pool: string, step: number, die: number) => number} */
function fairFace(secret, pool, step, die) {
  const draw = hmacSha256(bytesOf(secret), bytesOf(`${pool}:${step}:${die}`));
  return draw.reduce((rest, byte) => (rest * 256 + byte) % 6, 0) + 1;
}

/**
 * @param {Evidence} evidence
 * @param {DiceProof} proof
 * @param {Update[]} frames The finished game's.
 * @param {string[]} seats Those that this page plays.
 */
export async function checkDice(evidence, proof, frames, seats) {
  /** @type {Outcome} */
  const outcome = { faults: [], gaps: [], rolls: 0, steps: 0 };
  if (!proof.secret) outcome.faults.push("The server did not reveal its secret.");
  else if (hashOf(proof.secret) !== evidence.commitment)
    outcome.faults.push("The secret does not match the commitment that this browser first saw.");
  else {
    checkHistory(evidence, frames, outcome);
    checkSent(evidence, proof, frames, seats, outcome);
    checkOtherEntropy(evidence, proof, frames, outcome);
    await checkRolls(evidence, { ...proof, secret: proof.secret }, frames, outcome);
  }
  return outcome;
}

/** @type {(evidence: Evidence, frames: Update[], outcome: Outcome) => void} A roll is never undone. */
function checkHistory({ shown }, frames, { faults }) {
  if (frames.some((frame, place) => frame.kept !== (place && stepsAfter(frames[place - 1]))))
    faults.push("The server's list of the game's steps has a gap or an overlap.");
  const final = new Map(frames.map((frame) => [String(frame.seq), diceIn(frame)]));
  if (Object.entries(shown).some(([seq, dice]) => final.get(seq) !== dice))
    faults.push("The finished game's dice differ from those that this browser was shown.");
  for (const frame of frames)
    if (
      rollsIn(frame)
        .flatMap(([, faces]) => faces)
        .join() !== facesIn(frame).flat().join()
    )
      faults.push(`The dice shown after step ${frame.kept + 1} are not those that were rolled.`);
}

/** @type {(evidence: Evidence, proof: DiceProof, frames: Update[], seats: string[], outcome: Outcome) => void} */
function checkSent({ sent }, proof, frames, seats, outcome) {
  const played = new Map(frames.map((frame) => [String(frame.seq), frame]));
  for (const [seq, { entropy, step, fate, seats: held }] of Object.entries(sent)) {
    const frame = played.get(seq);
    if (proof.entropy[step] === entropy) outcome.steps += 1;
    else if (fate === "stored" && frame)
      outcome.faults.push(`Step ${step} did not use the randomness that this browser sent.`);
    else if (fate === "stored")
      outcome.gaps.push(`Your step ${step} is gone, though this browser did not see it undone.`);
    else if (fate === "unanswered" && held.includes(frame?.by ?? ""))
      outcome.gaps.push(
        `Step ${step} got no reply, and has other randomness than this browser sent. That is right only if it was played again from elsewhere.`,
      );
  }
  const unknown = frames.filter(({ by, seq, kept, steps }) => {
    const isKnown =
      seq in sent && (sent[seq].fate !== "unused" || sent[seq].entropy === proof.entropy[kept + 1]);
    return steps.length > 0 && seats.includes(by ?? "") && !isKnown;
  });
  if (unknown.length)
    outcome.gaps.push(
      `This browser has no record of the randomness sent with ${counted(unknown.length, "step")} of your seat.`,
    );
}

/**
 * Entropy that no person sent would let the server choose the roll after it.
 * @type {(evidence: Evidence, proof: DiceProof, frames: Update[], outcome: Outcome) => void}
 */
function checkOtherEntropy({ byBot }, proof, frames, { faults }) {
  const commands = frames.filter(({ by, seq, steps }) => by && !byBot[seq] && steps.length);
  const allowed = new Set(commands.map(({ kept }) => String(kept + 1)));
  for (const step of Object.keys(proof.entropy))
    if (!allowed.has(step)) faults.push(`Step ${step} has randomness that no person sent.`);
}

/** @type {(evidence: Evidence, proof: DiceProof & {secret: string}, frames: Update[], outcome: Outcome) => Promise<void>} */
async function checkRolls({ since, late }, { secret, entropy, given }, frames, outcome) {
  let [pool, imported, earlier] = ["", 0, 0];
  for (const [place, frame] of frames.entries()) {
    if (place % FRAMES_BETWEEN_PAINTS === 0) await new Promise((resolve) => setTimeout(resolve));
    const rolls = new Map(rollsIn(frame));
    for (let step = frame.kept + 1; step <= stepsAfter(frame); step += 1) {
      if (entropy[step]) pool = hashOf(`${pool}:${entropy[step]}`);
      const faces = rolls.get(step);
      if (!faces) continue;
      // A step that this browser was there for did not come with the game, whatever is claimed.
      if (step <= Math.min(given, since) && !frame.by) {
        imported += 1;
        continue;
      }
      const fair = faces.map((_, die) => fairFace(secret, pool, step, die)).join(" ");
      if (fair !== faces.join(" "))
        outcome.faults.push(
          `Step ${step} rolled ${faces.join(" ")}, but the secret gives ${fair}.`,
        );
      outcome.rolls += 1;
      if (step <= since) earlier += 1;
    }
  }
  if (imported)
    outcome.gaps.push(`${counted(imported, "roll")} came with the game, and cannot be checked.`);
  if (earlier)
    outcome.gaps.push(
      `This browser first saw the commitment ${late ? "after the game" : `after ${counted(earlier, "roll")}`}, so it cannot tell that the secret was fixed before ${late ? "play" : "then"}.`,
    );
}

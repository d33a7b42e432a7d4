/**
 * Checking a finished game's dice against what this browser saw and sent. It repeats the recipe of
 * `files/fair_dice.py`, because a check that the server made of itself would prove nothing.
 */

import { sleep } from "../../lib/api.js";
import { hex } from "../../lib/hex.js";
import { hmacSha256, sha256 } from "../../lib/sha256.js";
import { stepsAfter } from "../log.js";
import { diceIn, facesIn, rollsIn } from "./record.js";

/**
 * @import { Evidence } from "./record.js"
 * @import { DiceProof, Update } from "messages/server"
 */

/**
 * @typedef {object} DiceFindings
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
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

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
  /** @type {DiceFindings} */
  const findings = { faults: [], gaps: [], rolls: 0, steps: 0 };
  if (!proof.secret) findings.faults.push("The server did not reveal its secret.");
  else if (hashOf(proof.secret) !== evidence.commitment)
    findings.faults.push("The secret does not match the commitment that this browser first saw.");
  else {
    checkHistory(evidence, frames, findings);
    checkSent(evidence, proof, frames, seats, findings);
    checkOtherEntropy(evidence, proof, frames, findings);
    await checkRolls(evidence, { ...proof, secret: proof.secret }, frames, findings);
  }
  return findings;
}

/** @type {(evidence: Evidence, frames: Update[], findings: DiceFindings) => void} A roll is never undone. */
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

/** @type {(evidence: Evidence, proof: DiceProof, frames: Update[], seats: string[], findings: DiceFindings) => void} */
function checkSent({ sent }, proof, frames, seats, findings) {
  const played = new Map(frames.map((frame) => [String(frame.seq), frame]));
  for (const [seq, { entropy, step, fate, seats: held }] of Object.entries(sent)) {
    const frame = played.get(seq);
    if (proof.entropy[step] === entropy) findings.steps += 1;
    else if (fate === "stored" && frame)
      findings.faults.push(`Step ${step} did not use the randomness that this browser sent.`);
    else if (fate === "stored")
      findings.gaps.push(`Your step ${step} is gone, though this browser did not see it undone.`);
    else if (fate === "unanswered" && held.includes(frame?.by ?? ""))
      findings.gaps.push(
        `Step ${step} got no reply, and its randomness is not what this browser sent. That is expected only if the step was played again from another browser.`,
      );
  }
  const unknown = frames.filter(({ by, seq, kept, steps }) => {
    const isKnown =
      seq in sent && (sent[seq].fate !== "unused" || sent[seq].entropy === proof.entropy[kept + 1]);
    return steps.length > 0 && seats.includes(by ?? "") && !isKnown;
  });
  if (unknown.length)
    findings.gaps.push(
      `This browser has no record of the randomness sent with ${plural(unknown.length, "step")} of your seat.`,
    );
}

/**
 * Entropy that no person sent would let the server choose the roll after it.
 * @type {(evidence: Evidence, proof: DiceProof, frames: Update[], findings: DiceFindings) => void}
 */
function checkOtherEntropy({ byBot }, proof, frames, { faults }) {
  const commands = frames.filter(({ by, seq, steps }) => by && !byBot[seq] && steps.length);
  const allowed = new Set(commands.map(({ kept }) => String(kept + 1)));
  for (const step of Object.keys(proof.entropy))
    if (!allowed.has(step)) faults.push(`Step ${step} has randomness that no person sent.`);
}

/** @type {(evidence: Evidence, proof: DiceProof & {secret: string}, frames: Update[], findings: DiceFindings) => Promise<void>} */
async function checkRolls({ since, late }, { secret, entropy, given }, frames, findings) {
  let [pool, imported, earlier] = ["", 0, 0];
  for (const [place, frame] of frames.entries()) {
    if (place % FRAMES_BETWEEN_PAINTS === 0) await sleep(0);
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
        findings.faults.push(
          `Step ${step} rolled ${faces.join(" ")}, but the secret gives ${fair}.`,
        );
      findings.rolls += 1;
      if (step <= since) earlier += 1;
    }
  }
  if (imported)
    findings.gaps.push(`${plural(imported, "roll")} came with the game, and cannot be checked.`);
  if (earlier)
    findings.gaps.push(
      `This browser first saw the commitment ${late ? "after the game" : `after ${plural(earlier, "roll")}`}, so it cannot tell that the secret was fixed before ${late ? "play" : "then"}.`,
    );
}

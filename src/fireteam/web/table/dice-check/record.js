/** What this browser saw of a game's dice and sent for them, kept to check them at the end. */

import { randomHex } from "../../lib/hex.js";
import { readStored, removeStored, storedKeys, writeStored } from "../../lib/storage.js";
import { stepsAfter } from "../log.js";

/** @import { Update, Welcome } from "messages/server" */

/**
 * @typedef {object} Sent The entropy that went with a command.
 * @property {string} entropy
 * @property {number} step The number that the command's step would get, counted from 1.
 * @property {string[]} seats Those that this browser played.
 * @property {"unused" | "unanswered" | "stored"} fate Unused if it was refused or undone.
 *
 * @typedef {object} Evidence As stored. Its tables are keyed by the seq of a command's update.
 * @property {string} commitment The first that this browser saw.
 * @property {number} since How many steps the game had then.
 * @property {boolean} late The game was already over then.
 * @property {number} at When it was last written, in milliseconds since 1970.
 * @property {Record<string, Sent>} sent
 * @property {Record<string, string>} shown `diceIn` each update that had any.
 * @property {Record<string, boolean>} byBot
 */

const RECORDS = "dice.";
/** Drafts share the browser's storage, so only the games played most recently are kept. */
const GAMES_KEPT = 50;
const WRITE_MS = 1000;

/** @type {(update: Update) => [step: number, faces: number[]][]} */
export const rollsIn = ({ kept, steps }) =>
  steps.flatMap((step, place) => {
    const [verb, ...faces] = step.split(" ");
    return verb === "roll" ? [[kept + place + 1, faces.map(Number)]] : [];
  });

/** @type {(update: Update) => number[][]} The dice that its events put on the screen. */
export const facesIn = ({ events }) => events.flatMap(({ faces }) => (faces ? [faces] : []));

/** @type {(update: Update) => string} Its rolls and shown dice as one comparable text, or "" if it has none. */
export function diceIn(update) {
  const [rolls, faces] = [rollsIn(update), facesIn(update)];
  return rolls.length || faces.length ? JSON.stringify([update.kept, rolls, faces]) : "";
}

function dropOldRecords() {
  const games = storedKeys(RECORDS).map((key) => ({ key, at: readStored(key, { at: 0 }).at }));
  for (const { key } of games.sort((a, b) => b.at - a.at).slice(GAMES_KEPT - 1)) removeStored(key);
}

export class DiceRecord {
  /** @type {Evidence | null} This page's copy, which outlasts an erased store. */
  #evidence;
  /** @type {((evidence: Evidence) => void)[]} */
  #unwritten = [];
  #key;
  sawRolls = false;

  /** @param {Welcome} welcome */
  constructor({ id, commitment, update }) {
    this.#key = RECORDS + id;
    this.#evidence = readStored(this.#key, null);
    addEventListener("pagehide", () => this.#write());
    if (this.#evidence || !commitment) return;
    const late = !!update.state.winner;
    const [at, since] = [Date.now(), stepsAfter(update)];
    this.#evidence = { commitment, since, late, at, sent: {}, shown: {}, byBot: {} };
    // Looking through old games must not push out the record of one in play.
    if (late) return;
    dropOldRecords();
    writeStored(this.#key, this.#evidence);
  }

  /** Null if the server rolls no dice in this game. */
  get evidence() {
    this.#write();
    return this.#evidence;
  }

  /**
   * Note an update's dice. What was first shown stands.
   * @param {Update} update
   * @param {boolean} [byBot] Whether a bot is known to have played it.
   */
  see(update, byBot = false) {
    const { seq, kept, steps } = update;
    const dice = diceIn(update);
    this.sawRolls ||= !!dice;
    this.#note((evidence) => {
      if (dice) evidence.shown[seq] ??= dice;
      if (byBot) evidence.byBot[seq] = true;
      if (steps.length || !update.by) return;
      for (const [sentSeq, sent] of Object.entries(evidence.sent))
        if (Number(sentSeq) < seq && sent.step > kept && !evidence.shown[sentSeq])
          sent.fate = "unused";
    });
  }

  /**
   * Send a command with entropy, which is on record before it leaves. Every try from the same
   * position has the same entropy, or a server could refuse until it liked the roll.
   * @template {{seq: number}} Reply
   * @param {Update} latest The update that the command follows.
   * @param {string[]} seats
   * @param {(entropy: string) => Promise<Reply>} post
   */
  async send(latest, seats, post) {
    const seq = latest.seq + 1;
    const { entropy, fate } = this.evidence?.sent[seq] ?? { entropy: randomHex(), fate: "unused" };
    /** @param {Sent["fate"]} now */
    const setFate = (now) => {
      this.#note(({ sent }) => {
        if (sent[seq]?.fate !== "stored")
          sent[seq] = { entropy, step: stepsAfter(latest) + 1, seats, fate: now };
      });
      this.#write();
    };
    setFate("unanswered");
    const reply = await post(entropy).catch((error) => {
      if (error.status >= 400 && error.status < 500) setFate(fate);
      throw error;
    });
    // A vote to resign that awaits a teammate plays no step.
    setFate(reply.seq >= seq ? "stored" : fate);
    return reply;
  }

  /** @param {(evidence: Evidence) => void} change Written soon, with any others, as bots are quick. */
  #note(change) {
    if (this.#evidence && this.#unwritten.push(change) === 1)
      setTimeout(() => this.#write(), WRITE_MS);
  }

  /** Another tab may play another seat of the game, so the changes go onto what is stored now. */
  #write() {
    if (!this.#evidence) return;
    const evidence = readStored(this.#key, this.#evidence);
    this.#evidence = evidence;
    const changes = this.#unwritten.splice(0);
    for (const change of changes) change(evidence);
    if (changes.length && !evidence.late) writeStored(this.#key, { ...evidence, at: Date.now() });
  }
}

/** The state of a game in play. The server decides everything; this follows its messages. */

import { request } from "../../lib/api.js";
import { HUMAN } from "../../new-game/seating.js";
import { announce, toast } from "../../ui/dialogs.js";
import { withErrorToast } from "../../ui/errors.js";
import { redraw } from "../../ui/redraw.js";
import { DiceRecord } from "../dice-check/record.js";
import { stepsAfter } from "../log.js";
import { Commands } from "./commands.js";
import { withOwnOrders } from "./friends/own-orders.js";
import { isInterrupted, isSilentPass, withPass } from "./interruptions.js";

/**
 * @import { Connection } from "../connection.js"
 * @import { TableScreen } from "../screen.js"
 * @import { HintReply, Room, Update, Welcome } from "messages/server"
 */

/** @type {(log: Update[], update: Update) => Update[]} An undo drops the frames that it takes back. */
function withUpdate(log, update) {
  const kept = log.filter((frame) => stepsAfter(frame) <= update.kept);
  return withFrame(kept, update);
}

/** @type {(log: Update[], frame: Update) => Update[]} It changes the log. A silent pass gets no frame of its own. */
function withFrame(log, frame) {
  const last = isSilentPass(frame) && log.at(-1)?.steps.length ? log.pop() : undefined;
  log.push(last ? withPass(last, frame) : frame);
  return log;
}

/** @param {Room} room */
const attendance = ({ seats }) => seats.map(({ player, present }) => [player, present]).join();

/** Fires `attendance` when a seat's player arrives, leaves or is replaced. */
export class LiveGame extends EventTarget {
  isOnline = true;
  /** @type {HintReply | "thinking" | null} */
  hint = null;
  /** @type {Update[]} */
  #log = [];
  /** @type {Update[] | null} While the log is being fetched, the updates that have come meanwhile. */
  #sinceWelcome = null;
  /** @type {Set<string>} The seats whose players this page has seen here. */
  #arrived = new Set();
  #token;

  /**
   * @param {TableScreen} screen
   * @param {Welcome} welcome
   * @param {string | undefined} token
   * @param {Connection} connection
   */
  constructor(screen, welcome, token, connection) {
    super();
    this.screen = screen;
    this.welcome = welcome;
    this.latest = welcome.update;
    this.room = welcome.room;
    this.orders = welcome.orders;
    this.chat = welcome.chat;
    this.diceRecord = new DiceRecord(welcome);
    this.#noteArrivals();
    this.#token = token;
    this.commands = new Commands(this, connection);
    screen.setBoard({
      ...welcome,
      preview: (query) => this.commands.preview(query),
      play: async (step) => this.deciding.length > 0 && this.commands.play(step),
      playAll: async (steps) => this.deciding.length > 0 && this.commands.playAll(steps),
    });
  }

  /** Whether the page shows the latest update and its log, with nothing left to animate. */
  get isCaughtUp() {
    return !this.#sinceWelcome && !this.screen.isAnimating;
  }

  get isReady() {
    return this.isOnline && this.isCaughtUp && !this.commands.isPlayingSeveral;
  }

  /** The seats that this screen may decide for now. */
  get deciding() {
    return this.latest.deciders.filter((seat) => this.isReady && this.welcome.seats.includes(seat));
  }

  /** Whether the game waits for this screen, even if its animation has yet to get there. */
  get isAwaited() {
    return this.isOnline && this.latest.deciders.some((seat) => this.welcome.seats.includes(seat));
  }

  /** Whether it is this screen's turn, but for an interruption that the other side may pass up. */
  get isBrieflyWaiting() {
    const { latest, ownSides, isAwaited, isOnline } = this;
    const isOwnTurn = isOnline && ownSides.includes(latest.view.status.turn);
    return isOwnTurn && !isAwaited && isInterrupted(latest);
  }

  /** The sides of the seats that this screen holds. */
  get ownSides() {
    const held = this.room.seats.filter(({ seat }) => this.welcome.seats.includes(seat));
    return [...new Set(held.map(({ side }) => side))];
  }

  get awaitsDice() {
    return this.latest.state.waiting === "dice";
  }

  get canUndo() {
    return this.isReady && this.welcome.seats.includes(this.latest.undo ?? "");
  }

  get canHint() {
    return this.welcome.hints && this.deciding.length > 0 && !this.awaitsDice;
  }

  /** @param {string} seat Its player's name, kept from reordering the words round it, or else its own. */
  nameOf(seat) {
    const name = this.room.seats.find((each) => each.seat === seat)?.name;
    return name ? `\u2068${name}\u2069` : this.welcome.names[seat];
  }

  /** @type {(method: "GET" | "POST" | "PUT", route: string, body?: unknown) => Promise<any>} */
  request(method, route, body) {
    return request(method, `/api/games/${this.welcome.id}/${route}`, { body, token: this.#token });
  }

  /** @param {Welcome} welcome It comes each time that the socket opens. */
  async onWelcome(welcome) {
    const { update, orders, chat } = welcome;
    Object.assign(this, { welcome, orders, chat, latest: update, isOnline: true, hint: null });
    this.onRoom(welcome.room);
    this.diceRecord.see(update);
    /** @type {Update[]} */
    const since = [];
    this.#sinceWelcome = since;
    this.screen.jumpTo(update, this.#log);
    this.commands.onWelcome(update);
    /** @type {Update[]} */
    const frames = (await withErrorToast(() => this.request("GET", "frames"))) ?? [];
    if (this.#sinceWelcome !== since) return;
    for (const frame of frames) this.diceRecord.see(frame);
    const earlier = frames
      .filter(({ seq }) => seq <= update.seq)
      .map((frame) => withOwnOrders(this, frame));
    this.#log = since.reduce(withUpdate, earlier.reduce(withFrame, []));
    this.#sinceWelcome = null;
    this.screen.log = this.#log;
    this.screen.refresh();
  }

  /** @param {Update} received */
  onUpdate(received) {
    const [{ screen }, update] = [this, withOwnOrders(this, received)];
    const isByBot = this.room.seats.some(
      ({ seat, player }) => seat === update.by && player !== HUMAN,
    );
    this.diceRecord.see(update, isByBot);
    this.#sinceWelcome?.push(update);
    this.#log = withUpdate(this.#log, update);
    [this.latest, this.hint] = [this.#log[this.#log.length - 1], null];
    if (!update.steps.length) {
      screen.jumpTo(update, this.#log);
      return this.#tellOfUndo(update.by);
    }
    this.commands.onSteps(update);
    // Others' updates wait their turn, so that each can be followed. A player who has acted has
    // seen enough of them.
    const interrupts = this.welcome.seats.includes(update.by ?? "");
    void screen.advance([update], { log: this.#log, interrupts });
  }

  /** @param {string | null} seat */
  #tellOfUndo(seat) {
    if (!seat || this.welcome.seats.includes(seat)) announce("The last step was taken back.");
    else toast(`${this.nameOf(seat)} took back a step.`);
  }

  /** @param {Room} room */
  onRoom(room) {
    const before = this.room;
    this.room = room;
    this.screen.showError(room.trouble);
    if (room.rematch && !before.rematch)
      toast(`A rematch is ready${room.rematch_swapped ? ", with sides swapped" : ""}.`);
    const joined = room.seats.find(({ seat, present }) => present && !this.#arrived.has(seat));
    if (joined && joined.player === HUMAN && !this.welcome.seats.includes(joined.seat))
      toast(`${this.nameOf(joined.seat)} has joined.`);
    this.#noteArrivals();
    if (attendance(room) !== attendance(before)) this.dispatchEvent(new Event("attendance"));
  }

  #noteArrivals() {
    for (const { seat, present } of this.room.seats) if (present) this.#arrived.add(seat);
  }

  onConnectionLost() {
    if (!this.isOnline) return;
    this.isOnline = false;
    this.screen.refresh();
    this.commands.resume();
  }

  dismissHint() {
    this.hint = null;
    this.screen.refresh();
  }

  async askForHint() {
    if (!this.canHint) return;
    this.hint = "thinking";
    /** @type {HintReply | undefined} */
    const hint = await withErrorToast(() => this.request("POST", "hint"));
    this.hint = hint?.seq === this.latest.seq && this.canHint ? hint : null;
    redraw();
    if (!this.hint) return;
    announce(`Hint: ${this.hint.action} ${this.hint.reason}`);
    this.screen.suggest(this.hint.step);
  }
}

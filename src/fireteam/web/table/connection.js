/** A game's socket, which opens again by itself whenever it is lost. */

/** @import { ToBrowser } from "messages/server" */

const PING_MS = 10_000;
const RETRY_MS = { first: 250, most: 4000 };

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #id;
  #token;
  #listener;

  /**
   * @param {string} id
   * @param {string | undefined} token
   * @param {{onMessage(message: ToBrowser): void, onLost(): void}} listener Each time that the socket
   *   opens, it receives a `welcome` with all that it missed.
   */
  constructor(id, token, listener) {
    this.#id = id;
    this.#token = token;
    this.#listener = listener;
    this.#open();
  }

  /** Close it for good. */
  close() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
  }

  /** Give this socket up and open another. */
  reconnect() {
    this.close();
    this.#listener.onLost();
    const wait = Math.min(RETRY_MS.most, RETRY_MS.first * 2 ** this.#failures++);
    // Spread out, so that a restarted server is not met by every page at once.
    this.#timer = setTimeout(() => this.#open(), wait * (0.5 + Math.random()));
  }

  #open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/api/games/${this.#id}/socket`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: this.#token }));
    socket.onclose = () => socket === this.#socket && this.reconnect();
    socket.onmessage = ({ data }) => socket === this.#socket && this.#receive(JSON.parse(data));
    this.#watchForSilence();
  }

  /** @param {ToBrowser} message */
  #receive(message) {
    this.#watchForSilence();
    if (message.type === "welcome") this.#failures = 0;
    if (message.type === "refused" && message.status !== 429 && message.status < 500) this.close();
    this.#listener.onMessage(message);
  }

  /** A dead link can stay open for minutes, so after a silence ask for a sign of life. */
  #watchForSilence() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send('{"type":"ping"}');
      this.#timer = setTimeout(() => this.reconnect(), PING_MS);
    }, PING_MS);
  }
}

// The WebSocket to the server, which finds its own way back after a drop.
import facts from "./facts.js";

const PING_MS = 15000;
const PATIENCE_MS = 5000; // for any answer to a ping
const LONGEST_PAUSE = 5; // seconds between tries

export class Line {
  #socket;
  #retry;
  #deadline;
  #failures = 0;

  // `page` has hello(), paint(bytes), lost() and bye(word).
  constructor(page) {
    this.page = page;
    setInterval(() => this.#ping(), PING_MS);
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    for (const name of ["online", "pageshow"]) addEventListener(name, () => this.#wake());
  }

  connect() {
    this.#drop();
    const address = new URL("line", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      clearTimeout(this.#deadline);
      this.say({ type: "hello", ...this.page.hello() });
    };
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#lose();
    this.#deadline = setTimeout(() => this.#lose(), PING_MS);
  }

  say(word) {
    this.#send(JSON.stringify(word));
  }

  type(text) {
    // A longer paste is over the limit on input as well, and is told so.
    this.#send(new TextEncoder().encode(text).slice(0, facts.largestMessage - 1));
  }

  #send(data) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(data);
  }

  #hear(data) {
    clearTimeout(this.#deadline);
    if (typeof data !== "string") {
      this.#failures = 0;
      this.page.paint(new Uint8Array(data));
      return;
    }
    const word = JSON.parse(data);
    if (word.type === "bye") {
      this.#drop();
      if (word.retry) this.#retry = setTimeout(() => this.connect(), word.retry * 1000);
      this.page.bye(word);
    }
  }

  #lose() {
    this.#drop();
    const seconds = Math.min(0.25 * 2 ** this.#failures++, LONGEST_PAUSE);
    this.#retry = setTimeout(() => this.connect(), seconds * 1000);
    this.page.lost();
  }

  #drop() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#retry = undefined;
  }

  // A phone that has slept may hold a socket that died without a word.
  #wake() {
    if (this.#retry) this.connect();
    else this.#ping();
  }

  #ping() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.say({ type: "ping" });
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lose(), PATIENCE_MS);
  }
}

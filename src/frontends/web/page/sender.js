// Gets swiped words to the server, through a lost connection and a reload.

import { post, token } from "./api.js";
import { remembered } from "./dom.js";

/** So many paths keep within the server's limit on a request. */
const AT_ONCE = 40;

export class Sender {
  /** @type {Path[]} The paths that the server has not confirmed. */
  waiting;
  /** @type {Promise<void> | null} */
  #sending = null;
  #key = `unsent:${token()}`;
  #onAnswer;

  /** @param {(answer: Swiped, sent: Path[]) => void} onAnswer */
  constructor(onAnswer) {
    this.waiting = JSON.parse(remembered("sessionStorage", this.#key) ?? "[]");
    this.#onAnswer = onAnswer;
  }

  /** @param {Path} path */
  add(path) {
    this.waiting.push(path);
    this.#remember();
    void this.send();
  }

  /**
   * Ends when nothing is waiting. With nothing to send, it only asks how the turn stands.
   * @returns {Promise<void>}
   */
  send() {
    this.#sending ??= this.#sendAll();
    return this.#sending;
  }

  /** @returns {Promise<void>} */
  async #sendAll() {
    try {
      do {
        /** @type {Path[]} */
        let sent = [];
        const answer = await post("words", () => (sent = this.waiting.slice(0, AT_ONCE)));
        this.waiting.splice(0, sent.length);
        this.#remember();
        this.#onAnswer(/** @type {Swiped} */ (answer), sent);
      } while (this.waiting.length > 0);
    } finally {
      this.#sending = null;
    }
  }

  #remember() {
    remembered("sessionStorage", this.#key, JSON.stringify(this.waiting));
  }
}

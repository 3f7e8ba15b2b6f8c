import type { WriteStream } from "node:tty";

const PAUSE = 200;
const ERASE = "\r\u001b[K";

/** One line that is written over and over, on a terminal only. A run that ends within the first pause shows none. */
export class StatusLine {
  readonly #stream: WriteStream;
  #last = performance.now();
  #isShown = false;

  constructor(stream: WriteStream) {
    this.#stream = stream;
  }

  show(text: () => string): void {
    if (!this.#stream.isTTY || process.env.TERM === "dumb" || performance.now() - this.#last < PAUSE) return;
    this.#last = performance.now();
    this.#isShown = true;
    // A line that wrapped could not be erased.
    this.#stream.write(ERASE + text().slice(0, (this.#stream.columns || 80) - 1));
  }

  clear(): void {
    if (this.#isShown) this.#stream.write(ERASE);
    this.#isShown = false;
  }
}

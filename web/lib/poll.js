// What a page asks the referee for again and again, and whether the answers still come.

import { sleep } from "./api.js";
import { h } from "./dom.js";
import { redraw } from "./page.js";
import { t } from "./words.js";

/** @template T */
export class Poll {
  /** @type {T | null} The latest answer, which is out of date while there is trouble. */
  latest = null;
  trouble = "";
  #ask;
  #patience;
  #asked = 0;

  /**
   * @param {() => Promise<T>} ask
   * @param {number} [patience] In milliseconds. A Wi-Fi that has gone gives no error, only silence.
   */
  constructor(ask, patience = 6000) {
    this.#ask = ask;
    this.#patience = patience;
  }

  async refresh() {
    const number = ++this.#asked;
    const note = (/** @type {string} */ trouble, latest = this.latest) => {
      if (number === this.#asked) Object.assign(this, { trouble, latest });
      redraw();
    };
    const silence = setTimeout(() => note(t("network-silent")), this.#patience);
    await this.#ask().then(
      (answer) => note("", answer),
      (refusal) => note(refusal.message),
    );
    clearTimeout(silence);
  }

  warning() {
    return this.trouble !== "" && h("p.warning", { key: "warning", role: "alert" }, this.trouble);
  }

  /**
   * For as long as the page is open.
   * @param {number} ms
   * @param {() => boolean} [wanted]
   */
  async every(ms, wanted = () => true) {
    for (; ; await sleep(ms)) if (!document.hidden && wanted()) await this.refresh();
  }
}

// The deck that is open, and the requests that change it.

import { call } from "../lib/api.js";
import { asOwner } from "../lib/owner.js";
import { attempt, redraw } from "../lib/page.js";
import { capital } from "../lib/words.js";
import { inline } from "../ui/photo.js";

/** @import {Json} from "../lib/types.js" */

export class Deck {
  /** @type {"Teach" | "Cards" | "Files"} */
  tab = "Teach";
  /** What it is doing, while that takes a moment. */
  busy = "";
  /** @type {Map<number, string>} */
  #unnamed = new Map();

  /**
   * @param {Json} stored
   * @param {Json[]} kinds
   */
  constructor(stored, kinds) {
    this.stored = stored;
    this.kinds = kinds;
  }

  get twoSided() {
    return this.kinds.some((kind) => kind.told_by_back);
  }

  /** @param {string} face A card, the plain back, or the word on a two-sided card's back. */
  nameOf(face) {
    const { names } = this.stored;
    return Object.hasOwn(names, face) ? names[face] : face === "back" ? "A plain back" : capital(face);
  }

  /** @param {number} picture */
  src(picture) {
    return `/api/pictures/${picture}.jpg`;
  }

  /**
   * A picture with no name yet takes the PIN, which an `img` cannot send.
   * @param {number} picture
   */
  unnamedSrc(picture) {
    if (!this.#unnamed.has(picture)) {
      this.#unnamed.set(picture, "/web/blank.svg");
      asOwner("GET", `/api/pictures/${picture}`).then(
        (reply) => this.#unnamed.set(picture, inline(reply.picture)) && redraw(),
        () => this.#unnamed.delete(picture),
      );
    }
    return this.#unnamed.get(picture);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   * @returns {Promise<Json | undefined>}
   */
  async change(method, route, body, busy = "Saving…") {
    this.busy = busy;
    redraw();
    const at = `/api/decks/${this.stored.id}`;
    const reply = await attempt(() => asOwner(method, at + route, body));
    this.busy = "";
    if (reply?.warnings) this.stored = reply;
    // Another phone may have changed the deck, or the change went in and its reply was lost.
    if (!reply) this.stored = await call("GET", at).catch(() => this.stored);
    redraw();
    return reply;
  }
}

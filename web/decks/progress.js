// How far the photographed cards have come. The referee reads them in its own time, so this keeps asking.

import { asOwner } from "../lib/owner.js";
import { attempt, redraw, say } from "../lib/page.js";

/** @import {ReviewShown} from "../lib/shapes.js" */

export class Progress {
  /** @type {ReviewShown | null} */
  now = null;
  /** Whether the reading stopped, or the referee did not answer. */
  stalled = false;
  #at;
  #latest = 0;

  /** @param {number} deck */
  constructor(deck) {
    this.#at = `/api/decks/${deck}`;
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   */
  async answer(method, route, body) {
    const turn = ++this.#latest;
    const reply = await attempt(() => asOwner(method, this.#at + route, body));
    if (reply) this.#take(turn, reply);
    else await this.refresh();
    return !!reply;
  }

  async refresh(query = "") {
    const turn = ++this.#latest;
    this.#take(turn, await asOwner("GET", `${this.#at}/review${query}`).catch(() => null));
  }

  /**
   * @param {number} turn A reply is dropped if a later request has been sent.
   * @param {ReviewShown | null} reply
   */
  #take(turn, reply) {
    if (turn !== this.#latest) return;
    this.now = reply ?? this.now;
    this.stalled = !reply || !!reply.failure;
    if (reply?.failure) say(reply.failure);
    else if (reply?.unread) this.refresh("?wait");
    redraw();
  }
}

// The deck that is open, and the requests that change it.

import { call } from "../lib/api.js";
import { asOwner } from "../lib/owner.js";
import { attempt, redraw } from "../lib/page.js";
import { capital, t } from "../lib/words.js";
import { CardForm } from "../ui/card-form.js";
import { inline } from "../ui/photo.js";

/** @import {DeckShown, KindShown} from "../lib/shapes.js" */
/** @import {Json} from "../lib/types.js" */

/** @typedef {"teach" | "cards" | "files"} Tab */

/** @returns {Tab} */
function tabInAddress() {
  const tab = new URLSearchParams(location.search).get("tab");
  return tab === "cards" || tab === "files" ? tab : "teach";
}

export class Deck {
  #tab = tabInAddress();
  /** What it is doing, while that takes a moment. */
  busy = "";
  /** @type {Map<number, string>} */
  #unnamed = new Map();

  /**
   * @param {DeckShown} stored
   * @param {KindShown[]} kinds
   */
  constructor(stored, kinds) {
    this.stored = stored;
    this.kinds = kinds;
  }

  get tab() {
    return this.#tab;
  }

  /** It is kept in the address too, so that a reload comes back to it. */
  set tab(to) {
    this.#tab = to;
    history.replaceState(history.state, "", `?deck=${this.stored.id}&tab=${to}`);
  }

  get twoSided() {
    return this.kinds.some((kind) => kind.told_by_back);
  }

  /** @param {string} face A card, the plain back, or the word on a two-sided card's back. */
  nameOf(face) {
    const { names, side_names } = this.stored;
    if (Object.hasOwn(names, face)) return names[face];
    if (face === "back") return t("decks-plain-back");
    return capital(Object.hasOwn(side_names, face) ? side_names[face] : face);
  }

  /**
   * It shows the house deck's words in this device's language.
   * @param {KindShown} kind
   * @param {Json} [card]
   */
  formFor(kind, card = {}) {
    return new CardForm(this.stored.game, kind, card, undefined, this.stored.called[card.id]);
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
   * @template {object} [Reply=DeckShown]
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   * @returns {Promise<Reply | undefined>}
   */
  async change(method, route, body, busy = t("decks-saving")) {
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

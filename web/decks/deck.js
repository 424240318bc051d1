// The deck that is open, and the requests that change it.

import { call } from "../lib/api.js";
import { asOwner } from "../lib/owner.js";
import { attempt, redraw } from "../lib/page.js";
import { capital, t } from "../lib/words.js";
import { CardForm } from "../ui/card-form.js";
import { inline } from "../ui/photo.js";
import { Progress } from "./progress.js";

/** @import {DeckShown, KindShown} from "../lib/shapes.js" */
/** @import {Json} from "../lib/types.js" */

/** @typedef {"teach" | "cards" | "files"} Tab */

/** @returns {Tab} */
function tabInAddress() {
  const tab = new URLSearchParams(location.search).get("tab");
  return tab === "cards" || tab === "files" ? tab : "teach";
}

/** @param {string} face A box's further backs are numbered. */
export const isPlainBack = (face) => /^back( \d+)?$/.test(face);

export class Deck {
  #tab = tabInAddress();
  /** What it is doing, while that takes a moment. */
  busy = "";
  /** @type {Map<string, string>} */
  #unnamed = new Map();

  /**
   * @param {DeckShown} stored
   * @param {KindShown[]} kinds
   */
  constructor(stored, kinds) {
    this.stored = stored;
    this.kinds = kinds;
    this.progress = new Progress(stored.id);
  }

  get tab() {
    return this.#tab;
  }

  /** It is kept in the address too, so that a reload comes back to it. */
  set tab(to) {
    this.#tab = to;
    history.replaceState(history.state, "", `?deck=${this.stored.id}&tab=${to}`);
  }

  /** @param {string} id */
  kind(id) {
    return /** @type {KindShown} */ (this.kinds.find((it) => it.id === id));
  }

  get twoSided() {
    return this.kinds.some((kind) => kind.told_by_back);
  }

  /** @param {string} face A card, the plain back, or the word on a two-sided card's back. */
  nameOf(face) {
    const { names, side_names } = this.stored;
    if (Object.hasOwn(names, face)) return names[face];
    if (isPlainBack(face)) return t("decks-plain-back");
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
   * @param {number} [turns] Quarter turns to the left.
   */
  unnamedSrc(picture, turns = 0) {
    const at = `/api/pictures/${picture}?turns=${turns}`;
    if (!this.#unnamed.has(at)) {
      this.#unnamed.set(at, "/web/blank.svg");
      asOwner("GET", at).then(
        (reply) => this.#unnamed.set(at, inline(reply.picture)) && redraw(),
        () => this.#unnamed.delete(at),
      );
    }
    return this.#unnamed.get(at);
  }

  /**
   * They are not of the kind that they were photographed as, and wait to be named.
   * @param {number[]} pictures
   */
  setAside(pictures) {
    return this.change("POST", "/review/set-aside", { pictures });
  }

  /**
   * @template {object} [Reply=DeckShown]
   * @param {string} method
   * @param {string} route
   * @param {unknown} [body]
   * @param {string} [busy]
   * @param {(why: string) => void} [refused] If the caller is to show a refusal.
   * @returns {Promise<Reply | undefined>}
   */
  async change(method, route, body, busy = t("decks-saving"), refused) {
    this.busy = busy;
    redraw();
    const at = `/api/decks/${this.stored.id}`;
    const reply = await attempt(() => asOwner(method, at + route, body), refused);
    if (reply?.warnings) this.stored = reply;
    // Another phone may have changed the deck, or the change went in and its reply was lost.
    if (!reply) this.stored = await call("GET", at).catch(() => this.stored);
    if (reply?.warnings || !reply) await this.progress.refresh();
    this.busy = "";
    setTimeout(redraw); // later than whatever the caller does with the reply
    return reply;
  }
}

// The form for one kind of card, with a sentence on what the referee will do with it.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { t } from "../lib/words.js";
import { blank, fieldOf, form, knownWords } from "./form.js";

/** @import {CardChecked, KindShown} from "../lib/shapes.js" */
/** @import {Field, Json} from "../lib/types.js" */

const TYPING = 250;

const newId = () => `card-${[...crypto.getRandomValues(new Uint32Array(2))].map((it) => it.toString(16)).join("")}`;

/**
 * Leaves out what a clause kept from a type that it no longer has.
 * @param {Field[]} fields
 * @param {Json} values
 * @returns {Json}
 */
function tidied(fields, values) {
  const shown = fields.filter((it) => it.name in values && (it.when?.(values) ?? true));
  const value = (/** @type {Field} */ it) =>
    it.many ? values[it.name].map((/** @type {unknown} */ item) => stored(it, item)) : stored(it, values[it.name]);
  return Object.fromEntries(shown.map((it) => [it.name, value(it)]));
}

/**
 * A word that the referee knows is typed in this device's language, and stored as its key.
 * @param {Field} field
 * @param {any} value
 * @returns {unknown}
 */
function stored(field, value) {
  if (field.type === "group") return tidied(field.fields ?? [], value);
  if (field.type !== "text") return value;
  return field.choices?.find((it) => it.label.toLowerCase() === value.trim().toLowerCase())?.value ?? value;
}

export class CardForm {
  #says = "";
  #refused = false;
  #asked = "";
  #timer = 0;

  /**
   * @param {string} game
   * @param {KindShown} kind
   * @param {Json} [card] What it starts from.
   * @param {string[]} [only] The fields to ask for, besides the name.
   * @param {string} [called] Its name in this device's language. If it still reads so, it is saved as it was stored.
   */
  constructor(game, kind, card = {}, only = undefined, called = card.name) {
    this.route = `/api/games/${game}/says/${kind.id}`;
    this.fields = kind.fields.filter((it) => it.name !== "id").map(fieldOf);
    this.shown = this.fields.filter((it) => !only || it.name === "name" || only.includes(it.name));
    this.name = { stored: card.name, called };
    // A new card has its id from the start, so that sending it twice never makes two.
    this.values = /** @type {Json} */ ({
      id: newId(),
      ...blank(this.fields),
      ...structuredClone(card),
      name: called ?? "",
    });
  }

  /** @returns {Json} */
  get card() {
    const { id, name } = this.values;
    return { id, ...tidied(this.fields, this.values), name: name === this.name.called ? this.name.stored : name };
  }

  draw() {
    const inputs = form(this.shown, this.values);
    // The name makes no difference to what a card does, and may not have been typed yet.
    const card = { ...this.card, name: "?" };
    if (this.#asked !== JSON.stringify(card)) {
      this.#asked = JSON.stringify(card);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#check(card), TYPING);
    }
    const props = { key: "says", class: this.#refused && "amiss", "aria-live": "polite" };
    return [inputs, knownWords(this.shown), h("p.hint", props, this.#says || "…")];
  }

  /** @param {Json} card */
  async #check(card) {
    const answer = await call("POST", this.route, { card }).then(
      (/** @type {CardChecked} */ { says }) => ({ says, refused: false }),
      (refusal) => ({ says: t("card-form-not-yet", { why: refusal.message }), refused: true }),
    );
    if (this.#asked !== JSON.stringify(card)) return; // it has been changed again since
    [this.#says, this.#refused] = [answer.says, answer.refused];
    redraw();
  }
}

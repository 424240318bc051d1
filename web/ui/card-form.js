// The form for one kind of card, with a sentence on what the referee will do with it.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { blank, fieldOf, form } from "./form.js";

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
    it.type === "group"
      ? values[it.name].map((/** @type {Json} */ clause) => tidied(it.fields ?? [], clause))
      : values[it.name];
  return Object.fromEntries(shown.map((it) => [it.name, value(it)]));
}

/**
 * The referee names a field as a spreadsheet does, and the form by its label.
 * @param {string} message
 * @param {Field[]} fields
 */
function relabelled(message, fields) {
  const all = fields.flatMap((it) => [it, ...(it.fields ?? [])]);
  return message.replace(/“(\w+)”/g, (_, name) => `“${all.find((it) => it.name === name)?.label ?? name}”`);
}

export class CardForm {
  #says = "";
  #asked = "";
  #timer = 0;

  /**
   * @param {string} game
   * @param {Json} kind
   * @param {Json} [card] What it starts from.
   * @param {string[]} [only] The fields to ask for, besides the name.
   */
  constructor(game, kind, card = {}, only = undefined) {
    this.route = `/api/games/${game}/says/${kind.id}`;
    /** @type {Field[]} */
    this.fields = kind.fields.filter((/** @type {Json} */ it) => it.name !== "id").map(fieldOf);
    this.shown = this.fields.filter((it) => !only || it.name === "name" || only.includes(it.name));
    /** @type {Json} */
    // A new card has its id from the start, so that sending it twice never makes two.
    this.values = { id: newId(), ...blank(this.fields), ...structuredClone(card) };
  }

  get card() {
    return { id: this.values.id, ...tidied(this.fields, this.values) };
  }

  draw() {
    const inputs = form(this.shown, this.values);
    const card = { ...this.card, name: "Card" };
    if (this.#asked !== JSON.stringify(card)) {
      this.#asked = JSON.stringify(card);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(async () => {
        this.#says = await call("POST", this.route, { card }).then(
          (reply) => reply.says,
          (refusal) => `Not yet. ${relabelled(refusal.message, this.fields)}`,
        );
        redraw();
      }, TYPING);
    }
    return [inputs, h("p.hint", { key: "says", "aria-live": "polite" }, this.#says || "…")];
  }
}

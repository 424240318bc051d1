// “Tap its cost”: one tap on one card says where all the cards of its kind print a value.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "./controls.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Mark, PointingShown} from "../lib/shapes.js" */
/** @typedef {{id: number, turns: number}} Card `turns` are quarter turns to the left. */
/**
 * @typedef {object} Answers
 * @property {(card: Card) => string | undefined} src Its picture, so turned.
 * @property {(card: Card, x: number, y: number) => unknown} point At those shares of the picture.
 * @property {() => unknown} skip No card shows it.
 */

export class Pointing {
  #chosen = -1;
  /** @type {Map<number, number>} */
  #turned = new Map();

  /**
   * @param {Card[]} cards
   * @returns {Card}
   */
  shown(cards) {
    return this.#upright(cards.find((it) => it.id === this.#chosen) ?? cards[0]);
  }

  /** @param {Card} card */
  #upright({ id, turns }) {
    return { id, turns: this.#turned.get(id) ?? turns };
  }

  /**
   * @param {PointingShown} asked
   * @param {Card[]} cards All of one kind.
   * @param {Answers} answers
   * @param {Mark[]} [named] Places to show with their names.
   * @returns {Child}
   */
  draw(asked, cards, { src, point, skip }, named = []) {
    const card = this.shown(cards);
    const onclick = (/** @type {MouseEvent} */ tap) => {
      const box = /** @type {Element} */ (tap.currentTarget).getBoundingClientRect();
      const [x, y] = [(tap.clientX - box.left) / box.width, (tap.clientY - box.top) / box.height];
      return Math.min(x, y) >= 0 && Math.max(x, y) <= 1 && point(card, x, y);
    };
    const at = (/** @type {Mark} */ it) => ({ style: { "--x": it.x, "--y": it.y } });
    const next = cards[(cards.findIndex((it) => it.id === card.id) + 1) % cards.length];
    const several = cards.length > 1;
    return [
      h("h2.pointing", { "aria-live": "polite" }, t("pointing-tap", { what: asked.label })),
      h(
        ".pointed",
        { key: "card", "data-means": asked.path, onclick },
        h("img", { src: src(card), alt: t("pointing-card") }),
        asked.marks.slice(0, -1).map((it) => h("i", at(it))),
        [...asked.marks.slice(-1), ...named].map((it) => [h("i", at(it)), h("span", at(it), it.label)]),
      ),
      h(
        ".chips",
        { key: "answers" },
        button(t("pointing-not-here"), several ? () => (this.#chosen = next.id) : skip, "chip small", {
          "data-repeats": several,
        }),
        several && button(t("pointing-on-none"), skip, "chip small", { "data-means": `none ${asked.path}` }),
        button(t("pointing-turn"), () => this.#turned.set(card.id, (card.turns + 1) % 4), "chip small", {
          "data-repeats": true,
        }),
      ),
      several &&
        h(
          ".thumbs",
          { key: "others" },
          cards.map((it, index) =>
            button(h("img", { src: src(this.#upright(it)), alt: "" }), () => (this.#chosen = it.id), "", {
              key: it.id,
              "aria-label": t("pointing-other-card", { number: index + 1 }),
              "aria-pressed": it.id === card.id,
            }),
          ),
        ),
    ];
  }
}

// A card's picture beside what was read from it. One tap settles a doubt.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button, chips } from "./controls.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {DoubtShown, ReadingShown} from "../lib/shapes.js" */
/**
 * @typedef {object} Corrections
 * @property {(field: string, value: unknown) => unknown} settle
 * @property {() => unknown} edit Opens the card's whole form.
 */

/**
 * @param {ReadingShown} read
 * @param {string | undefined} src
 * @param {Corrections} corrections
 * @param {Child} [title]
 */
export function reading(read, src, { settle, edit }, title = read.card.name) {
  const doubt = (/** @type {DoubtShown} */ { field, label, choices }) =>
    h(
      ".stack.tight",
      { key: field },
      h("b.bad", null, t("reading-doubt", { field: label })),
      chips(
        label,
        [...choices.map((it, index) => ({ value: index, label: it.label })), { value: -1, label: t("reading-other") }],
        undefined,
        (index) => (index < 0 ? edit() : settle(field, choices[index].value)),
      ),
    );
  return [
    h(
      ".reading",
      { class: read.doubts.length > 0 && "doubted" },
      h("img", { src, alt: "" }),
      h(
        ".stack.tight",
        null,
        h("h3", null, title),
        read.values.map(({ label, value }) => h("p", null, label && h("small", null, label, " "), value)),
        button(t("reading-edit"), edit, "small quiet"),
      ),
    ),
    read.doubts.map(doubt),
    read.fault && h("p.bad", null, read.fault),
  ];
}

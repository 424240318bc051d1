// The player aid: the turn in brief, what a resource costs, and how near each disaster is.

import { h } from "../../lib/dom.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { explain, term } from "../../ui/explain.js";
import { aboutDisaster, aboutFuel, aboutPile, threatNow } from "./about.js";
import { sign } from "./cities.js";
import { FUEL_POINTS, KEPT, labelOf, PILES, threat } from "./words.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {DisasterShown, PadTable, Table} from "./shapes.js" */

/**
 * Each with the totals from which it does harm. Those that are reached stand out.
 * @param {Table | PadTable} table
 * @param {DisasterShown[]} disasters
 */
export function threats(table, disasters) {
  const one = (/** @type {DisasterShown} */ it) =>
    button(
      spoken(`${it.name}. ${threatNow(it)}`, [
        h("img", { src: table.art(it.id), alt: "" }),
        h("span.name", null, it.name),
        it.thresholds.map(({ minimum, ends }) =>
          h("b", { class: it.total >= minimum && "reached" }, `${minimum}+`, ends && "☠"),
        ),
      ]),
      () => explain(aboutDisaster(table, it)),
      `threat ${threat(it) === "end" ? "dire" : ""}`,
    );
  return (
    disasters.length > 0 &&
    h(".threats", { key: "threats", role: "group", "aria-label": t("klimato-the-disasters") }, disasters.map(one))
  );
}

/**
 * @param {Table | PadTable} table
 * @param {(typeof KEPT)[number]} fuel
 * @param {Child} [name]
 */
const price = (table, fuel, name) =>
  term([sign(table, fuel), name, " ", h("b", null, `★${signed(FUEL_POINTS[fuel])}`)], aboutFuel(table, fuel));

/**
 * One line, for a table screen that has the cards to show as well.
 * @param {Table | PadTable} table
 */
export const briefAid = (table) =>
  h(
    "p.panel.brief-aid",
    { key: "aid" },
    h("span", null, t("klimato-aid-turn")),
    KEPT.map((fuel) => price(table, fuel)),
  );

/** @param {Table | PadTable} table */
export function fullAid(table) {
  const line = (/** @type {Child} */ signs, /** @type {string} */ text) =>
    h("li", null, h("span.signs", null, signs), h("span", null, text));
  const panel = (/** @type {string} */ heading, /** @type {Child[]} */ ...body) =>
    h("section.panel.stack.tight", null, h("h3", null, heading), body);
  const piles = PILES.map((pile) => term(sign(table, pile), aboutPile(table, pile)));
  return h(
    ".aid",
    { key: "aid" },
    panel(
      t("klimato-guide-turn"),
      h("ul", null, line(piles, t("klimato-aid-draw")), line(sign(table, "energy"), t("klimato-aid-buy"))),
      h("small", null, t("klimato-aid-end")),
    ),
    panel(
      t("klimato-guide-burn"),
      KEPT.map((fuel) => price(table, fuel, h("span", { "aria-hidden": true }, labelOf(fuel)))),
      h("small", null, t("klimato-aid-wood")),
    ),
  );
}

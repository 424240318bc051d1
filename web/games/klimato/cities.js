// Buildings, and the cities that they make.

import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/page.js";
import { plain } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { icon, tile } from "../../ui/cards.js";
import { button, spoken } from "../../ui/controls.js";
import { KEPT, labelOf, PILES, UNREAD } from "./words.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {PadTable, PlantShown, Table} from "./shapes.js" */

/** What the referee has an icon for. */
export const DRAWN = [...KEPT, ...PILES, "wood", "energy", "sun", "wind", "rain", "cloud", "disaster"];

/**
 * An owner's deck may have weathers of its own, which are shown as words.
 * @param {Table | PadTable} table
 * @param {string} name
 */
export const sign = (table, name) =>
  DRAWN.includes(name) ? icon(table.art(`icon-${name}`), labelOf(name)) : ` ${name} `;

/**
 * @param {Table | PadTable} table
 * @param {PlantShown} card
 * @returns {Child}
 */
function power(table, card) {
  if (card.power === "resource") return [card.burns.map((fuel) => sign(table, fuel)), card.energy];
  if (card.power === "weather") return card.weathers.map((it) => h("span", null, sign(table, it.weather), it.energy));
  return card.power === "autonomous" ? [sign(table, "energy"), card.energy] : "";
}

/**
 * @param {Table | PadTable} table
 * @param {PlantShown} card
 * @param {Child} foot
 * @param {Parameters<typeof tile>[1]} [how]
 */
export const building = (table, card, foot, how) =>
  tile(
    {
      src: table.art(card.id),
      name: card.name,
      kind: card.power,
      says: card.says,
      top:
        card.power === "sabotage"
          ? t("klimato-sabotage")
          : [h("span", null, `★${card.points}`), h("span.power", null, power(table, card))],
      foot,
    },
    { key: card.id, ...how },
  );

/**
 * @param {Table} table
 * @param {PlantShown} card
 */
const explain = (table, card) =>
  openSheet(card.name, () => h(".row", null, building(table, card, undefined), h("p.says", null, card.says)));

/**
 * A city's row. Its ends are marked, since the neighbours can use them.
 * @param {Table | PadTable} table
 * @param {PlantShown[]} row
 * @param {(place: number) => unknown} tapped
 * @param {{picked?: number, among?: number[]}} [choice] For a row that one building is picked from.
 */
export function lots(table, row, tapped, choice) {
  const lot = (/** @type {PlantShown} */ card, /** @type {number} */ place) =>
    button(
      spoken(card.id === UNREAD ? t("klimato-unread") : `${card.name}. ${card.says}`, [
        h("b", null, card.id === UNREAD ? "?" : `★${plain(card.points)}`),
        h("img", { src: table.art(card.id), alt: "" }),
        h(
          "span",
          null,
          card.power === "resource"
            ? [sign(table, card.burns[0]), card.energy]
            : card.power !== "none" && [sign(table, "energy"), card.gives],
        ),
      ]),
      () => tapped(place),
      `lot ${card.power} ${!choice && (place === 0 || place === row.length - 1) ? "border" : ""}`,
      choice && { "aria-pressed": place === choice.picked, disabled: choice.among?.includes(place) === false },
    );
  return h(".lots", null, row.map(lot));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function city(table, seat) {
  const { cities, turn } = table.public;
  const { row, used, hand, points } = cities[seat];
  const [left, right] = [1, cities.length - 1].map((step) => table.names[(seat + step) % cities.length]);
  const fuels = Object.entries(used).filter(([, count]) => count);
  return h(
    "section.panel.city",
    { key: seat, class: turn === seat && "turn", "aria-label": t("klimato-city-of", { name: table.names[seat] }) },
    h(
      "h3",
      null,
      h("span.name", null, turn === seat && "▶ ", table.names[seat]),
      h(
        "small",
        null,
        fuels.map(([fuel, count]) => [sign(table, fuel), count, " · "]),
        table.away.includes(seat) ? t("klimato-away") : t("klimato-in-hand", { count: hand }),
      ),
      h("span", null, `★${plain(points)}`),
    ),
    lots(table, row, (place) => explain(table, row[place])),
    h(
      ".borders",
      null,
      h("small.name", null, `⇄ ${left}`),
      h("small", null, t("klimato-building-count", { count: row.length })),
      h("small.name", null, `${right} ⇄`),
    ),
  );
}

/**
 * Clockwise round the market, so that the ends which share a border face each other.
 * @param {Table | PadTable} table
 * @param {Child} middle
 * @param {(seat: number) => Child} cityOf
 */
export function ring(table, middle, cityOf) {
  const seats = [...table.names.keys()];
  const far = Math.ceil(seats.length / 2);
  const side = (/** @type {string} */ kind, /** @type {number[]} */ own) =>
    h(".side", { class: kind }, own.map(cityOf));
  return h(".ring", null, side("far", seats.slice(0, far)), middle, side("near", seats.slice(far).reverse()));
}

// Buildings, and the cities that they make.

import { h } from "../../lib/dom.js";
import { plain, range } from "../../lib/numbers.js";
import { given } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { tabletop } from "../../table/tabletop.js";
import { icon, tile } from "../../ui/cards.js";
import { button, spoken } from "../../ui/controls.js";
import { explain, term } from "../../ui/explain.js";
import { colourOf, emblem, player } from "../../ui/players.js";
import { aboutBuilding, aboutFuel, aboutScore } from "./about.js";
import { DRAWN, FULL_CITY, labelOf, UNREAD, usedIn } from "./words.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {PadTable, PlantShown, Table} from "./shapes.js" */
/** @typedef {(seat: number) => {lying: Child, beside?: Child}} PlaceOf */

const MOST_FANNED = 5;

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
    { key: card.id, about: aboutBuilding(table, card), ...how },
  );

/**
 * A city's row. Its ends are marked, since the neighbours can use them.
 * @param {Table | PadTable} table
 * @param {PlantShown[]} row
 * @param {(place: number) => unknown} tapped
 * @param {{picked?: number, whyNot?: (place: number) => string | false}} [choice] For a row that one is picked from.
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
      choice && { "aria-pressed": place === choice.picked, greyed: choice.whyNot?.(place) },
    );
  return h(".lots", null, row.map(lot));
}

/**
 * Small cards that overlap, and how many there are.
 * @param {Child} face
 * @param {number} count
 */
export const fan = (face, count) =>
  h(
    "span.fanned",
    null,
    range(1, Math.min(count, MOST_FANNED)).map(() => h("i", null, face)),
    h("b", null, count),
  );

/**
 * @param {Table | PadTable} table
 * @param {Record<string, unknown>} counts By resource.
 */
export const usedFans = (table, counts) =>
  Object.entries(usedIn(counts)).map(([fuel, count]) => term(fan(sign(table, fuel), count), aboutFuel(table, fuel)));

/** @param {number} points */
export const stars = (points) => term(h("span.stars", null, `★${plain(points)}`), aboutScore());

/**
 * Between the neighbours who can use the ends of the row above it.
 * @param {Table | PadTable} table
 * @param {number} seat
 * @param {Child} things
 */
export function foot(table, seat, things) {
  const neighbour = (/** @type {number} */ step) => {
    const other = (seat + step) % table.names.length;
    const text = [t("klimato-about-neighbour", { name: table.names[other] }), t("klimato-about-kept")];
    return term(spoken(text[0], ["⇄", emblem(other)]), { title: t("klimato-slide-borders"), text });
  };
  return h(".foot", null, neighbour(1), h(".things", null, things), neighbour(table.names.length - 1));
}

/** @param {PlantShown[]} row */
export const size = (row) =>
  term(h("span.size", { class: row.length >= FULL_CITY && "full" }, `${row.length}/${FULL_CITY}`), {
    title: t("klimato-building-count", { count: row.length }),
    text: t("klimato-guide-end-text"),
  });

/**
 * @param {Table} table
 * @returns {PlaceOf}
 */
export const cityOf = (table) => (seat) => {
  const { row, used, hand, points } = table.public.cities[seat];
  const about = (/** @type {number} */ at) => explain(aboutBuilding(table, row[at], at === 0 || at === row.length - 1));
  const title = t("klimato-in-hand", { count: hand });
  const backs = hand > 0 && term(spoken(title, fan(null, hand)), { title, text: t("klimato-about-hand") });
  return {
    lying: [lots(table, row, about), foot(table, seat, [backs, usedFans(table, used)])],
    beside: [size(row), stars(points)],
  };
};

/**
 * For a phone: each city on a felt of its own, in the order of play.
 * @param {Table | PadTable} table
 * @param {number} first
 * @param {PlaceOf} placeOf
 */
export const oneByOne = (table, first, placeOf) =>
  table.names.map((_, step) => {
    const seat = (first + step) % table.names.length;
    const [{ lying, beside }, name] = [placeOf(seat), table.names[seat]];
    const waited = !table.options.pad && table.view.waiting_for.includes(seat);
    return h(
      "section.place.city",
      { key: seat, class: [colourOf(seat), waited && "waited"], "aria-label": t("klimato-city-of", { name }) },
      h(
        "h2",
        null,
        player(table, seat),
        table.presence.away.includes(seat) && h("small", null, t("klimato-away")),
        beside,
      ),
      lying,
    );
  });

/**
 * Beside the simulated camera's picture there is no room for a second table.
 * @param {Table | PadTable} table
 * @param {Child} middle
 * @param {PlaceOf} placeOf
 */
export const roundTheTable = (table, middle, placeOf) =>
  given.simulated ? h(".stack.tight", null, middle, oneByOne(table, 0, placeOf)) : tabletop(table, middle, placeOf);

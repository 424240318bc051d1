// The table screen of a refereed game: each delegation's cards and money, round the lectern and the planet.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { given } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { tabletop } from "../../table/tabletop.js";
import { aid } from "./aid.js";
import { deals, holdings, paid, reduced, rows } from "./countries.js";
import { fateSoFar } from "./fate.js";
import { planet } from "./planet.js";
import { agreement, votes } from "./stopping.js";
import { goals, onTheFloor, session } from "./study.js";
import { affluence, flag, microphone, pile } from "./things.js";
import { verdict } from "./verdict.js";

/** @import {Table} from "./shapes.js" */

/** @param {Table} table */
export const hint = (table) => t("kyoto-phase-hint", { phase: table.public.phase });

/**
 * What the table is looking at now.
 * @param {Table} table
 */
export function matter(table) {
  if (onTheFloor(table)) return goals(table);
  return ["count", "over"].includes(table.public.phase) ? fateSoFar(table) : (verdict(table) ?? aid(table));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function delegation(table, seat) {
  const country = table.public.countries[seat];
  const { hand, under_flag: waiting, laid, retracted, stop } = country;
  const place = (/** @type {number} */ index) =>
    laid[index]
      ? affluence(table, laid[index], { key: laid[index].id })
      : h(".vacant", { key: `vacant ${index}` }, index < laid.length + retracted.length && t("kyoto-taken-back"));
  const lying = h(
    ".delegation",
    { class: onTheFloor(table) && "open" },
    h(
      ".belongings",
      null,
      h(
        ".kept",
        { role: "img", "aria-label": holdings(table, seat) },
        pile("backs", hand, 15),
        h("span.flagged", null, flag(table, country.country), waiting > 0 && pile("backs", waiting, 3)),
      ),
      paid(country, 6),
    ),
    onTheFloor(table) && range(0, 1).map(place),
  );
  return { lying, beside: [stop && agreement(table), seat === table.public.speaker && microphone()] };
}

/** @param {Table} table */
export function screen(table) {
  // Beside the simulated camera's picture there is no room for a second table.
  if (given.simulated) return h(".stack.tight", null, matter(table), rows(table), planet(table), session(table));
  const said = votes(table);
  const middle = [
    h(".matter", null, matter(table)),
    planet(table),
    session(table),
    h(
      ".murmur",
      null,
      deals(table, 2) || (said ? h("p.panel", null, said) : reduced(table) || h("p", null, hint(table))),
    ),
  ];
  return tabletop(table, middle, (seat) => delegation(table, seat));
}

// Ending the talks early, which takes everyone: with the goals met, or by letting the round fail.

import { h } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { emblem } from "../../ui/players.js";

/** @import {Table} from "./shapes.js" */

/** @param {Table} table */
export const agreed = (table) => table.public.countries.flatMap((it, seat) => (it.stop ? [seat] : []));

/** @param {Table} table */
export const stopLabel = (table) =>
  agreed(table).includes(table.seat ?? -1)
    ? t("kyoto-go-on")
    : t(table.public.bound_to_fail ? "kyoto-let-it-fail" : "kyoto-stop-early");

/**
 * Beside a country that has agreed.
 * @param {Table} table
 */
export const agreement = ({ public: { bound_to_fail: fails } }) =>
  h("span.agreed", { class: fails ? "mood-bad" : "mood-good" }, t("kyoto-agreed", { fails }));

/**
 * Who has agreed, by their emblems, since names would not fit.
 * @param {Table} table
 */
export function votes(table) {
  const seats = agreed(table);
  const tally = { count: seats.length, all: table.names.length, fails: table.public.bound_to_fail };
  return seats.length > 0 && phrase("kyoto-votes", { who: seats.map(emblem), ...tally });
}

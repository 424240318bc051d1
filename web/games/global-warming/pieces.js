// The box's pieces, drawn small.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";
import { colourOf } from "../../ui/players.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {PadTable, Table} from "./shapes.js" */

const WHEEL = "a2.4 2.4 0 1 0 .01 0z";
const OUTLINES = {
  train: `M1 4h10v2h-1v4h6V5h4v5h1l2 7H2V6H1zM4 6v4h4V6zM6 17.2${WHEEL}M12 17.2${WHEEL}M18 17.2${WHEEL}`,
  truck: `M1 5h13v12H1zM15 8h5l3 5v4h-8zM16.5 9.5V13H21l-2-3.5zM6 17.2${WHEEL}M18 17.2${WHEEL}`,
  rig: "M10 1h4l5 19h3v3H2v-3h3zM12 6l-1.3 5h2.6zM10 13.5L8.4 20h7.2L14 13.5z",
};

/**
 * @param {keyof OUTLINES} kind
 * @param {number} [seat] With none it is black.
 */
export const piece = (kind, seat) =>
  h(
    "svg.piece",
    { class: seat !== undefined && colourOf(seat), viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: OUTLINES[kind] }),
  );

/**
 * @param {Table | PadTable} table
 * @param {string} name
 */
export const sign = (table, name) => icon(table.art(`icon-${name}`), t("global-warming-sign", { sign: name }));

/** @param {number} amount */
export const dollars = (amount) => t("global-warming-dollars", { amount });

/**
 * So many of a thing, overlapping. Past the most, only the number beside it grows.
 * @param {"coin" | "drop" | "back"} kind
 * @param {number} count
 * @param {number} most
 * @returns {Child}
 */
export const heap = (kind, count, most) =>
  h(
    "span.heap",
    { class: [`${kind}s`, !count && "none"] },
    range(1, Math.max(1, Math.min(count, most))).map(() => h("i")),
  );

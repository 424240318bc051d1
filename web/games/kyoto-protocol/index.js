// Kyoto Protocol, refereed.

import { h } from "../../lib/dom.js";
import { given, redraw } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { pointsCorrection } from "../../table/corrections.js";
import { isLarge } from "../../table/large-view.js";
import { fineStrip } from "./aid.js";
import { areas, figures, offer } from "./board.js";
import { dock, ownArea, ownOffer } from "./turn.js";

/** @import {Table} from "./shapes.js" */

export { lastVerdict as afterwards } from "./fines.js";
export { ofTheGame as tips } from "./tips.js";

// A phone's first load leaves out what its first screen does not need. That comes with the first tap or news.
/** @type {typeof import("./later.js") | undefined} */
let later;
const fetchTheRest = () => import("./later.js").then((it) => (later = it)).then(redraw);
if (given.screen || given.view.result || isLarge()) await fetchTheRest();
addEventListener("click", fetchTheRest, { once: true, capture: true });

export const heard = () => void (later ?? fetchTheRest());

/** @param {Table} table */
export const screen = (table) => later?.screen(table);

/** @param {Table} table */
export const corrections = (table) => later?.corrections(table) ?? [pointsCorrection(table)];

/** @param {Table} table */
export const plain = (table) => later?.plain(table) ?? { facts: [hint(table)] };

/** @param {Table} table */
export const fate = (table) => later?.fate(table) ?? { headline: "", mood: /** @type {const} */ ("plain") };

/** @param {Table} table */
export function phone(table) {
  const rest = [areas(table), fineStrip(table)];
  if (table.seat === null) return { main: [figures(table), offer(table), rest], dock: null };
  const main = [figures(table), ownOffer(table), ownArea(table, table.seat), rest, h("p.hint", null, hint(table))];
  return { main, dock: dock(table) };
}

/** @param {Table} table */
export function hint(table) {
  const { round, goal, final_turns: last } = table.public;
  if (last !== null) return t("kyoto-protocol-advice-last-turns");
  return round === 1
    ? t("kyoto-protocol-advice-first-round", { goal })
    : t("kyoto-protocol-advice-later-round", { goal });
}

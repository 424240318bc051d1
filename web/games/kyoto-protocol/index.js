// Kyoto Protocol, refereed.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { areas, figures, offer } from "./board.js";
import { finesTable } from "./fines.js";
import { dock, ownArea, ownOffer } from "./turn.js";

/** @import {Table} from "./shapes.js" */

export { ofTheGame as corrections } from "./corrections.js";
export { heard } from "./fines.js";

/** @param {Table} table */
export function phone(table) {
  if (table.seat === null) return { main: [figures(table), offer(table), areas(table)], dock: null };
  const main = [figures(table), ownOffer(table), ownArea(table), areas(table), h("p.hint", null, hint(table))];
  return { main, dock: dock(table) };
}

/** @param {Table} table */
export const screen = (table) =>
  h(
    ".columns",
    null,
    h(".stack", null, offer(table), figures(table), finesTable(table) ?? h("p.hint", null, hint(table))),
    areas(table),
  );

/** @param {Table} table */
export function hint(table) {
  const { round, goal, final_turns: last } = table.public;
  if (last !== null) return t("kyoto-protocol-advice-last-turns");
  return round === 1
    ? t("kyoto-protocol-advice-first-round", { goal })
    : t("kyoto-protocol-advice-later-round", { goal });
}

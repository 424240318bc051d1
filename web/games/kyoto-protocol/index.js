// Kyoto Protocol, refereed.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { fineStrip } from "./aid.js";
import { areas, figures, offer } from "./board.js";
import { dock, ownArea, ownOffer } from "./turn.js";

/** @import {Table} from "./shapes.js" */

export { lastVerdict as afterwards } from "./fines.js";
export { ofTheGame as tips } from "./tips.js";
export { ofTheGame as corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { ofTheGame as plain } from "./plain.js";
export { screen } from "./screen.js";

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

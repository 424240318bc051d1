// Kyoto Protocol, refereed.

import { h } from "../../lib/dom.js";
import { areas, offer, standing } from "./board.js";
import { finesTable } from "./fines.js";
import { dock, ownArea, ownOffer } from "./turn.js";

/** @import {Table} from "../../lib/types.js" */

export { ofTheGame as corrections } from "./corrections.js";
export { heard } from "./fines.js";

/** @param {Table} table */
export function phone(table) {
  if (table.seat === null) return { main: [standing(table), offer(table), areas(table)], dock: null };
  const main = [standing(table), ownOffer(table), ownArea(table), areas(table), h("p.hint", null, hint(table))];
  return { main, dock: dock(table) };
}

/** @param {Table} table */
export const screen = (table) =>
  h(
    ".columns",
    null,
    h(".stack", null, offer(table), standing(table), finesTable(table) ?? h("p.hint", null, hint(table))),
    areas(table),
  );

/** @param {Table} table */
export function hint(table) {
  const { round, goal, final_turns: last } = table.public;
  if (last !== null) return "Last turns: play cards to reach the goal, or cleanse to lose the lead in a type.";
  if (round === 1)
    return `Collect cards of a type, then play them in one turn. Have ${goal} face up when the deck is gone.`;
  return `Have ${goal} face up when the deck is gone. Whoever shows the most of a type is fined: those numbers are ringed.`;
}

// Players' names, which may be far longer than the room that there is for them.

import { h } from "../../lib/dom.js";
import { button } from "../../ui/controls.js";
import { player } from "../../ui/players.js";

/** @import {PadTable, Table} from "./shapes.js" */

/**
 * For the middle of a sentence.
 * @param {Table | PadTable} table
 * @param {number} seat
 */
export const nameOf = (table, seat) => h("span.name.within", null, table.names[seat]);

/**
 * One row, of which the chosen player is pressed.
 * @param {Table | PadTable} table
 * @param {string} label
 * @param {number | null | undefined} chosen
 * @param {(seat: number) => unknown} choose
 * @param {number | null} [except]
 */
export function playerChips(table, label, chosen, choose, except = null) {
  const chip = (/** @type {string} */ _, /** @type {number} */ seat) =>
    seat !== except &&
    button(player(table, seat), () => choose(seat), "chip", {
      key: seat,
      "aria-pressed": seat === chosen,
    });
  return h(".chips.players", { key: label, role: "group", "aria-label": label }, table.names.map(chip));
}

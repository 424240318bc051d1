// The score pad's table of entries: a row for each player, and a cell to tap for each round.

import { h } from "../../lib/dom.js";
import { signed } from "../../lib/numbers.js";
import { button } from "../../ui/controls.js";
import { total } from "./board.js";
import { openMending } from "./keypad.js";

/** @import {Json, Table} from "../../lib/types.js" */
/** @import {Area} from "./board.js" */

/**
 * @param {Table} table
 * @param {(player: number) => unknown} enter Turns the keypad to that player.
 */
export function entries(table, enter) {
  const { round, players } = table.public;
  const cell = (/** @type {number} */ player, /** @type {Area | null} */ area, /** @type {number} */ of) => {
    const text = area ? `${total(area.face_up)} up` : "Enter";
    if (of > round || table.seat === null) return h("td", null, area && text);
    const edit = () => (area ? openMending(table, player, of) : enter(player));
    return h(
      "td",
      null,
      button(text, edit, "small quiet", { "aria-label": `${table.names[player]}, round ${of}: ${text}` }),
    );
  };
  const row = (/** @type {Json} */ { areas, fined }, /** @type {number} */ player) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h(".name", null, table.names[player])),
      /** @type {(Area | null)[]} */ (areas).map((area, index) => cell(player, area, index + 1)),
      h("td", null, h("b", null, signed(-fined))),
    );
  const heads = ["Player", "Rd 1", "Rd 2", "Rd 3", "Fines"].map((head) => h("th", null, head));
  return h(
    "section.panel.sheet-of-areas",
    null,
    h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, players.map(row))),
  );
}

// The refereed game on the table screen.

import { h } from "../../lib/dom.js";
import { given } from "../../lib/page.js";
import { tabletop } from "../../table/tabletop.js";
import { fineStrip } from "./aid.js";
import { place } from "./areas.js";
import { areas, figures, lying, offer } from "./board.js";

/** @import {Table} from "./shapes.js" */

/** @param {Table} table */
export function screen(table) {
  // Beside the simulated camera's picture there is no room for a second table.
  if (given.simulated) return h(".stack", null, offer(table), figures(table), areas(table));
  const middle = [offer(table), h(".stack.tight", null, figures(table), fineStrip(table))];
  return tabletop(table, middle, (seat) => place(table, lying(table, seat)));
}

// Players' names, which may be far longer than the room that a screen has for them.

import { h } from "../../lib/dom.js";
import { phrase } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { emblem } from "../../ui/players.js";

/** @import {Table} from "../../lib/types.js" */

/**
 * For the middle of a sentence.
 * @param {Table} table
 * @param {number} seat
 */
export const named = (table, seat) => h("span.name.inline", null, table.names[seat]);

/**
 * @param {Table} table
 * @param {number[]} seats
 */
export function allNamed(table, seats) {
  const names = seats.map((seat) => named(table, seat));
  const others = names.slice(0, -1).map((name, place) => [place > 0 && ", ", name]);
  return others.length ? phrase("kyoto-names", { others, last: names[names.length - 1] }) : names;
}

/**
 * A button for each seat, of one size whatever its name.
 * @param {Table} table
 * @param {string} key
 * @param {(name: string) => string} label For screen readers.
 * @param {(seat: number) => unknown} choose
 * @param {{seats?: number[], chosen?: number, ticked?: (seat: number) => boolean}} [how]
 */
export function seatButtons(table, key, label, choose, { seats = [...table.names.keys()], chosen, ticked } = {}) {
  const one = (/** @type {number} */ seat) =>
    button(
      [ticked?.(seat) ? "✓" : emblem(seat), h("span.name", null, table.names[seat])],
      () => choose(seat),
      "small",
      {
        key: seat,
        "aria-label": label(table.names[seat]),
        "aria-pressed": chosen === undefined ? null : seat === chosen,
      },
    );
  return h(".teams", { key }, seats.map(one));
}

/** @param {Table} table */
export function speakerIsAt(table) {
  const { speaker, phase } = table.public;
  return h("p.prompt", { key: "waiting" }, phrase("kyoto-speaker-is-at", { who: named(table, speaker), phase }));
}

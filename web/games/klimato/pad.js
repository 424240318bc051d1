// Klimato beside the real box: one tap for each hydrocarbon, and each city at the end.

import { h } from "../../lib/dom.js";
import { button, folded } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { sign } from "./cities.js";
import { beingCounted, count } from "./count.js";
import { ENDINGS } from "./words.js";

export { ofPad as corrections } from "./corrections.js";

/** @import {Json, Table} from "../../lib/types.js" */

/** @param {Table} table */
function during(table) {
  const emit = (/** @type {string} */ name, /** @type {number} */ player) =>
    button(
      [sign(table, "hydrocarbon"), h("span.name", null, name)],
      // Two people may reach for their phones over the same card.
      () => table.send({ type: "emit", player }, { saw: [["cities", player]] }),
      "chip",
      { "aria-label": `A hydrocarbon stays with ${name}` },
    );
  return [
    h("p.prompt", null, "A hydrocarbon is burnt. In whose city?"),
    h(".burners", null, table.names.map(emit)),
    folded(
      "The game has ended",
      h(
        ".chips",
        null,
        Object.entries(ENDINGS).map(([ending, label]) =>
          button(label, () => table.send({ type: "end", ending }), "chip"),
        ),
      ),
    ),
  ];
}

/** @param {Table} table */
function dock(table) {
  if (!table.public.ending) return during(table);
  const player = beingCounted(table);
  return player === undefined
    ? h("p.prompt", null, "Waiting for the others. Tap a name to count for them.")
    : count(table, player);
}

/**
 * During the count, a player taps one to enter it.
 * @param {Table} table
 */
function cities(table) {
  const { ending } = table.public;
  const city = (/** @type {Json} */ { co2, counted }, /** @type {number} */ seat) => {
    const name = table.names[seat];
    const face = [
      h("b.name", null, name),
      h("small", null, ending ? (counted ? "✓ Counted" : "To count") : `${co2} CO2`),
    ];
    if (!ending || table.seat === null) return h(".figure", null, face);
    return button(face, () => table.pick({ player: seat }), "figure", {
      "aria-pressed": seat === beingCounted(table),
      "data-means": name,
    });
  };
  return h(".entries", { key: "cities" }, table.public.cities.map(city));
}

/** @param {Table} table */
export const hint = (table) =>
  table.public.ending ? "Count each city." : "Play as usual. When a disaster asks for the total CO2, it is here.";

/** @param {Table} table */
export function screen(table) {
  const { ending, co2 } = table.public;
  if (ending && table.seat !== null) return cities(table);
  return [h(".figures.total", null, figure("total CO2", co2)), cities(table), h("p.hint", null, hint(table))];
}

/** @param {Table} table */
export const phone = (table) => ({ main: screen(table), dock: table.seat !== null && dock(table) });

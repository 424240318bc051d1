// The final count of real cards, money and agendas.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { button } from "../../ui/controls.js";
import { form } from "../../ui/form.js";
import { named, seatButtons } from "./names.js";

/** @import {Field, Json, Table} from "../../lib/types.js" */

/**
 * What the referee cannot count for itself.
 * @param {Table} table
 * @returns {Field[]}
 */
export function countFields(table) {
  const pad = Boolean(table.view.options.pad);
  const [money, agendas] = [pad || table.isReal("money"), pad || table.isReal("agendas")];
  const before =
    "An agenda’s millions come before money is ranked. Enter them here, and leave them out of the coffers.";
  /** @type {[boolean, Field][]} */
  const all = [
    [pad, { name: "cards", label: "Cards, hand and under flag", type: "number", max: 48, start: 6 }],
    [money, { name: "money", label: "Millions in the coffers", type: "number", max: 63, start: 10 }],
    [
      agendas,
      { name: "agenda_points", label: "Agenda points, without the Swiss bank", type: "number", min: -50, max: 99 },
    ],
    [
      agendas,
      { name: "agenda_money", label: "Millions from agendas", type: "number", min: -50, max: 99, hint: before },
    ],
    [agendas, { name: "swiss_bank", label: "Holds the Swiss bank", type: "switch" }],
  ];
  return all.filter(([needed]) => needed).map(([, field]) => field);
}

/**
 * Those of a count's numbers that are asked for.
 * @param {Table} table
 * @param {Json} values
 */
export const asked = (table, values) => Object.fromEntries(countFields(table).map(({ name }) => [name, values[name]]));

/**
 * @param {Table} table
 * @param {(seat: number) => unknown} choose
 * @param {number} [chosen]
 */
const countries = (table, choose, chosen) =>
  seatButtons(table, "Count", choose, { chosen, ticked: (seat) => table.public.countries[seat].counted });

/**
 * After each country it goes on to the next that is played from this device.
 * @param {Table} table
 * @param {number} player
 */
function openCount(table, player) {
  openSheet("The count", () => {
    if (table.public.phase !== "count") return h("p", null, "There is nothing to count now.");
    const [saving, draft] = [player, table.draft("countries", player, "count")];
    const save = async () => {
      if (!(await table.send({ type: "count", player, ...asked(table, draft.values) }, { draft }))) return;
      if (player !== saving) return; // they have gone on by themselves
      const next = table.held.find((seat) => table.view.waiting_for.includes(seat));
      if (next === undefined) closeSheet();
      else player = next;
    };
    return [
      countries(table, (seat) => (player = seat), player),
      h(
        ".stack.tight",
        { key: player },
        form(countFields(table), draft.values),
        button(["Save for ", named(table, player)], save, "primary"),
      ),
    ];
  });
}

/** @param {Table} table */
export const count = (table) => [
  h("p.prompt", { key: "count" }, "Tap a country to count it"),
  countries(table, (seat) => openCount(table, seat)),
];

// The final count of real cards, money and agendas.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { phrase, t } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { form } from "../../ui/form.js";
import { named, seatButtons } from "./names.js";

/** @import {Field} from "../../lib/types.js" */
/** @import {Counted, PadTable, Table} from "./shapes.js" */

/**
 * What the referee cannot count for itself.
 * @param {Table | PadTable} table
 * @param {number} [player] Whose cards the camera may have kept count of.
 * @returns {Field[]}
 */
export function countFields(table, player = -1) {
  const kept = "live" in table.public ? table.public.live?.kept?.[player] : undefined;
  const cards = kept === undefined ? { start: 6 } : { start: kept, hint: t("kyoto-count-cards-hint") };
  const pad = Boolean(table.options.pad);
  const [money, agendas] = [pad || table.isReal("money"), pad || table.isReal("agendas")];
  const gain = { type: /** @type {const} */ ("number"), min: -50, max: 99 };
  /** @type {[boolean, Field][]} */
  const all = [
    [pad, { name: "cards", label: t("kyoto-count-cards"), type: "number", max: 48, ...cards }],
    [money, { name: "money", label: t("kyoto-count-money"), type: "number", max: 63, start: 10 }],
    [agendas, { name: "agenda_points", label: t("kyoto-count-points"), ...gain }],
    [agendas, { name: "agenda_money", label: t("kyoto-count-gain"), hint: t("kyoto-count-gain-hint"), ...gain }],
    [agendas, { name: "swiss_bank", label: t("kyoto-count-bank"), type: "switch" }],
  ];
  return all.filter(([needed]) => needed).map(([, field]) => field);
}

/**
 * Those of a count's numbers that are asked for.
 * @param {Table | PadTable} table
 * @param {Counted} values
 * @returns {Counted}
 */
export const asked = (table, values) =>
  Object.fromEntries(countFields(table).map(({ name }) => [name, values[/** @type {keyof Counted} */ (name)]]));

/**
 * @param {Table | PadTable} table
 * @param {(seat: number) => unknown} choose
 * @param {number} [chosen]
 */
const countries = (table, choose, chosen) =>
  seatButtons(table, "count", (name) => t("kyoto-count-name", { name }), choose, {
    chosen,
    ticked: (seat) => table.public.countries[seat].counted,
  });

/**
 * After each country it goes on to the next that is played from this device.
 * @param {Table | PadTable} table
 * @param {number} player
 */
function openCount(table, player) {
  openSheet(t("kyoto-the-count"), () => {
    if (table.public.phase !== "count") return h("p", null, t("kyoto-nothing-to-count"));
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
        form(countFields(table, player), draft.values),
        button(phrase("kyoto-save-for", { who: named(table, player) }), save, "primary"),
      ),
    ];
  });
}

/** @param {Table | PadTable} table */
export const count = (table) => [
  h("p.prompt", { key: "count" }, t("kyoto-tap-to-count")),
  countries(table, (seat) => openCount(table, seat)),
];

// The camera's counts, and putting one right.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips } from "../../ui/controls.js";
import { columns, countOf } from "./box.js";

/** @import {Column} from "./box.js" */
/** @import {Live, PadTable} from "./shapes.js" */

const KEYS_TO_A_ROW = 7;

/**
 * The camera's counts. Only for what is shown once there are some.
 * @param {PadTable} table
 */
export const liveOf = (table) => /** @type {Live} */ (table.public.live);

/**
 * @param {PadTable} table
 * @param {number} player
 * @param {Column} column
 */
function openCount(table, player, { id, name, count: inBox }) {
  const { round } = table.public;
  let all = false;
  const put = async (/** @type {number | null} */ count) =>
    (await table.send({ type: "count", round, player, card: id, count }, { keep: true })) && closeSheet();
  openSheet(t("kyoto-protocol-count-title", { name }), () => {
    const { areas, seen } = liveOf(table);
    const [now, sighted] = [countOf(areas[player], id), countOf(seen[player], id)];
    const likely = KEYS_TO_A_ROW * Math.max(2, Math.ceil((now + 4) / KEYS_TO_A_ROW)) - 1;
    return h(
      ".stack.keypad",
      null,
      h("p.prompt.name", null, table.names[player]),
      chips(t("kyoto-protocol-how-many"), range(0, all ? inBox : Math.min(inBox, likely)), now, put, "grid"),
      !all && likely < inBox && button(t("kyoto-protocol-over", { count: likely }), () => (all = true), "small quiet"),
      id in areas[player].corrected
        ? button(t("kyoto-protocol-cameras-count", { count: sighted }), () => put(null))
        : h("small", null, t("kyoto-protocol-camera-sees", { count: sighted })),
    );
  });
}

/**
 * A card that the camera finds at last looks just like one that is played, so the table says which it was.
 * @param {PadTable} table
 */
export function foundOrPlayed(table) {
  const [{ round }, live] = [table.public, liveOf(table)];
  const player = live.areas.findIndex((it) => Object.keys(it.or_else).length);
  const area = live.areas[player];
  const of = area && columns(table).find(({ id }) => id in area.or_else);
  if (!of) return null;
  const counts = [countOf(area, of.id), area.or_else[of.id]].sort((one, other) => one - other);
  const put = (/** @type {number} */ count) => table.send({ type: "count", round, player, card: of.id, count });
  return h(
    ".action.found",
    { key: `found ${player} ${of.id}` },
    h(
      "p.prompt",
      null,
      phrase("kyoto-protocol-found-or-played", { who: h("span.name", null, table.names[player]), name: of.name }),
    ),
    chips(t("kyoto-protocol-how-many"), counts, null, put),
  );
}

/**
 * @param {PadTable} table
 * @param {number} seat
 * @returns {import("./areas.js").Lying}
 */
export const counted = (table, seat) => ({
  ...liveOf(table).areas[seat],
  seat,
  tapped: (of) => (table.seat === null ? null : { act: () => openCount(table, seat, of) }),
});

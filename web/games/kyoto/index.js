// Kyoto, refereed.

import { h } from "../../lib/dom.js";
import { onDemand } from "../../lib/on-demand.js";
import { t } from "../../lib/words.js";
import { bribe, inbox } from "./bribes.js";
import { count } from "./count.js";
import { deals, reduced, rows } from "./countries.js";
import { actions, hand } from "./hand.js";
import { planet } from "./planet.js";
import { secrets } from "./secrets.js";
import { BETWEEN_TALKS, absent } from "./speaker.js";
import { onTheFloor, session } from "./study.js";
import { hint, matter } from "./wall.js";

/** @import {Child, Note} from "../../lib/types.js" */
/** @import {Table} from "./shapes.js" */

export { corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { tips } from "./tips.js";
export { hint, screen } from "./wall.js";

export const chair = onDemand(async () => (await import("./chair.js")).chair, null);
export const plain = onDemand(async () => (await import("./plain.js")).plain, { facts: [] });

/**
 * It is laid out before the clock starts, so that a newcomer can look round it.
 * @param {Table} table
 */
function floor(table) {
  const { phase } = table.public;
  return [
    phase === "ready" && absent(table),
    phase === "closing" ? h("p.prompt", { key: "closing" }, t("kyoto-all-entered")) : inbox(table),
    h(
      ".floor",
      { key: "floor" },
      phase === "talks" && table.picks.bribe ? bribe(table, table.picks.bribe) : [hand(table), actions(table)],
    ),
  ];
}

/** @type {Record<string, (table: Table) => Child>} */
const DOCKS = { ...BETWEEN_TALKS, ready: floor, talks: floor, closing: floor, count };

/** @param {Table} table */
export function phone(table) {
  const seated = table.seat !== null;
  const main = [
    matter(table),
    // With no seat on show there is no inbox, and whoever is offered a bribe must still hear of it.
    onTheFloor(table) ? [!seated && deals(table), rows(table), planet(table)] : [planet(table), rows(table)],
    seated && secrets(table),
    session(table),
    reduced(table),
    table.public.phase !== "talks" && h("p.hint", { key: "hint" }, hint(table)),
  ];
  return { main, dock: seated && DOCKS[table.public.phase]?.(table) };
}

/**
 * A selection belongs to the phase in which it was made. The verdict and the new study are at the top.
 * @param {Table} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (["time_up", "speaker", "reduced"].includes(note.kind)) table.forgetPicks();
  if (["time_up", "study"].includes(note.kind)) document.querySelector(".board")?.scrollTo(0, 0);
}

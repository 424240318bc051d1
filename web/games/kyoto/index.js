// Kyoto, refereed.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { bribe, inbox } from "./bribes.js";
import { count } from "./count.js";
import { deals, desks, reduced, rows } from "./countries.js";
import { actions, hand } from "./hand.js";
import { outcome, planet } from "./planet.js";
import { secrets } from "./secrets.js";
import { BETWEEN_TALKS, absent } from "./speaker.js";
import { goals, onTheFloor, session } from "./study.js";

/** @import {Child, Note} from "../../lib/types.js" */
/** @import {Table} from "./shapes.js" */

export { chair } from "./chair.js";
export { corrections } from "./corrections.js";

/** @param {Table} table */
export const hint = (table) => t("kyoto-phase-hint", { phase: table.public.phase });

/** @param {Table} table */
function floor(table) {
  const talking = table.public.phase === "talks";
  return [
    talking ? inbox(table) : h("p.prompt", { key: "closing" }, t("kyoto-all-entered")),
    h(
      ".floor",
      { key: "floor" },
      talking && table.picks.bribe ? bribe(table, table.picks.bribe) : [hand(table), actions(table)],
    ),
  ];
}

/** @type {Record<string, (table: Table) => Child>} */
const DOCKS = { ...BETWEEN_TALKS, talks: floor, closing: floor, count };

/** @param {Table} table */
export function phone(table) {
  const seated = table.seat !== null;
  const main = [
    // With no seat on show there is no inbox, and whoever is offered a bribe must still hear of it.
    onTheFloor(table)
      ? [goals(table), !seated && deals(table), rows(table), planet(table)]
      : [planet(table), outcome(table)],
    seated && secrets(table),
    session(table),
    reduced(table),
    h("p.hint", { key: "hint" }, hint(table)),
  ];
  return { main, dock: seated && DOCKS[table.public.phase]?.(table) };
}

/** @param {Table} table */
export const screen = (table) =>
  h(
    ".stack.tight",
    null,
    h(
      ".columns",
      null,
      h(
        ".stack.tight",
        null,
        onTheFloor(table) ? goals(table) : (outcome(table) ?? h("p.hint", null, hint(table))),
        session(table),
      ),
      planet(table),
    ),
    table.public.phase === "ready" && absent(table),
    desks(table),
    deals(table, 2) || reduced(table),
  );

/**
 * A selection belongs to the phase in which it was made.
 * @param {Table} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (["time_up", "speaker", "reduced"].includes(note.kind)) table.forgetPicks();
}

// The fines of a round, itemised.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { signed } from "../../lib/numbers.js";
import { icon } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { account } from "../../ui/scores.js";

/** @import {Line, Note, Table} from "../../lib/types.js" */
/** @import {Resource} from "./board.js" */
/** @typedef {{total: number, deficit: number, lines: Line[], pollution: Record<string, number>}} Fines */

/**
 * @param {Table} table
 * @param {Fines[]} fines
 */
export const accounts = (table, fines) =>
  h(
    ".accounts",
    null,
    fines.map(({ total, lines }, seat) => account(table.names[seat], total ? signed(-total) : "No fine", lines)),
  );

/**
 * Newest round first.
 * @param {Table} table
 */
export const pastFines = (table) =>
  /** @type {Fines[][]} */ (table.public.fines)
    .map((fines, index) =>
      h("section.stack.tight", { key: index }, h("h2", null, `Round ${index + 1} fines`), accounts(table, fines)),
    )
    .reverse();

/**
 * For the wall, which cannot be scrolled: one line a player, however many fines there are.
 * @param {Table} table
 * @param {number} [round] By default, the one that was fined or put right last.
 */
export function finesTable(table, round = table.view.log.findLast((it) => it.kind === "fines")?.data.round) {
  const shown = round ?? table.public.fines.length;
  /** @type {Fines[] | undefined} */
  const fines = table.public.fines[shown - 1];
  if (!fines) return null;
  const types = /** @type {Resource[]} */ (table.public.resources).filter((it) => it.fines[shown - 1]);
  const cell = (/** @type {number | undefined} */ fine) => h("td", null, fine ? signed(-fine) : "");
  const row = (/** @type {Fines} */ { deficit, pollution, total }, /** @type {number} */ seat) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h(".name", null, table.names[seat])),
      cell(deficit),
      types.map(({ id }) => cell(pollution[id])),
      h("td", null, h("b", { class: total ? "bad" : "good" }, total ? signed(-total) : "✓")),
    );
  const heads = ["Player", "Short", ...types.map((it) => icon(table.art(`${it.id}-icon`), `Most ${it.name}`)), "All"];
  return h(
    "section.panel.fines-table",
    { key: "fines" },
    h("h2", null, `Round ${shown} fines`),
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((head) => h("th", null, head)),
        ),
      ),
      h("tbody", null, fines.map(row)),
    ),
  );
}

/**
 * The last round's fines need no sheet: they are among the final scores.
 * @param {Table} table
 * @param {Note} note
 */
export function heard(table, note) {
  const round = note.data?.round;
  if (note.kind !== "fines" || table.view.result || table.screen || round === table.public.last_round) return;
  openSheet(`Round ${round} fines`, () => [
    accounts(table, table.public.fines[round - 1] ?? []),
    button("Play on", closeSheet, "primary"),
  ]);
}

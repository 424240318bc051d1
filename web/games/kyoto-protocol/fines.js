// The fines of a round, itemised.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { account } from "../../ui/scores.js";

/** @import {Note} from "../../lib/types.js" */
/** @import {Fines, PadTable, Table} from "./shapes.js" */

/**
 * @param {Table | PadTable} table
 * @param {Fines[]} fines
 */
export const accounts = (table, fines) =>
  h(
    ".accounts",
    null,
    fines.map(({ total, lines }, seat) =>
      account(table.names[seat], total ? signed(-total) : t("kyoto-protocol-no-fine"), lines),
    ),
  );

/**
 * Newest round first.
 * @param {Table | PadTable} table
 */
export const pastFines = (table) =>
  table.public.fines
    .map((fines, index) =>
      h(
        "section.stack.tight",
        { key: index },
        h("h2", null, t("kyoto-protocol-round-fines", { round: index + 1 })),
        accounts(table, fines),
      ),
    )
    .reverse();

/**
 * For the wall, which cannot be scrolled: one line a player, however many fines there are.
 * @param {Table | PadTable} table
 * @param {number} [round] By default, the one that was fined or put right last.
 */
export function finesTable(table, round = table.view.log.findLast((it) => it.kind === "fines")?.data?.round) {
  const shown = round ?? table.public.fines.length;
  /** @type {Fines[] | undefined} */
  const fines = table.public.fines[shown - 1];
  if (!fines) return null;
  const types = table.public.resources.filter((it) => it.fines[shown - 1]);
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
  const heads = [
    t("kyoto-protocol-player"),
    t("kyoto-protocol-short"),
    ...types.map((it) => icon(table.art(`${it.id}-icon`), t("kyoto-protocol-most", { name: it.name }))),
    t("kyoto-protocol-all"),
  ];
  return h(
    "section.panel.fines-table",
    { key: "fines" },
    h("h2", null, t("kyoto-protocol-round-fines", { round: shown })),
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
 * @param {Table | PadTable} table
 * @param {Note} note
 */
export function heard(table, note) {
  const round = note.data?.round;
  const last = "last_round" in table.public && round === table.public.last_round;
  if (note.kind !== "fines" || table.view.result || table.screen || last) return;
  openSheet(t("kyoto-protocol-round-fines", { round }), () => [
    accounts(table, table.public.fines[round - 1] ?? []),
    button(t("kyoto-protocol-play-on"), closeSheet, "primary"),
  ]);
}

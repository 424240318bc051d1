// Fines: those that were paid, and those that would be if the round ended now.

import { h } from "../../lib/dom.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { term } from "../../ui/explain.js";
import { player } from "../../ui/players.js";
import { account, itemised } from "../../ui/scores.js";
import { fineOrTick } from "./box.js";

/** @import {Explanation} from "../../lib/types.js" */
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
      account(table.names[seat], total ? signed(-total) : t("kyoto-protocol-no-fine"), lines, { seat }),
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
 * @param {Fines} due
 * @param {() => unknown} explain
 */
export const dueFigure = ({ total }, explain) =>
  button(
    [h("b", { class: total ? "bad" : "good" }, signed(-total)), h("span", null, t("kyoto-protocol-figure-fine"))],
    explain,
    "figure owed",
  );

/**
 * @param {Table | PadTable} table
 * @param {number} seat
 * @param {Fines} due
 * @returns {Explanation}
 */
export const aboutDue = (table, seat, due) => ({
  title: t("kyoto-protocol-if-it-ended"),
  text: [
    account(table.names[seat], due.total ? signed(-due.total) : t("kyoto-protocol-no-fine"), due.lines, { seat }),
    t("kyoto-protocol-paid", { fines: table.public.players[seat].fined }),
  ],
});

/**
 * A penalty counter, with all that a player has paid.
 * @param {Table | PadTable} table
 * @param {number} seat
 */
export function paidCounter(table, seat) {
  const { fined } = table.public.players[seat];
  const lines = table.public.fines.flatMap((it, index) =>
    it[seat].lines.map(({ points, reason }) => ({
      points,
      reason: t("kyoto-protocol-line-of-round", { round: index + 1, reason }),
    })),
  );
  const about = { title: t("kyoto-protocol-paid", { fines: fined }), text: itemised(lines) };
  return fined !== 0 && term(h("span.counter", null, signed(-fined)), about);
}

/**
 * What a player was fined for, round by round, as counters.
 * @param {PadTable} table
 * @param {number} seat
 */
export function counters(table, seat) {
  const rounds = table.public.fines.map((fines, index) => {
    const { deficit, pollution, total } = fines[seat];
    return h(
      "li",
      null,
      h("small", null, t("kyoto-protocol-round-short", { round: index + 1 })),
      h(
        "span.for",
        null,
        deficit > 0 && h("small.bad", null, t("kyoto-protocol-short-by", { by: deficit })),
        table.public.resources
          .filter(({ id }) => id in pollution)
          .map(({ id, name }) => icon(table.art(`${id}-icon`), t("kyoto-protocol-most", { name }))),
      ),
      h("b", { class: total ? "bad" : "good" }, fineOrTick(total)),
    );
  });
  return h("ul.panel.counters", null, rounds.length ? rounds : h("li", null, t("kyoto-protocol-no-fine")));
}

/**
 * The ending takes the stage from the last round's spotlight, so that verdict stands under the scores.
 * @param {Table | PadTable} table
 */
export function lastVerdict(table) {
  const { fines } = table.public;
  const each = (/** @type {Fines} */ { total }, /** @type {number} */ seat) =>
    h("li", null, player(table, seat), h("b", { class: total ? "bad" : "good" }, fineOrTick(total)));
  return h(
    "section.stack.tight.last-verdict",
    { key: "last verdict" },
    h("h2", null, t("kyoto-protocol-round-fines", { round: fines.length })),
    h("ul.points", null, fines.at(-1)?.map(each)),
  );
}

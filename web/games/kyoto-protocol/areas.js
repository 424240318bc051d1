// An area as it lies on the table: a column of cards for each type, with its energy and its fines.

import { h } from "../../lib/dom.js";
import { range, signed } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { explain, term } from "../../ui/explain.js";
import { player } from "../../ui/players.js";
import { aboutColumn } from "./about.js";
import { BACK, amount, columns, countOf, fineOrTick, total } from "./box.js";
import { aboutDue, paidCounter } from "./fines.js";

/** @import {Json} from "../../lib/types.js" */
/** @import {Column} from "./box.js" */
/** @import {Area, Fines, PadTable, Table} from "./shapes.js" */

/**
 * @typedef {object} Beside
 * @property {number} seat
 * @property {Fines} due If the round ended now.
 * @property {number} [hand]
 * @property {string} [remark]
 * @property {number} [doubts] The camera's.
 * @property {Record<string, number>} [corrected]
 * @property {(column: Column) => {act: () => unknown, props?: Json} | null} [tapped] In place of an explanation.
 * @typedef {Area & Beside} Lying
 */

// More would be a smear, and the number says the rest.
const [MOST_DRAWN, MOST_BACKS] = [14, 8];

/**
 * The seats in the order of play, from this device's own.
 * @param {Table | PadTable} table
 */
export const fromOwn = ({ names, seat }) => names.map((_, step) => ((seat ?? 0) + step) % names.length);

/**
 * @param {Table | PadTable} table
 * @param {Lying} area
 * @param {Column} of
 */
function column(table, area, of) {
  const { id, name } = of;
  const [count, fine, corrected] = [countOf(area, id), area.due.pollution[id] ?? 0, id in (area.corrected ?? {})];
  const drawn = Math.min(count, MOST_DRAWN);
  const face = [
    h(
      "span.pile",
      { style: { "--last": Math.max(1, drawn - 1) } },
      range(0, Math.max(0, drawn - 1)).map((index) =>
        h(
          "span.laid",
          { key: count ? index : "none", style: { "--index": index } },
          index >= drawn - 1 && [
            id !== BACK && h("img", { src: table.art(`${id}-icon`), alt: "" }),
            count > 0 && h("b", null, count),
          ],
        ),
      ),
    ),
    fine > 0 && h("span.lead", null, signed(-fine)),
    corrected && h("span.corrected", null, "✎"),
  ];
  const who = table.names[area.seat];
  const sentence = t("kyoto-protocol-column", { who, cards: amount(name, count), fine, corrected });
  const { act, props } = area.tapped?.(of) ?? { act: () => explain(aboutColumn(table, id)) };
  return button(spoken(sentence, face), act, "", {
    key: id,
    "data-face": id,
    class: ["column", !count && "empty"],
    ...props,
  });
}

/**
 * @param {Table | PadTable} table
 * @param {number} count
 */
function hand(table, count) {
  const backs = range(1, Math.min(count, MOST_BACKS)).map(() => h("img", { src: table.art(BACK), alt: "" }));
  const title = t("kyoto-protocol-in-hand", { count });
  const face = h("span.held", null, h("span.backs", null, count ? backs : h("i")), h("b", null, count));
  return term(spoken(title, face), { title, text: t("kyoto-protocol-tip-hand"), picture: table.art(BACK) });
}

/**
 * @param {Table | PadTable} table
 * @param {Lying} area
 */
function parts(table, area) {
  const [{ goal }, { due, doubts = 0 }, made] = [table.public, area, total(area.face_up)];
  const owed = [
    h("b", { class: due.total ? "bad" : "good" }, fineOrTick(due.total)),
    h("small", null, " ", t("kyoto-protocol-due-label", { fine: due.total })),
  ];
  return [
    h(
      ".made",
      { class: made >= goal && "enough", style: { "--full": Math.min(1, made / goal) } },
      h(".track", null, h(".fill")),
      h("span", null, phrase("kyoto-protocol-made", { made: h("b", null, made), goal })),
    ),
    h(".due", null, term(owed, aboutDue(table, area.seat, due))),
    h(
      ".piles",
      null,
      columns(table).map((it) => column(table, area, it)),
    ),
    doubts > 0 && h("span.doubts", null, "?", h("span", null, " ", t("kyoto-protocol-unclear", { count: doubts }))),
    area.hand !== undefined && h(".doing", null, hand(table, area.hand), h("span.name", null, area.remark)),
  ];
}

/**
 * For a phone.
 * @param {Table | PadTable} table
 * @param {Lying} area
 * @param {"own" | "slim" | ""} kind
 */
export function areaRow(table, area, kind) {
  const { seat, doubts, hand: held } = area;
  return h(
    "section.panel.area",
    {
      key: seat,
      class: [kind, doubts && "doubtful", held !== undefined && table.view.waiting_for.includes(seat) && "turn"],
      "aria-label": t("kyoto-protocol-area-of", { who: table.names[seat] }),
    },
    h("h2", null, player(table, seat)),
    parts(table, area),
  );
}

/**
 * For the table screen's table.
 * @param {Table | PadTable} table
 * @param {Lying} area
 */
export const place = (table, area) => ({
  beside: paidCounter(table, area.seat),
  lying: h(".panel.area", { class: area.doubts && "doubtful" }, parts(table, area)),
});

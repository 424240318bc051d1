// The score pad's table of entries: a row for each player, and a cell to tap for each round.

import { h } from "../../lib/dom.js";
import { range, signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { player as nameOf } from "../../ui/players.js";
import { ROUNDS, fineOrTick, total } from "./box.js";
import { openMending } from "./keypad.js";
import { openVerdict } from "./verdict.js";

/** @import {Area, Entries, PadTable} from "./shapes.js" */

/**
 * @param {PadTable} table
 * @param {((player: number) => unknown) | null} enter Turns the keypad to that player, if areas are being counted.
 */
export function entries(table, enter) {
  const { round, players, fines, verdicts } = table.public;
  const cell = (/** @type {number} */ player, /** @type {Area | null} */ area, /** @type {number} */ of) => {
    const told = verdicts[of - 1];
    if (of > round || !(told || area || enter)) return h("td", null);
    const counted = area
      ? t("kyoto-protocol-entry-made", { count: total(area.face_up) })
      : t("kyoto-protocol-entry-empty");
    const text = told ? fineOrTick(fines[of - 1][player].total) : counted;
    if (table.seat === null) return h("td", null, (told || area) && text);
    const edit = () => (told ? openVerdict(table, of) : area ? openMending(table, player, of) : enter?.(player));
    return h(
      "td",
      null,
      button(text, edit, "small quiet", {
        "aria-label": t("kyoto-protocol-entry", { who: table.names[player], round: of, entry: text }),
      }),
    );
  };
  const row = (/** @type {Entries} */ { areas, fined }, /** @type {number} */ player) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, nameOf(table, player)),
      areas.map((area, index) => cell(player, area, index + 1)),
      h("td", null, h("b", null, signed(-fined))),
    );
  const rounds = range(1, ROUNDS).map((of) => t("kyoto-protocol-round-short", { round: of }));
  const heads = [t("kyoto-protocol-player"), ...rounds, t("kyoto-protocol-fines-short")].map((head) =>
    h("th", null, head),
  );
  return h(
    "section.panel.sheet-of-areas",
    null,
    h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, players.map(row))),
  );
}

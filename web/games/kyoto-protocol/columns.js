// An area as it lies on the table: a column for each type. A tap on one corrects its count.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range, signed } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips, spoken } from "../../ui/controls.js";
import { BACK, amount, columns, countOf, total } from "./board.js";

/** @import {Column} from "./board.js" */
/** @import {Live, PadTable} from "./shapes.js" */

const MOST_DRAWN = 14; // a longer column would be a smear, and its number says the rest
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
 * @param {number} player
 * @param {Column} of
 */
function column(table, player, of) {
  const { areas } = liveOf(table);
  const { id, name } = of;
  const [count, fine] = [countOf(areas[player], id), areas[player].due.pollution[id] ?? 0];
  const corrected = id in areas[player].corrected;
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
  const sentence = t("kyoto-protocol-column", {
    who: table.names[player],
    cards: amount(name, count),
    fine,
    corrected,
  });
  const props = { key: id, "data-face": id, class: ["column", !count && "empty"] };
  return table.seat === null
    ? h("span", { ...props, role: "img", "aria-label": sentence }, face)
    : button(spoken(sentence, face), () => openCount(table, player, of), "", props);
}

/**
 * @param {PadTable} table
 * @param {number} player
 * @param {string} [kind]
 */
export function liveArea(table, player, kind) {
  const { goal, players } = table.public;
  const { face_up: up, due, doubts } = liveOf(table).areas[player];
  const [made, paid] = [total(up), players[player].fined];
  return h(
    "section.panel.live-area",
    {
      key: player,
      class: [kind, doubts > 0 && "doubtful"],
      "aria-label": t("kyoto-protocol-area-of", { who: table.names[player] }),
    },
    h("h2.name", null, table.names[player]),
    h(
      ".made",
      { class: made >= goal && "enough", style: { "--full": Math.min(1, made / goal) } },
      h(".track", null, h(".fill")),
      h("span", null, phrase("kyoto-protocol-made", { made: h("b", null, made), goal })),
    ),
    h(
      ".due",
      null,
      h("b", { class: due.total ? "bad" : "good" }, due.total ? signed(-due.total) : "✓"),
      h("small", null, " ", t("kyoto-protocol-due-label", { fine: due.total })),
      paid !== 0 && h("small.paid", null, " ", t("kyoto-protocol-so-far", { fines: signed(-paid) })),
    ),
    doubts > 0 && h("span.doubts", null, "?", h("span", null, " ", t("kyoto-protocol-unclear", { count: doubts }))),
    h(
      ".piles",
      null,
      columns(table).map((it) => column(table, player, it)),
    ),
  );
}

// An area as it lies on the table: a column for each type. A tap on one corrects its count.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range, signed } from "../../lib/numbers.js";
import { counted } from "../../lib/words.js";
import { button, chips, spoken } from "../../ui/controls.js";
import { BACK, columns, countOf, total } from "./board.js";

/** @import {Table} from "../../lib/types.js" */
/** @import {Fines} from "./fines.js" */
/** @import {Column} from "./board.js" */

/**
 * @typedef {object} LiveArea
 * @property {Record<string, number>} face_up
 * @property {number} face_down
 * @property {number} doubts
 * @property {Record<string, number>} corrected
 * @property {Record<string, number>} or_else
 * @property {Fines} due
 */

const MOST_DRAWN = 14; // a longer column would be a smear, and its number says the rest
const KEYS_TO_A_ROW = 7;

/**
 * @param {Table} table
 * @param {number} player
 * @param {Column} column
 */
function openCount(table, player, { id, name, count: inBox }) {
  const { round } = table.public;
  let all = false;
  const put = async (/** @type {number | null} */ count) =>
    (await table.send({ type: "count", round, player, card: id, count }, { keep: true })) && closeSheet();
  openSheet(`How many ${name}?`, () => {
    const { areas, seen } = table.public.live;
    const [now, sighted] = [countOf(areas[player], id), countOf(seen[player], id)];
    const likely = KEYS_TO_A_ROW * Math.max(2, Math.ceil((now + 4) / KEYS_TO_A_ROW)) - 1;
    return h(
      ".stack.keypad",
      null,
      h("p.prompt.name", null, table.names[player]),
      chips("How many", range(0, all ? inBox : Math.min(inBox, likely)), now, put, "grid"),
      !all && likely < inBox && button(`Over ${likely}`, () => (all = true), "small quiet"),
      id in areas[player].corrected
        ? button(`Go back to the camera’s ${sighted}`, () => put(null))
        : h("small", null, `The camera sees ${sighted}. Cards played later still add to your number.`),
    );
  });
}

/**
 * A card that the camera finds at last looks just like one that is played, so the table says which it was.
 * @param {Table} table
 */
export function foundOrPlayed(table) {
  const { round, live } = table.public;
  const player = live.areas.findIndex((/** @type {LiveArea} */ it) => Object.keys(it.or_else).length);
  const area = live.areas[player];
  const of = area && columns(table).find(({ id }) => id in area.or_else);
  if (!of) return null;
  const counts = [countOf(area, of.id), area.or_else[of.id]].sort((one, other) => one - other);
  const put = (/** @type {number} */ count) => table.send({ type: "count", round, player, card: of.id, count });
  return h(
    ".action.found",
    { key: `found ${player} ${of.id}` },
    h("p.prompt", null, h("span.name", null, table.names[player]), `: how many ${of.name} now?`),
    chips("How many", counts, null, put),
  );
}

/**
 * @param {Table} table
 * @param {number} player
 * @param {Column} of
 */
function column(table, player, of) {
  /** @type {LiveArea[]} */
  const areas = table.public.live.areas;
  const { id, name } = of;
  const [count, fine] = [countOf(areas[player], id), areas[player].due.pollution[id]];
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
    fine && h("span.lead", null, signed(-fine)),
    corrected && h("span.corrected", null, "✎"),
  ];
  const remarks = [fine && `the most, fined ${fine}`, corrected && "corrected"].filter(Boolean);
  const sentence = [`${table.names[player]}: ${count} ${name}`, ...remarks].join(", ");
  const props = { key: id, "data-face": id, class: ["column", !count && "empty"] };
  return table.seat === null
    ? h("span", { ...props, role: "img", "aria-label": sentence }, face)
    : button(spoken(sentence, face), () => openCount(table, player, of), "", props);
}

/**
 * @param {Table} table
 * @param {number} player
 * @param {string} [kind]
 */
export function liveArea(table, player, kind) {
  const { goal, live, players } = table.public;
  /** @type {LiveArea} */
  const { face_up: up, due, doubts } = live.areas[player];
  const [made, paid] = [total(up), players[player].fined];
  return h(
    "section.panel.live-area",
    { key: player, class: [kind, doubts > 0 && "doubtful"], "aria-label": `${table.names[player]}’s area` },
    h("h2.name", null, table.names[player]),
    h(
      ".made",
      { class: made >= goal && "enough", style: { "--full": Math.min(1, made / goal) } },
      h(".track", null, h(".fill")),
      h("span", null, h("b", null, made), ` of ${goal}`),
    ),
    h(
      ".due",
      null,
      h("b", { class: due.total ? "bad" : "good" }, due.total ? signed(-due.total) : "✓"),
      h("small", null, due.total ? " due" : " no fine"),
      paid !== 0 && h("small.paid", null, ` ${signed(-paid)} so far`),
    ),
    doubts > 0 && h("span.doubts", null, "?", h("span", null, ` ${counted(doubts, "card")} unclear`)),
    h(
      ".piles",
      null,
      columns(table).map((it) => column(table, player, it)),
    ),
  );
}

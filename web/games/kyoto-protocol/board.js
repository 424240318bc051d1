// What everyone can see: the round, the Offer and the areas.

import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/page.js";
import { signed, sum } from "../../lib/numbers.js";
import { counted } from "../../lib/words.js";
import { card, icon } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { accounts, pastFines } from "./fines.js";

/** @import {Json, Move, Table} from "../../lib/types.js" */
/** @typedef {{id: string, name: string, count: number, fines: number[]}} Resource */
/** @typedef {{id: string, name: string, count: number}} Column */
/** @typedef {{face_up: Record<string, number>, face_down: number}} Area */

export const BACK = "back";
const FACE_DOWN = { id: BACK, name: "face down", count: 60 };

/**
 * @param {Table} table
 * @returns {Resource[]}
 */
export const resources = (table) => table.public.resources;

/**
 * @param {Table} table
 * @param {string} id
 */
export const nameOf = (table, id) => resources(table).find((it) => it.id === id)?.name ?? id;

/**
 * @param {Table} table
 * @returns {Column[]}
 */
export const columns = (table) => [...resources(table), FACE_DOWN];

/**
 * @param {Area} area
 * @param {string} id
 */
export const countOf = (area, id) => (id === BACK ? area.face_down : area.face_up[id]);

/** @param {Record<string, number>} counts */
export const total = (counts) => sum(Object.values(counts));

/** @param {Table} table */
export function standing(table) {
  const { round, goal, players, final_turns: last } = table.public;
  const own = table.seat === null ? null : players[table.seat];
  const explain = () =>
    openSheet("If the round ended now", () => [
      accounts(
        table,
        players.map((/** @type {Json} */ it) => it.due),
      ),
      pastFines(table),
    ]);
  return h(
    ".figures",
    null,
    figure(last === null ? "round" : `${counted(last, "turn")} left`, `${round} of 3`, last === null ? "" : "last"),
    own ? figure("energy goal", `${total(own.face_up)} of ${goal}`) : figure("energy goal", goal),
    own &&
      button(
        [
          h("b", { class: own.due.total ? "bad" : "good" }, signed(-own.due.total)),
          h("span", null, "fine if it ended now"),
        ],
        explain,
        "figure",
      ),
  );
}

/**
 * @param {Table} table
 * @param {(move: Move, place: number) => unknown} [choose]
 * @param {number} [chosen] The place that is selected. The deck's is −1.
 */
export function offer(table, choose, chosen) {
  const { deck, deck_estimate: estimate } = table.public;
  const how = (/** @type {Move} */ move, /** @type {number} */ place) => ({
    key: place,
    pick: choose && (() => choose(move, place)),
    picked: chosen === place,
  });
  const size = deck ?? `~${estimate}`;
  return h(
    ".cards.offer",
    { role: "group", "aria-label": "Deck and Offer" },
    card(deck === 0 ? null : table.art("back"), `Draw blind: ${size} in the deck`, {
      ...how({ type: "draw" }, -1),
      badge: size,
    }),
    /** @type {(string | null)[]} */ (table.public.offer).map((id, place) =>
      id
        ? card(table.art(id), `Take ${nameOf(table, id)}`, how({ type: "take", card: id }, place))
        : card(null, "Empty", { key: place }),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Json} player
 * @param {number} seat
 */
function area(table, player, seat) {
  const turn = table.public.turn === seat;
  const cell = (/** @type {Resource} */ { id }) => {
    const fined = id in player.due.pollution;
    return h(
      "td",
      { class: [fined && "fined", !player.face_up[id] && "none"] },
      player.face_up[id],
      fined && h("span.unseen", null, " (the most)"),
    );
  };
  const down = total(player.face_down);
  const remark = [
    table.away.includes(seat) && "away",
    `${player.hand} in hand`,
    down && `${down} face down`,
    player.fined !== player.penalties && `corrected ${signed(player.fined - player.penalties)}`,
    player.last?.text,
  ];
  return h(
    "tbody",
    { class: turn && "turn" },
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h(".name", null, turn && "▶ ", table.names[seat])),
      resources(table).map(cell),
      h("td", null, h("b", null, total(player.face_up))),
      h("td", null, signed(-player.fined)),
    ),
    h(
      "tr.remark",
      null,
      h("td.name", { colspan: 7 }, remark.filter(Boolean).join(" · ")),
      h("td.bad", null, player.due.total > 0 && `${signed(-player.due.total)} due`),
    ),
  );
}

/** @param {Table} table */
export const areas = (table) =>
  h(
    "section.panel.areas",
    { "aria-label": "Areas" },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("th", null, "Face up"),
          resources(table).map((it) => h("th", null, icon(table.art(`${it.id}-icon`), it.name))),
          h("th", null, "All"),
          h("th", null, "Fines"),
        ),
      ),
      /** @type {Json[]} */ (table.public.players).map((player, seat) => area(table, player, seat)),
    ),
  );

// What everyone can see: the round, the Offer and the areas.

import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/page.js";
import { signed, sum } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { card, icon } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { accounts, pastFines } from "./fines.js";

/** @import {Area, CorrectCount, Draw, PadTable, PlayerShown, ResourceShown, Table, Take} from "./shapes.js" */
/** @typedef {{id: CorrectCount["card"], name: string, count: number}} Column */

export const BACK = "back";
export const ROUNDS = 3;
/** @type {Column} */
const FACE_DOWN = { id: BACK, name: t("kyoto-protocol-face-down"), count: 60 };

/** @param {Table | PadTable} table */
export const resources = (table) => table.public.resources;

/**
 * @param {Table | PadTable} table
 * @returns {Column[]}
 */
export const columns = (table) => [...resources(table), FACE_DOWN];

/**
 * @param {Table} table
 * @param {string} id
 */
export const nameOf = (table, id) => columns(table).find((it) => it.id === id)?.name ?? id;

/**
 * @param {string} name
 * @param {number} count
 */
export const amount = (name, count) => t("kyoto-protocol-amount", { name, count });

/**
 * @param {number} level
 * @param {number} top
 */
export const outOf = (level, top) => t("ui-level", { level, top });

/**
 * @param {Area} area
 * @param {string} id
 */
export const countOf = (area, id) => (id === BACK ? area.face_down : area.face_up[id]);

/** @param {Record<string, number>} counts */
export const total = (counts) => sum(Object.values(counts));

/** @param {Table} table */
export function figures(table) {
  const { round, goal, players, final_turns: last } = table.public;
  const own = table.seat === null ? null : players[table.seat];
  const explain = () =>
    openSheet(t("kyoto-protocol-if-it-ended"), () => [
      accounts(
        table,
        players.map((it) => it.due),
      ),
      pastFines(table),
    ]);
  return h(
    ".figures",
    null,
    last === null
      ? figure(t("kyoto-protocol-figure-round"), outOf(round, ROUNDS))
      : figure(t("kyoto-protocol-figure-turns-left", { count: last }), outOf(round, ROUNDS), "last"),
    figure(t("kyoto-protocol-figure-goal"), own ? outOf(total(own.face_up), goal) : goal),
    own &&
      button(
        [
          h("b", { class: own.due.total ? "bad" : "good" }, signed(-own.due.total)),
          h("span", null, t("kyoto-protocol-figure-fine")),
        ],
        explain,
        "figure",
      ),
  );
}

/**
 * @param {Table} table
 * @param {(move: Draw | Take, place: number) => unknown} [choose]
 * @param {number} [chosen] The place that is selected. The deck's is −1.
 */
export function offer(table, choose, chosen) {
  const { deck, deck_estimate: estimate } = table.public;
  const how = (/** @type {Draw | Take} */ move, /** @type {number} */ place) => ({
    key: place,
    pick: choose && (() => choose(move, place)),
    picked: chosen === place,
  });
  const size = deck ?? `~${estimate}`;
  return h(
    ".cards.offer",
    { role: "group", "aria-label": t("kyoto-protocol-deck-and-offer") },
    card(deck === 0 ? null : table.art("back"), t("kyoto-protocol-deck-card", { size }), {
      ...how({ type: "draw" }, -1),
      badge: size,
    }),
    table.public.offer.map((id, place) =>
      id
        ? card(
            table.art(id),
            t("kyoto-protocol-do", { type: "take", cards: nameOf(table, id) }),
            how({ type: "take", card: id }, place),
          )
        : card(null, t("kyoto-protocol-empty"), { key: place }),
    ),
  );
}

/**
 * @param {Table} table
 * @param {PlayerShown} player
 * @param {number} seat
 */
function area(table, player, seat) {
  const turn = table.public.turn === seat;
  const cell = (/** @type {ResourceShown} */ { id }) => {
    const fined = id in player.due.pollution;
    return h(
      "td",
      { class: [fined && "fined", !player.face_up[id] && "none"] },
      player.face_up[id],
      fined && h("span.unseen", null, " ", t("kyoto-protocol-the-most")),
    );
  };
  const down = total(player.face_down);
  const remark = [
    table.away.includes(seat) && t("kyoto-protocol-away"),
    t("kyoto-protocol-in-hand", { count: player.hand }),
    down && t("kyoto-protocol-count-face-down-short", { count: down }),
    player.fined !== player.penalties &&
      t("kyoto-protocol-corrected-by", { points: signed(player.fined - player.penalties) }),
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
      h("td.name", { colspan: 6 }, remark.filter(Boolean).join(" · ")),
      h("td.bad", { colspan: 2 }, player.due.total > 0 && t("kyoto-protocol-due", { fine: signed(-player.due.total) })),
    ),
  );
}

/** @param {Table} table */
export const areas = (table) =>
  h(
    "section.panel.areas",
    { "aria-label": t("kyoto-protocol-areas") },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("th", null, t("kyoto-protocol-face-up-heading")),
          resources(table).map((it) => h("th", null, icon(table.art(`${it.id}-icon`), it.name))),
          h("th", null, t("kyoto-protocol-all")),
          h("th", null, t("kyoto-protocol-fines-short")),
        ),
      ),
      table.public.players.map((player, seat) => area(table, player, seat)),
    ),
  );

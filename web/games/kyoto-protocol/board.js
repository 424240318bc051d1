// What everyone can see of a refereed game: the round, the Offer and the areas.

import { h } from "../../lib/dom.js";
import { openSheet } from "../../lib/page.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { card } from "../../ui/cards.js";
import { figure } from "../../ui/gauges.js";
import { aboutColumn, aboutDeck, aboutRound } from "./about.js";
import { goalFigure, roundFigure } from "./aid.js";
import { areaRow, fromOwn } from "./areas.js";
import { BACK, ROUNDS, nameOf, outOf, total } from "./box.js";
import { accounts, dueFigure, pastFines } from "./fines.js";

/** @import {Lying} from "./areas.js" */
/** @import {Draw, Table, Take} from "./shapes.js" */

/** @param {Table} table */
export function figures(table) {
  const { round, players, final_turns: last } = table.public;
  const own = table.seat === null || table.screen ? null : players[table.seat];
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
      ? roundFigure(table)
      : figure(t("kyoto-protocol-figure-turns-left", { count: last }), outOf(round, ROUNDS), "last", aboutRound()),
    goalFigure(table, own ? total(own.face_up) : undefined),
    own && dueFigure(own.due, explain),
  );
}

/**
 * Why nobody may draw blind now, if nobody may.
 * @param {Table} table
 */
export function noDraw(table) {
  const { deck, offer: open } = table.public;
  if (deck === 0) return t("kyoto-protocol-no-draw-empty");
  return open[0] && open.every((it) => it === open[0]) ? t("kyoto-protocol-no-draw-alike") : "";
}

/**
 * @param {Table} table
 * @param {(move: Draw | Take, place: number) => unknown} [choose]
 * @param {number} [chosen] The place that is selected. The deck's is −1.
 */
export function offer(table, choose, chosen) {
  const { deck, deck_estimate: estimate } = table.public;
  const how = (/** @type {Draw | Take} */ move, /** @type {number} */ at) => ({
    key: at,
    pick: choose && (() => choose(move, at)),
    picked: chosen === at,
    about: move.type === "take" ? aboutColumn(table, move.card) : aboutDeck(table),
  });
  const size = deck ?? `~${estimate}`;
  return h(
    ".cards.offer",
    { role: "group", "aria-label": t("kyoto-protocol-deck-and-offer") },
    card(deck === 0 ? null : table.art(BACK), t("kyoto-protocol-deck-card", { size }), {
      ...how({ type: "draw" }, -1),
      badge: size,
      faint: Boolean(choose && noDraw(table)),
    }),
    table.public.offer.map((id, at) =>
      id
        ? card(
            table.art(id),
            t("kyoto-protocol-do", { type: "take", cards: nameOf(table, id) }),
            how({ type: "take", card: id }, at),
          )
        : card(null, t("kyoto-protocol-empty"), { key: at }),
    ),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 * @returns {Lying}
 */
export function lying(table, seat) {
  const { face_up: up, face_down: down, due, hand, fined, penalties, last } = table.public.players[seat];
  const remarks = [
    last?.text,
    fined !== penalties && t("kyoto-protocol-corrected-by", { points: signed(fined - penalties) }),
  ];
  return { seat, face_up: up, face_down: total(down), due, hand, remark: remarks.filter(Boolean).join(" · ") };
}

/**
 * Every area but this phone's own, in the order of play.
 * @param {Table} table
 */
export const areas = (table) =>
  h(
    "section.areas",
    { "aria-label": t("kyoto-protocol-areas") },
    fromOwn(table)
      .filter((seat) => seat !== table.seat)
      .map((seat) => areaRow(table, lying(table, seat), "slim")),
  );

// The warming track with its drums and trains, and the list of players.

import { h } from "../../lib/dom.js";
import { allOf, t } from "../../lib/words.js";
import { icon } from "../../ui/cards.js";

/** @import {DrumShown, PadTable, PiecesShown, PlayerShown, Table} from "./shapes.js" */

/**
 * @param {Table | PadTable} table
 * @param {string} name
 */
export const sign = (table, name) => icon(table.art(`icon-${name}`), t("global-warming-sign", { sign: name }));

/**
 * Where it stands. It never leaves the track.
 * @param {Table | PadTable} table
 */
export const lastDrum = (table) => table.public.drums.at(-1)?.at ?? 0;

/**
 * A player's piece: their colour and their initial.
 * @param {Table | PadTable} table
 * @param {number} seat
 */
export function piece(table, seat) {
  const initials = table.names.map((name) => [...name][0].toUpperCase());
  const unique = new Set(initials).size === initials.length;
  return h("span.piece", { class: `seat-${seat}` }, unique ? initials[seat] : seat + 1);
}

/** @param {Table | PadTable} table */
export function rails(table) {
  const { black, drums, players } = table.public;
  const at = (/** @type {number} */ place) => ({ style: { "--at": Math.min(1, place / lastDrum(table)) } });
  const mark = (/** @type {DrumShown} */ it, /** @type {number} */ drum) =>
    it.at &&
    h("span.drum", { ...at(it.at), title: t("global-warming-drum-does", { drum }) }, sign(table, "drum"), it.at);
  const places = allOf(drums.flatMap((it) => it.at ?? []).map(String));
  return h(
    ".panel.rails",
    { key: "rails", role: "img", "aria-label": t("global-warming-rails", { black, drums: places }) },
    h(".line", null, h(".heat", at(black)), drums.map(mark), h("span.piece.black", at(black), black)),
    players.map((it, seat) => h(".lane", { class: `seat-${seat}`, ...at(it.contribution) })),
  );
}

/** @param {Table | PadTable} table */
export function playerList(table) {
  const { players, target } = table.public;
  const turn = "turn" in table.public ? table.public.turn : null;
  const signs = ["happiness", "warming", ...(table.options.pad ? [] : ["money", "oil", "cards"])];
  const row = (/** @type {PiecesShown | PlayerShown} */ it, /** @type {number} */ seat) => {
    const kept = "money" in it ? it : null; // the score pad leaves these on the real board
    const remarks = [
      table.away.includes(seat) && t("global-warming-away"),
      it.owes_green && t("global-warming-owes-green"),
      ...(kept?.blocks ?? []),
    ].filter(Boolean);
    return h(
      "tr",
      { class: turn === seat && "turn" },
      h(
        "th",
        { scope: "row" },
        h(".name", null, turn === seat && "▶ ", piece(table, seat), " ", table.names[seat]),
        remarks.length > 0 ? h("small.bad", null, remarks.join(" · ")) : h("small.name", null, kept?.last),
      ),
      h("td", null, h("b", null, it.happiness), h("small", null, `/${target}`)),
      [it.contribution, ...(kept ? [kept.money, kept.oil, kept.hand] : [])].map((count) => h("td", null, count)),
    );
  };
  const heads = [t("global-warming-player"), ...signs.map((name) => sign(table, name))].map((it) => h("th", null, it));
  return h(
    "section.panel.player-list",
    { key: "players", "aria-label": t("global-warming-player-list") },
    h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, players.map(row))),
  );
}

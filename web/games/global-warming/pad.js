// Global Warming beside the real board: a card's numbers go in, and out comes what to move.

import { h } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { tabletop } from "../../table/tabletop.js";
import { cameraOffer, cameraState, stillToSetUp } from "../../table/watching.js";
import { die } from "../../ui/die.js";
import { drumsInBrief, turnInBrief } from "./aid.js";
import { anyNumber, entry } from "./entry.js";
import { nameOf } from "./names.js";
import { lying, places } from "./places.js";
import { ofThePad } from "./tips.js";
import { rails } from "./tracks.js";

export { onThePad as corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { ofThePad as plain } from "./plain.js";

/** @import {PadTable, TieShown} from "./shapes.js" */

/**
 * @param {PadTable} table
 * @param {TieShown} tie
 */
function tieBreak(table, { what, players }) {
  const player = players.find((seat) => table.held.includes(seat)) ?? players[0];
  const send = (/** @type {number} */ amount) => table.send({ type: "holding", player, what, amount });
  return h(
    ".stack.tight",
    { key: `${what} of ${player}` },
    h("p.prompt", null, phrase("global-warming-count-for-tie", { who: nameOf(table, player), what })),
    // By whose number it is, so that what was typed for one player is never sent for the next.
    anyNumber(table, "industry", t("global-warming-holding", { what }), send, 999, `${what} of ${player}`),
  );
}

/** @param {PadTable} table */
const followed = (table) => cameraState(table) === "watching" && table.view.seats.every((it) => it?.place);

/** @param {PadTable} table */
export const hint = (table) => (followed(table) ? t("global-warming-tip-camera") : t("global-warming-tip-pad"));

/** @param {PadTable} table */
export const tips = (table) => ofThePad(table, followed(table));

/**
 * A table that has begun with the keys or the strip is not asked again where it sits.
 * @param {PadTable} table
 */
function camera(table) {
  const wanted = !table.public.entries || table.view.seats.some((it) => it?.place);
  return wanted && cameraState(table) !== "none" && [stillToSetUp(table), cameraOffer(table)];
}

/**
 * The last card's, until this device begins on the next.
 * @param {PadTable} table
 */
function orders(table) {
  const { orders: all, rolling, player, die: rolled, entries } = table.public;
  if (rolling)
    return h(
      "p.panel.orders",
      { key: "rolling" },
      phrase("global-warming-rolling", { who: nameOf(table, player), formula: rolling }),
    );
  if (!all.length || table.picks.card || table.picks.asking) return h("p.hint", { key: "hint" }, hint(table));
  return h(
    ".panel.orders",
    { key: `orders ${entries}` },
    h(
      "ul",
      null,
      all.map((order) => h("li", null, order)),
    ),
    rolled && die(rolled),
  );
}

/** @param {PadTable} table */
export const screen = (table) => [
  tabletop(table, [rails(table), orders(table), turnInBrief(table), drumsInBrief(table)], (seat) => ({
    lying: h(".panel.belongings", null, lying(table, seat)),
  })),
  camera(table),
];

/** @param {PadTable} table */
export const phone = (table) => ({
  main: [camera(table), orders(table), rails(table), places(table), drumsInBrief(table), turnInBrief(table)],
  dock: table.seat !== null && (table.public.tie ? tieBreak(table, table.public.tie) : entry(table)),
});

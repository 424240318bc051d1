// Global Warming beside the real board: a card's numbers go in, and out comes what to move.

import { h } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { cameraOffer, cameraState, stillToSetUp } from "../../table/watching.js";
import { button, stepper } from "../../ui/controls.js";
import { entry } from "./entry.js";
import { nameOf } from "./names.js";
import { playerList, rails } from "./tracks.js";

export { onThePad as corrections } from "./corrections.js";

/** @import {PadTable, TieShown} from "./shapes.js" */

/**
 * @param {PadTable} table
 * @param {TieShown} tie
 */
function tieBreak(table, { what, players }) {
  const player = players.find((seat) => table.held.includes(seat)) ?? players[0];
  // By whose number it is, so that what was typed for one player is never sent for the next.
  const key = `${what} of ${player}`;
  const { picks } = table;
  const amount = picks[key] ?? 0;
  return h(
    ".stack.tight",
    { key },
    h("p.prompt", null, phrase("global-warming-count-for-tie", { who: nameOf(table, player), what })),
    stepper(t("global-warming-holding", { what }), amount, (to) => (picks[key] = to)),
    button(t("global-warming-enter-it"), () => table.send({ type: "holding", player, what, amount }), "primary"),
  );
}

/** @param {PadTable} table */
const followed = (table) => cameraState(table) === "watching" && table.view.seats.every((it) => it?.place);

/** @param {PadTable} table */
export const hint = (table) => (followed(table) ? t("global-warming-tip-camera") : t("global-warming-tip-pad"));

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
  const { orders: all, rolling, player } = table.public;
  if (rolling)
    return h(
      "p.panel.orders",
      { key: "rolling" },
      phrase("global-warming-rolling", { who: nameOf(table, player), formula: rolling }),
    );
  if (!all.length || table.picks.kind) return h("p.hint", { key: "hint" }, hint(table));
  return h(
    "ul.panel.orders",
    { key: "orders" },
    all.map((order) => h("li", null, order)),
  );
}

/** @param {PadTable} table */
export const screen = (table) => [rails(table), h(".columns", null, orders(table), playerList(table), camera(table))];

/** @param {PadTable} table */
export const phone = (table) => ({
  main: [camera(table), orders(table), rails(table), playerList(table)],
  dock: table.seat !== null && (table.public.tie ? tieBreak(table, table.public.tie) : entry(table)),
});

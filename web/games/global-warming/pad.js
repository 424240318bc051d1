// Global Warming beside the real board: a card's numbers go in, and out comes what to move.

import { h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { button, stepper } from "../../ui/controls.js";
import { entry } from "./entry.js";
import { nameOf } from "./names.js";
import { rails, standings } from "./tracks.js";

export { onThePad as corrections } from "./corrections.js";

/** @import {Table} from "../../lib/types.js" */

/** @param {Table} table */
function tieBreak(table) {
  const { what, players } = table.public.tie;
  const player = players.find((/** @type {number} */ seat) => table.held.includes(seat)) ?? players[0];
  // By whose number it is, so that what was typed for one player is never sent for the next.
  const key = `${what} of ${player}`;
  const { picks } = table;
  const amount = picks[key] ?? 0;
  return h(
    ".stack.tight",
    { key },
    h("p.prompt", null, "It is a tie on happiness. Count ", nameOf(table, player), `’s ${what}.`),
    stepper(capital(what), amount, (to) => (picks[key] = to)),
    button("Enter it", () => table.send({ type: "holding", player, what, amount }), "primary"),
  );
}

export const hint = () =>
  "Enter only the cards that move a train, a truck or a drum. Money, oil and rigs stay on your board.";

/** @param {Table} table */
function orders(table) {
  /** @type {string[]} */
  const all = table.public.orders;
  const { rolling, player } = table.public;
  const named = (/** @type {string} */ text) =>
    text.split(/<seat (\d)>/).map((part, index) => (index % 2 ? nameOf(table, Number(part)) : part));
  if (rolling) return h("p.panel.orders", { key: "rolling" }, nameOf(table, player), `’s card warms by ${rolling}.`);
  if (!all.length) return h("p.hint", { key: "hint" }, hint());
  return h(
    "ul.panel.orders",
    { key: "orders" },
    all.map((order) => h("li", null, named(capital(order)))),
  );
}

/** @param {Table} table */
export const screen = (table) => [rails(table), h(".columns", null, orders(table), standings(table))];

/** @param {Table} table */
export const phone = (table) => ({
  main: [orders(table), rails(table), standings(table)],
  dock: table.seat !== null && (table.public.tie ? tieBreak(table) : entry(table)),
});

// Whose a card on the score pad is. A player's own phone knows, and a shared one asks.

import { h } from "../../lib/dom.js";
import { keep, recall } from "../../lib/kept.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, toggle } from "../../ui/controls.js";
import { player } from "../../ui/players.js";
import { playerChips } from "./names.js";

/** @import {Burn, Buy, Known, Other, PadMove, PadTable} from "./shapes.js" */
/** @typedef {Omit<Burn, "player"> | Omit<Buy, "player"> | Omit<Other, "player"> | Omit<Known, "player">} Unowned */

/** @param {PadTable} table */
const setting = (table) => `asks whose:${table.code}`;

/** @param {PadTable} table */
export const ownSeat = (table) => (table.held.length === 1 && !recall(setting(table)) ? table.held[0] : undefined);

/** @param {PadTable} table */
export const askingToggle = (table) =>
  table.held.length === 1 &&
  toggle(t("global-warming-for-everyone"), ownSeat(table) === undefined, (on) => keep(setting(table), on));

/**
 * It is refused if another phone's card got there first, since that may be the same one.
 * @param {PadTable} table
 * @param {PadMove} move
 */
export const enter = (table, move) => table.send(move, { saw: [["entries"]] });

/**
 * @param {PadTable} table
 * @param {Unowned} card
 */
export function enterCard(table, card) {
  const seat = ownSeat(table);
  return seat === undefined ? table.pick({ card }) : enter(table, { ...card, player: seat });
}

/**
 * With a real die, one tap says both who rolled and what.
 * @param {PadTable} table
 * @param {Unowned} card
 */
export function whose(table, card) {
  if (card.type !== "industry" || !table.isReal("die")) {
    const [label, aimedAt] = [t("global-warming-whose-card"), card.type === "card" ? card.target : null];
    return [
      h("p.prompt", null, label),
      playerChips(table, label, null, (seat) => enter(table, { ...card, player: seat }), aimedAt),
    ];
  }
  const formula = t("global-warming-formula", { operator: card.operator ?? "add", number: card.number });
  const row = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h(
      ".rolls",
      { key: seat, role: "group", "aria-label": name },
      player(table, seat),
      range(1, 6).map((die) => button(die, () => enter(table, { ...card, player: seat, die }), "chip")),
    );
  return [h("p.prompt", null, t("global-warming-who-rolled", { formula })), table.names.map(row)];
}

// The game in whole sentences, for the large view.

import { allOf, t } from "../../lib/words.js";
import { amount, describe, finedTypes, nameOf, resources, total } from "./box.js";

/** @import {Plain, PlainChoice} from "../../lib/types.js" */
/** @import {Fines, PadTable, Table} from "./shapes.js" */

/** @param {string[]} parts */
const listed = (parts) => (parts.length ? allOf(parts) : t("kyoto-protocol-nothing"));

/**
 * @param {Table | PadTable} table
 * @param {Record<string, number>} counts
 */
const cardsIn = (table, counts) =>
  listed(resources(table).flatMap(({ id, name }) => (counts[id] ? [amount(name, counts[id])] : [])));

/** @param {Table | PadTable} table */
function ofTheRound(table) {
  const { round, goal } = table.public;
  const fines = finedTypes(table).map((it) =>
    t("kyoto-protocol-most-pays", { name: it.name, fine: it.fines[round - 1] }),
  );
  return [t("kyoto-protocol-plain-round", { round, goal }), ...(fines.length ? [fines.join(" ")] : [])];
}

/**
 * @param {Table | PadTable} table
 * @param {number} seat
 * @param {{face_up: Record<string, number>, due: Fines}} [area]
 */
function ofPlayer(table, seat, area) {
  const [who, paid] = [table.names[seat], table.public.players[seat].fined];
  if (!area) return t("kyoto-protocol-plain-paid", { who, paid });
  const cards = cardsIn(table, area.face_up);
  return t("kyoto-protocol-plain-area", { who, cards, made: total(area.face_up), due: area.due.total, paid });
}

/**
 * @param {Table} table
 * @param {Table["view"]["moves"][number]} move
 * @returns {PlainChoice}
 */
function choice(table, move) {
  if (move.type === "count_deck") return { label: t("kyoto-protocol-ran-out"), move };
  if (move.type === "name_cards") {
    const label = t("kyoto-protocol-plain-drew", { name: nameOf(table, move.cards.at(-1)) });
    return { label, move, kind: t("kyoto-protocol-naming-title") };
  }
  const kind = move.type === "pass" ? undefined : t("kyoto-protocol-plain-kind", { type: move.type });
  return { label: describe(table, /** @type {import("./box.js").Action} */ (move)), move, kind };
}

/**
 * @param {Table} table
 * @returns {Plain}
 */
export function ofTheGame(table) {
  const { offer, deck, deck_estimate: estimate, final_turns: turns, players } = table.public;
  const open = listed(offer.flatMap((id) => (id ? [nameOf(table, id)] : [])));
  const facts = [
    ...ofTheRound(table),
    t("kyoto-protocol-plain-offer", { cards: open }),
    turns === null
      ? t("kyoto-protocol-plain-deck", { count: deck ?? estimate ?? 0, known: deck !== null })
      : t("kyoto-protocol-deck-is-empty", { each: false, turns }),
    ...players.map((area, seat) => ofPlayer(table, seat, area)),
  ];
  if (table.seat === null) return { facts, choices: [] };
  const { hand, unknown } = table.private;
  const secrets = [t("kyoto-protocol-plain-hand", { cards: cardsIn(table, hand) })];
  if (unknown) secrets.push(t("kyoto-protocol-hold-blind", { count: unknown }));
  return { facts, secrets, choices: table.view.moves.map((move) => choice(table, move)) };
}

/**
 * @param {PadTable} table
 * @returns {Plain}
 */
export const ofThePad = (table) => ({
  facts: [...ofTheRound(table), ...table.names.map((_, seat) => ofPlayer(table, seat, table.public.live?.areas[seat]))],
});

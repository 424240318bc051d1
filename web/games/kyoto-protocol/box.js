// The game's types of card, and the ways to count and name them.

import { signed, sum } from "../../lib/numbers.js";
import { allOf, t } from "../../lib/words.js";

/** @import {Area, Cleanse, CorrectCount, Draw, PadTable, Pass, Play, Table, Take} from "./shapes.js" */
/** @typedef {{id: CorrectCount["card"], name: string, count: number}} Column */
/** @typedef {Draw | Take | Play | Cleanse | Pass} Action */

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
 * @param {Table | PadTable} table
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

/** @param {number} fine */
export const fineOrTick = (fine) => (fine ? signed(-fine) : "✓");

/**
 * The types whose most is fined in that round.
 * @param {Table | PadTable} table
 */
export const finedTypes = (table, round = table.public.round) => resources(table).filter((it) => it.fines[round - 1]);

/**
 * @param {Table} table
 * @param {Action} move
 */
function cardsOf(table, move) {
  if (move.type === "take") return nameOf(table, move.card);
  if (move.type === "play") return amount(nameOf(table, move.card), move.count);
  if (move.type !== "cleanse") return "";
  const names = [...new Set(move.cards)].map((id) => nameOf(table, id));
  return names.length > 1 ? allOf(names) : amount(names[0], move.cards.length);
}

/**
 * @param {Table} table
 * @param {Action} move
 */
export const describe = (table, move) => t("kyoto-protocol-do", { type: move.type, cards: cardsOf(table, move) });

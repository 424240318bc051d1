// A sensible move for a newcomer, from their own hand and agendas.

/** @import {AgendaShown, Card, Table} from "./shapes.js" */

/**
 * @param {Table} table
 * @param {Card} card
 */
export const fits = ({ public: { study } }, card) => !study?.icon || card.damage === study.icon;

/**
 * An agenda of this seat's that loses points when that card is given up, whoever gives it.
 * @param {Table} table
 * @param {Card} card
 */
export const harmed = (table, card) =>
  table.private.agendas.find(({ clauses }) =>
    clauses.some((it) => it.metric === "reduced" && it.per < 0 && [card.lobby, card.damage].includes(it.of)),
  );

/**
 * One that harms no agenda: the smallest that meets the goal, or else the largest. A goal of icons wastes no CO2.
 * @param {Table} table
 */
export function suggestedCard(table) {
  const fitting = table.private.hand.filter((it) => fits(table, it)).sort((a, b) => (a.co2 ?? 0) - (b.co2 ?? 0));
  const harmless = fitting.filter((it) => !harmed(table, it));
  const cards = harmless.length ? harmless : fitting;
  return cards.find((it) => (it.co2 ?? 0) >= table.public.short.reduction) ?? cards.at(-1);
}

/**
 * The two that are surest to score. All or nothing on one track is the longest shot.
 * @param {Table} table
 */
export function suggestedAgendas(table) {
  const sureness = (/** @type {AgendaShown} */ { clauses: [first] }) =>
    first.type === "linear" ? 2 + Number(first.base > 0) : ["most", "least"].includes(first.metric) ? 0 : 1;
  return [...table.private.agendas].sort((a, b) => sureness(b) - sureness(a)).slice(0, 2);
}

// One device for all: teams call out their card's number or their money, and the chair taps it in.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range } from "../../lib/words.js";
import { button, chips, spoken } from "../../ui/controls.js";

/** @import {Json, Move, Table} from "../../lib/types.js" */

const LARGEST_HAND = 15;

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Move} move
 */
const sendAs = (table, seat, move) => table.send({ ...move, round: table.public.round }, { as: seat });

/**
 * @param {Table} table
 * @param {(card: string) => unknown} choose
 */
const numbers = (table, choose) =>
  chips(
    "Card number",
    range(1, table.view.options.hand_size ?? LARGEST_HAND),
    null,
    (number) => choose(`#${number}`),
    "grid",
  );

/**
 * Both sides have agreed aloud, so it is offered and accepted in one go.
 * @param {Table} table
 */
function openDeal(table) {
  /** @type {Json} */
  const deal = { amount: 1 };
  const teams = table.held.map((value) => ({ value, label: table.names[value] }));
  const seal = async (/** @type {Json} */ terms, /** @type {string[]} */ cards = []) => {
    if (!(await sendAs(table, deal.from, { type: "bribe", to: deal.to, amount: deal.amount, ...terms }))) return;
    const offer = table.public.offers.findLast(
      (/** @type {Json} */ it) => it.seat === deal.from && it.to === deal.to,
    )?.id;
    if (await sendAs(table, deal.to, { type: "accept", offer, cards })) closeSheet();
  };
  const row = (
    /** @type {string} */ label,
    /** @type {Parameters<typeof chips>[1]} */ choices,
    /** @type {string} */ name,
  ) => [h("span.label", null, label), chips(label, choices, deal[name], (to) => (deal[name] = to))];
  const retract = (/** @type {Json} */ card) =>
    button(`Retract ${card.name}`, () => seal({ want: "retract", cards: [card.id] }));
  openSheet("A deal", () => [
    row("Who pays", teams, "from"),
    row("Whom", teams, "to"),
    row("Millions", range(1, 6), "amount"),
    "from" in deal &&
      "to" in deal && [
        table.public.countries[deal.to].laid.map(retract),
        h("span.label", null, "Or to give card number"),
        numbers(table, (card) => seal({ want: "contribute" }, [card])),
      ],
  ]);
}

/** @param {Table} table */
export function chair(table) {
  const { phase, speaker, may_stop: mayStop, countries } = table.public;
  if (phase === "ready" && table.held.includes(speaker))
    return button("Start the clock", () => sendAs(table, speaker, { type: "start" }), "primary");
  if (phase !== "talks" || table.isReal("affluence") || table.held.length < 2) return null;
  const give = (/** @type {number} */ seat) =>
    openSheet(`${table.names[seat]} gives card number`, () =>
      numbers(table, async (card) => (await sendAs(table, seat, { type: "contribute", card })) && closeSheet()),
    );
  const team = (/** @type {number} */ seat) =>
    h(
      ".row",
      null,
      button(h("span.name", null, table.names[seat]), () => give(seat), "small", {
        "aria-label": `A card from ${table.names[seat]}`,
      }),
      button(
        spoken(`A million from ${table.names[seat]}`, "+1m"),
        () => sendAs(table, seat, { type: "pay", amount: 1 }),
        "small",
      ),
    );
  const stop = async () => {
    for (const seat of table.held) if (!countries[seat].stop) await sendAs(table, seat, { type: "stop" });
  };
  return h(
    ".chair",
    { key: "chair" },
    table.held.map(team),
    button("A deal", () => openDeal(table), "small"),
    button("All agree to stop", stop, "small", { disabled: !mayStop }),
  );
}

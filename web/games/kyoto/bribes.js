// Making a bribe, and answering one.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range, sum } from "../../lib/numbers.js";
import { capital } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { named } from "./names.js";
import { LOBBIES } from "./planet.js";
import { act } from "./study.js";

/** @import {Json, Move, Table} from "../../lib/types.js" */

/**
 * The cards of the hand that a move would give.
 * @param {Table} table
 * @param {Move | undefined} move
 * @returns {Json[]}
 */
const given = (table, move) =>
  (move?.cards ?? []).map((/** @type {string} */ id) =>
    table.private.hand.find((/** @type {Json} */ it) => it.card === id),
  );

/**
 * The selected card if the deal takes it, or else the smallest that it does.
 * @param {Table} table
 * @param {Json} offer
 */
function acceptance(table, offer) {
  const co2 = (/** @type {Move} */ move) => sum(given(table, move).map((it) => it.co2));
  const ways = table
    .moves("accept")
    .filter((it) => it.offer === offer.id)
    .sort((a, b) => co2(a) - co2(b));
  return ways.find((it) => it.cards?.includes(table.picks.card)) ?? ways[0];
}

/** @param {Table} table */
export function inbox(table) {
  /** @type {Json[]} */
  const offers = table.public.offers;
  const offer = offers.find((it) => it.to === table.seat && !it.accepted);
  const owed = offers.find((it) => it.to === table.seat && it.want === "contribute");
  const made = offers.find((it) => it.seat === table.seat && !it.accepted);
  const answer = (/** @type {Move} */ move) => act(table, move, !move.cards);
  if (offer) {
    const accept = acceptance(table, offer);
    const names = given(table, accept).map((it) => it.name);
    return h(
      ".inbox.offered",
      { key: `offer ${offer.id}` },
      h(
        "p",
        null,
        h("b", null, named(table, offer.seat), `: ${offer.amount} million`),
        ` to ${names.length ? `give ${names.join(" and ")}` : offer.terms}`,
      ),
      button("Refuse", () => answer({ type: "refuse", offer: offer.id }), "small"),
      button("Accept", () => answer(accept), "small primary", { disabled: !accept }),
    );
  }
  if (owed) return h(".inbox.offered", { key: "owed" }, h("p", null, `You are paid once you ${owed.terms}.`));
  if (!made)
    return h(
      ".inbox",
      { key: "none" },
      h(
        "p",
        null,
        table.public.phase === "talks"
          ? "Haggle aloud. To seal a bribe, tap their card or an empty place."
          : table.seat === table.public.speaker
            ? "Choose the cards to give up. The others may bribe you first."
            : "Tap a card to bribe the speaker about it.",
      ),
    );
  return h(
    ".inbox",
    { key: `made ${made.id}` },
    h("p", null, "You offer ", named(table, made.to), ` ${made.amount} million.`),
    button("Withdraw", () => answer({ type: "withdraw", offer: made.id }), "small"),
  );
}

/**
 * @param {Table} table
 * @param {Json} terms
 */
function openTerms(table, terms) {
  /** @type {Json} */
  const offer = { amount: 1, ...terms };
  const send = async () => (await act(table, { type: "bribe", ...offer })) && closeSheet();
  const theirs = table.public.countries[terms.to].laid.map((/** @type {Json} */ it) => it.id);
  const lobbies = [{ value: null, label: "Any lobby" }, ...LOBBIES.map((value) => ({ value, label: capital(value) }))];
  openSheet(`Bribe ${table.names[terms.to]}`, () => [
    stepper("Millions", offer.amount, (to) => (offer.amount = to), { min: 1, max: 63 }),
    terms.want === "retract" &&
      theirs.length > 1 &&
      chips(
        "Cards",
        [
          { value: 1, label: "That card" },
          { value: 2, label: "Both cards" },
        ],
        offer.cards.length,
        (count) => (offer.cards = count > 1 ? theirs : terms.cards),
      ),
    terms.want === "contribute" && [
      chips(
        "Cards",
        [
          { value: 1, label: "One card" },
          { value: 2, label: "Two cards" },
        ],
        offer.count ?? 1,
        (count) => (offer.count = count),
      ),
      chips("Lobby", lobbies, offer.lobby ?? null, (lobby) => (offer.lobby = lobby)),
      stepper("At least this CO2", offer.min_co2 ?? 0, (to) => (offer.min_co2 = to), { step: 10 }),
    ],
    button("Offer it", send, "primary"),
  ]);
}

/**
 * @param {Table} table
 * @param {Json} terms
 */
export function bribe(table, terms) {
  const card = table.public.countries
    .flatMap((/** @type {Json} */ it) => it.laid)
    .find((/** @type {Json} */ it) => it.id === terms.cards?.[0]);
  const verb = { contribute: "give a card", retract: "retract", spare: "leave out", choose: "choose" }[
    /** @type {"spare"} */ (terms.want)
  ];
  const wants = [
    { value: "spare", label: "Leave it out" },
    { value: "choose", label: "Choose it" },
  ];
  return h(
    ".stack.tight.bribe",
    { key: JSON.stringify([terms.to, terms.cards]) },
    h("p.prompt", null, "Millions for ", named(table, terms.to), ` to ${verb} ${card?.name ?? ""}`),
    table.public.phase === "choice" && chips("What for", wants, terms.want, (want) => (terms.want = want)),
    chips("Millions", range(1, 6), null, (amount) => act(table, { type: "bribe", amount, ...terms })),
    h(
      ".row",
      null,
      button("Cancel", () => table.pick(), "small"),
      button("Other terms", () => openTerms(table, terms), "small"),
    ),
  );
}

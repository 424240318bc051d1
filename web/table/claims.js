// Asking for a seat that is taken, and answering somebody who asks.

import { call, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, tokensOf } from "../lib/kept.js";
import { attempt, closeSheet, openSheet } from "../lib/page.js";
import { allOf } from "../lib/words.js";
import { button, chips, textInput } from "../ui/controls.js";

/** @import {Claim, Table} from "../lib/types.js" */

/** @param {Table} table */
export function openClaim(table) {
  /** @type {number | null} */
  let seat = null;
  let name = "";
  const ask = () =>
    attempt(async () => {
      await table.hold((await post(table.code, "claims", { seat, name, tokens: tokensOf(table.code) })).token);
      closeSheet();
    });
  const choose = (/** @type {number} */ number) => {
    seat = number;
    name = (table.view.seats[number]?.bot && recall("name")) || table.names[number];
  };
  openSheet("Take over a seat", () => [
    h("p", null, "For a new phone, or to play on for somebody. Its player is asked, or if they are away, the others."),
    chips(
      "Seat",
      table.view.seats.flatMap((it, value) => (it && !table.held.includes(value) ? [{ value, label: it.name }] : [])),
      seat,
      choose,
    ),
    textInput("Your name", { value: name, maxlength: 60, disabled: seat === null }, (typed) => (name = typed)),
    button("Ask the table", ask, "primary", { disabled: seat === null || !name.trim() }),
  ]);
}

/**
 * What this device's own claim waits for, and the way out of it.
 * @param {Table} table
 */
export function ownClaim(table) {
  const waited = table.claimWaitsFor;
  if (!waited) return null;
  const withdraw = () =>
    attempt(async () => {
      await call("DELETE", `/api/tables/${table.code}/claims`, { tokens: tokensOf(table.code) });
      await table.callIn();
    });
  const text = waited.length
    ? `Waiting for ${allOf(waited.map((seat) => table.names[seat]))} to agree on their phone.`
    : "Nobody is connected who could agree. The seat is yours in about ten seconds.";
  return { text, buttons: button("Never mind", withdraw, "small") };
}

/**
 * Somebody else's claim, as this device is asked about it.
 * @param {Table} table
 * @param {Claim} claim
 */
export function othersClaim(table, { seq, seat, name, own, agreed }) {
  const { names, held } = table;
  const mine = held.includes(seat);
  const device = own.length ? `${allOf(own.map((it) => names[it]))}’s device` : "another phone";
  const whose = mine && held.length === 1 ? "your seat" : `${names[seat]}’s seat`;
  const asked = name === names[seat] ? `Move ${whose} to ${device}?` : `Let ${name} take over ${whose}, on ${device}?`;
  const ownerDecides = !mine && !table.view.seats[seat]?.bot && !table.away.includes(seat);
  const voters = mine ? [seat] : ownerDecides ? [] : held.filter((it) => !own.includes(it) && !agreed.includes(it));
  const answer = (/** @type {boolean} */ agree) =>
    table.vote("votes", { about: "seat", seq, agree }, (view) => view.claims.some((it) => it.seq === seq), voters);
  const remark = ownerDecides ? ` ${names[seat]} decides.` : table.view.options.pad ? "" : " It will show that hand.";
  return {
    text: asked + remark,
    buttons: voters.length > 0 && [
      button("Agree", () => answer(true), "small primary"),
      button("No", () => answer(false), "small"),
    ],
  };
}

/** @param {Table} table */
export const claimButton = (table) =>
  !table.wall && !table.claimWaitsFor && button("Take over a seat", () => openClaim(table), "small");

// Asking for a seat that is taken, and answering somebody who asks.

import { call, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, tokensOf } from "../lib/kept.js";
import { attempt, closeSheet, openSheet } from "../lib/page.js";
import { allOf, t } from "../lib/words.js";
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
  const choice = (/** @type {number} */ value) => ({
    value,
    label: table.presence.away.includes(value) ? t("takeover-away", { name: table.names[value] }) : table.names[value],
  });
  openSheet(t("takeover-title"), () => [
    h("p", null, t("takeover-how")),
    chips(
      t("takeover-seat"),
      table.view.seats.flatMap((it, value) => (it && !table.held.includes(value) ? [choice(value)] : [])),
      seat,
      choose,
    ),
    textInput(t("lobby-your-name"), { value: name, maxlength: 60 }, (typed) => (name = typed)),
    button(t("takeover-ask"), ask, "primary", { greyed: (seat === null || !name.trim()) && t("takeover-incomplete") }),
  ]);
}

/**
 * What this device's own claim waits for, and the way out of it.
 * @param {Table} table
 */
export function ownClaim(table) {
  const waited = table.presence.claimWaitsFor;
  if (!waited) return null;
  const withdraw = () =>
    attempt(async () => {
      await call("DELETE", `/api/tables/${table.code}/claims`, { tokens: tokensOf(table.code) });
      await table.callIn();
    });
  const text = t("takeover-waiting", { count: waited.length, names: allOf(waited.map((seat) => table.names[seat])) });
  return { text, buttons: button(t("takeover-withdraw"), withdraw, "small") };
}

/**
 * Somebody else's claim, as this device is asked about it.
 * @param {Table} table
 * @param {Claim} claim
 */
export function othersClaim(table, { seq, seat, name, own, agreed }) {
  const { names, held } = table;
  const mine = held.includes(seat);
  const about = { name, player: names[seat], count: own.length, sharers: allOf(own.map((it) => names[it])) };
  const yours = mine && held.length === 1;
  const asked =
    name === names[seat]
      ? t(yours ? "takeover-move-yours" : "takeover-move-theirs", about)
      : t(yours ? "takeover-give-yours" : "takeover-give-theirs", about);
  const ownerDecides = !mine && !table.view.seats[seat]?.bot && !table.presence.away.includes(seat);
  const voters = mine ? [seat] : ownerDecides ? [] : held.filter((it) => !own.includes(it) && !agreed.includes(it));
  const answer = (/** @type {boolean} */ agree) =>
    table.vote("votes", { about: "seat", seq, agree }, (view) => view.claims.some((it) => it.seq === seq), voters);
  const remark = ownerDecides ? t("takeover-player-decides", about) : !table.options.pad && t("takeover-shows-hand");
  return {
    text: remark ? `${asked} ${remark}` : asked,
    buttons: voters.length > 0 && [
      button(t("banner-agree"), () => answer(true), "small primary"),
      button(t("ui-no"), () => answer(false), "small"),
    ],
  };
}

/** @param {Table} table */
export const claimButton = (table) =>
  !table.wall && !table.presence.claimWaitsFor && button(t("takeover-title"), () => openClaim(table), "small");

// The menu's parts for people who come and go: seats, bots, the host's role, and ending early.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt, closeSheet, given, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, chips, confirmed } from "../ui/controls.js";
import { claimButton } from "./claims.js";

/** @import {Table} from "../lib/types.js" */

/**
 * The host's word settles it. Anybody else's opens a vote.
 * @param {Table} table
 * @param {string} about
 * @param {number} [successor]
 */
const propose = (table, about, successor) =>
  table.isHost
    ? table.asHost("votes", { about, successor })
    : table.vote("votes", { about, successor }, (now) => now.vote?.about === about);

/** @param {Table} table */
export function hostButton(table) {
  const { names, view, held } = table;
  if (given.class) return null;
  if (!table.isHost) {
    const label = table.presence.hostAway ? t("menu-take-host") : t("menu-ask-host");
    const own = held.find((seat) => !view.seats[seat]?.bot);
    return own !== undefined && button(label, () => propose(table, "host", own).then(closeSheet), "small");
  }
  const others = view.seats.flatMap((it, value) =>
    it && !it.bot && value !== view.host_seat ? [{ value, label: names[value] }] : [],
  );
  const handOn = () =>
    openSheet(t("menu-new-host"), () => [
      h("p", null, t("menu-new-host-can")),
      chips(t("menu-new-host"), others, null, (seat) => propose(table, "host", seat).then(closeSheet)),
    ]);
  return others.length > 0 && button(t("menu-give-host"), handOn, "small");
}

/** @param {Table} table */
export const endButton = (table) =>
  (table.isHost || table.held.length > 0) &&
  table.view.status === "playing" &&
  !table.view.stop &&
  confirmed(t("menu-end"), t("menu-end-warning", { host: table.isHost }), () => propose(table, "end"));

/** @param {Table} table */
export function people(table) {
  const { view, names, code, held } = table;
  const playing = view.status === "playing";
  const mayLeave = (/** @type {number} */ seat) =>
    playing &&
    !table.options.pad &&
    !view.seats[seat]?.bot &&
    (held.includes(seat) || (table.isHost && table.presence.away.includes(seat)));
  const overrule = () =>
    attempt(async () => {
      await asOwner("POST", `/api/tables/${code}/votes`, { about: view.vote?.about, seq: view.vote?.seq });
      closeSheet();
    });
  const seated = table.isHost || held.length > 0;
  return [
    claimButton(table),
    [...names.keys()]
      .filter(mayLeave)
      .map((seat) =>
        confirmed(t("menu-hand-to-bot", { name: names[seat] }), t("menu-hand-to-bot-warning"), () => table.leave(seat)),
      ),
    hostButton(table),
    view.vote && !seated && button(t("menu-owner-agrees"), overrule),
  ];
}

// The menu's part for people who come and go: seats, bots, the host's role, and ending early.

import { h } from "../lib/dom.js";
import { asOwner } from "../lib/owner.js";
import { attempt, closeSheet, given, openSheet } from "../lib/page.js";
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
    const label = table.hostAway ? "Take over as host" : "Ask to be the host";
    const own = held.find((seat) => !view.seats[seat]?.bot);
    return own !== undefined && button(label, () => propose(table, "host", own).then(closeSheet), "small");
  }
  const others = view.seats.flatMap((it, value) =>
    it && !it.bot && value !== view.host_seat ? [{ value, label: names[value] }] : [],
  );
  const handOn = () =>
    openSheet("Who is the new host?", () => [
      h("p", null, "They can then start, pause and correct the game."),
      chips("New host", others, null, (seat) => propose(table, "host", seat).then(closeSheet)),
    ]);
  return others.length > 0 && button("Make somebody else the host", handOn, "small");
}

/** @param {Table} table */
export function people(table) {
  const { view, names, code, held } = table;
  const playing = view.status === "playing";
  const mayLeave = (/** @type {number} */ seat) =>
    playing &&
    !view.options.pad &&
    !view.seats[seat]?.bot &&
    (held.includes(seat) || (table.isHost && table.away.includes(seat)));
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
        confirmed(`Hand ${names[seat]}’s seat to a bot`, "Its player can come back at any time.", () =>
          table.leave(seat),
        ),
      ),
    hostButton(table),
    seated &&
      playing &&
      !view.stop &&
      confirmed(
        "End the game now",
        "It is counted as at any other ending, and can be taken back." +
          (table.isHost ? "" : " Most of the players must agree."),
        () => propose(table, "end"),
      ),
    view.vote && !seated && button("Agree with the owner’s PIN", overrule),
  ];
}

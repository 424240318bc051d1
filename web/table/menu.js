// Everything that is not a move: the log, corrections, sound, and leaving.

import { h } from "../lib/dom.js";
import { keep } from "../lib/kept.js";
import { asOwner } from "../lib/owner.js";
import { attempt, closeSheet, openSheet } from "../lib/page.js";
import { capital } from "../lib/words.js";
import { button, folded, link, toggle } from "../ui/controls.js";
import { openRules } from "../ui/guide.js";
import { openCorrection } from "./corrections.js";
import { openClaim } from "./dock.js";
import { openSightings } from "./learning.js";
import { joinCard } from "./lobby.js";
import { setUpButtons } from "./watching.js";

/** @import {Buzzer} from "./buzzer.js" */
/** @import {Play, Table} from "../lib/types.js" */

export { pointsCorrection, seatField } from "./corrections.js";

/**
 * @param {string} title
 * @param {string} text
 * @param {() => unknown} action
 */
const confirmed = (title, text, action) =>
  button(title, () => openSheet(title, () => [h("p", null, text), button(title, closing(action), "primary")]));

/** @param {() => unknown} action */
const closing = (action) => () => {
  closeSheet();
  action();
};

/** @param {Table} table */
function people(table) {
  const { view, names, code } = table;
  const leavers = view.options.pad ? [] : [...names.keys()].filter((seat) => !view.seats[seat]?.bot);
  const put = (/** @type {string} */ about) =>
    table.isHost
      ? table.asHost("votes", { about })
      : table.vote("votes", { about }, (now) => now.vote?.about === about);
  const overrule = () =>
    attempt(() => asOwner("POST", `/api/tables/${code}/votes`, { about: view.vote?.about, seq: view.vote?.seq }));
  const seated = table.isHost || table.held.length > 0;
  return [
    button("Take over a seat", () => openClaim(table)),
    leavers
      .filter((seat) => table.isHost || table.held.includes(seat))
      .map((seat) =>
        confirmed(`Hand ${names[seat]}’s seat to a bot`, "A person can take it over again later.", () =>
          table.leave(seat),
        ),
      ),
    seated &&
      !view.all_host &&
      confirmed(
        table.isHost ? "Leave as host" : "The host has gone",
        "Every player can then pause and correct the game.",
        () => put("host"),
      ),
    seated && confirmed("End the game now", "It is scored as it stands.", () => put("end")),
    view.vote && !seated && button("Agree with the owner’s PIN", closing(overrule)),
  ];
}

/** @param {Table} table */
const devices = (table) => [
  table.devices.map((it) =>
    h("p", null, h("b", null, `${it.working ? "✓" : it.absent ? "–" : "✕"} ${capital(it.name)}: `), it.message),
  ),
  table.isHost &&
    !table.hasBox &&
    button("Use them at this table", async () => (await table.asHost("box")) && table.callIn()),
];

/** @param {Table} table */
export const log = (table) =>
  folded(
    "Log",
    h(
      "ol.log",
      null,
      [...table.view.log].reverse().map((line) => h("li", null, line.text)),
    ),
  );

/** @param {Table} table */
export const faults = (table) => (table.hasBox ? table.devices.filter((it) => !it.working && !it.absent) : []);

/**
 * @param {Table} table
 * @param {Play} play
 * @param {Buzzer} buzzer
 */
export function openMenu(table, play, buzzer) {
  const follow = (/** @type {boolean} */ on) => {
    keep(`follows:${table.code}`, on);
    table.uncover(null);
  };
  openSheet(`Table ${table.code}`, () => {
    const { view } = table;
    const playing = view.status === "playing";
    return [
      faults(table).map((it) => h("p.bad", null, it.message)),
      playing && h("p.hint", null, play.hint(table)),
      h(
        ".row",
        null,
        button("Rules", () => openRules(table.game, table.guide)),
        playing &&
          table.isHost &&
          !view.paused &&
          button(
            "Pause",
            closing(() => table.asHost("pause", { paused: true })),
          ),
        view.status !== "lobby" && table.isHost && button("Correct", () => openCorrection(table, play)),
      ),
      playing && setUpButtons(table),
      playing &&
        !table.natural &&
        view.options.deck &&
        table.hasBox &&
        table.held.length > 0 &&
        button("The camera misread a card", () => openSightings(table, true)),
      toggle("Sound on this device", buzzer.on, (on) => (buzzer.on = on)),
      table.isHost && toggle("Quiet mode: no sound anywhere", view.quiet, (quiet) => table.asHost("quiet", { quiet })),
      table.held.length > 1 && !view.options.pad && toggle("Follow the turn with no cover", table.followsTurn, follow),
      log(table),
      playing && folded("Players and phones", joinCard(table), people(table)),
      folded("Camera, buzzer and lights", devices(table)),
      h(
        ".row",
        null,
        table.screen ? link("Phone view", `/t/${table.code}`) : link("Table screen", `/t/${table.code}/screen`),
        link("Home", "/"),
      ),
    ];
  });
}

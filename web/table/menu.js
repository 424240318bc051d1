// Everything that is not a move: the log, corrections, sound, and leaving.

import { h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { closeSheet, given, openSheet } from "../lib/page.js";
import { capital } from "../lib/words.js";
import { button, folded, link, toggle } from "../ui/controls.js";
import { openRules } from "../ui/guide.js";
import { openCorrection } from "./corrections.js";
import { playOnButton } from "./ending.js";
import { openSightings } from "./learning.js";
import { joinCard } from "./lobby.js";
import { people } from "./people.js";
import { setUpButtons } from "./watching.js";

/** @import {Buzzer} from "./buzzer.js" */
/** @import {Play, Table} from "../lib/types.js" */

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
          button("Pause", () => table.asHost("pause", { paused: true }).then(closeSheet)),
        view.status !== "lobby" && table.isHost && button("Correct", () => openCorrection(table, play)),
        playOnButton(table),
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
      folded("Players and phones", playing && joinCard(table), people(table)),
      folded("Camera, buzzer and lights", devices(table)),
      h(
        ".row",
        null,
        !table.screen && link("Table screen", `/t/${table.code}/screen`, "", { target: "_blank" }),
        table.screen && !table.wall && link("Phone view", `/t/${table.code}`),
        given.class && recall(`teacher:${given.class}`) && link("Your class", `/c/${given.class}`),
        link("Home", "/"),
      ),
    ];
  });
}

// Everything that is not a move: the log, corrections, sound, and leaving.

import { h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { closeSheet, given, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, folded, link, toggle } from "../ui/controls.js";
import { deviceLine } from "../ui/device.js";
import { openRules } from "../ui/guide.js";
import { languageButton } from "../ui/language.js";
import { openCorrection, whoCorrects } from "./corrections.js";
import { playOnButton } from "./ending.js";
import { openSightings } from "./learning.js";
import { joinCard } from "./lobby.js";
import { endButton, people } from "./people.js";
import { setUpButtons } from "./watching.js";

/** @import {Buzzer} from "./buzzer.js" */
/** @import {Play, Table} from "../lib/types.js" */

/** @param {Table} table */
const devices = (table) => [
  table.devices.map(deviceLine),
  table.isHost &&
    !table.hasBox &&
    button(t("menu-use-devices"), async () => (await table.asHost("box")) && table.callIn()),
];

/** @param {Table} table */
export const log = (table) =>
  folded(
    t("menu-log"),
    !table.view.log.length && h("p", null, t("menu-log-empty")),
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
  openSheet(t("menu-title", { code: table.code }), () => {
    const { view } = table;
    const playing = view.status === "playing";
    return [
      faults(table).map((it) => h("p.bad", null, it.message)),
      playing && h("p.hint", null, play.hint(table)),
      h(
        ".row",
        null,
        button(t("guide-rules"), () => openRules(table.game, table.guide)),
        playing &&
          table.isHost &&
          !view.paused &&
          button(t("menu-pause"), () => table.asHost("pause", { paused: true }).then(closeSheet)),
        view.status !== "lobby" && table.isHost && button(t("menu-correct"), () => openCorrection(table, play)),
        endButton(table),
        playOnButton(table),
        languageButton(),
      ),
      view.status !== "lobby" && whoCorrects(table),
      playing && setUpButtons(table),
      playing &&
        !table.natural &&
        table.options.deck &&
        table.hasBox &&
        table.held.length > 0 &&
        button(t("menu-misread"), () => openSightings(table, true)),
      toggle(t("menu-sound"), buzzer.on, (on) => (buzzer.on = on)),
      table.isHost && toggle(t("menu-quiet"), view.quiet, (quiet) => table.asHost("quiet", { quiet })),
      table.held.length > 1 && !table.options.pad && toggle(t("menu-follow"), table.followsTurn, follow),
      log(table),
      folded(t("menu-people"), playing && joinCard(table), people(table)),
      folded(t("menu-devices"), devices(table)),
      h(
        ".row",
        null,
        !table.screen && link(t("menu-screen"), `/t/${table.code}/screen`, "", { target: "_blank" }),
        table.screen && !table.wall && link(t("menu-phone"), `/t/${table.code}`),
        given.class && recall(`teacher:${given.class}`) && link(t("teacher-title"), `/c/${given.class}`),
        link(t("ui-home"), "/"),
      ),
    ];
  });
}

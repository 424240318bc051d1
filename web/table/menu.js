// Everything that is not a move: the log, corrections, sound, and leaving.

import { h } from "../lib/dom.js";
import { keep } from "../lib/kept.js";
import { closeSheet, given, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { joinCard } from "../ui/address.js";
import { button, folded, link, toggle } from "../ui/controls.js";
import { deviceLine } from "../ui/device.js";
import { languageButton } from "../ui/language.js";
import { openSlides } from "../ui/slides.js";
import { canSpeak } from "../ui/speech.js";
import { backToClass } from "../ui/teaching.js";
import { botSettings } from "./bots.js";
import { openCorrection, whoCorrects } from "./corrections.js";
import { playOnButton } from "./ending.js";
import { largeToggle } from "./large-view.js";
import { openSightings } from "./learning.js";
import { log } from "./news.js";
import { endButton, people } from "./people.js";
import { setUpButtons } from "./watching.js";

/** @import {Hosting} from "./frame.js" */
/** @import {Play, Table} from "../lib/types.js" */

/** @param {Table} table */
const devices = (table) => [
  table.presence.devices.map(deviceLine),
  table.isHost &&
    !table.presence.hasBox &&
    button(t("menu-use-devices"), async () => (await table.asHost("box")) && table.callIn()),
];

/**
 * @param {Table} table
 * @param {Play} play
 * @param {Hosting} hosting
 */
export function openMenu(table, play, { buzzer, announcer, asides }) {
  const follow = (/** @type {boolean} */ on) => {
    keep(`follows:${table.code}`, on);
    table.uncover(null);
  };
  openSheet(t("menu-title", { code: table.code }), () => {
    const { view } = table;
    const playing = view.status === "playing";
    return [
      table.presence.faults.map((it) => h("p.bad", null, it.message)),
      playing && h("p.hint", null, play.hint(table)),
      h(
        ".row",
        null,
        button(t("guide-rules"), () => openSlides(table.game, table.guide, table.options)),
        given.briefing && button(t("briefing-title"), async () => (await import("./pupil.js")).openBriefing(table)),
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
        table.presence.hasBox &&
        table.held.length > 0 &&
        button(t("menu-misread"), () => openSightings(table, true)),
      playing && botSettings(table),
      !table.screen && largeToggle(),
      asides.hasTips && !table.screen && toggle(t("menu-tips"), asides.tipsOn, (on) => (asides.tipsOn = on)),
      canSpeak && toggle(t("menu-announcer"), announcer.on, (on) => (announcer.on = on)),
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
        backToClass(),
        link(t("ui-home"), "/"),
      ),
    ];
  });
}

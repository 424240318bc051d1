// A pupil's phone at a class's table: it tells them their country, and follows when the teacher moves them.

import { h } from "../lib/dom.js";
import { keep, recall } from "../lib/kept.js";
import { closeSheet, given, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { countryBriefing, fact } from "../ui/briefing.js";
import { button } from "../ui/controls.js";
import { openSlides } from "../ui/slides.js";

/** @import {Table} from "../lib/types.js" */

/** @param {Table} table */
export function ownBriefing({ seat }) {
  return given.briefing && seat !== null && countryBriefing(given.briefing, seat);
}

/**
 * @param {Table} table
 * @param {boolean} [arriving] At a table that is not the one where they last sat.
 */
export function openBriefing(table, arriving = false) {
  const { briefing } = given;
  const begun = table.view.status !== "lobby"; // as they arrive: the sheet may still be open at the start
  openSheet(arriving ? t("lobby-go-to-table", { number: given.number ?? 0 }) : t("briefing-title"), () => [
    arriving && h("p.hint", null, t("briefing-arrived", { begun })),
    h(
      ".row",
      null,
      arriving && button(t("guide-rules"), () => openSlides(table.game, table.guide, table.options)),
      arriving && button(t("guide-got-it"), closeSheet, "primary"),
    ),
    ownBriefing(table),
    briefing &&
      !arriving && [
        fact(
          briefing.source,
          h("h3", null, briefing.title),
          briefing.background.map((it) => h("p", null, it)),
        ),
        h("p.hint", null, briefing.invented),
      ],
  ]);
}

/** @param {Table} table */
export function followTheTeacher(table) {
  const [own, last] = [`pupil:${given.class}`, `table:${given.class}`];
  const look = () => {
    if (table.isHost || table.gone) return;
    const [token] = table.presence.tokens.values();
    if (!token) return void (recall(own) && location.replace(`/c/${given.class}`));
    if (table.seat === null) return;
    const before = recall(last);
    keep(own, token);
    keep(last, given.number);
    if (before !== given.number && (before || table.view.status === "playing")) openBriefing(table, true);
  };
  table.listeners.push(look);
  look();
}

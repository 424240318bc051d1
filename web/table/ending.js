// The final score, and the way to another game.

import { h } from "../lib/dom.js";
import { closeSheet, goTo } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, link } from "../ui/controls.js";
import { scoresheet, whoWon } from "../ui/scores.js";
import { askToUndo } from "./banners.js";
import { claimButton } from "./claims.js";
import { openCorrection, whoCorrects } from "./corrections.js";
import { offerToSave } from "./learning.js";

/** @import {Play, Result, Table} from "../lib/types.js" */

/**
 * @param {Table} table
 * @param {string} code
 */
export const goToRematch = (table, code) => goTo(`/t/${code}${table.screen ? "/screen" : ""}`);

/**
 * Takes back an early end, with all that was counted since.
 * @param {Table} table
 */
export function playOnButton(table) {
  const { stop, rematch } = table.view;
  const playOn = () => askToUndo(table, stop ?? undefined).then(closeSheet);
  return stop !== null && !rematch && table.token && button(t("scores-play-on"), playOn, "small");
}

/**
 * @param {Table} table
 * @param {Play} play
 * @param {Result} result
 */
export function ending(table, play, result) {
  const { rematch } = table.view;
  const again = async () => {
    const code = (await table.asAnyone("rematch"))?.code;
    if (code) await goToRematch(table, code);
  };
  const main = h(
    ".stack.ending",
    { key: "ending" },
    h(".verdict", null, h("h2", null, whoWon(result, table.names)), result.remark && h("p", null, result.remark)),
    scoresheet(result, table.names, table.screen),
    play.afterwards?.(table),
    !table.screen &&
      h(
        ".row",
        { key: "mend" },
        table.isHost ? button(t("scores-correct"), () => openCorrection(table, play), "small") : whoCorrects(table),
        playOnButton(table),
      ),
    offerToSave(table),
  );
  const seated = table.held.length > 0 || table.isHost;
  const dock = h(
    ".row",
    { key: "again" },
    link(t("scores-debrief"), `/t/${table.code}/debrief`),
    seated
      ? button(rematch ? t("scores-join-rematch") : t("scores-rematch"), again, "primary")
      : rematch
        ? link(t("scores-see-rematch"), `/t/${rematch}`, "primary")
        : !table.screen && claimButton(table),
    !seated && link(t("ui-home"), "/"),
  );
  return { main, dock };
}

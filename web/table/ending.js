// The final score, and the way to another game.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { closeSheet, given, goTo } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, link } from "../ui/controls.js";
import { scoresheet, whoWon } from "../ui/scores.js";
import { askToUndo } from "./banners.js";
import { claimButton } from "./claims.js";
import { openCorrection, whoCorrects } from "./corrections.js";
import { standings } from "./evening.js";
import { offerToSave } from "./learning.js";

/** @import {Finale} from "./finale.js" */
/** @import {Play, Result, Table} from "../lib/types.js" */

/**
 * @param {Table} table
 * @param {string} code
 */
const goToRematch = (table, code) => goTo(`/t/${code}${table.screen ? "/screen" : ""}`);

/**
 * Nobody is there to tap a television. A phone goes by itself only to another game, which the host has chosen:
 * anyone may ask for a rematch, while others still read their scores.
 * @param {Table} table
 * @param {string} code
 */
export async function followOn(table, code) {
  const next = table.screen || (await call("GET", `/api/tables/${code}/view`).catch(() => table.view));
  if (table.screen || (table.token && next.game !== table.game.id)) await goToRematch(table, code);
}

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
 * @param {Finale} finale
 */
export function ending(table, play, result, finale) {
  const [{ rematch }, { counted }, fate] = [table.view, finale, play.fate?.(table, result)];
  const again = async () => {
    const code = (await table.asAnyone("rematch"))?.code;
    if (code) await goToRematch(table, code);
  };
  const main = h(
    ".stack.ending",
    { key: "ending", onclick: () => finale.skip() },
    h(
      ".verdict",
      null,
      fate &&
        h(
          ".fate",
          { class: `mood-${fate.mood}` },
          fate.picture && h(".token", { "aria-hidden": true }, fate.picture),
          h(".words", null, h("h2", null, fate.headline), fate.text && h("p", null, fate.text)),
        ),
      counted < 1
        ? h(".winners", { key: "counting" }, h("h2", null, t("scores-counting")))
        : h(
            ".winners",
            { key: "counted" },
            h("h2", null, whoWon(result, table.names)),
            result.remark && h("p", null, result.remark),
          ),
    ),
    scoresheet(result, table.names, table.screen, counted),
    counted === 1 && [standings(table), play.afterwards?.(table)],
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
    table.isHost && !rematch && !given.class && link(t("evening-next"), `/?after=${table.code}`),
    seated
      ? button(rematch ? t("scores-join-rematch") : t("scores-rematch"), again, "primary")
      : rematch
        ? link(t("scores-see-rematch"), `/t/${rematch}`, "primary")
        : !table.screen && claimButton(table),
    !seated && link(t("ui-home"), "/"),
  );
  // The last number has only just been tapped where “Rematch” would be.
  const skip = seated && button(t("scores-skip"), () => finale.skip(), "", { key: "skip" });
  return { main, dock: counted < 1 ? skip : dock };
}

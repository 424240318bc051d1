// The final score, and the way to another game.

import { h } from "../lib/dom.js";
import { closeSheet, goTo } from "../lib/page.js";
import { button, link } from "../ui/controls.js";
import { scoresheet, verdict } from "../ui/scores.js";
import { askToUndo } from "./banners.js";
import { claimButton } from "./claims.js";
import { openCorrection } from "./corrections.js";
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
  return stop !== null && !rematch && table.token && button("Play on after all", playOn, "small");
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
    h(".verdict", null, h("h2", null, verdict(result, table.names)), result.remark && h("p", null, result.remark)),
    scoresheet(result, table.names, table.screen),
    !table.screen &&
      h(
        ".row",
        { key: "mend" },
        table.isHost
          ? button("Correct a number", () => openCorrection(table, play), "small")
          : table.held.length > 0 && h("small", null, "If a number is wrong, the host can correct it."),
        playOnButton(table),
      ),
    offerToSave(table),
  );
  const seated = table.held.length > 0 || table.isHost;
  const dock = h(
    ".row",
    { key: "again" },
    link("Debrief", `/t/${table.code}/debrief`),
    seated
      ? button(rematch ? "Join the rematch" : "Rematch", again, "primary")
      : rematch
        ? link("Go to the rematch", `/t/${rematch}`, "primary")
        : !table.screen && claimButton(table),
    !seated && link("Home", "/"),
  );
  return { main, dock };
}

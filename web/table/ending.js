// The final score, and the way to another game.

import { h } from "../lib/dom.js";
import { keepTokens, tokensOf } from "../lib/kept.js";
import { button, link } from "../ui/controls.js";
import { scoresheet, verdict } from "../ui/scores.js";
import { offerToSave } from "./learning.js";

/** @import {Result, Table} from "../lib/types.js" */

/**
 * The same tokens open the same seats there.
 * @param {Table} table
 * @param {string} code
 */
export function goToRematch(table, code) {
  keepTokens(code, tokensOf(table.code));
  location.assign(`/t/${code}${table.screen ? "/screen" : ""}`);
}

/**
 * @param {Table} table
 * @param {Result} result
 */
export function ending(table, result) {
  const { rematch } = table.view;
  const again = async () => {
    const code = rematch ?? (await table.asAnyone("rematch"))?.code;
    if (code) goToRematch(table, code);
  };
  const main = h(
    ".stack.ending",
    { key: "ending" },
    h(".verdict", null, h("h2", null, verdict(result, table.names)), result.remark && h("p", null, result.remark)),
    scoresheet(result, table.names),
    offerToSave(table),
  );
  const seated = table.held.length > 0 || table.isHost;
  const dock = h(
    ".row",
    { key: "again" },
    link("Debrief", `/t/${table.code}/debrief`),
    seated ? button(rematch ? "Join the rematch" : "Rematch", again, "primary") : link("Home", "/"),
  );
  return { main, dock };
}

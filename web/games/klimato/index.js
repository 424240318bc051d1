// Klimato, refereed.

import { h } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { term } from "../../ui/explain.js";
import { aboutScore } from "./about.js";
import { briefAid, fullAid, threats } from "./aid.js";
import { cityOf, oneByOne, roundTheTable } from "./cities.js";
import { market, piles, sky } from "./market.js";
import { dock } from "./turn.js";
import { FULL_CITY } from "./words.js";

export { ofRefereed as corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { otherAnswer } from "./market.js";
export { ofTheGame as plain } from "./plain.js";
export { ofTheGame as tips } from "./tips.js";

/** @import {MissionShown, Progress, Table} from "./shapes.js" */

/** @param {Table} table */
function missions(table) {
  const line = (/** @type {Progress} */ { met, text, count }) =>
    h(
      "small",
      { class: met && "good" },
      met ? "✓ " : "○ ",
      count === null ? text : t("klimato-progress", { text, count }),
    );
  const mission = (/** @type {MissionShown} */ { id, name, progress }) => {
    const role = t("klimato-mission-role", { shared: id === table.public.global_mission?.id });
    return h(".words", null, h("b", null, name, " ", h("small", null, role)), progress.map(line));
  };
  return (
    table.private.missions?.length > 0 &&
    h(
      "section.panel.stack.tight.missions",
      { key: "missions" },
      h("h2", null, term(t("klimato-missions-heading"), aboutScore())),
      table.private.missions.map(mission),
    )
  );
}

/** @param {Table} table */
export function phone(table) {
  const [own, ...others] = oneByOne(table, table.seat ?? 0, cityOf(table));
  const main = [
    sky(table),
    market(table),
    own,
    missions(table),
    others,
    h("p.hint", { key: "hint" }, hint(table)),
    table.public.real.length > 0 && fullAid(table),
  ];
  return { main, dock: table.seat !== null && dock(table) };
}

/** @param {Table} table */
export function screen(table) {
  const { global_mission: mission, disasters, real } = table.public;
  const named = mission && phrase("klimato-named-card", { card: h("b", null, mission.name), says: mission.says });
  const beside = h(".stack.tight.beside", null, sky(table), piles(table), named && h("small.panel", null, named));
  const middle = [market(table), beside, threats(table, disasters), real.length > 0 && briefAid(table)];
  return roundTheTable(table, middle, cityOf(table));
}

/** @param {Table} table */
export const hint = (table) =>
  table.public.cities.some((it) => it.row.length >= FULL_CITY) ? t("klimato-tip-last-round") : t("klimato-tip-market");

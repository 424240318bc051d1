// Global Warming, refereed.

import { h } from "../../lib/dom.js";
import { openSheet, closeSheet } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { face } from "./cards.js";
import { map } from "./map.js";
import { lastDrum, rails, playerList } from "./tracks.js";
import { dock, pickedRegions, tapRegion } from "./turn.js";

export { refereed as corrections } from "./corrections.js";

/** @import {Note} from "../../lib/types.js" */
/** @import {Table} from "./shapes.js" */

/** @param {Table} table */
function latest(table) {
  const { die } = table.public;
  const card = table.public.latest.at(-1);
  return (
    card &&
    h(
      ".row.latest",
      { key: "latest" },
      face(table, card),
      h("p", null, h("b", null, card.name), " ", card.says, die && [" ", t("global-warming-die-showed", { die })]),
    )
  );
}

/** @param {Table} table */
export function phone(table) {
  if (table.seat === null) return { main: screen(table), dock: null };
  const own = table.public.players[table.seat];
  const main = [
    h(
      ".figures.own",
      { key: "own" },
      figure(t("global-warming-sign", { sign: "money" }), t("global-warming-dollars", { amount: own.money })),
      figure(t("global-warming-sign", { sign: "oil" }), own.oil),
      figure(
        t("global-warming-sign", { sign: "happiness" }),
        t("global-warming-of-target", { at: own.happiness, target: table.public.target }),
      ),
      figure(t("global-warming-your-train"), own.contribution),
    ),
    rails(table),
    map(table, { choose: (region) => tapRegion(table, region), picked: pickedRegions(table) }),
    playerList(table),
    latest(table),
    h("p.hint", { key: "hint" }, hint(table)),
  ];
  return { main, dock: dock(table) };
}

/** @param {Table} table */
export const screen = (table) =>
  h(".columns", null, h(".stack", null, rails(table), map(table)), h(".stack", null, playerList(table), latest(table)));

/** @param {Table} table */
export function hint(table) {
  const { black, players } = table.public;
  const own = players[table.seat ?? table.public.turn ?? 0];
  if (lastDrum(table) - black < 20) return t("global-warming-tip-catastrophe");
  if (!own.rigs.length) return t("global-warming-tip-rigs");
  return t("global-warming-tip-chain");
}

/**
 * A drum's explanation is too long for the ticker, and too important to scroll past.
 * @param {Table} table
 * @param {Note} note
 */
export function heard(table, note) {
  const { result, clock } = table.view; // a sheet would hide the result, or the Veto button
  if (!["drum", "event"].includes(note.kind) || table.screen || result || clock) return;
  const told = table.view.notes.filter((it) => it.seq === note.seq);
  openSheet(t(note.kind === "drum" ? "global-warming-drum-strikes" : "global-warming-an-event"), () => [
    told.map((it) => h("p", null, it.text)),
    button(t("global-warming-play-on"), closeSheet, "primary"),
  ]);
}

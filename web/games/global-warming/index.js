// Global Warming, refereed.

import { h } from "../../lib/dom.js";
import { openSheet, closeSheet } from "../../lib/page.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { face } from "./cards.js";
import { map } from "./map.js";
import { rails, standings } from "./tracks.js";
import { dock, pickedRegions, tapRegion } from "./turn.js";

export { refereed as corrections } from "./corrections.js";

/** @import {Note, Table} from "../../lib/types.js" */

/** @param {Table} table */
function latest(table) {
  const card = table.public.latest.at(-1);
  return (
    card &&
    h(
      ".row.latest",
      { key: "latest" },
      face(table, card),
      h("p", null, h("b", null, card.name), " ", card.says, table.public.die && ` The die showed ${table.public.die}.`),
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
      figure("money", `$${own.money}`),
      figure("oil", own.oil),
      figure("happiness", `${own.happiness} of ${table.public.target}`),
      figure("your train", own.contribution),
    ),
    rails(table),
    map(table, { choose: (region) => tapRegion(table, region), picked: pickedRegions(table) }),
    standings(table),
    latest(table),
    h("p.hint", { key: "hint" }, hint(table)),
  ];
  return { main, dock: dock(table) };
}

/** @param {Table} table */
export const screen = (table) =>
  h(".columns", null, h(".stack", null, rails(table), map(table)), h(".stack", null, standings(table), latest(table)));

/** @param {Table} table */
export function hint(table) {
  const { black, drums, players } = table.public;
  const own = players[table.seat ?? table.public.turn ?? 0];
  if (drums.at(-1).at - black < 20)
    return "The catastrophe is near. If it comes, the player whose own train is furthest back wins.";
  if (!own.rigs.length) return "Start with a rig or two: tap a region with cheap oil.";
  return "Produce oil, burn it with a black card for money, and spend that on yellow and green cards.";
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
  openSheet(note.kind === "drum" ? "A drum strikes" : "An event", () => [
    told.map((it) => h("p", null, it.text)),
    button("Play on", closeSheet, "primary"),
  ]);
}

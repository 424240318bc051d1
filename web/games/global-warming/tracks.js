// The warming track, with its drums and trains.

import { h } from "../../lib/dom.js";
import { allOf, t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { colourOf, emblem } from "../../ui/players.js";
import { aboutTrains } from "./about.js";
import { piece, sign } from "./pieces.js";

/** @import {DrumShown, PadTable, Table} from "./shapes.js" */

/**
 * Where it stands. It never leaves the track.
 * @param {Table | PadTable} table
 */
export const lastDrum = (table) => table.public.drums.at(-1)?.at ?? 0;

/**
 * The number of the next that the black train will set off.
 * @param {Table | PadTable} table
 */
export const nextDrum = (table) => table.public.drums.findIndex((it) => it.at && !it.black);

/** @param {Table | PadTable} table */
export function railsInWords(table) {
  const { black, drums } = table.public;
  return t("global-warming-rails", { black, drums: allOf(drums.flatMap((it) => it.at ?? []).map(String)) });
}

/** @param {Table | PadTable} table */
export function rails(table) {
  const { black, drums, players } = table.public;
  const at = (/** @type {number} */ place) => ({ style: { "--at": Math.min(1, place / lastDrum(table)) } });
  const mark = (/** @type {DrumShown} */ it) => it.at && h("span.drum", at(it.at), sign(table, "drum"), it.at);
  const face = [
    h(".line", null, h(".heat", at(black)), drums.map(mark), h("span.black", at(black), piece("train"), black)),
    players.map((it, seat) => h(".lane", { class: colourOf(seat), ...at(it.contribution) }, emblem(seat))),
  ];
  const about = () => explain({ title: t("global-warming-guide-trains"), text: aboutTrains(table) });
  return button(spoken(railsInWords(table), face), about, "panel rails", { key: "rails", "data-means": "rails" });
}

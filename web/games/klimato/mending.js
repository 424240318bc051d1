// Putting right a city that the camera has wrong: one tap on the place, and one on what is true.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { locale, t } from "../../lib/words.js";
import { button, chips } from "../../ui/controls.js";
import { FULL_CITY, KEPT, UNREAD } from "./words.js";

/** @import {LiveShown, Mended, PadTable} from "./shapes.js" */

const USUAL_COUNT = 4;

/** @param {PadTable} table */
export const liveOf = (table) => /** @type {LiveShown} */ (table.public.live);

/**
 * Once the game is over it takes a correction, which is the host's to make.
 * @param {PadTable} table
 */
export const mayMend = (table) => (table.view.result ? table.isHost : table.seat !== null);

/**
 * @param {PadTable} table
 * @param {number} seat
 * @param {Mended} city
 */
export async function mend(table, seat, city) {
  const saw = city.row ? [["cities", seat, "building_points"]] : [];
  const done = table.view.result
    ? table.correct({ correction: { type: "mend", seat, city }, reason: t("correcting-usual-reason") })
    : table.send({ type: "mend", player: seat, ...city }, { saw });
  if (await done) closeSheet();
}

/**
 * @param {PadTable} table
 * @param {number} seat
 */
const faces = (table, seat) => liveOf(table).cities[seat].row.map((it) => it.id);

/**
 * Every building that no city holds.
 * @param {PadTable} table
 * @param {(face: string) => unknown} picked
 */
function spare(table, picked) {
  const { plants, box, cities } = liveOf(table);
  const built = cities.flatMap((city) => city.row.map((it) => it.id));
  const left = Object.entries(plants)
    .filter(([face]) => built.filter((it) => it === face).length < box[face].copies)
    .sort(([, one], [, other]) => one.localeCompare(other, locale));
  return h(
    ".plants",
    null,
    left.map(([face, label]) => button(label, () => picked(face), "chip", { key: face })),
  );
}

/**
 * @param {PadTable} table
 * @param {number} seat
 * @param {string} face
 * @param {"left" | "right"} end
 */
const add = (table, seat, face, end) =>
  mend(table, seat, { row: end === "left" ? [face, ...faces(table, seat)] : [...faces(table, seat), face] });

/**
 * @param {PadTable} table
 * @param {number} seat
 * @param {"left" | "right"} end
 */
export const openAdding = (table, seat, end) =>
  openSheet(t("klimato-add-at", { name: table.names[seat], end }), () =>
    spare(table, (face) => add(table, seat, face, end)),
  );

/**
 * @param {PadTable} table
 * @param {number} seat
 * @param {number} place
 */
export function openBuilding(table, seat, place) {
  const card = liveOf(table).cities[seat].row[place];
  const unread = card.id === UNREAD;
  const instead = (/** @type {string[]} */ ...others) => {
    const row = faces(table, seat);
    const at = row[place] === card.id ? place : row.indexOf(card.id); // the row may have changed meanwhile
    if (at >= 0) row.splice(at, 1, ...others);
    return mend(table, seat, { row });
  };
  const count = table.names.length;
  const [left, right] = [(seat + 1) % count, (seat + count - 1) % count];
  // It goes to the end of the other city that faces this one.
  const end = (/** @type {number} */ other) => (other === left && (left !== right || place === 0) ? "right" : "left");
  const move = (/** @type {number} */ other) =>
    button(t("klimato-belongs-to", { name: table.names[other] }), () => add(table, other, card.id, end(other)), "", {
      greyed: faces(table, other).length >= FULL_CITY && t("klimato-city-is-full"),
    });
  openSheet(unread ? t("klimato-unread") : card.name, () => [
    !unread && h("p", null, card.says),
    mayMend(table) && [
      button(t("klimato-not-in-city"), () => instead()),
      !unread && h(".row", null, [...new Set([left, right])].map(move)),
      h("p.label", null, t("klimato-it-is-another")),
      spare(table, instead),
    ],
  ]);
}

/**
 * @param {PadTable} table
 * @param {number} seat
 */
export function openKept(table, seat) {
  const counter = (/** @type {(typeof KEPT)[number] | "missions"} */ name, /** @type {string} */ label) => {
    const count = table.public.cities[seat][name] ?? 0;
    const most = name === "missions" ? 2 : Math.max(USUAL_COUNT, count + 1);
    return [h("p.label", null, label), chips(label, range(0, most), count, (to) => mend(table, seat, { [name]: to }))];
  };
  openSheet(t("klimato-city-of", { name: table.names[seat] }), () => [
    KEPT.map((fuel) => counter(fuel, t("klimato-used", { fuel }))),
    table.public.ending && counter("missions", t("klimato-missions-fulfilled")),
  ]);
}

// The pad's form for one city at the end of the game.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { plain, range } from "../../lib/numbers.js";
import { capital } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { button, stepper } from "../../ui/controls.js";
import { FULL_CITY, KEPT } from "./words.js";

/** @import {Json, Table} from "../../lib/types.js" */

/**
 * The city that this device is counting: the one picked, or else its own next.
 * @param {Table} table
 * @returns {number | undefined}
 */
export const beingCounted = (table) =>
  table.picks.player ?? table.held.find((seat) => !table.public.cities[seat].counted);

/** @param {(points: number) => unknown} add */
function openOtherPoints(add) {
  let points = 20;
  const done = () => {
    add(points);
    closeSheet();
  };
  openSheet("Another number", () => [
    stepper("The building’s points", points, (to) => (points = to), { min: -20, max: 99 }),
    button("Add it", done, "primary"),
  ]);
}

/** @param {Json} city */
function keypad(city) {
  const add = (/** @type {number} */ points) => city.building_points.push(points);
  const disabled = city.building_points.length >= FULL_CITY;
  return h(
    ".points",
    { role: "group", "aria-label": "A building’s points" },
    // Two buildings are often worth the same, and each tap shows in the row above.
    range(0, 19).map((points) => button(points, () => add(points), "chip", { disabled, "data-repeats": true })),
    button("…", () => openOtherPoints(add), "chip", { disabled, "aria-label": "Another number" }),
  );
}

/** @param {Json} city */
const fromPhoto = (city) => (/** @type {string[]} */ faces, /** @type {Json} */ deck) => {
  const built = faces
    .map((face) => deck[face])
    .filter((card) => card && "points" in card)
    .slice(0, FULL_CITY);
  return {
    summary: built.map((card) => `${card.name} ${card.points}`).join(", "),
    confirm: () => (city.building_points = built.map((card) => card.points)),
  };
};

/**
 * @param {Table} table
 * @param {number} player
 */
export function count(table, player) {
  const draft = table.draft("cities", player);
  const city = draft.values;
  /** @type {number[]} */
  const buildings = city.building_points;
  const { hydrocarbon, uranium, waste, missions } = city;
  const save = () => table.send({ type: "city", player, buildings, hydrocarbon, uranium, waste, missions }, { draft });
  const counter = (/** @type {string} */ name, /** @type {string} */ label, /** @type {number} */ max) =>
    stepper(label, city[name], (to) => (city[name] = to), { max });
  return h(
    ".stack.tight.count",
    { key: player },
    h(
      ".action",
      null,
      h(
        "p.words",
        null,
        h("b.name", null, table.names[player]),
        buildings.map(plain).join(" + ") || "Tap each building’s points",
      ),
      button("⌫", () => buildings.pop(), "icon", { "aria-label": "Take back the last building", "data-repeats": true }),
    ),
    keypad(city),
    h(
      ".counters",
      null,
      KEPT.map((fuel) => counter(fuel, `${capital(fuel)} used`, 33)),
      counter("missions", "Missions fulfilled", 2),
    ),
    h(
      ".row.saving",
      null,
      photoButtons(table, "Photo", fromPhoto(city), true),
      button(buildings.length ? "Count this city" : "Count it as empty", save, buildings.length ? "primary" : ""),
    ),
  );
}

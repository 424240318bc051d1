// The pad's form for one city at the end of the game.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { plain, range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { button, stepper } from "../../ui/controls.js";
import { FULL_CITY, KEPT } from "./words.js";

/** @import {Use} from "../../table/photo.js" */
/** @import {PadCity, PadTable} from "./shapes.js" */

/**
 * The city that this device is counting: the one picked, or else its own next.
 * @param {PadTable} table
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
  openSheet(t("klimato-another-number"), () => [
    stepper(t("klimato-its-points"), points, (to) => (points = to), { min: -20, max: 99 }),
    button(t("klimato-add-it"), done, "primary"),
  ]);
}

/** @param {PadCity} city */
function keypad(city) {
  const add = (/** @type {number} */ points) => city.building_points.push(points);
  const disabled = city.building_points.length >= FULL_CITY;
  return h(
    ".points",
    { role: "group", "aria-label": t("klimato-keypad") },
    range(0, 19).map((points) => button(points, () => add(points), "chip", { disabled })),
    button("…", () => openOtherPoints(add), "chip", { disabled, "aria-label": t("klimato-another-number") }),
  );
}

/**
 * @param {PadCity} city
 * @returns {Use}
 */
const fromPhoto = (city) => (faces, deck, names) => {
  const built = faces
    .map((face) => deck[face])
    .filter((card) => card && "points" in card)
    .slice(0, FULL_CITY);
  return {
    summary: built.map((card) => `${names[card.id]} ${card.points}`).join(", "),
    confirm: () => (city.building_points = built.map((card) => card.points)),
  };
};

/**
 * @param {PadTable} table
 * @param {number} player
 */
export function count(table, player) {
  const draft = table.draft("cities", player);
  const city = /** @type {PadCity} */ (draft.values);
  const buildings = city.building_points;
  const { hydrocarbon, uranium, waste, missions } = city;
  const save = () => table.send({ type: "city", player, buildings, hydrocarbon, uranium, waste, missions }, { draft });
  const counter = (
    /** @type {(typeof KEPT)[number] | "missions"} */ name,
    /** @type {string} */ label,
    /** @type {number} */ max,
  ) => stepper(label, city[name] ?? 0, (to) => (city[name] = to), { max });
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
        buildings.map(plain).join(" + ") || t("klimato-tap-points"),
      ),
      button("⌫", () => buildings.pop(), "icon", { "aria-label": t("klimato-take-back"), "data-repeats": true }),
    ),
    keypad(city),
    h(
      ".counters",
      null,
      KEPT.map((fuel) => counter(fuel, t("klimato-used", { fuel }), 33)),
      counter("missions", t("klimato-missions-fulfilled"), 2),
    ),
    h(
      ".row.saving",
      null,
      photoButtons(table, t("klimato-photo"), fromPhoto(city), true),
      button(
        buildings.length ? t("klimato-count-city") : t("klimato-count-empty"),
        save,
        buildings.length ? "primary" : "",
      ),
    ),
  );
}

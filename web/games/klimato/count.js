// The pad's form for one city at the end of the game.

import { h } from "../../lib/dom.js";
import { keep, recall } from "../../lib/kept.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { plain, range, sum } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { player as named } from "../../ui/players.js";
import { FULL_CITY, KEPT } from "./words.js";

/** @import {Use} from "../../table/photo.js" */
/** @import {PadCity, PadTable} from "./shapes.js" */

const USUAL_TENS = 20;
const MOST_TENS = 50; // a richer city is added up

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
  const greyed = city.building_points.length >= FULL_CITY && t("klimato-city-is-full");
  return h(
    ".keypad",
    { role: "group", "aria-label": t("klimato-keypad") },
    range(0, 19).map((points) => button(points, () => add(points), "chip", { greyed })),
    button("…", () => openOtherPoints(add), "chip", { greyed, "aria-label": t("klimato-another-number") }),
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
 * The tens, and then the sum itself, which saves the city.
 * @param {PadCity & {tens?: number}} city
 * @param {(buildings: number[]) => unknown} save
 */
function bySum(city, save) {
  const [known] = city.building_points;
  const tens = city.tens ?? (known === undefined ? USUAL_TENS : Math.floor(known / 10) * 10);
  const choices = range(0, MOST_TENS / 10).map((it) => ({ value: it * 10, label: `${it * 10}+` }));
  return [
    h("p.label", null, t("klimato-then-the-sum")),
    chips(t("klimato-tens"), choices, tens, (to) => (city.tens = to), "tens"),
    chips(t("klimato-then-the-sum"), range(tens, tens + 9), known, (points) => save([points]), "sums"),
  ];
}

/** @param {PadCity} city */
function oneAtATime(city) {
  const buildings = city.building_points;
  const added = buildings.map(plain).join(" + ") + (buildings.length > 1 ? ` = ${plain(sum(buildings))}` : "");
  const back = { "aria-label": t("klimato-take-back"), "data-repeats": true };
  return [
    h(
      ".action.adding",
      null,
      h("p.words", null, added || t("klimato-tap-points")),
      button("⌫", () => buildings.pop(), "icon", back),
    ),
    keypad(city),
  ];
}

/**
 * @param {PadTable} table
 * @param {number} player
 */
export function count(table, player) {
  const draft = table.draft("cities", player);
  const city = /** @type {PadCity} */ (draft.values);
  const { building_points: built, hydrocarbon, uranium, waste, missions } = city;
  const save = (/** @type {number[]} */ buildings) =>
    table.send({ type: "city", player, buildings, hydrocarbon, uranium, waste, missions }, { draft });
  const counter = (
    /** @type {(typeof KEPT)[number] | "missions"} */ name,
    /** @type {string} */ label,
    /** @type {number} */ max,
  ) => stepper(label, city[name] ?? 0, (to) => (city[name] = to), { max });
  // A camera or a photo may have given the buildings already.
  const adding = recall("klimato:adds", false) || built.length > 1;
  const turn = () => {
    keep("klimato:adds", !adding);
    city.building_points = [];
  };
  return h(
    ".stack.tight.count",
    { key: player },
    h(
      ".whose",
      null,
      h("b", null, named(table, player)),
      button(adding ? t("klimato-give-the-sum") : t("klimato-add-up"), turn, "small quiet"),
    ),
    h(
      ".counters",
      null,
      KEPT.map((fuel) => counter(fuel, t("klimato-used", { fuel }), 33)),
      counter("missions", t("klimato-missions-fulfilled"), 2),
    ),
    adding ? oneAtATime(city) : bySum(city, save),
    h(
      ".row.saving",
      null,
      photoButtons(table, t("klimato-photo"), fromPhoto(city), true),
      (adding || built.length > 0) &&
        button(
          built.length ? t("klimato-count-city") : t("klimato-count-empty"),
          () => save(built),
          built.length ? "primary" : "",
        ),
    ),
  );
}

// What the host can put right, in the refereed game and on the pad.

import { capital } from "../../lib/words.js";
import { pointsCorrection, seatField } from "../../table/corrections.js";
import { ENDINGS, KEPT, PILES } from "./words.js";

/** @import {Choice, Correction, Field, Json, Table} from "../../lib/types.js" */

/** @param {string} name @param {Partial<Field>} [more] @returns {Field} */
const number = (name, more) => ({ name, label: capital(name), type: "number", ...more });

/** @param {string} name @param {string} label @param {Choice[]} choices @returns {Field} */
const choice = (name, label, choices) => ({ name, label, type: "choice", choices });

/** @param {string[]} words */
const among = (words) => words.map((value) => ({ value, label: capital(value) }));

/** @param {Json} from @param {string[]} names */
const only = (from, names) => Object.fromEntries(names.map((name) => [name, from[name]]));

/**
 * @param {Table} table
 * @param {(city: Json) => unknown} wanted
 * @returns {Field}
 */
function seatWhose(table, wanted) {
  const field = seatField(table);
  return { ...field, choices: field.choices?.filter(({ value }) => wanted(table.public.cities[value])) };
}

/**
 * @param {Table} table
 * @param {(city: Json) => Json} usedBy
 * @returns {Correction[]}
 */
function ofAccounts(table, usedBy) {
  const { cities } = table.public;
  return [
    pointsCorrection(table),
    {
      type: "used",
      label: "Used resources",
      fields: [seatField(table), ...KEPT.map((fuel) => number(fuel))],
      present: ({ seat }) => only(usedBy(cities[seat]), KEPT),
    },
    {
      type: "co2",
      label: "CO2",
      fields: [seatField(table), number("co2", { label: "CO2 in the city" })],
      present: ({ seat }) => only(cities[seat], ["co2"]),
    },
  ];
}

/** @param {(Correction | false)[]} all */
const offered = (all) => all.filter((it) => it !== false);

/** @param {Table} table */
export function ofPad(table) {
  const { cities, ending } = table.public;
  const endings = Object.entries({ ...ENDINGS, stopped: "Ended early" }).map(([value, label]) => ({ value, label }));
  return offered([
    cities.some((/** @type {Json} */ it) => it.counted) && {
      type: "city",
      label: "A counted city",
      fields: [
        seatWhose(table, (city) => city.counted),
        number("buildings", { label: "Building", many: true, min: -20, max: 99 }),
        ...KEPT.map((fuel) => number(fuel)),
        number("missions", { max: 2 }),
      ],
      present: ({ seat }) => ({
        buildings: cities[seat].building_points,
        ...only(cities[seat], [...KEPT, "missions"]),
      }),
    },
    ...ofAccounts(table, (city) => city),
    ending !== null && {
      type: "ending",
      label: "The ending",
      fields: [choice("ending", "How it ended", [...endings, { value: null, label: "It has not ended" }])],
      present: () => ({ ending }),
    },
  ]);
}

/** @param {Table} table */
function ofBuildings(table) {
  const { cities, plants } = table.public;
  const inRow = (/** @type {Json} */ { row }, /** @type {number} */ seat) => ({
    ...choice(
      "building",
      "Which",
      row.map((/** @type {Json} */ it, /** @type {number} */ place) => ({ value: place + 1, label: it.name })),
    ),
    when: (/** @type {Json} */ values) => values.seat === seat,
  });
  const cards = Object.entries(plants).map(([value, label]) => ({ value, label }));
  return offered([
    cities.some((/** @type {Json} */ it) => it.row.length) && {
      type: "destroy",
      label: "Remove a building",
      fields: [seatWhose(table, (city) => city.row.length), ...cities.map(inRow)],
    },
    cards.length > 0 && {
      type: "building",
      label: "Add or change a building",
      fields: [
        seatField(table),
        choice(
          "card",
          "The card",
          cards.sort((one, other) => one.label.localeCompare(other.label)),
        ),
        number("building", { label: "Its place, from their left", min: 1, max: 6 }),
        { name: "instead", label: "It replaces the building there", type: "switch" },
      ],
    },
  ]);
}

/** @param {Table} table */
function ofResources(table) {
  const { cities, piles } = table.public;
  const real = table.isReal("resources");
  return offered([
    {
      type: "hand",
      label: "Cards in hand",
      fields: [seatField(table), number("cards")],
      present: ({ seat }) => ({ cards: cities[seat].hand }),
    },
    real && { type: "drew", label: "A missed draw", fields: [seatField(table), choice("pile", "From", among(PILES))] },
    real && { type: "piles", label: "The piles", fields: PILES.map((pile) => number(pile)), present: () => piles },
  ]);
}

/** @param {Table} table */
function ofMarket(table) {
  const { market, turn, weather, weathers } = table.public;
  const real = table.isReal("buildings") && turn !== null;
  const stalls = market.filter(Boolean).map((/** @type {Json} */ it) => ({ value: it.id, label: it.name }));
  return offered([
    real && { type: "market", label: "A market card", fields: [choice("card", "Which is wrong?", stalls)] },
    real && {
      type: "weather",
      label: "The weather",
      fields: [{ name: "weather", label: "It is", type: "text", max: 30 }],
      present: () => ({ weather: weather ?? "" }),
    },
    weathers.length > 0 &&
      (table.isReal("buildings") || Boolean(table.view.options.deck)) && {
        type: "rename_weather",
        label: "A mistyped weather",
        fields: [
          choice("weather", "Which", among(weathers)),
          { name: "to", label: "It should be", type: "text", max: 30 },
        ],
        present: (values) => ({ to: values.weather }),
      },
  ]);
}

/** @param {Table} table */
function ofMissions(table) {
  const { cities, global_mission: shared } = table.public;
  const over = Boolean(cities[0].fulfilled);
  const secret = over ? table.names.map((label, value) => ({ value, label })) : [];
  if (!shared) return [];
  return offered([
    over && {
      type: "fulfilled",
      label: "Missions fulfilled",
      fields: [
        seatField(table),
        { name: "shared", label: `The shared mission, ${shared.name}`, type: "switch" },
        { name: "secret", label: "Their secret mission", type: "switch" },
      ],
      present: ({ seat }) => cities[seat].fulfilled,
    },
    table.isReal("missions") && {
      type: "mission",
      label: "A mission card",
      fields: [choice("seat", "Whose is wrong?", [{ value: null, label: "The shared one" }, ...secret])],
    },
  ]);
}

/** @param {Table} table */
export function ofRefereed(table) {
  const { turn } = table.public;
  return offered([
    ...ofAccounts(table, (city) => city.used),
    turn !== null && { type: "turn", label: "Whose turn", fields: [seatField(table)], present: () => ({ seat: turn }) },
    ...ofBuildings(table),
    ...ofResources(table),
    ...ofMarket(table),
    ...ofMissions(table),
  ]);
}

// What the host can put right, in the refereed game and on the pad.

import { locale, t } from "../../lib/words.js";
import { pointsCorrection, seatField } from "../../table/corrections.js";
import { ENDINGS, KEPT, labelOf, PILES } from "./words.js";

/** @import {Choice, Correction as Form, Field} from "../../lib/types.js" */
/** @import {CityShown, GameShapeCorrection, PadShapeCorrection, PadTable, Table} from "./shapes.js" */
/** @typedef {Form<GameShapeCorrection | PadShapeCorrection>} Correction */

/** @param {string} name @param {string} label @param {Partial<Field>} [more] @returns {Field} */
const number = (name, label, more) => ({ name, label, type: "number", ...more });

/** @param {string} name @param {string} label @param {Choice[]} choices @returns {Field} */
const choice = (name, label, choices) => ({ name, label, type: "choice", choices });

/** @param {readonly string[]} words */
const among = (words) => words.map((value) => ({ value, label: labelOf(value) }));

/** @param {readonly string[]} words */
const counts = (words) => words.map((word) => number(word, labelOf(word)));

/** @param {{hydrocarbon?: number, uranium?: number, waste?: number}} city */
const used = ({ hydrocarbon, uranium, waste }) => ({ hydrocarbon, uranium, waste });

/**
 * @param {Table | PadTable} table
 * @param {(seat: number) => unknown} wanted
 * @returns {Field}
 */
function seatWhose(table, wanted) {
  const field = seatField(table);
  return { ...field, choices: field.choices?.filter(({ value }) => wanted(value)) };
}

/**
 * @param {Table | PadTable} table
 * @param {(seat: number) => ReturnType<typeof used>} usedBy
 * @returns {Correction[]}
 */
const ofAccounts = (table, usedBy) => [
  pointsCorrection(table),
  {
    type: "used",
    label: t("klimato-fix-used"),
    fields: [seatField(table), ...counts(KEPT)],
    present: ({ seat }) => usedBy(seat),
  },
  {
    type: "co2",
    label: "CO2",
    fields: [
      seatField(table),
      number("co2", t("klimato-co2-in-city")),
      { name: "with_hydrocarbons", label: t("klimato-fix-with-hydrocarbons"), type: "switch" },
    ],
    present: ({ seat }) => ({ co2: table.public.cities[seat].co2, with_hydrocarbons: true }),
  },
];

/** @param {(Correction | false)[]} all */
const offered = (all) => all.filter((it) => it !== false);

/** @param {PadTable} table */
export function ofPad(table) {
  const { cities, ending } = table.public;
  const endings = [...ENDINGS, "stopped", null].map((value) => ({
    value,
    label: t("klimato-ending-choice", { ending: value ?? "none" }),
  }));
  return offered([
    cities.some((it) => it.counted) && {
      type: "city",
      label: t("klimato-fix-city"),
      fields: [
        seatWhose(table, (seat) => cities[seat].counted),
        number("buildings", t("klimato-fix-building"), { many: true, min: -20, max: 99 }),
        ...counts(KEPT),
        number("missions", t("klimato-missions"), { max: 2 }),
      ],
      present: ({ seat }) => ({
        buildings: cities[seat].building_points,
        ...used(cities[seat]),
        missions: cities[seat].missions,
      }),
    },
    ...ofAccounts(table, (seat) => used(cities[seat])),
    ending !== null && {
      type: "ending",
      label: t("klimato-fix-ending"),
      fields: [choice("ending", t("klimato-fix-how-it-ended"), endings)],
      present: () => ({ ending }),
    },
  ]);
}

/** @param {Table} table */
function ofBuildings(table) {
  const { cities, plants } = table.public;
  const inRow = (/** @type {CityShown} */ { row }, /** @type {number} */ seat) => ({
    ...choice(
      "building",
      t("klimato-fix-which"),
      row.map((it, place) => ({ value: place + 1, label: it.name })),
    ),
    when: (/** @type {{seat?: number}} */ values) => values.seat === seat,
  });
  const cards = Object.entries(plants).map(([value, label]) => ({ value, label }));
  return offered([
    cities.some((it) => it.row.length) && {
      type: "destroy",
      label: t("klimato-fix-destroy"),
      fields: [seatWhose(table, (seat) => cities[seat].row.length), ...cities.map(inRow)],
    },
    cards.length > 0 && {
      type: "building",
      label: t("klimato-fix-add-building"),
      fields: [
        seatField(table),
        choice(
          "card",
          t("klimato-fix-card"),
          cards.sort((one, other) => one.label.localeCompare(other.label, locale)),
        ),
        number("building", t("klimato-fix-place"), { min: 1, max: 6 }),
        { name: "instead", label: t("klimato-fix-instead"), type: "switch" },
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
      label: t("klimato-fix-hand"),
      fields: [seatField(table), number("cards", t("klimato-fix-cards"))],
      present: ({ seat }) => ({ cards: cities[seat].hand }),
    },
    real && {
      type: "drew",
      label: t("klimato-fix-drew"),
      fields: [seatField(table), choice("pile", t("klimato-fix-from"), among(PILES))],
    },
    real && { type: "piles", label: t("klimato-fix-piles"), fields: counts(PILES), present: () => piles },
  ]);
}

/** @param {Table} table */
function ofMarket(table) {
  const { market, turn, weather, weathers } = table.public;
  const real = table.isReal("buildings") && turn !== null;
  const stalls = market.flatMap((it) => (it ? [{ value: it.id, label: it.name }] : []));
  return offered([
    real && {
      type: "market",
      label: t("klimato-fix-market"),
      fields: [choice("card", t("klimato-fix-which-card"), stalls)],
    },
    real && {
      type: "weather",
      label: t("klimato-fix-weather"),
      fields: [choice("weather", t("klimato-fix-it-is"), among(weathers))],
      present: () => ({ weather: weather ?? "" }),
    },
    real && {
      type: "weather",
      label: t("klimato-another-weather"),
      fields: [{ name: "weather", label: t("klimato-fix-it-is"), type: "text", max: 30 }],
      present: () => ({ weather: "" }),
    },
    weathers.length > 0 &&
      (table.isReal("buildings") || Boolean(table.view.options.deck)) && {
        type: "rename_weather",
        label: t("klimato-fix-rename"),
        fields: [
          choice("weather", t("klimato-fix-which"), among(weathers)),
          { name: "to", label: t("klimato-fix-should-be"), type: "text", max: 30 },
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
      label: t("klimato-missions-fulfilled"),
      fields: [
        seatField(table),
        { name: "shared", label: t("klimato-fix-shared", { card: shared.name }), type: "switch" },
        { name: "secret", label: t("klimato-fix-secret"), type: "switch" },
      ],
      present: ({ seat }) => cities[seat].fulfilled ?? {},
    },
    table.isReal("missions") && {
      type: "mission",
      label: t("klimato-fix-mission"),
      fields: [
        choice("seat", t("klimato-fix-whose"), [{ value: null, label: t("klimato-fix-the-shared") }, ...secret]),
      ],
    },
  ]);
}

/** @param {Table} table */
export function ofRefereed(table) {
  const { turn } = table.public;
  return offered([
    ...ofAccounts(table, (seat) => used(table.public.cities[seat].used)),
    turn !== null && {
      type: "turn",
      label: t("klimato-fix-turn"),
      fields: [seatField(table)],
      present: () => ({ seat: turn }),
    },
    ...ofBuildings(table),
    ...ofResources(table),
    ...ofMarket(table),
    ...ofMissions(table),
  ]);
}

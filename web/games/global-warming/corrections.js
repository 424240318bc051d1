// What the host can correct. Each form opens at the numbers that the referee has.

import { t } from "../../lib/words.js";
import { seatField } from "../../table/corrections.js";

/** @import {Correction, Field} from "../../lib/types.js" */
/** @import {DrumShown, GameShapeCorrection, PadShapeCorrection, PadTable, Table} from "./shapes.js" */

const DRUMS = [0, 1, 2].map((drum) => ({ value: drum, label: t("global-warming-drum-ordinal", { drum }) }));
const COLOURS = ["industry", "consumer", "green", "action"];

/** @type {(name: string, label: string, max?: number) => Field} */
const number = (name, label, max = 999) => ({ name, label, type: "number", max });

/** @type {(labels: [string, string][]) => Field[]} */
const switches = (labels) => labels.map(([name, label]) => ({ name, label, type: "switch" }));

/**
 * @template T
 * @template {keyof T} Name
 * @param {T} from
 * @param {...Name} names
 */
const only = (from, ...names) => Object.fromEntries(names.map((name) => [name, from[name]]));

/**
 * A field for each drum's place, shown while that drum is chosen. Each says where its neighbours let it stand.
 * @param {DrumShown[]} drums
 * @returns {Field[]}
 */
const drumPlaces = (drums) =>
  drums.map((_, drum) => {
    const first = Math.max(0, ...drums.slice(0, drum).map((it) => it.at ?? 0)) + 1;
    const next = drums.slice(drum + 1).find((it) => it.at)?.at;
    const last = next ? next - 1 : 0;
    return {
      ...number("at", t("global-warming-its-place"), next ? last : undefined),
      min: next ? 0 : first,
      hint: t("global-warming-drum-range", { first, last }),
      when: (it) => it.drum === drum,
    };
  });

/**
 * The trains, trucks and drums.
 * @param {Table | PadTable} table
 * @returns {Correction<GameShapeCorrection & PadShapeCorrection>[]}
 */
function pieces(table) {
  const { players, black, drums, culprit } = table.public;
  const seat = seatField(table);
  const trains = switches([
    ["black", t("global-warming-black-set-it-off")],
    ...table.names.map(
      (name, at) => /** @type {[string, string]} */ ([String(at), t("global-warming-who-set-it-off", { who: name })]),
    ),
  ]);
  const struck = (/** @type {DrumShown} */ drum) => ({
    ...Object.fromEntries(table.names.map((_, at) => [at, drum.seats.includes(at)])),
    black: drum.black,
  });
  /** @type {Correction<GameShapeCorrection & PadShapeCorrection>} */
  const blame = {
    type: "culprit",
    label: t("global-warming-culprit"),
    fields: [seat],
    present: () => ({ seat: culprit }),
  };
  return [
    {
      type: "player",
      label: t("global-warming-truck-and-train"),
      fields: [
        seat,
        number("happiness", t("global-warming-happiness")),
        number("contribution", t("global-warming-their-train")),
        ...switches([["owes_green", t("global-warming-green-card-owed")]]),
      ],
      present: (it) => only(players[it.seat], "happiness", "contribution", "owes_green"),
    },
    {
      type: "black_train",
      label: t("global-warming-black-train"),
      fields: [number("at", t("global-warming-its-place"))],
      present: () => ({ at: black }),
    },
    {
      type: "drum",
      label: t("global-warming-drum"),
      fields: [
        { name: "drum", label: t("global-warming-which-drum"), type: "choice", choices: DRUMS },
        ...drumPlaces(drums),
        {
          name: "struck",
          label: t("global-warming-set-off-by"),
          type: "group",
          fields: trains,
          when: (it) => it.drum < 2,
        },
      ],
      present: (it) => ({ at: drums[it.drum].at ?? 0, struck: struck(drums[it.drum]) }),
    },
    ...(culprit === null ? [] : [blame]),
  ];
}

/**
 * @param {Table} table
 * @returns {Correction<GameShapeCorrection>[]}
 */
export function refereed(table) {
  const { players, regions, turn, passes } = table.public;
  const seat = seatField(table);
  const choices = regions.map((it) => ({ value: it.id, label: it.name }));
  const colours = switches(COLOURS.map((colour) => [colour, t("global-warming-colour-is-blocked", { colour })]));
  /** @type {Correction<GameShapeCorrection>} */
  const hand = {
    type: "hand",
    label: t("global-warming-hand"),
    fields: [seat, number("cards", t("global-warming-cards-in-hand"), 7)],
    present: (it) => ({ cards: players[it.seat].hand }),
  };
  return [
    ...pieces(table),
    {
      type: "stock",
      label: t("global-warming-money-and-oil"),
      fields: [
        seat,
        number("money", t("global-warming-holding", { what: "money" })),
        number("oil", t("global-warming-holding", { what: "oil" })),
      ],
      present: (it) => only(players[it.seat], "money", "oil"),
    },
    {
      type: "rigs",
      label: t("global-warming-rigs"),
      fields: [
        seat,
        { name: "rigs", label: t("global-warming-rig"), type: "choice", choices, many: true },
        number("spare", t("global-warming-spare"), 5),
      ],
      present: (it) => only(players[it.seat], "rigs", "spare"),
    },
    {
      type: "region",
      label: t("global-warming-a-region"),
      fields: [
        { name: "region", label: t("global-warming-which-region"), type: "choice", choices },
        number("oil", t("global-warming-oil-remaining"), 60),
        number("cost", t("global-warming-field-drilling-cost"), 99),
      ],
      present: ({ region }) => only(regions.filter((it) => it.id === region)[0], "oil", "cost"),
    },
    {
      type: "blocks",
      label: t("global-warming-bans"),
      fields: [seat, { name: "blocked", label: t("global-warming-blocked"), type: "group", fields: colours }],
      present: (it) => ({
        blocked: Object.fromEntries(colours.map(({ name }) => [name, players[it.seat].blocked.includes(name)])),
      }),
    },
    {
      type: "turn",
      label: t("global-warming-turn"),
      fields: [seat, number("passes", t("global-warming-passes-in-a-row"), players.length)],
      present: () => ({ seat: turn ?? 0, passes }),
    },
    ...(table.isReal("cards") ? [hand] : []),
  ];
}

/**
 * @param {PadTable} table
 * @returns {Correction<PadShapeCorrection>[]}
 */
export function onThePad(table) {
  const { holdings } = table.public;
  const choices = [...new Set(holdings.flatMap(Object.keys))].map((value) => ({
    value,
    label: t("global-warming-holding", { what: value }),
  }));
  /** @type {Correction<PadShapeCorrection>} */
  const tieBreak = {
    type: "tie_break",
    label: t("global-warming-tie-break"),
    fields: [
      seatField(table),
      { name: "what", label: t("global-warming-field-what"), type: "choice", choices },
      number("amount", t("global-warming-they-have")),
    ],
    present: (it) => ({ amount: holdings[it.seat][it.what] ?? 0 }),
  };
  return [...pieces(table), ...(choices.length ? [tieBreak] : [])];
}

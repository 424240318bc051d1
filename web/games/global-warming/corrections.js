// What the host can correct. Each form opens at the numbers that the referee has.

import { capital } from "../../lib/words.js";
import { seatField } from "../../table/corrections.js";

/** @import {Correction, Field, Json, Table} from "../../lib/types.js" */

const DRUMS = ["First", "Second", "Third"].map((label, value) => ({ value, label }));
const COLOURS = { industry: "Industry", consumer: "Consumer", green: "Green", action: "Red" };

/** @type {(name: string, label: string, max?: number) => Field} */
const number = (name, label, max = 999) => ({ name, label, type: "number", max });

/** @type {(labels: [string, string][]) => Field[]} */
const switches = (labels) => labels.map(([name, label]) => ({ name, label, type: "switch" }));

/** @type {(from: Json, ...names: string[]) => Json} */
const only = (from, ...names) => Object.fromEntries(names.map((name) => [name, from[name]]));

/**
 * The trains, trucks and drums.
 * @param {Table} table
 * @returns {Correction[]}
 */
function pieces(table) {
  const { players, black, drums, culprit } = table.public;
  const seat = seatField(table);
  const trains = switches([
    ["black", "The black train has set it off"],
    ...table.names.map((name, at) => /** @type {[string, string]} */ ([String(at), `${name} has set it off`])),
  ]);
  const struck = (/** @type {Json} */ drum) => ({
    ...Object.fromEntries(table.names.map((_, at) => [at, drum.seats.includes(at)])),
    black: drum.black,
  });
  return [
    {
      type: "player",
      label: "Truck and train",
      fields: [
        seat,
        number("happiness", "Happiness"),
        number("contribution", "Their train"),
        ...switches([["owes_green", "Owes a green card"]]),
      ],
      present: (it) => only(players[it.seat], "happiness", "contribution", "owes_green"),
    },
    { type: "black_train", label: "Black train", fields: [number("at", "Its place")], present: () => ({ at: black }) },
    {
      type: "drum",
      label: "Drum",
      fields: [
        { name: "drum", label: "Which drum", type: "choice", choices: DRUMS },
        { ...number("at", "Its place"), hint: "0 is off the track." },
        { name: "struck", label: "Set off by", type: "group", fields: trains, when: (it) => it.drum < 2 },
      ],
      present: (it) => ({ at: drums[it.drum].at ?? 0, struck: struck(drums[it.drum]) }),
    },
    ...(culprit === null
      ? []
      : [{ type: "culprit", label: "Culprit", fields: [seat], present: () => ({ seat: culprit }) }]),
  ];
}

/**
 * @param {Table} table
 * @returns {Correction[]}
 */
export function refereed(table) {
  const { players, regions, turn, passes } = table.public;
  const seat = seatField(table);
  const choices = regions.map((/** @type {Json} */ it) => ({ value: it.id, label: it.name }));
  const colours = switches(Object.entries(COLOURS).map(([name, label]) => [name, `${label} cards are blocked`]));
  /** @type {Correction} */
  const hand = {
    type: "hand",
    label: "Hand",
    fields: [seat, number("cards", "Cards in hand", 7)],
    present: (it) => ({ cards: players[it.seat].hand }),
  };
  return [
    ...pieces(table),
    {
      type: "stock",
      label: "Money and oil",
      fields: [seat, number("money", "Money"), number("oil", "Oil")],
      present: (it) => only(players[it.seat], "money", "oil"),
    },
    {
      type: "rigs",
      label: "Rigs",
      fields: [seat, { name: "rigs", label: "Rig", type: "choice", choices, many: true }, number("spare", "Spare", 5)],
      present: (it) => only(players[it.seat], "rigs", "spare"),
    },
    {
      type: "region",
      label: "Region",
      fields: [
        { name: "region", label: "Which region", type: "choice", choices },
        number("oil", "Oil left", 60),
        number("cost", "Cost of one oil", 99),
      ],
      present: ({ region }) =>
        only(
          regions.find((/** @type {Json} */ it) => it.id === region),
          "oil",
          "cost",
        ),
    },
    {
      type: "blocks",
      label: "Blocks",
      fields: [seat, { name: "blocked", label: "Blocked", type: "group", fields: colours }],
      present: (it) => ({
        blocked: Object.fromEntries(colours.map(({ name }) => [name, players[it.seat].blocked.includes(name)])),
      }),
    },
    {
      type: "turn",
      label: "Turn",
      fields: [seat, number("passes", "Passes in a row", players.length)],
      present: () => ({ seat: turn ?? 0, passes }),
    },
    ...(table.isReal("cards") ? [hand] : []),
  ];
}

/**
 * @param {Table} table
 * @returns {Correction[]}
 */
export function onThePad(table) {
  /** @type {Json[]} */
  const holdings = table.public.holdings;
  const choices = [...new Set(holdings.flatMap(Object.keys))].map((value) => ({ value, label: capital(value) }));
  /** @type {Correction} */
  const tieBreak = {
    type: "tie_break",
    label: "Tie-break",
    fields: [seatField(table), { name: "what", label: "What", type: "choice", choices }, number("amount", "They have")],
    present: (it) => ({ amount: holdings[it.seat][it.what] ?? 0 }),
  };
  return [...pieces(table), ...(choices.length ? [tieBreak] : [])];
}

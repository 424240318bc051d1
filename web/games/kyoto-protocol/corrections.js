// What the host can overrule. Each form opens at the referee's present numbers.

import { range } from "../../lib/numbers.js";
import { pointsCorrection, seatField } from "../../table/corrections.js";
import { resources } from "./board.js";

/** @import {Correction, Field, Table} from "../../lib/types.js" */

/**
 * @param {string} name
 * @param {string} label
 * @returns {Field}
 */
const number = (name, label) => ({ name, label, type: "number" });

/**
 * @param {number} last
 * @returns {Field}
 */
const roundField = (last) => ({
  name: "round",
  label: "Round",
  type: "choice",
  choices: range(1, last).map((value) => ({ value, label: `Round ${value}` })),
  start: last,
});

/**
 * @param {Table} table
 * @returns {Correction[]}
 */
function ofTheScore(table) {
  const { fines, first } = table.public;
  /** @type {Correction} */
  const fine = {
    type: "fine",
    label: "A fine",
    fields: [seatField(table), roundField(fines.length), number("total", "Fine")],
    present: ({ round, seat }) => ({ total: fines[round - 1]?.[seat].total ?? 0 }),
  };
  return [
    ...(fines.length ? [fine] : []),
    pointsCorrection(table),
    { type: "starter", label: "Who started", fields: [seatField(table)], present: () => ({ seat: first }) },
  ];
}

/**
 * @param {Table} table
 * @returns {Correction[]}
 */
export function ofThePad(table) {
  const { players, live, round: now } = table.public;
  const types = resources(table).map(({ id, name }) => number(id, name));
  const nothing = { face_up: Object.fromEntries(types.map(({ name }) => [name, 0])), face_down: 0 };
  /** @type {Correction} */
  const area = {
    type: "area",
    label: "An area",
    fields: [
      seatField(table),
      roundField(now),
      { name: "face_up", label: "Face up", type: "group", fields: types },
      number("face_down", "Face down"),
    ],
    present({ round, seat }) {
      const { areas } = players[seat];
      const { face_up, face_down } = areas[round - 1] ?? live?.areas[seat] ?? areas[round - 2] ?? nothing;
      return { face_up, face_down };
    },
  };
  return [area, ...ofTheScore(table)];
}

/**
 * @param {Table} table
 * @returns {Correction[]}
 */
export function ofTheGame(table) {
  const { real, players, offer, deck, deck_estimate: estimate, turn } = table.public;
  const choices = resources(table).map(({ id, name }) => ({ value: id, label: name }));
  const playing = !table.view.result;
  /** @type {(Correction | false)[]} */
  const kinds = [
    real && {
      type: "column",
      label: "An area",
      fields: [
        seatField(table),
        { name: "card", label: "Type", type: "choice", choices },
        number("face_up", "Face up"),
        number("face_down", "Face down"),
      ],
      present: ({ seat, card }) => ({ face_up: players[seat].face_up[card], face_down: players[seat].face_down[card] }),
    },
    ...ofTheScore(table),
    playing && { type: "turn", label: "Whose turn", fields: [seatField(table)], present: () => ({ seat: turn }) },
    real && {
      type: "hand",
      label: "A hand",
      fields: [seatField(table), number("cards", "Cards in hand")],
      present: ({ seat }) => ({ cards: players[seat].hand }),
    },
    real &&
      playing && {
        type: "offer",
        label: "The Offer",
        fields: [{ name: "cards", label: "Card", type: "choice", choices, many: true }],
        present: () => ({ cards: offer.filter(Boolean) }),
      },
    real &&
      playing && {
        type: "deck",
        label: "The deck",
        fields: [number("cards", "Cards in the deck")],
        present: () => ({ cards: deck ?? estimate }),
      },
  ];
  return kinds.filter((it) => it !== false);
}

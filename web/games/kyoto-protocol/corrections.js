// What the host can overrule. Each form opens at the referee's present numbers.

import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { pointsCorrection, seatField } from "../../table/corrections.js";
import { resources } from "./box.js";

/** @import {Correction, Field} from "../../lib/types.js" */
/** @import {GameShapeCorrection, PadShapeCorrection, PadTable, Table} from "./shapes.js" */
/** @typedef {Omit<Correction, "type"> & Pick<GameShapeCorrection, "type">} GameForm */
/** @typedef {Omit<Correction, "type"> & Pick<PadShapeCorrection, "type">} PadForm */

/**
 * @param {string} name
 * @param {string} label
 * @returns {Field}
 */
const number = (name, label) => ({ name, label, type: "number" });

/**
 * @param {number[]} rounds
 * @returns {Field}
 */
const roundField = (rounds) => ({
  name: "round",
  label: t("kyoto-protocol-round"),
  type: "choice",
  choices: rounds.map((value) => ({ value, label: t("kyoto-protocol-round-number", { round: value }) })),
  start: rounds.at(-1),
});

/**
 * @param {Table | PadTable} table
 * @returns {(GameForm & PadForm)[]}
 */
function ofTheScore(table) {
  const { fines, first } = table.public;
  /** @type {GameForm & PadForm} */
  const fine = {
    type: "fine",
    label: t("kyoto-protocol-correct-fine"),
    fields: [seatField(table), roundField(range(1, fines.length)), number("total", t("kyoto-protocol-correct-total"))],
    present: ({ round, seat }) => ({ total: fines[round - 1]?.[seat].total ?? 0 }),
  };
  return [
    ...(fines.length ? [fine] : []),
    pointsCorrection(table),
    {
      type: "starter",
      label: t("kyoto-protocol-correct-starter"),
      fields: [seatField(table)],
      present: () => ({ seat: first }),
    },
  ];
}

/**
 * @param {PadTable} table
 * @returns {PadForm[]}
 */
function ofVerdicts(table) {
  const { verdicts, round: now } = table.public;
  const told = range(1, now).filter((round) => verdicts[round - 1]);
  /** @type {Field[]} */
  const most = resources(table).map(({ id, name }) => ({
    name: id,
    label: t("kyoto-protocol-most", { name }),
    type: "switch",
  }));
  /** @type {PadForm} */
  const form = {
    type: "verdict",
    label: t("kyoto-protocol-correct-verdict"),
    fields: [
      seatField(table),
      roundField(told),
      {
        ...number("cards", t("kyoto-protocol-correct-cards")),
        when: ({ round }) => Boolean(verdicts[round - 1]?.cards),
      },
      number("short", t("kyoto-protocol-correct-short")),
      { name: "most", label: t("kyoto-protocol-face-up-heading"), type: "group", fields: most },
    ],
    present({ round, seat }) {
      const verdict = verdicts[round - 1];
      const leads = Object.fromEntries(most.map(({ name }) => [name, Boolean(verdict?.most[name].includes(seat))]));
      return { cards: verdict?.cards?.[seat] ?? 0, short: verdict?.short[seat] ?? 0, most: leads };
    },
  };
  return told.length ? [form] : [];
}

/**
 * @param {PadTable} table
 * @returns {PadForm[]}
 */
export function ofThePad(table) {
  const { players, live, round: now, verdicts } = table.public;
  const counted = range(1, now).filter((round) => !verdicts[round - 1]);
  const types = resources(table).map(({ id, name }) => number(id, name));
  const nothing = { face_up: Object.fromEntries(types.map(({ name }) => [name, 0])), face_down: 0 };
  /** @type {PadForm} */
  const area = {
    type: "area",
    label: t("kyoto-protocol-correct-area"),
    fields: [
      seatField(table),
      roundField(counted),
      { name: "face_up", label: t("kyoto-protocol-face-up-heading"), type: "group", fields: types },
      number("face_down", t("kyoto-protocol-face-down-heading")),
    ],
    present({ round, seat }) {
      const { areas } = players[seat];
      const { face_up, face_down } = areas[round - 1] ?? live?.areas[seat] ?? areas[round - 2] ?? nothing;
      return { face_up, face_down };
    },
  };
  return [...ofVerdicts(table), ...(counted.length ? [area] : []), ...ofTheScore(table)];
}

/**
 * @param {Table} table
 * @returns {GameForm[]}
 */
export function ofTheGame(table) {
  const { real, players, offer, deck, deck_estimate: estimate, turn } = table.public;
  const choices = resources(table).map(({ id, name }) => ({ value: id, label: name }));
  const playing = !table.view.result;
  /** @type {(GameForm | false)[]} */
  const kinds = [
    real && {
      type: "column",
      label: t("kyoto-protocol-correct-area"),
      fields: [
        seatField(table),
        { name: "card", label: t("kyoto-protocol-correct-type"), type: "choice", choices },
        number("face_up", t("kyoto-protocol-face-up-heading")),
        number("face_down", t("kyoto-protocol-face-down-heading")),
      ],
      present: ({ seat, card }) => ({ face_up: players[seat].face_up[card], face_down: players[seat].face_down[card] }),
    },
    ...ofTheScore(table),
    playing && {
      type: "turn",
      label: t("kyoto-protocol-correct-turn"),
      fields: [seatField(table)],
      present: () => ({ seat: turn }),
    },
    real && {
      type: "hand",
      label: t("kyoto-protocol-correct-hand"),
      fields: [seatField(table), number("cards", t("kyoto-protocol-correct-hand-cards"))],
      present: ({ seat }) => ({ cards: players[seat].hand }),
    },
    real &&
      playing && {
        type: "offer",
        label: t("kyoto-protocol-correct-offer"),
        fields: [{ name: "cards", label: t("kyoto-protocol-correct-card"), type: "choice", choices, many: true }],
        present: () => ({ cards: offer.filter(Boolean) }),
      },
    real &&
      playing && {
        type: "deck",
        label: t("kyoto-protocol-correct-deck"),
        fields: [number("cards", t("kyoto-protocol-correct-deck-cards"))],
        present: () => ({ cards: deck ?? estimate }),
      },
  ];
  return kinds.filter((it) => it !== false);
}

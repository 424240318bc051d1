// Every number that the table can put right, on the score pad and in a refereed game.

import { capital } from "../../lib/words.js";
import { pointsCorrection, seatField } from "../../table/corrections.js";
import { asked, countFields } from "./count.js";
import { LOBBIES, SET_ASIDE, TRACKS } from "./planet.js";

/** @import {Correction, Field, Json, Table} from "../../lib/types.js" */

/**
 * @param {string} name
 * @param {string} label
 * @param {number} max
 * @param {number} [min]
 * @returns {Field}
 */
const number = (name, label, max, min = 0) => ({ name, label, type: "number", min, max });

/**
 * @param {string} name
 * @param {string} label
 * @param {[string | null, string][]} pairs Each value, and its label.
 * @returns {Field}
 */
const choice = (name, label, pairs) => ({
  name,
  label,
  type: "choice",
  choices: pairs.map(([value, text]) => ({ value, label: text })),
});

const DAMAGES = Object.entries(TRACKS);

/**
 * @param {Table} table
 * @returns {Correction | false}
 */
function recount(table) {
  const { countries } = table.public;
  const seat = seatField(table);
  const choices = (seat.choices ?? []).filter(({ value }) => countries[value].counted);
  return (
    choices.length > 0 && {
      type: "count",
      label: "A count",
      fields: [{ ...seat, choices }, ...countFields(table)],
      present: (values) => asked(table, countries[values.seat].count ?? {}),
    }
  );
}

/**
 * @param {Json} study
 * @returns {Correction}
 */
const goals = ({ icon, co2, funding, visible }) => ({
  type: "goals",
  label: "The study",
  fields: [
    choice("icon", "Reduction goal", [[null, "CO2"], ...DAMAGES]),
    { ...number("co2", "CO2", 2000, 10), step: 10, when: (values) => !values.icon },
    number("funding", "Millions", 20, 1),
    ...(visible ? [choice("visible", "Visible impact", DAMAGES)] : []),
  ],
  present: () => ({ icon, co2: co2 ?? 100, funding, ...(visible && { visible }) }),
});

/**
 * @param {Table} table
 * @returns {(Correction | false)[]}
 */
function conference(table) {
  const { damage, fund, outcomes, rounds, speaker, study, phase } = table.public;
  const realStudies = Boolean(table.view.options.pad) || table.isReal("studies");
  return [
    {
      type: "damage",
      label: "Damage",
      fields: [choice("track", "Track", DAMAGES), number("level", "Tiles flipped", 5)],
      present: ({ track }) => ({ level: damage[track] }),
    },
    realStudies && ["ready", "talks", "closing"].includes(phase) && goals(study),
    {
      type: "fund",
      label: "The fund",
      fields: [number("millions", "Millions in the fund", 63)],
      present: () => ({ millions: fund }),
    },
    { type: "speaker", label: "The speaker", fields: [seatField(table)], present: () => ({ seat: speaker }) },
    realStudies && {
      type: "rounds",
      label: "Rounds played",
      fields: [number("played", "Rounds that are over", rounds)],
      present: () => ({ played: outcomes.length }),
    },
  ];
}

/**
 * What only a refereed game keeps.
 * @param {Table} table
 * @returns {(Correction | false)[]}
 */
function holdings(table) {
  const { countries, reduced, removed, phase } = table.public;
  const seat = seatField(table);
  const lobbies = LOBBIES.map((it) => /** @type {[string, string]} */ ([it, capital(it)]));
  return [
    ["talks", "closing"].includes(phase) && { type: "take_back", label: "Return contributions", fields: [seat] },
    !table.isReal("money") && {
      type: "money",
      label: "Money",
      fields: [seat, { ...number("millions", "Millions to add", 63, -63), start: 1 }],
    },
    table.isReal("affluence") && {
      type: "hand",
      label: "A hand",
      fields: [seat, number("cards", "Cards in hand", 48), number("under_flag", "Cards under the flag", 48)],
      present: (values) => ({ cards: countries[values.seat].hand, under_flag: countries[values.seat].under_flag }),
    },
    table.isReal("affluence") && {
      type: "reduced",
      label: "Cards given up",
      fields: [choice("icon", "Icon", [["all", "Any"], ...DAMAGES, ...lobbies]), number("cards", "Cards", 48)],
      present: ({ icon }) => ({ cards: reduced[icon] ?? 0 }),
    },
    table.isReal("tiles") && {
      type: "set_aside",
      label: "Set aside",
      fields: [choice("track", "Tile", Object.entries(SET_ASIDE)), choice("icon", "Its icon", DAMAGES)],
      present: ({ track }) => ({ icon: removed[track] ?? "animals" }),
    },
  ];
}

/** @param {Table} table */
export const corrections = (table) =>
  [
    recount(table),
    pointsCorrection(table),
    ...conference(table),
    ...(table.view.options.pad ? [] : holdings(table)),
  ].filter((it) => it !== false);

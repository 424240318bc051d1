// Every number that the table can put right, on the score pad and in a refereed game.

import { t } from "../../lib/words.js";
import { pointsCorrection, seatField } from "../../table/corrections.js";
import { asked, countFields } from "./count.js";
import { LOBBIES, SET_ASIDE, TRACKS } from "./planet.js";
import { signChoices } from "./things.js";

/** @import {Choice, Correction as Form, Field} from "../../lib/types.js" */
/** @import {GameShapeCorrection, GoalsShown, PadTable, StudyShown, Table} from "./shapes.js" */
/** @typedef {Form<GameShapeCorrection>} Correction */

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
 * @param {Choice[]} choices
 * @returns {Field}
 */
const choice = (name, label, choices) => ({ name, label, type: "choice", choices });

const DAMAGES = signChoices(TRACKS);

/**
 * @param {Table | PadTable} table
 * @returns {Correction | false}
 */
function recount(table) {
  const { countries } = table.public;
  const seat = seatField(table);
  const choices = (seat.choices ?? []).filter(({ value }) => countries[value].counted);
  return (
    choices.length > 0 && {
      type: "count",
      label: t("kyoto-correct-count"),
      fields: [{ ...seat, choices }, ...countFields(table)],
      present: (values) => asked(table, countries[values.seat].count ?? {}),
    }
  );
}

/**
 * @param {GoalsShown & Partial<StudyShown>} study
 * @returns {Correction}
 */
const goals = ({ icon, co2, funding, visible }) => ({
  type: "goals",
  label: t("kyoto-the-study"),
  fields: [
    choice("icon", t("kyoto-reduction-goal"), [{ value: null, label: t("kyoto-co2") }, ...DAMAGES]),
    { ...number("co2", t("kyoto-co2"), 2000, 10), step: 10, when: (values) => !values.icon },
    number("funding", t("kyoto-millions-label"), 20, 1),
    ...(visible ? [choice("visible", t("kyoto-field-visible"), DAMAGES)] : []),
  ],
  present: () => ({ icon, co2: co2 ?? 100, funding, ...(visible && { visible }) }),
});

/**
 * @param {Table | PadTable} table
 * @returns {(Correction | false)[]}
 */
function conference(table) {
  const { damage, fund, outcomes, rounds, speaker, study, phase } = table.public;
  const realStudies = Boolean(table.options.pad) || table.isReal("studies");
  return [
    {
      type: "damage",
      label: t("kyoto-damage-heading"),
      fields: [choice("track", t("kyoto-field-track"), DAMAGES), number("level", t("kyoto-tiles-flipped"), 5)],
      present: ({ track }) => ({ level: damage[track] }),
    },
    realStudies && ["ready", "talks", "closing"].includes(phase) && study !== null && goals(study),
    {
      type: "fund",
      label: t("kyoto-the-fund"),
      fields: [number("millions", t("kyoto-millions-in-fund"), 63)],
      present: () => ({ millions: fund }),
    },
    { type: "speaker", label: t("kyoto-the-speaker"), fields: [seatField(table)], present: () => ({ seat: speaker }) },
    realStudies && {
      type: "rounds",
      label: t("kyoto-rounds-played"),
      fields: [number("played", t("kyoto-rounds-over"), rounds)],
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
  const icons = [{ value: "all", label: t("kyoto-any") }, ...DAMAGES, ...signChoices(LOBBIES)];
  const tiles = SET_ASIDE.map((track) => ({ value: track, label: t("kyoto-tile-title", { track }) }));
  return [
    ["talks", "closing"].includes(phase) && {
      type: "take_back",
      label: t("kyoto-return-contributions"),
      fields: [seat],
    },
    !table.isReal("money") && {
      type: "money",
      label: t("kyoto-money"),
      fields: [seat, { ...number("millions", t("kyoto-millions-to-add"), 63, -63), start: 1 }],
    },
    table.isReal("affluence") && {
      type: "hand",
      label: t("kyoto-a-hand"),
      fields: [
        seat,
        number("cards", t("kyoto-cards-in-hand"), 48),
        number("under_flag", t("kyoto-cards-under-flag"), 48),
      ],
      present: (values) => ({ cards: countries[values.seat].hand, under_flag: countries[values.seat].under_flag }),
    },
    table.isReal("affluence") && {
      type: "reduced",
      label: t("kyoto-cards-given-up"),
      fields: [choice("icon", t("kyoto-icon-label"), icons), number("cards", t("kyoto-cards"), 48)],
      present: ({ icon }) => ({ cards: reduced[icon] ?? 0 }),
    },
    table.isReal("tiles") && {
      type: "set_aside",
      label: t("kyoto-set-aside"),
      fields: [choice("track", t("kyoto-tile-label"), tiles), choice("icon", t("kyoto-its-icon"), DAMAGES)],
      present: ({ track }) => ({ icon: removed[track] ?? "animals" }),
    },
  ];
}

/** @param {Table | PadTable} table */
export const corrections = (table) =>
  [
    recount(table),
    pointsCorrection(table),
    ...conference(table),
    ...(table.options.pad ? [] : holdings(/** @type {Table} */ (table))),
  ].filter((it) => it !== false);

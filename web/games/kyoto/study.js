// The study on the lectern, and how far its two goals are from met.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { counted } from "../../lib/words.js";
import { chips } from "../../ui/controls.js";
import { bar, figure } from "../../ui/gauges.js";
import { TRACKS, sign } from "./planet.js";

/** @import {Json, Move, Table} from "../../lib/types.js" */

const USUAL_CO2 = range(6, 25).map((tens) => tens * 10);
const ANY_CO2 = range(1, 50).map((tens) => tens * 10);

/**
 * Sends a move for this round's study, so that it cannot land on the next.
 * @param {Table} table
 * @param {Move} move
 * @param {boolean} [keep]
 */
export const act = (table, move, keep = false) => table.send({ ...move, round: table.public.round }, { keep });

/**
 * Whether a study is on the lectern, with contributions before the flags.
 * @param {Table} table
 */
export const onTheFloor = (table) => ["ready", "talks", "closing", "choice", "funding"].includes(table.public.phase);

/** @param {Json} study */
export const needs = ({ co2, icon, funding }) =>
  `${icon ? `two ${TRACKS[icon]} cards` : `${co2} CO2`} and ${funding} million`;

/** @param {Table} table */
export function goals(table) {
  const { study, short, phase } = table.public;
  const cards = study.icon ? counted(short.reduction, "card") : `${short.reduction} CO2`;
  /** @type {string[] | null} */
  const hidden = table.private.hidden;
  const pinned = phase === "talks" && table.seat !== null && !table.covers; // elsewhere the board is too low
  return h(
    "section.panel.goals",
    { key: "goals", "aria-label": "Goals", class: pinned && "pinned" },
    study.visible &&
      h(
        ".lectern",
        null,
        h("b", null, study.name ?? "The study"),
        h(
          "span",
          null,
          "risks ",
          sign(table, study.visible),
          hidden ? hidden.map((it) => h("span.secret", { title: "Hidden impact" }, sign(table, it))) : " ?",
        ),
      ),
    bar(
      study.icon ? `Two ${TRACKS[study.icon]} cards` : `${study.co2} CO2`,
      study.reduction - short.reduction,
      study.reduction,
      short.reduction ? `${cards} short` : "✓ met",
    ),
    bar(
      `${study.funding} million`,
      study.funding - short.funding,
      study.funding,
      short.funding ? `${short.funding} million short` : "✓ met",
    ),
  );
}

/** @param {Table} table */
export function session(table) {
  const { round, rounds, speaker, fund, short_game: short, stopped } = table.public;
  return h(
    ".figures.session",
    { key: "session" },
    figure(stopped ? "ended early" : short ? "round (short game)" : "round", `${round} of ${rounds}`),
    figure("speaker", h(".name", null, table.names[speaker])),
    figure("in the fund", fund),
  );
}

/**
 * A real study's two goals, in one tap each.
 * @param {Table} table
 */
export function goalPicker(table) {
  const { picks } = table;
  const choose = (/** @type {number | string} */ goal) => (table.picks.goal = goal);
  const unusual = typeof picks.goal === "number" && !USUAL_CO2.includes(picks.goal);
  const other = { value: unusual ? picks.goal : "other", label: unusual ? `${picks.goal}` : "…" };
  const openOthers = () =>
    openSheet("CO2 goal", () => chips("CO2 goal", ANY_CO2, picks.goal, (goal) => [choose(goal), closeSheet()], "grid"));
  const icons = Object.entries(TRACKS).map(([value, label]) => ({ value, label: `2 ${label}` }));
  return [
    h("span.label", null, "Reduction goal: CO2, or two icons"),
    chips(
      "CO2 goal",
      [...USUAL_CO2, other],
      picks.goal,
      (goal) => (goal === other.value ? openOthers() : choose(goal)),
      "grid",
    ),
    chips("Icon goal", icons, picks.goal, choose),
    chips(
      "Funding goal",
      range(2, 5).map((value) => ({ value, label: `${value} m` })),
      picks.funding,
      (funding) => (picks.funding = funding),
    ),
  ];
}

/** @param {Table} table */
export function pickedGoals({ picks: { goal, funding } }) {
  return goal && funding ? { [typeof goal === "number" ? "co2" : "icon"]: goal, funding } : null;
}

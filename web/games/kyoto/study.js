// The study on the lectern, and how far its two goals are from met.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { chips } from "../../ui/controls.js";
import { bar, figure } from "../../ui/gauges.js";
import { TRACKS, sign } from "./planet.js";

/** @import {Shapes} from "../../lib/types.js" */
/** @import {GoalsShown, PadTable, StudyShown, Table} from "./shapes.js" */

const USUAL_CO2 = range(6, 25).map((tens) => tens * 10);
const ANY_CO2 = range(1, 50).map((tens) => tens * 10);

/**
 * Sends a move for this round's study, so that it cannot land on the next.
 * @template {Shapes} S
 * @param {import("../../table/table.js").Table<S>} table
 * @param {S["move"]} move
 * @param {boolean} [keep]
 */
export const act = (table, move, keep = false) => table.send({ ...move, round: table.public.round }, { keep });

/**
 * Whether a study is on the lectern, with contributions before the flags.
 * @param {Table} table
 */
export const onTheFloor = (table) => ["ready", "talks", "closing", "choice", "funding"].includes(table.public.phase);

/**
 * What a message needs to say a study's goals.
 * @param {Omit<GoalsShown, "reduction">} study
 */
export const goalArgs = ({ co2, icon, funding }) => ({ co2: co2 ?? 0, icon: icon ?? "none", millions: funding });

/** @param {Table | PadTable} table */
export function goals(table) {
  const { short, phase } = table.public;
  /** @type {(GoalsShown & Partial<StudyShown>) | null} */
  const study = table.public.study;
  if (!study) return null;
  const hidden = "hidden" in table.private ? table.private.hidden : null;
  const pinned = phase === "talks" && table.seat !== null && !table.covers; // elsewhere the board is too low
  return h(
    "section.panel.goals",
    { key: "goals", "aria-label": t("kyoto-goals-heading"), class: pinned && "pinned" },
    study.visible &&
      h(
        ".lectern",
        null,
        h("b", null, study.name ?? t("kyoto-the-study")),
        h(
          "span",
          null,
          phrase("kyoto-risks", { visible: sign(table, study.visible) }),
          hidden ? hidden.map((it) => h("span.secret", { title: t("kyoto-hidden-impact") }, sign(table, it))) : " ?",
        ),
      ),
    bar(
      t("kyoto-reduction-bar", goalArgs(study)),
      study.reduction - short.reduction,
      study.reduction,
      short.reduction
        ? t("kyoto-reduction-short", { count: short.reduction, cards: Boolean(study.icon) })
        : t("kyoto-met"),
    ),
    bar(
      t("kyoto-millions", goalArgs(study)),
      study.funding - short.funding,
      study.funding,
      short.funding ? t("kyoto-funding-short", { millions: short.funding }) : t("kyoto-met"),
    ),
  );
}

/** @param {Table | PadTable} table */
export function session(table) {
  const { round, rounds, speaker, fund, short_game: short, stopped } = table.public;
  return h(
    ".figures.session",
    { key: "session" },
    figure(
      stopped ? t("kyoto-ended-early") : t("kyoto-round-label", { short }),
      t("kyoto-part-of", { part: round, whole: rounds }),
    ),
    figure(t("kyoto-speaker-label"), h(".name", null, table.names[speaker])),
    figure(t("kyoto-in-the-fund"), fund),
  );
}

/**
 * A real study's two goals, in one tap each.
 * @param {Table | PadTable} table
 */
export function goalPicker(table) {
  const { picks } = table;
  const choose = (/** @type {number | string} */ goal) => (table.picks.goal = goal);
  const unusual = typeof picks.goal === "number" && !USUAL_CO2.includes(picks.goal);
  const other = { value: unusual ? picks.goal : "other", label: unusual ? `${picks.goal}` : "…" };
  const openOthers = () =>
    openSheet(t("kyoto-field-co2-goal"), () =>
      chips(t("kyoto-field-co2-goal"), ANY_CO2, picks.goal, (goal) => [choose(goal), closeSheet()], "grid"),
    );
  const icons = TRACKS.map((icon) => ({ value: icon, label: t("kyoto-two-icons", { icon }) }));
  return [
    h("span.label", null, t("kyoto-reduction-heading")),
    chips(
      t("kyoto-field-co2-goal"),
      [...USUAL_CO2, other],
      picks.goal,
      (goal) => (goal === other.value ? openOthers() : choose(goal)),
      "grid",
    ),
    chips(t("kyoto-field-icon-goal"), icons, picks.goal, choose, "thirds"),
    h("span.label", null, t("kyoto-funding-heading")),
    chips(
      t("kyoto-field-funding"),
      range(2, 5).map((value) => ({ value, label: t("kyoto-millions-short", { millions: value }) })),
      picks.funding,
      (funding) => (picks.funding = funding),
    ),
  ];
}

/**
 * @param {Table | PadTable} table
 * @returns {{co2?: number, icon?: GoalsShown["icon"], funding: number} | null}
 */
export function pickedGoals({ picks: { goal, funding } }) {
  return goal && funding ? { [typeof goal === "number" ? "co2" : "icon"]: goal, funding } : null;
}

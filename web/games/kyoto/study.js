// The study on the lectern, and how far its two goals are from met.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { bar, figure } from "../../ui/gauges.js";
import { player } from "../../ui/players.js";
import { TRACKS } from "./planet.js";
import { pile, sign } from "./things.js";

/** @import {Child, Json, Shapes} from "../../lib/types.js" */
/** @import {Amounts, GoalsShown, PadTable, StudyShown, Table} from "./shapes.js" */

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

/**
 * A score pad may have been told only the funding goal.
 * @param {GoalsShown} study
 */
export const goalsInWords = (study) =>
  study.reduction ? t("kyoto-page-goals", goalArgs(study)) : t("kyoto-cards-and-millions", { millions: study.funding });

/**
 * What is missing, in words.
 * @param {GoalsShown} study
 * @param {Amounts} short
 */
export const lacking = (study, short) => [
  ...(short.reduction ? [t("kyoto-reduction", { count: short.reduction, cards: Boolean(study.icon) })] : []),
  ...(short.funding ? [t("kyoto-millions", { millions: short.funding })] : []),
];

/**
 * @param {Table | PadTable} table
 * @param {Partial<StudyShown>} study
 */
function lectern(table, { name, visible }) {
  if (!visible) return null;
  const hidden = "hidden" in table.private ? table.private.hidden : null;
  const risks = [
    phrase("kyoto-risks", { visible: sign(table, visible) }),
    hidden ? hidden.map((it) => h("span.secret", { title: t("kyoto-hidden-impact") }, sign(table, it))) : " ?",
  ];
  const title = name ?? t("kyoto-the-study");
  const text = t("kyoto-about-risks", { icon: visible });
  return button([h("b", null, title), h("span", null, risks)], () => explain({ title, text }), "bare lectern");
}

/** @param {Table | PadTable} table */
export function goals(table) {
  const { short, phase, study } = table.public;
  if (!study) return null;
  const pinned = phase === "talks" && table.seat !== null && !table.covers; // elsewhere the board is too low
  const goal = (/** @type {string} */ title, /** @type {string} */ text, /** @type {Child} */ face) =>
    button(face, () => explain({ title, text }), "bare goal", { "data-means": title });
  const [cards, money] = [t("kyoto-reduction-bar", goalArgs(study)), t("kyoto-millions", goalArgs(study))];
  const cardsShort = t("kyoto-reduction-short", { count: short.reduction, cards: Boolean(study.icon) });
  const moneyShort = t("kyoto-funding-short", { millions: short.funding });
  return h(
    "section.panel.goals",
    { key: "goals", "aria-label": t("kyoto-goals-heading"), class: [pinned && "pinned", phase === "talks" && "live"] },
    lectern(table, study),
    goal(
      cards,
      t("kyoto-about-reduction", { cards: Boolean(study.icon) }),
      bar(cards, study.reduction - short.reduction, study.reduction, short.reduction ? cardsShort : t("kyoto-met")),
    ),
    goal(
      money,
      t("kyoto-about-funding"),
      bar(money, study.funding - short.funding, study.funding, short.funding ? moneyShort : t("kyoto-met")),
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
      "",
      t("kyoto-guide-conference-text"),
    ),
    figure(t("kyoto-speaker-label"), player(table, speaker), "speaking", t("kyoto-about-speaker")),
    figure(t("kyoto-in-the-fund"), pile("bills", fund, 3), "", t("kyoto-about-fund")),
  );
}

/**
 * A real study's reduction goal, in one tap.
 * @param {Table | PadTable} table
 */
export function reductionPicker(table) {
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
    chips(
      t("kyoto-field-co2-goal"),
      [...USUAL_CO2, other],
      picks.goal,
      (goal) => (goal === other.value ? openOthers() : choose(goal)),
      "grid",
    ),
    chips(t("kyoto-field-icon-goal"), icons, picks.goal, choose, "thirds"),
  ];
}

/**
 * @param {Table | PadTable} table
 * @param {(funding: number) => unknown} choose
 * @param {Json} [props] For each chip.
 */
export const fundingPicker = (table, choose, props) =>
  chips(
    t("kyoto-field-funding"),
    range(2, 5).map((value) => ({ value, label: t("kyoto-millions-short", { millions: value }) })),
    table.picks.funding,
    choose,
    "funding",
    props,
  );

/**
 * @param {Table | PadTable} table
 * @returns {{co2?: number, icon?: GoalsShown["icon"]} | null}
 */
export const pickedReduction = ({ picks: { goal } }) =>
  goal ? { [typeof goal === "number" ? "co2" : "icon"]: goal } : null;

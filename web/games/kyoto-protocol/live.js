// The score pad while the camera counts: every area, the fines to come, and the one tap that ends a round.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { sketch } from "../../table/sketch.js";
import { tabletop } from "../../table/tabletop.js";
import { cameraState } from "../../table/watching.js";
import { button } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { aboutRound } from "./about.js";
import { fineStrip, goalFigure, roundFigure, turnInBrief } from "./aid.js";
import { areaRow, fromOwn, place } from "./areas.js";
import { ROUNDS } from "./box.js";
import { counted, foundOrPlayed, liveOf } from "./counts.js";
import { accounts, dueFigure, pastFines } from "./fines.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {Fines, PadTable} from "./shapes.js" */

const ROOMY = 4; // with more players, the others' areas shrink to a line each on a phone

/**
 * @param {PadTable} table
 * @returns {Fines[]}
 */
const due = (table) => liveOf(table).areas.map((it) => it.due);

/**
 * @param {PadTable} table
 * @param {Child} more
 */
function figures(table, more) {
  const [{ round }, live] = [table.public, liveOf(table)];
  return [
    h(
      ".figures",
      { key: "figures" },
      live.last_turns
        ? figure(
            t("kyoto-protocol-round-of", { round, last: ROUNDS }),
            t("kyoto-protocol-call-last-turns"),
            "last",
            aboutRound(),
          )
        : roundFigure(table),
      table.screen && goalFigure(table),
      more,
    ),
    live.too_many &&
      h("p.hint.too-many", { key: "too many" }, t("kyoto-protocol-count-is-wrong", { why: live.too_many })),
  ];
}

/**
 * @param {PadTable} table
 * @param {() => Child} entries The finished rounds, for putting one right.
 */
function finesButton(table, entries) {
  const explain = () =>
    openSheet(t("kyoto-protocol-if-it-ended"), () => [
      accounts(table, due(table)),
      fineStrip(table),
      pastFines(table),
      entries(),
    ]);
  const own = table.held.length === 1 && !table.screen && due(table)[table.held[0]];
  if (own) return dueFigure(own, explain);
  const face = [h("b", null, t("kyoto-protocol-fines")), h("span", null, t("kyoto-protocol-figure-fines"))];
  return button(face, explain, "figure");
}

/**
 * @param {PadTable} table
 * @param {() => Child} entries
 */
export function onPhone(table, entries) {
  const { names, held } = table;
  const kind = (/** @type {number} */ seat) =>
    held.length === 1 && seat === held[0] ? "own" : names.length > ROOMY ? "slim" : "";
  return [
    figures(table, finesButton(table, entries)),
    h(
      ".areas.live",
      { key: "live" },
      fromOwn(table).map((seat) => areaRow(table, counted(table, seat), kind(seat))),
    ),
  ];
}

/**
 * @param {PadTable} table
 * @param {() => Child} entries
 */
export function onScreen(table, entries) {
  const middle = h(
    ".aid.live",
    null,
    turnInBrief(table),
    h(".stack.tight", null, figures(table, table.seat !== null && finesButton(table, entries)), fineStrip(table)),
    cameraState(table) === "watching" && h(".overview", { key: "overview" }, sketch(table, { doubts: true })),
  );
  return tabletop(table, middle, (seat) => place(table, counted(table, seat)));
}

/**
 * One tap will do once the round is plainly over, and no count is in question.
 * @param {PadTable} table
 * @param {string} [kind]
 */
export function endButton(table, kind) {
  const [{ round, last_round: last, stopped }, live] = [table.public, liveOf(table)];
  const what = stopped ? "game" : round === last ? "last" : "round";
  const over = live.last_turns || stopped;
  const end = () => table.send({ type: "end_round", round });
  const confirm = () => {
    closeSheet();
    return end();
  };
  const ask = () =>
    openSheet(t("kyoto-protocol-end-title", { what, round }), () => [
      h("p", null, over ? t("kyoto-protocol-end-in-question") : t("kyoto-protocol-end-deck-unseen")),
      h(
        ".row",
        null,
        button(t("kyoto-protocol-end-not-yet"), closeSheet),
        button(t("kyoto-protocol-end-yes"), confirm, "primary"),
      ),
      accounts(table, due(table)),
    ]);
  const sure = over && !foundOrPlayed(table) && !live.too_many;
  return button(t("kyoto-protocol-end", { what, round }), sure ? end : ask, kind ?? (over ? "primary" : "small"), {
    key: `end ${round}`,
  });
}

/** @param {PadTable} table */
function advice(table) {
  const [{ round, last_round: last, stopped }, live] = [table.public, liveOf(table)];
  if (stopped) return t("kyoto-protocol-advice-check");
  if (!live.last_turns) return t("kyoto-protocol-advice-counting");
  return round === last ? t("kyoto-protocol-advice-after-last") : t("kyoto-protocol-advice-next-offer");
}

/** @param {PadTable} table */
export const ending = (table) => [
  foundOrPlayed(table),
  h(".action", { key: "ending" }, h("small", null, advice(table)), endButton(table)),
];

// The score pad while the camera counts: the meter, each country's cards, and the verdict on them.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { cameraState } from "../../table/watching.js";
import { button, chips, spoken } from "../../ui/controls.js";
import { bar } from "../../ui/gauges.js";
import { sign } from "./planet.js";
import { act, goalArgs } from "./study.js";

/** @import {FloorCard, GoalsShown, Live, PadTable} from "./shapes.js" */

/**
 * What the camera has counted, unless it has been gone for all of this round.
 * @param {PadTable} table
 */
export function liveOf(table) {
  const { live } = table.public;
  return live && (live.as_of || cameraState(table) === "watching") ? live : null;
}

/**
 * @param {PadTable} table
 * @param {Live} live
 */
export function standing(table, live) {
  const { phase, seconds } = table.public;
  if (live.verdict) return live.verdict;
  if (cameraState(table) !== "watching") return "lost";
  if (phase === "talks" || seconds === null) return "talks";
  return live.as_of === "buzzer" ? "unread" : live.as_of === "missed" ? "missed" : "waiting";
}

/**
 * @param {PadTable} table
 * @param {Live} live
 * @param {GoalsShown} study
 */
export function meter(table, live, study) {
  const { tally, short } = table.public;
  const stands = standing(table, live);
  return h(
    "section.panel.goals.meter",
    { key: "meter", "aria-label": t("kyoto-goals-heading") },
    bar(
      t("kyoto-page-goals", goalArgs(study)),
      tally.reduction,
      study.reduction,
      t("kyoto-part-of", { part: tally.reduction, whole: study.reduction }),
    ),
    h(
      "p",
      { role: "status", class: live.verdict && (live.verdict === "met" ? "good" : "bad") },
      h(
        "b",
        null,
        short.reduction
          ? t("kyoto-reduction-short", { count: short.reduction, cards: Boolean(study.icon) })
          : t("kyoto-met"),
        live.unread > 0 && [" ", t("kyoto-plus-unread", { count: live.unread })],
      ),
      h("span", null, t("kyoto-cards-stand", { stands })),
    ),
  );
}

/**
 * A tap turns what the camera made of it round, and another turns it back.
 * @param {PadTable} table
 * @param {FloorCard} it
 */
function card(table, it) {
  const { card: id, seat: player, copy, ruling, overruled } = it;
  const counts = ruling === "counts";
  const says = t("kyoto-overruled", { card: it.name ?? t("kyoto-unread-card"), ruling });
  const face = [
    h("b", null, it.co2 ?? "?", it.damage && sign(table, it.damage)),
    !counts && h("small", null, t("kyoto-ruling", { ruling })),
  ];
  const kind = `slot seen ${counts ? `laid ${it.damage}` : ruling === "unread" ? "unread" : "void"}`;
  const turn = () =>
    act(table, { type: "overrule", card: id, player, copy, counts: overruled ? null : !counts && Boolean(it.name) });
  return button(spoken(says, face), turn, kind, { key: `${id} ${copy} ${ruling}`, disabled: table.seat === null });
}

/**
 * @param {PadTable} table
 * @param {Live} live
 * @param {GoalsShown} study
 */
export function floor(table, live, study) {
  const cardsOf = (/** @type {number | null} */ seat) =>
    live.cards.filter((it) => it.seat === seat).map((it) => card(table, it));
  const row = (/** @type {string} */ name, /** @type {number | null} */ seat, more = false) =>
    h(
      ".giver",
      { key: seat ?? "nobody", class: seat !== null && table.held.length === 1 && seat === table.seat && "own" },
      h("b.name", null, name),
      h(".row", null, cardsOf(seat), more && byHand(table, live, study)),
    );
  const stray = live.by_hand > 0 || live.cards.some((it) => it.seat === null);
  return h(
    "section.panel.givers",
    { key: "givers", "aria-label": t("kyoto-contributions") },
    table.names.map((name, seat) => row(name, seat)),
    stray && row(t("kyoto-nobodys"), null, live.by_hand > 0),
  );
}

/**
 * @param {PadTable} table
 * @param {Live} live
 * @param {GoalsShown} study
 */
const byHand = (table, { by_hand: count }, study) =>
  button(
    spoken(t("kyoto-take-off", { count, cards: Boolean(study.icon) }), h("b", null, `+${count}`)),
    () => act(table, { type: "tally", add: -count }),
    "slot seen laid",
    { key: "by hand", disabled: table.seat === null },
  );

/**
 * Not while the buzzer's picture is being read, which may yet find the card.
 * @param {PadTable} table
 * @param {Live} live
 * @param {GoalsShown} study
 */
export function missed(table, live, study) {
  const values = study.icon ? [1] : range(1, 10).map((tens) => tens * 10);
  return (
    table.seat !== null &&
    h(
      ".stack.tight.missed",
      { key: "missed" },
      h("span.label", null, t("kyoto-missed-card")),
      chips(
        t("kyoto-missed-card"),
        values.map((value) => ({ value, label: `+${value}` })),
        null,
        (add) => act(table, { type: "tally", add }),
        "",
        { disabled: standing(table, live) === "waiting" },
      ),
    )
  );
}

/**
 * Only their goals are listed, and the speaker has just read those aloud.
 * @param {PadTable} table
 * @param {Live} live
 */
export const studies = (table, live) => [
  h("span.label", null, t("kyoto-tap-the-study")),
  h(
    ".chips.studies",
    { role: "group", "aria-label": t("kyoto-tap-the-study") },
    live.studies.map((study) => {
      const { co2, icon, funding } = study;
      const face = [
        h("b", null, icon ? [sign(table, icon), sign(table, icon)] : co2),
        h("small", null, t("kyoto-millions-short", { millions: funding })),
      ];
      const start = () => act(table, { type: "start", co2, icon, funding });
      return button(spoken(t("kyoto-page-goals", goalArgs(study)), face), start, "chip", {
        key: `${co2 ?? icon} ${funding}`,
      });
    }),
    button("…", () => table.pick({ unlisted: true }), "chip", { "aria-label": t("kyoto-other-goals") }),
  ),
];

// The score pad while the camera counts: the meter, each country's cards, and the verdict on them.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { cameraState } from "../../table/watching.js";
import { button, chips, spoken } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { bar } from "../../ui/gauges.js";
import { player as nameOf } from "../../ui/players.js";
import { act, goalArgs } from "./study.js";
import { sign } from "./things.js";

/** @import {FloorCard, GoalsShown, Live, PadTable} from "./shapes.js" */

/**
 * What the camera has counted, unless it has been gone for all of this round.
 * @param {PadTable} table
 */
export function liveOf(table) {
  const { live, study } = table.public;
  if (study && !study.reduction) return null; // the round began before it came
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
    "section.panel.goals.meter.live",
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
 * A screen that holds no seat can only say what a card is.
 * @param {PadTable} table
 * @param {string} title
 * @param {() => unknown} action
 */
const orExplain = (table, title, action) =>
  table.seat === null ? () => explain({ title, text: t("kyoto-only-players") }) : action;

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
  return button(spoken(says, face), orExplain(table, says, turn), kind, { key: `${id} ${copy} ${ruling}` });
}

/**
 * @param {PadTable} table
 * @param {Live} live
 * @param {number | null} seat
 */
export const cardsOf = (table, live, seat) => live.cards.filter((it) => it.seat === seat).map((it) => card(table, it));

/**
 * Cards that lay at no flag, and what was added by hand.
 * @param {PadTable} table
 * @param {Live} live
 * @param {GoalsShown} study
 */
export function strays(table, live, study) {
  const [cards, count] = [cardsOf(table, live, null), live.by_hand];
  const says = t("kyoto-take-off", { count, cards: Boolean(study.icon) });
  const takeOff = orExplain(table, says, () => act(table, { type: "tally", add: -count }));
  const byHand =
    count > 0 && button(spoken(says, h("b", null, `+${count}`)), takeOff, "slot seen laid", { key: "by hand" });
  return (
    (byHand || cards.length > 0) &&
    h(".giver", { key: "nobody" }, h("b.name", null, t("kyoto-nobodys")), h(".row", null, cards, byHand))
  );
}

/**
 * @param {PadTable} table
 * @param {Live} live
 * @param {GoalsShown} study
 */
export const floor = (table, live, study) =>
  h(
    "section.panel.givers",
    { key: "givers", "aria-label": t("kyoto-contributions") },
    table.names.map((_, seat) =>
      h(".giver", { key: seat }, h("b", null, nameOf(table, seat)), h(".row", null, cardsOf(table, live, seat))),
    ),
    strays(table, live, study),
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
        { greyed: standing(table, live) === "waiting" && t("kyoto-camera-still-reading") },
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

// Kyoto beside the real box: the goals, the clock, the damage and the final count.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, chips, folded, spoken } from "../../ui/controls.js";
import { count } from "./count.js";
import { conferenceFacts } from "./facts.js";
import { liveOf, standing, studies } from "./live.js";
import { board, hint } from "./pad-board.js";
import { TRACKS } from "./planet.js";
import { act, fundingPicker, goalsInWords, pickedReduction, reductionPicker } from "./study.js";
import { sign, signName } from "./things.js";

/** @import {Note} from "../../lib/types.js" */
/** @import {PadTable} from "./shapes.js" */

export { corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { hint, screen } from "./pad-board.js";
export { tips } from "./pad-tips.js";

/**
 * At the foot of the dock, since the first tile ends the round and the rest follow at once.
 * @param {PadTable} table
 */
function tiles(table) {
  const { damage, study, phase, round, outcomes } = table.public;
  // Once the conference is over, only a last round that failed can have tiles left to flip.
  if (!table.moves("impact").length || (phase === "count" && outcomes.length < round)) return null;
  const flip = (/** @type {string} */ track) => {
    const move = table.moves("impact").find((it) => it.track === track);
    const send = () => move && table.send(move, { keep: true, saw: [["damage", track]] });
    return button(
      spoken(t("kyoto-flip-track", { icon: track, level: damage[track] }), [
        sign(table, track),
        h("span", null, signName(track), h("small", null, t("kyoto-part-of", { part: damage[track], whole: 5 }))),
      ]),
      send,
      "small",
      {
        "data-means": `${track}:${move?.round}`,
      },
    );
  };
  const verdict = liveOf(table)?.verdict;
  const label = verdict ? t("kyoto-then-tiles", { verdict }) : t(study ? "kyoto-tap-each-tile" : "kyoto-another-tile");
  return h(".stack.tight.flips", { key: "tiles" }, h("span.label", null, label), h(".tiles", null, TRACKS.map(flip)));
}

/** @param {PadTable} table */
function tally(table) {
  const { study, tally: so } = table.public;
  const cards = (study?.icon ? [1, -1] : [...range(1, 10).map((tens) => tens * 10), -10]).map((value) => ({
    value,
    label: value > 0 ? `+${value}` : `−${-value}`,
  }));
  return folded(
    t("kyoto-keep-meters"),
    chips(t("kyoto-tally-card"), cards, null, (add) => act(table, { type: "tally", add })),
    h("span.label", null, t("kyoto-tally-bills")),
    chips(t("kyoto-millions-label"), range(0, 6), so.funding, (money) => act(table, { type: "tally", money })),
  );
}

/**
 * The funding goal keeps the fund right, and starts the clock. Only a camera needs the reduction goal too.
 * @param {PadTable} table
 */
function opening(table) {
  const [reduction, watched] = [pickedReduction(table), liveOf(table) !== null];
  const start = (/** @type {number} */ funding) =>
    act(table, reduction ? { type: "start", ...reduction, funding } : { type: "clock", funding });
  return h(
    ".stack.tight",
    { key: "goals" },
    watched
      ? [h("span.label", null, t("kyoto-reduction-heading")), reductionPicker(table)]
      : folded(t("kyoto-show-reduction"), reductionPicker(table)),
    h("p.prompt", null, t("kyoto-tap-the-funding")),
    fundingPicker(table, start, { greyed: watched && !reduction && t("kyoto-camera-needs-goal") }),
  );
}

/** @param {PadTable} table */
function step(table) {
  const [{ phase, study }, live] = [table.public, liveOf(table)];
  if (phase === "count") return count(table);
  if (live && study) {
    const stands = standing(table, live);
    const label = live.verdict
      ? t("kyoto-success-after", { verdict: live.verdict, millions: study.funding })
      : t("kyoto-succeeded");
    const likely = stands === "lost" || table.public.short.reduction === 0;
    return button(label, () => act(table, { type: "succeed" }), likely ? "primary" : "quiet", { key: "succeed" });
  }
  // With no deck of their own, the box on the table may be the publisher's, whose studies are not ours.
  if (table.options.deck && live?.studies.length && !table.picks.unlisted)
    return h(".stack.tight", { key: "studies" }, studies(table, live));
  if (phase !== "study")
    return [
      Boolean(study?.reduction) && tally(table),
      button(t("kyoto-succeeded"), () => act(table, { type: "succeed" }), "primary", { key: "succeed" }),
    ];
  return opening(table);
}

/** @param {PadTable} table */
export const phone = (table) => ({ main: board(table), dock: table.seat !== null && [step(table), tiles(table)] });

/** @param {PadTable} table */
export function plain(table) {
  const { study, round, tally: so } = table.public;
  const needs = study ? [t("kyoto-round-needs", { round, goals: goalsInWords(study) })] : [];
  const seen =
    study && liveOf(table) ? [t("kyoto-fact-seen", { count: so.reduction, cards: Boolean(study.icon) })] : [];
  return { facts: [...seen, ...needs, hint(table), ...conferenceFacts(table)] };
}

/**
 * Goals that were picked here belong to the round that another phone has just started.
 * @param {PadTable} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (note.kind === "talks") table.forgetPicks();
}

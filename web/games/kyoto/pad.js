// Kyoto beside the real box: the goals, the clock, the damage and the final count.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { cameraOffer, stillToSetUp } from "../../table/watching.js";
import { button, chips, folded, spoken } from "../../ui/controls.js";
import { count } from "./count.js";
import { floor, liveOf, meter, missed, standing, studies } from "./live.js";
import { TRACKS, planet, sign, signName } from "./planet.js";
import { act, goalArgs, goalPicker, goals, pickedGoals, session } from "./study.js";

/** @import {Note} from "../../lib/types.js" */
/** @import {PadTable} from "./shapes.js" */

export { corrections } from "./corrections.js";

/** @param {PadTable} table */
export function hint(table) {
  const { phase, allowance, study } = table.public;
  if (study && liveOf(table)) return t("kyoto-live-hint");
  return t("kyoto-pad-hint", { phase, millions: allowance });
}

/**
 * At the foot of every screen, since the first tile ends the round and the rest follow at once.
 * @param {PadTable} table
 */
function tiles(table) {
  const { damage, study, phase, round, outcomes } = table.public;
  // Once the conference is over, only a last round that failed can have tiles left to flip.
  if (phase === "count" && (outcomes.length < round || !table.moves("impact").length)) return null;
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
        disabled: !move,
      },
    );
  };
  const again = !study && table.moves("impact").length > 0;
  const verdict = liveOf(table)?.verdict;
  const label = verdict ? t("kyoto-then-tiles", { verdict }) : t(again ? "kyoto-another-tile" : "kyoto-tap-each-tile");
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
      tally(table),
      button(t("kyoto-succeeded"), () => act(table, { type: "succeed" }), "primary", { key: "succeed" }),
    ];
  const picked = pickedGoals(table);
  return h(
    ".stack.tight",
    { key: "goals" },
    goalPicker(table),
    button(t("kyoto-start-clock"), () => picked && act(table, { type: "start", ...picked }), "primary", {
      disabled: !picked,
    }),
  );
}

/** @param {PadTable} table */
export function screen(table) {
  const [{ study, tally: so }, live] = [table.public, liveOf(table)];
  const todo = stillToSetUp(table);
  const setUp = todo.length > 0 && h(".columns", { key: "set up" }, todo);
  const offer = table.devices.length > 0 && cameraOffer(table);
  const advice = h("p.hint", { key: "hint" }, hint(table));
  if (live && study) {
    const cards = [meter(table, live, study), floor(table, live, study), missed(table, live, study)];
    return [
      cards,
      setUp,
      h(
        ".columns",
        { key: "rest" },
        h(".stack.tight", null, session(table), table.seat !== null && advice),
        planet(table),
      ),
      offer,
    ];
  }
  const tallied = so.reduction + so.funding > 0;
  const meters =
    study && (tallied ? goals(table) : h("h2.panel.needs", { key: "needs" }, t("kyoto-needed", goalArgs(study))));
  return [!study && setUp, session(table), meters, advice, planet(table), study && setUp, offer];
}

/** @param {PadTable} table */
export const phone = (table) => ({ main: screen(table), dock: table.seat !== null && [step(table), tiles(table)] });

/**
 * Goals that were picked here belong to the round that another phone has just started.
 * @param {PadTable} table
 * @param {Note} note
 */
export function heard(table, note) {
  if (note.kind === "talks") table.forgetPicks();
}

// The player aid: the turn in brief, and this round's goal and fines.

import { h } from "../../lib/dom.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { card, icon } from "../../ui/cards.js";
import { button, spoken } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { figure } from "../../ui/gauges.js";
import { aboutColumn, aboutGoal, aboutRound } from "./about.js";
import { BACK, ROUNDS, finedTypes, outOf } from "./box.js";

/** @import {PadTable, ResourceShown, Table} from "./shapes.js" */

/** @param {Table | PadTable} table */
export function roundFigure(table) {
  const last = "last_round" in table.public ? table.public.last_round : ROUNDS;
  return figure(t("kyoto-protocol-figure-round"), outOf(table.public.round, last), "", aboutRound());
}

/**
 * @param {Table | PadTable} table
 * @param {number} [made] By this phone's player.
 */
export function goalFigure(table, made) {
  const { goal } = table.public;
  return figure(
    t("kyoto-protocol-figure-goal"),
    made === undefined ? goal : outOf(made, goal),
    "goal",
    aboutGoal(table),
  );
}

/**
 * Round 1 has no such fines, so it shows the next round's, which its cards will count towards.
 * @param {Table | PadTable} table
 */
export function fineStrip(table) {
  const round = Math.max(2, table.public.round);
  const fine = (/** @type {ResourceShown} */ { id, name, fines }) =>
    button(
      spoken(t("kyoto-protocol-most-pays", { name, fine: fines[round - 1] }), [
        icon(table.art(`${id}-icon`)),
        h("b.bad", null, signed(-fines[round - 1])),
      ]),
      () => explain(aboutColumn(table, id)),
    );
  return h(
    "section.panel.fine-strip",
    { key: "fine strip" },
    h("h3", null, t("kyoto-protocol-aid-most", { round: table.public.round })),
    h(".fines", null, finedTypes(table, round).map(fine)),
  );
}

/** @param {PadTable} table */
export function turnInBrief(table) {
  const action = (/** @type {string[]} */ faces, /** @type {string} */ text) =>
    h(
      "li",
      null,
      h(
        ".fan",
        { "aria-hidden": true },
        faces.map((face) => card(table.art(face), "")),
      ),
      h("span", null, text),
    );
  return h(
    "section.panel.turn-in-brief",
    { key: "turn in brief" },
    h("h3", null, t("kyoto-protocol-guide-turn")),
    h(
      "ul",
      null,
      action(["gas"], t("kyoto-protocol-aid-take")),
      action(["wood", "wood", "wood"], t("kyoto-protocol-aid-play")),
      action(["coal", BACK], t("kyoto-protocol-aid-cleanse")),
    ),
    h("small", null, t("kyoto-protocol-aid-end")),
  );
}

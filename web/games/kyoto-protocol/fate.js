// What became of the planet. The rulebook has no such outcome, so this is for show and changes no score.

import { h } from "../../lib/dom.js";
import { range, sum } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { total } from "./box.js";

/** @import {Fate} from "../../lib/types.js" */
/** @import {PadTable, Table} from "./shapes.js" */

// Shares of the thermometer, from which the sky is hazy and then choked.
const [HAZY, CHOKED] = [0.5, 0.75];

/** @param {number} clouds Of smoke, up to six. */
const planet = (clouds) =>
  h(
    "svg.planet",
    { viewBox: "0 0 100 100" },
    h("circle.sea", { cx: 50, cy: 52, r: 40 }),
    h("path.land", {
      d: "M28 26q14-10 22-2t-4 16 0 14-12 6-10-14 4-20zM62 44q12-8 20 2t-4 22-14 10-2-18-6-8 6-8zM36 72q10-4 12 6t-8 8-4-14z",
    }),
    range(0, clouds - 1).map((number) =>
      h("path.smoke", {
        d: "M0 14a7 7 0 0 1 2-13 10 10 0 0 1 19-1 7 7 0 0 1 2 14z",
        transform: `translate(${[8, 64, 38, 68, 6, 38][number]} ${[22, 16, 46, 60, 62, 80][number]})`,
      }),
    ),
  );

/**
 * @param {Table | PadTable} table
 * @returns {Fate}
 */
export function fate(table) {
  const { fines, stopped } = table.public;
  if ("verdicts" in table.public && table.public.verdicts[fines.length - 1]) {
    // Nobody counted the fossil cards, so it says only what the table has told.
    const paid = sum(fines.flat().map((it) => total(it.pollution)));
    const cards = sum(table.public.verdicts[fines.length - 1]?.cards ?? []);
    return {
      headline: t("kyoto-protocol-fate", { sky: paid ? "paid" : "spared" }),
      text: t("kyoto-protocol-fate-told", { cards, paid, stopped }),
      mood: "plain",
      picture: planet(paid ? 3 : 1),
    };
  }
  const { level, top } = table.view.thermometer ?? { level: 0, top: 1 };
  const sky = level >= CHOKED * top ? "choked" : level >= HAZY * top ? "hazy" : "clear";
  return {
    headline: t("kyoto-protocol-fate", { sky }),
    text: t("kyoto-protocol-fate-counted", { level, top, stopped }),
    mood: sky === "choked" ? "bad" : sky === "hazy" ? "plain" : "good",
    picture: planet({ clear: 0, hazy: 3, choked: 6 }[sky]),
  };
}

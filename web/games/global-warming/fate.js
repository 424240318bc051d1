// What became of the planet: it goes by the drums that the black train has reached.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { die } from "../../ui/die.js";
import { lastDrum } from "./tracks.js";

/** @import {Fate} from "../../lib/types.js" */
/** @import {PadTable, Table} from "./shapes.js" */

// Shares of the way to the third drum. They are where the other two begin, which may have left the track since.
const [WARM, HOT] = [0.3, 0.6];

/** @param {"cool" | "warm" | "hot" | "lost"} heat */
export const globe = (heat) =>
  h(
    "svg.earth",
    { class: heat, viewBox: "0 0 64 64" },
    h("path.flames", { d: "M9 34Q2 20 11 10q1 7 6 7 0-9 8-15 0 8 5 9 3-6 10-9-2 8 3 12 5-1 9-6 10 13 3 26z" }),
    h("circle", { cx: 32, cy: 37, r: 25 }),
    h("path.land", { d: "M13 29l9-8 8 3-5 8 4 6-3 13-5-7 1-7zM36 24l11-1 7 11-6 3-2 12-6 3-2-11-5-6z" }),
    h("path.ice", { d: "M19 16q13-8 26 0l-7 3-6-2-6 3zM21 59l7-3 8 1 7 2q-11 6-22 0z" }),
    h("path.crack", { d: "M34 12l-6 12 8 9-8 10 6 8-3 11" }),
  );

/**
 * @param {Table | PadTable} table
 * @returns {Fate}
 */
export function fate(table) {
  const [{ black, culprit, die: rolled }, last] = [table.public, lastDrum(table)];
  if (black >= last)
    return {
      headline: t("global-warming-fate", { heat: "lost" }),
      text: t("global-warming-fate-lost", { black, who: table.names[culprit ?? 0] }),
      mood: "bad",
      // The ending takes the spotlight's place, so the roll that brought it is shown here.
      picture: [globe("lost"), rolled && die(rolled)],
    };
  const heat = black >= HOT * last ? "hot" : black >= WARM * last ? "warm" : "cool";
  return {
    headline: t("global-warming-fate", { heat }),
    text: t("global-warming-fate-held", { black, short: last - black }),
    mood: heat === "hot" ? "plain" : "good",
    picture: globe(heat),
  };
}

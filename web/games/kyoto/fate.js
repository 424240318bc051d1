// What became of the conference, and of the planet.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { CRITICAL, TRACKS } from "./planet.js";

/** @import {Fate} from "../../lib/types.js" */
/** @import {PadTable, Table} from "./shapes.js" */

const LAND =
  "M22 30q10-14 24-10l3 10-10 8 2 9-9 2-4-9zM38 55l13 2 4 9-9 15-6-3zM58 24q16 4 21 20l-7 2 2 12-8 8-5-14-7-6 7-9z";
const CLOUD = "M-9 4a4 4 0 0 1 1-8 6 6 0 0 1 12-1 4.6 4.6 0 0 1 4 9z";

/**
 * Its seas redden as it warms, its land bares as species die, and its clouds turn black.
 * @param {Record<string, number>} damage
 */
export function globe({ animals, warming, air }) {
  const cloud = (/** @type {number} */ level) =>
    h("path", {
      d: CLOUD,
      fill: level <= air ? "#20242e" : "#fff",
      stroke: "#fff",
      transform: `translate(50 50) rotate(${72 * level}) translate(0 -41)`,
    });
  const sea = { cx: 50, cy: 50, r: 36 };
  return h(
    "svg.earth",
    { viewBox: "0 0 100 100" },
    h("circle", { ...sea, fill: "#3d9be0", stroke: "#fff", "stroke-width": 2 }),
    h("circle", { ...sea, fill: "#f2711c", opacity: (warming / CRITICAL) ** 3 }),
    h("path", { d: LAND, fill: "#5cc46a" }),
    h("path", { d: LAND, fill: "#7a5230", opacity: (animals / CRITICAL) ** 2 }),
    range(1, CRITICAL).map(cloud),
  );
}

/**
 * Critical damage fails even a conference that was ended early.
 * @param {Table | PadTable} table
 * @returns {Fate}
 */
export function fate(table) {
  const { damage, stopped, outcomes } = table.public;
  const critical = TRACKS.find((it) => damage[it] >= CRITICAL);
  return {
    headline: t("kyoto-fate", { how: critical ?? (stopped ? "stopped" : "succeeded") }),
    text: t("kyoto-rounds-met", { met: outcomes.filter(Boolean).length, played: outcomes.length }),
    mood: critical ? "bad" : stopped ? "plain" : "good",
    picture: globe(damage),
  };
}

/**
 * Real cards are counted before there is a result, and the table should not have to wait for that.
 * @param {Table | PadTable} table
 */
export function fateSoFar(table) {
  const { headline, mood, picture } = fate(table);
  return h(
    "section.fate.early",
    { key: "fate", class: `mood-${mood}` },
    h(".token", { "aria-hidden": true }, picture),
    h("h2.words", null, headline),
  );
}

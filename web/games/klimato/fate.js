// What became of the planet. Only the end of the world is the rulebook's: the rest is for show, and changes no score.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { threat } from "./words.js";

/** @import {Fate, Result} from "../../lib/types.js" */
/** @import {PadTable, Table} from "./shapes.js" */

// Shares of the thermometer.
const [SMOKY, ON_THE_BRINK] = [0.3, 0.7];
const MOODS = /** @type {const} */ ({ clear: "good", smoky: "plain", brink: "plain", ended: "bad" });

/**
 * A city on the curve of the Earth.
 * @param {keyof MOODS} sky
 */
const skyline = (sky) =>
  h(
    "svg.skyline",
    { class: sky, viewBox: "0 0 120 100" },
    h("rect.air", { width: 120, height: 100, rx: 10 }),
    h("circle.sun", { cx: 94, cy: 24, r: 13 }),
    sky !== "clear" && h("path.smog", { d: "M8 34q-2-14 12-14 6-14 22-8 14-8 22 4 16-4 18 8 14 0 12 12z" }),
    sky === "ended" && h("path.fire", { d: "M10 84l6-36 10 14 8-34 12 26 14-38 12 36 12-22 8 26 12-12 6 40z" }),
    h("path.town", {
      d:
        sky === "ended"
          ? "M20 84V64l8 6 6-8v20h6V58l8 8 8-12v28h8V68l8 4 6-10v20h8V72l12 4v10z"
          : "M20 84V58l8-8 8 8v22h4V40h18v40h5V52h7V36h6v16h7v28h4V62l7-7 7 7v24z",
    }),
    h("path.earth", { d: "M0 88q60-26 120 0v2a10 10 0 0 1-10 10H10A10 10 0 0 1 0 90z" }),
  );

/** @param {Table | PadTable} table */
function skyOf({ public: shown, view }) {
  const share = shown.co2 / (view.thermometer?.top ?? Infinity);
  const { disasters } = ("live" in shown && shown.live) || shown;
  if (share >= ON_THE_BRINK || disasters.some((it) => threat(it) === "end")) return "brink";
  return share >= SMOKY ? "smoky" : "clear";
}

/**
 * The disaster that struck last, where the referee knows it.
 * @param {Table | PadTable} table
 */
function lastDisaster({ public: shown }) {
  if ("struck" in shown) return shown.disasters.find((it) => it.id === shown.struck.at(-1));
  return shown.live?.disasters.find((it) => it.id === shown.live?.seen.disaster);
}

/**
 * @param {Table | PadTable} table
 * @param {Result} result
 * @returns {Fate}
 */
export function fate(table, { ending }) {
  const { co2 } = table.public;
  const sky = ending === "world_end" ? "ended" : skyOf(table);
  const last = sky === "ended" ? lastDisaster(table) : undefined;
  return {
    headline: t("klimato-fate", { sky }),
    text: last
      ? t("klimato-fate-struck", { card: last.name, count: last.total, reads: last.reads })
      : t("klimato-fate-co2", { co2, stopped: ending === "stopped" }),
    mood: MOODS[sky],
    picture: skyline(sky),
  };
}

// What a tap on a track, a figure or a region says.

import { t } from "../../lib/words.js";

/** @import {Explanation} from "../../lib/types.js" */
/** @import {PadTable, RegionShown, Table} from "./shapes.js" */

/**
 * Each drum that is still on the track, with where it stands now.
 * @param {Table | PadTable} table
 */
export const drumRules = (table) =>
  table.public.drums.flatMap(({ at }, drum) => (at ? [t("global-warming-drum-rule", { drum, at })] : []));

/** @param {Table | PadTable} table */
export const aboutTrains = (table) => [t("global-warming-guide-trains-text"), ...drumRules(table)];

/** @param {Table | PadTable} table */
export const aboutHappiness = (table) => [
  t("global-warming-about-happiness", { target: table.public.target }),
  t("global-warming-guide-endings-text"),
];

/** @param {"money" | "oil" | "cards" | "rigs"} what */
export const aboutHolding = (what) => t("global-warming-about", { what });

/** @param {RegionShown} region */
export const regionSays = ({ oil, cost }) => t("global-warming-says-region", { oil, cost });

/**
 * @param {RegionShown} region
 * @returns {Explanation}
 */
export const aboutRegion = (region) => ({ title: region.name, text: [regionSays(region), aboutHolding("rigs")] });

// The game's own names for things: as the referee sends them, and as a player reads them.

import { allOf, capital, t } from "../../lib/words.js";

export const PILES = /** @type {const} */ (["forest", "well", "mine"]);
/** The resources that stay in the city that uses them. */
export const KEPT = /** @type {const} */ (["hydrocarbon", "uranium", "waste"]);
export const ENDINGS = /** @type {const} */ (["six_buildings", "no_resources", "world_end"]);
export const FULL_CITY = 6;
/** The id of a card that the camera sees and cannot name. */
export const UNREAD = "unknown";

/**
 * Of a resource, a pile or a weather. An owner's own weather stays as it was typed.
 * @param {string} word
 */
export const labelOf = (word) => t("klimato-label", { word, typed: capital(word) });

/** @param {Record<string, number>} counts By resource. */
export const amounts = (counts) =>
  allOf(Object.entries(counts).map(([word, count]) => t("klimato-amount", { word, count })));

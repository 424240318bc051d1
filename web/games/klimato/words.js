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

/** What a used resource does to the points of the city that keeps it. */
export const FUEL_POINTS = { wood: 0, hydrocarbon: -2, uranium: -1, waste: 1 };
/** Waste is found in every pile. */
export const FOUND_IN = /** @type {const} */ ({ wood: "forest", hydrocarbon: "well", uranium: "mine" });
/** What the referee has an icon for. */
export const DRAWN = [...KEPT, ...PILES, "wood", "energy", "sun", "wind", "rain", "cloud", "disaster"];

/**
 * By resource, without those of which there are none.
 * @param {Record<string, unknown>} counts
 * @returns {Record<string, number>}
 */
export const usedIn = (counts) =>
  Object.fromEntries(KEPT.filter((it) => counts[it]).map((it) => [it, Number(counts[it])]));

/** @param {{type: string}[]} hand */
export const byType = (hand) =>
  Object.fromEntries(hand.map(({ type }) => [type, hand.filter((it) => it.type === type).length]));

/**
 * What it would do if it struck now.
 * @param {import("./shapes.js").DisasterShown} disaster
 */
export function threat({ total, thresholds }) {
  const reached = thresholds.filter((it) => it.minimum <= total).at(-1);
  return !reached ? "none" : reached.ends ? "end" : "harm";
}

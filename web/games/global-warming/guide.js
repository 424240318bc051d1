import { t } from "../../lib/words.js";

/** @import {Options} from "../../lib/types.js" */

export const tour = () => import("./tour.js");

export const cover = ["card-wind-farm", "card-ocean-cruise", "card-steelworks"];

/** @type {[string, string][]} */
export const rules = [
  [t("global-warming-guide-aim"), t("global-warming-guide-aim-text")],
  [t("global-warming-guide-turn"), t("global-warming-guide-turn-text")],
  [t("global-warming-guide-chain"), t("global-warming-guide-chain-text")],
  [t("global-warming-guide-trains"), t("global-warming-guide-trains-text")],
  [t("global-warming-guide-first-drum"), t("global-warming-guide-first-drum-text")],
  [t("global-warming-guide-second-drum"), t("global-warming-guide-second-drum-text")],
  [t("global-warming-guide-catastrophe"), t("global-warming-guide-catastrophe-text")],
  [t("global-warming-guide-endings"), t("global-warming-guide-endings-text")],
  [t("global-warming-guide-red-and-blue"), t("global-warming-guide-red-and-blue-text")],
  [t("global-warming-guide-house-cards"), t("global-warming-guide-house-cards-text")],
];

/**
 * @param {number} players
 * @param {Options} options
 */
export function checklist(players, options) {
  const cards = [t("global-warming-set-up-deal"), t("global-warming-set-up-blue")];
  if (!options.pad) return options.real.includes("cards") ? [...cards, t("global-warming-set-up-strip")] : [];
  return [
    t("global-warming-set-up-oil", { players }),
    t("global-warming-set-up-tracks"),
    t("global-warming-set-up-money"),
    ...cards,
  ];
}

import { t } from "../../lib/words.js";

/** @import {Table} from "./shapes.js" */

export const cover = ["card-old-king-smokestack", "card-bee-orchard", "card-offshore-wind"];

export const tour = () => import("./tour.js");

/** @type {[string, string][]} */
export const rules = [
  [t("klimato-guide-aim"), t("klimato-guide-aim-text")],
  [t("klimato-guide-turn"), t("klimato-guide-turn-text")],
  [t("klimato-guide-pay"), t("klimato-guide-pay-text")],
  [t("klimato-guide-burn"), t("klimato-guide-burn-text")],
  [t("klimato-guide-sabotage"), t("klimato-guide-sabotage-text")],
  [t("klimato-guide-weather"), t("klimato-guide-weather-text")],
  [t("klimato-guide-end"), t("klimato-guide-end-text")],
  [t("klimato-guide-score"), t("klimato-guide-score-text")],
  [t("klimato-guide-cards"), t("klimato-guide-cards-text")],
];

/**
 * @param {number} players
 * @param {Table["options"]} options
 */
export function checklist(players, options) {
  const real = (/** @type {string} */ pile) => options.pad || options.real.includes(pile);
  return [
    real("buildings") && t("klimato-check-market"),
    real("buildings") && t("klimato-check-disasters"),
    real("resources") && t("klimato-check-resources"),
    real("buildings") && t("klimato-check-cities", { players }),
    real("missions") && options.missions !== false && t("klimato-check-missions"),
    options.pad && t("klimato-check-rows"),
    !options.pad && real("buildings") && t("klimato-check-strips"),
  ].filter((step) => typeof step === "string");
}

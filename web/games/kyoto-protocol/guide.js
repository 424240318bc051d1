import { t } from "../../lib/words.js";

/** @import {Options} from "../../lib/types.js" */

export const cover = ["wood", "uranium", "coal"];

export const tour = () => import("./tour.js");

/** @type {[string, string][]} */
export const rules = [
  [t("kyoto-protocol-guide-aim"), t("kyoto-protocol-guide-aim-text")],
  [t("kyoto-protocol-guide-turn"), t("kyoto-protocol-guide-turn-text")],
  [t("kyoto-protocol-guide-round"), t("kyoto-protocol-guide-round-text")],
  [t("kyoto-protocol-guide-energy"), t("kyoto-protocol-guide-energy-text")],
  [t("kyoto-protocol-guide-polluter"), t("kyoto-protocol-guide-polluter-text")],
  [t("kyoto-protocol-guide-score"), t("kyoto-protocol-guide-score-text")],
];

/**
 * @param {number} players
 * @param {Options} options
 */
export function checklist(players, options) {
  if (!options.pad && !options.real.length) return [];
  return [
    t("kyoto-protocol-set-up-shuffle", { players }),
    t("kyoto-protocol-set-up-split"),
    options.pad ? t("kyoto-protocol-set-up-columns") : t("kyoto-protocol-set-up-strips"),
    t("kyoto-protocol-set-up-offer"),
    t("kyoto-protocol-set-up-starter"),
  ];
}

/** Nobody has counted the decks yet when a table is opened, so their sizes are left to programs. */
export const offered = () => ["final_turn_pass"];

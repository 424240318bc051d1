// Guided first rounds beside the real box, where no referee stops a mistake.

import { t } from "../../lib/words.js";
import { brink } from "./planet.js";

/** @import {Tip} from "../../lib/types.js" */
/** @import {PadTable} from "./shapes.js" */

/**
 * None while the clock runs, when all eyes are on the table.
 * @param {PadTable} table
 * @returns {(Tip | false)[]}
 */
export function tips(table) {
  const { phase, seconds, hits, round } = table.public;
  if (phase === "count") return [{ id: "count", text: t("kyoto-tip-count") }];
  if (phase === "closing") return [{ id: "verdict", text: t("kyoto-tip-verdict"), at: ".flips" }];
  if (phase !== "study") return [];
  return [
    hits.some((it) => it !== "animals") && { id: "chain", text: t("kyoto-tip-chain"), at: ".flips" },
    { id: "aim", text: t("kyoto-tip-aim", { seconds: seconds ?? "none" }) },
    { id: "limit", text: t("kyoto-tip-limit") },
    { id: "failure", text: t("kyoto-tip-failure") },
    round === 1 && { id: "opening", text: t("kyoto-tip-opening") },
    { id: "start", text: t("kyoto-tip-start"), at: ".funding" },
    { id: "flag", text: t("kyoto-tip-flag") },
    { id: "money", text: t("kyoto-tip-money") },
    brink(table),
  ];
}

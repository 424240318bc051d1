// What a tap on a card, an icon or a figure says.

import { t } from "../../lib/words.js";
import { BACK, resources } from "./box.js";

/** @import {Explanation} from "../../lib/types.js" */
/** @import {PadTable, Table} from "./shapes.js" */

/**
 * @param {Table | PadTable} table
 * @param {string} id A type, or the face-down column.
 * @returns {Explanation}
 */
export function aboutColumn(table, id) {
  const type = resources(table).find((it) => it.id === id);
  if (!type)
    return {
      title: t("kyoto-protocol-face-down-heading"),
      text: t("kyoto-protocol-about-cleanse"),
      picture: table.art(BACK),
    };
  const { name, count, fines } = type;
  const text = [
    t("kyoto-protocol-about-type", { count }),
    t("kyoto-protocol-about-most", { name, second: fines[1], third: fines[2] }),
  ];
  return { title: name, text, picture: table.art(id) };
}

/** @param {Table | PadTable} table */
export function aboutGoal(table) {
  const [first, second, third] = table.public.goals;
  return [t("kyoto-protocol-guide-energy-text"), t("kyoto-protocol-about-goals", { first, second, third })];
}

export const aboutRound = () => [t("kyoto-protocol-guide-round-text"), t("kyoto-protocol-guide-score-text")];

/**
 * @param {Table} table
 * @returns {Explanation}
 */
export const aboutDeck = (table) => ({
  title: t("kyoto-protocol-correct-deck"),
  text: [t("kyoto-protocol-guide-round-text"), t("kyoto-protocol-no-draw-alike")],
  picture: table.art(BACK),
});

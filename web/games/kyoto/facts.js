// The conference in whole sentences, for the large view.

import { t } from "../../lib/words.js";
import { TRACKS } from "./planet.js";

/** @import {PadTable, Table} from "./shapes.js" */

/** @param {Table | PadTable} table */
export function conferenceFacts(table) {
  const { round, rounds, speaker, damage } = table.public;
  return [
    t("kyoto-fact-round", { round, rounds, name: table.names[speaker] }),
    ...TRACKS.map((icon) => t("kyoto-fact-damage", { icon, level: damage[icon] })),
  ];
}

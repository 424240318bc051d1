// The player aid beside the real board: the turn in brief, and the drums as they stand.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { nextDrum } from "./tracks.js";
import { heap, piece, sign } from "./pieces.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {PadTable} from "./shapes.js" */

/**
 * @param {Child} picture
 * @param {string} text
 * @param {boolean} [next]
 */
const line = (picture, text, next = false) =>
  h("li", { class: next && "next" }, h("span.mark", { "aria-hidden": true }, picture), h("span", null, text));

/** @param {PadTable} table */
export const turnInBrief = (table) =>
  h(
    "section.panel.aid",
    { key: "turn" },
    h("h3", null, t("global-warming-guide-turn")),
    h(
      "ul",
      null,
      line(piece("rig"), t("global-warming-aid-place")),
      line(sign(table, "oil"), t("global-warming-aid-produce")),
      line(heap("back", 1, 1), t("global-warming-aid-play")),
      line(heap("back", 3, 3), t("global-warming-draw-and-discard")),
      line("–", t("global-warming-pass")),
    ),
  );

/** @param {PadTable} table */
export const drumsInBrief = (table) =>
  h(
    "ul.panel.aid.drums",
    { key: "drums" },
    table.public.drums.map(
      ({ at }, drum) =>
        at && line([sign(table, "drum"), at], t("global-warming-drum-does", { drum }), drum === nextDrum(table)),
    ),
  );

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { button } from "./controls.js";

/** @import {Child, Table} from "../lib/types.js" */

/**
 * A list of moves, of which one is selected and then confirmed.
 * @template {{type: string}} Move
 * @param {Table} table
 * @param {Move[]} moves
 * @param {(move: Move) => Child} face
 * @param {string} label
 */
export function oneOf(table, moves, face, label) {
  const picked = moves.find((move) => JSON.stringify(move) === table.picks.listed);
  const option = (/** @type {Move} */ move) =>
    button(face(move), () => table.pick({ listed: JSON.stringify(move) }), "brief", {
      key: JSON.stringify(move),
      "aria-pressed": move === picked,
    });
  return [
    h(".stack.tight.options", { key: "options" }, moves.map(option)),
    button(label, () => picked && table.send(picked), "primary confirm", {
      key: label,
      greyed: !picked && t("ui-choose-first"),
    }),
  ];
}

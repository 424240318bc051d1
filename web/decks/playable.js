// Which ways to play a deck is good for, as New table will judge it.

import { h } from "../lib/dom.js";

/** @import {Json} from "../lib/types.js" */

/** @param {Json} way */
function verdict({ players, refusal }) {
  if (!refusal) return "ready.";
  return players.length ? `ready for up to ${players.at(-1)} players.` : `not yet. ${refusal}`;
}

/**
 * @param {string} heading
 * @param {Json[]} ways
 */
export const playable = (heading, ways) =>
  h(
    ".stack.tight",
    { key: "playable", role: "group", "aria-label": heading },
    h("span.label", null, heading),
    ways.map((way) => h("p", null, h("b", null, way.label), `: ${verdict(way)}`)),
  );

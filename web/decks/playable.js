// Which ways to play a deck is good for, as New table will judge it.

import { h } from "../lib/dom.js";
import { phrase } from "../lib/words.js";

/** @import {Readiness} from "../lib/shapes.js" */

/** @param {Readiness} readiness */
function sentence({ label, players, refusal }) {
  const way = h("b", null, label);
  if (!refusal) return phrase("decks-way-ready", { way });
  if (players.length) return phrase("decks-way-ready-for", { way, most: Math.max(...players) });
  return phrase("decks-way-not-yet", { way, why: refusal });
}

/**
 * @param {string} heading
 * @param {Readiness[]} ways
 */
export const playable = (heading, ways) =>
  h(
    ".stack.tight",
    { key: "playable", role: "group", "aria-label": heading },
    h("span.label", null, heading),
    ways.map((way) => h("p", null, sentence(way))),
  );

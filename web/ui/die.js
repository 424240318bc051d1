// A die that tumbles, and comes to rest on what was rolled.

import { h } from "../lib/dom.js";
import { range } from "../lib/numbers.js";

// For each of the nine places, the numbers that have a pip there.
const PIPS = ["456", "", "23456", "6", "135", "6", "23456", "", "456"];

/** @param {number} rolled */
export const die = (rolled) =>
  h(
    "span.die",
    { role: "img", "aria-label": rolled },
    range(0, 8).map((place) => h("i", { class: PIPS[place].includes(String(rolled)) && "pip" })),
  );

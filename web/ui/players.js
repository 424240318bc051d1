// Each seat has a colour and an emblem, so that nobody has to tell colours apart.

import { h } from "../lib/dom.js";

/** @import {Table} from "../lib/types.js" */

// A drop, a cloud, a leaf, a star, a bolt, a peak and a moon.
const EMBLEMS = [
  "M12 4c3 4 5.5 7 5.5 10a5.5 5.5 0 0 1-11 0C6.5 11 9 8 12 4z",
  "M7.5 17a3.5 3.5 0 0 1-.4-7 5 5 0 0 1 9.6-.6A3.8 3.8 0 0 1 16.5 17z",
  "M18.5 5.5C10 5 5.5 9 6.5 16L5 18.5l1 1L8.5 18c7 1 10.5-4 10-12.5z",
  "M12 4l2.3 5.2 5.7.6-4.3 3.8 1.2 5.6-4.9-2.9-4.9 2.9 1.2-5.6L4 9.8l5.7-.6z",
  "M14 3.5L6.5 13.5H11l-1 7 7.5-10H13z",
  "M4.5 17L10 6l3.2 6L15 9.5l4.5 7.5z",
  "M13 5a7 7 0 1 0 6 9.5A6 6 0 0 1 13 5z",
];

/**
 * The class that sets `--player` to that seat's colour.
 * @param {number} seat
 */
export const colourOf = (seat) => `player-${seat % EMBLEMS.length}`;

/** @param {number} seat */
export const emblem = (seat) =>
  h(
    "svg.emblem",
    { class: colourOf(seat), viewBox: "0 0 24 24", "aria-hidden": true },
    h("circle", { cx: 12, cy: 12, r: 11.5 }),
    h("path", { d: EMBLEMS[seat % EMBLEMS.length] }),
  );

/**
 * @param {Pick<Table, "names">} table
 * @param {number} seat
 */
export const player = ({ names }, seat) => h("span.player", null, emblem(seat), h("span.name", null, names[seat]));

// Who sits where round the table, so that the camera knows whose each card is.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { allOf, t } from "../lib/words.js";
import { button, chips } from "../ui/controls.js";
import { aspect, pinnedAt, sketch } from "./sketch.js";

/** @import {Place, Table} from "../lib/types.js" */

/** @type {[string, Place][]} For the keyboard, and to show that it is the edge that is tapped. */
const CHAIRS = [
  [t("places-top-left"), [0.2, 0]],
  [t("places-top-middle"), [0.5, 0]],
  [t("places-top-right"), [0.8, 0]],
  [t("places-right-end"), [1, 0.5]],
  [t("places-bottom-right"), [0.8, 1]],
  [t("places-bottom-middle"), [0.5, 1]],
  [t("places-bottom-left"), [0.2, 1]],
  [t("places-left-end"), [0, 0.5]],
];

/** @type {number | null} */
let chosen = null;

/** @param {Table} table */
export const unplaced = (table) => table.view.seats.flatMap((seat, number) => (seat && !seat.place ? [number] : []));

/**
 * The nearest point of the picture's edge.
 * @param {Place} place
 * @returns {Place}
 */
function snapped(place) {
  const [x, y] = place.map((share) => Math.max(0, Math.min(1, share)));
  return Math.min(x, 1 - x) * aspect() < Math.min(y, 1 - y) ? [Math.round(x), y] : [x, Math.round(y)];
}

/** @param {Table} table */
const placesAnybody = (table) => table.isHost || table.held.length > 1;

/**
 * Whose place the next tap gives.
 * @param {Table} table
 */
function whose(table) {
  const { held } = table;
  if (chosen !== null && table.view.seats[chosen]) return chosen;
  const next = unplaced(table).find((seat) => held.includes(seat) || (table.isHost && !held.length));
  return next ?? (held.length === 1 ? held[0] : null);
}

/**
 * @param {Table} table
 * @param {number | null} seat
 */
function prompt(table, seat) {
  const waited = unplaced(table);
  const own = table.held.length === 1 && seat === table.held[0];
  if (seat !== null && (waited.includes(seat) || seat === chosen)) {
    return own
      ? [t("places-ask-you"), t("places-how-you")]
      : [t("places-ask-other", { name: table.names[seat] }), t("places-how-other")];
  }
  const names = allOf(waited.map((it) => table.names[it]));
  return [t("places-waiting", { count: waited.length, names }), own && t("places-again")];
}

/** @param {Table} table */
export function places(table) {
  const seat = whose(table);
  const put = async (/** @type {Place} */ at) => {
    if (await table.asAnyone(`seats/${seat}/place`, { place: snapped(at) })) chosen = null;
    redraw();
  };
  const chair = (/** @type {[string, Place]} */ [label, at]) =>
    button(null, () => put(at), "chair", { key: label, "aria-label": label, style: pinnedAt(at) });
  const [title, how] = prompt(table, seat);
  const seated = table.view.seats.flatMap((it, value) => (it ? [{ value, label: it.name }] : []));
  return h(
    "section.panel.stack.tight.places",
    { key: "places" },
    h("h2", null, title),
    sketch(table, { tapped: seat !== null && put, marked: seat }, seat !== null && CHAIRS.map(chair)),
    how && h("small", null, how),
    placesAnybody(table) && seated.length > 1 && chips(t("places-whose"), seated, seat, (it) => (chosen = it)),
  );
}

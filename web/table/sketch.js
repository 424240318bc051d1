// A drawing of what the camera believes lies on the table. Players never see its pixels.

import { call, sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/page.js";
import { t } from "../lib/words.js";

/** @import {Sketch, Sketched} from "../lib/shapes.js" */
/** @import {Child, Place, Table} from "../lib/types.js" */

const LOOK_EVERY = 350;
const RIPPLE_LASTS = 1500; // long enough to wave a hand and then tap with it
const RIPPLE_GRID = 10;
const MOST_RIPPLES = 50; // more is a bump or a changed lamp, not a hand
const USUAL_ASPECT = 16 / 9;

/** @type {Sketch | null} */
let latest = null;
/** @type {Map<string, {at: Place, since: number}>} */
const ripples = new Map();

/**
 * Keeps the drawing fresh for as long as it is on the page.
 * @param {Table} table
 * @param {Element} element
 */
async function keepFresh(table, element) {
  for (; element.isConnected; await sleep(LOOK_EVERY)) {
    if (document.hidden) continue;
    latest = (await call("GET", `/api/tables/${table.code}/sketch`).catch(() => null))?.sketch ?? null;
    const now = performance.now();
    const stirred = new Map(latest?.moving.map((at) => [at.map((it) => Math.round(it * RIPPLE_GRID)).join(), at]));
    if (stirred.size <= MOST_RIPPLES) for (const [key, at] of stirred) ripples.set(key, { at, since: now });
    for (const [key, { since }] of ripples) if (now - since > RIPPLE_LASTS) ripples.delete(key);
    redraw();
  }
}

export const aspect = () => latest?.aspect ?? USUAL_ASPECT;

/** @param {Place} place */
export const pinnedAt = ([x, y]) => ({ "--x": x, "--y": y });

/** @param {Place[]} corners */
const middle = (corners) => /** @type {Place} */ ([0, 1].map((axis) => (corners[0][axis] + corners[2][axis]) / 2));

/**
 * @param {Table} table
 * @param {{tapped?: ((at: Place) => unknown) | false, doubts?: boolean, marked?: number | null}} how
 * @param {...Child} more Drawn over it.
 */
export function sketch(table, { tapped, doubts = false, marked = null }, ...more) {
  const cards = latest?.cards ?? [];
  const doubtful = (/** @type {Sketched} */ it) => doubts && (it.face === null || !it.sure);
  const onclick = (/** @type {MouseEvent} */ tap) => {
    if (!tapped || tap.target !== tap.currentTarget) return null;
    const box = /** @type {Element} */ (tap.currentTarget).getBoundingClientRect();
    return tapped([(tap.clientX - box.left) / box.width, (tap.clientY - box.top) / box.height]);
  };
  const sitter = (/** @type {Table["view"]["seats"][0]} */ seat, /** @type {number} */ number) =>
    seat?.place &&
    h(
      "span.sitter.name",
      { key: number, class: number === marked && "marked", style: pinnedAt(seat.place) },
      seat.name,
    );
  return h(
    ".sketch",
    {
      key: "sketch",
      role: "group",
      "aria-label": t("watching-sketch"),
      class: tapped && "tappable",
      style: { "--aspect": aspect() },
      "data-means": tapped ? `place ${marked}` : null,
      onclick,
      mounted: (/** @type {Element} */ element) => keepFresh(table, element),
    },
    h(
      "svg",
      { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true },
      cards.map((it) =>
        h("polygon", { points: it.corners.join(" "), "data-face": it.face, class: doubtful(it) && "doubt" }),
      ),
    ),
    !latest && h("span.waiting", null, t("watching-waiting")),
    cards.filter(doubtful).map((it) => h("b.query", { style: pinnedAt(middle(it.corners)) }, "?")),
    !doubts && [...ripples].map(([key, { at }]) => h("i.ripple", { key, style: pinnedAt(at) })),
    table.view.seats.map(sitter),
    more,
  );
}

// “Watch the camera”: the simulated table, as the real reader sees it.

import { sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @import {Table} from "../lib/types.js" */

const BETWEEN_FRAMES = 110;

/**
 * @param {HTMLImageElement} picture
 * @param {Table} table
 */
async function film(picture, table) {
  for (let frame = 0; picture.isConnected; frame++) {
    const due = sleep(table.view.result || table.trouble ? 2000 : BETWEEN_FRAMES);
    if (!document.hidden) {
      picture.src = `/api/demos/${table.code}/picture.jpg?${frame}`;
      await picture.decode().catch(() => sleep(1000));
    }
    await due;
  }
}

/** @param {Table["view"]["options"]} options */
function whatIsDrawn({ pad, deck }) {
  if (!pad) return "Bots play printed cards on a drawn table.";
  return deck
    ? "Bots play with your photos of your own cards. The table, hands and mugs are drawn."
    : "Bots play our printed deck without its markers. The cards, table, hands and mugs are all drawn.";
}

/** @param {Table} table */
export const simulatedCamera = (table) =>
  h(
    "figure.camera",
    { key: "camera" },
    h("img", {
      alt: "The simulated table, with each card that was read outlined",
      style: { "aspect-ratio": "auto 16 / 9" }, // a round table is filmed at 4 : 3
      mounted: (/** @type {HTMLImageElement} */ it) => film(it, table),
    }),
    h(
      "figcaption",
      null,
      h("b", null, "Simulated camera. "),
      `${whatIsDrawn(table.view.options)} The referee knows only what it reads in this picture.`,
    ),
  );

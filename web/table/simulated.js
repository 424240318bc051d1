// “Watch the camera”: the simulated table, as the real reader sees it.

import { sleep } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import {Options, Table} from "../lib/types.js" */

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

/** @param {Options} options */
function whatIsDrawn({ pad, deck }) {
  if (!pad) return t("simulated-printed");
  return deck ? t("simulated-own-cards") : t("simulated-no-markers");
}

/** @param {Table} table */
export const simulatedCamera = (table) =>
  h(
    "figure.camera",
    { key: "camera" },
    h("img", {
      alt: t("simulated-picture"),
      style: { "aspect-ratio": "auto 16 / 9" }, // a round table is filmed at 4 : 3
      mounted: (/** @type {HTMLImageElement} */ it) => film(it, table),
    }),
    h(
      "figcaption",
      null,
      h("b", null, t("simulated-title")),
      ` ${whatIsDrawn(table.options)} ${t("simulated-honest")}`,
    ),
  );

// Choosing a printout.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { link } from "../ui/controls.js";

/** @import {Game} from "../lib/types.js" */

/** @param {Game} game */
export function openPrintouts(game) {
  const row = (/** @type {string} */ query, /** @type {(paper: string) => string} */ label) =>
    h(
      ".row",
      null,
      ["a4", "letter"].map((paper) => link(label(paper), `/print/${game.id}-${paper}.pdf${query}`)),
    );
  openSheet(t("guide-print-title", { game: game.title }), () => [
    h("p", null, t("guide-print-what")),
    row("", (paper) => t("guide-print-colour", { paper })),
    row("?low-ink", (paper) => t("guide-print-low-ink", { paper })),
    h("small", null, t("guide-print-scale")),
  ]);
}

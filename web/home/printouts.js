// Choosing a printout.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { folded, link, stepper, toggle } from "../ui/controls.js";

/** @import {Game} from "../lib/types.js" */

const PAPERS = ["a4", "letter"];
const OFFSET = { min: -4, max: 4, step: 0.5 };

// One printer serves every game, so these outlast the sheet.
const chosen = { unmarked: false, backs: false, x: 0, y: 0 };

const offsetFits = () => !chosen.backs || [chosen.x, chosen.y].every((it) => Math.abs(it) <= OFFSET.max);

/**
 * @param {Game} game
 * @param {string} paper
 * @param {boolean} lowInk
 */
function address(game, paper, lowInk) {
  const { unmarked, backs, x, y } = chosen;
  const asked = [
    lowInk && "low-ink",
    unmarked && "no-markers",
    backs && "backs",
    backs && (x || y) && `back-offset=${x},${y}`,
  ].filter(Boolean);
  return `/print/${game.id}-${paper}.pdf${asked.length ? "?" : ""}${asked.join("&")}`;
}

const offset = () =>
  folded(
    t("print-page-misaligned"),
    h("p", null, t("print-page-measure")),
    h(
      ".row",
      null,
      PAPERS.map((paper) => link(t("print-page-test", { paper }), `/print/offset-test/${paper}.pdf`)),
    ),
    stepper(t("print-page-x"), chosen.x, (x) => (chosen.x = x), OFFSET),
    stepper(t("print-page-y"), chosen.y, (y) => (chosen.y = y), OFFSET),
  );

/** @param {Game} game */
export function openPrintouts(game) {
  const row = (/** @type {boolean} */ lowInk, /** @type {(paper: string) => string} */ label) =>
    h(
      ".row",
      null,
      PAPERS.map((paper) => link(label(paper), address(game, paper, lowInk))),
    );
  openSheet(t("guide-print-title", { game: game.title }), () => [
    h("p", null, t("guide-print-what")),
    toggle(t("print-page-unmarked"), chosen.unmarked, (on) => (chosen.unmarked = on)),
    toggle(t("print-page-backs"), chosen.backs, (on) => (chosen.backs = on)),
    h(".stack", null, chosen.backs && offset()),
    ...(offsetFits()
      ? [
          row(false, (paper) => t("guide-print-colour", { paper })),
          row(true, (paper) => t("guide-print-low-ink", { paper })),
        ]
      : [h("p.hint", { role: "alert" }, t("print-page-too-far", { limit: OFFSET.max }))]),
    h("small", null, t("guide-print-scale")),
  ]);
}

// A game's rules card, set-up checklist and printouts.

import { h } from "../lib/dom.js";
import { closeSheet, openSheet } from "../lib/page.js";
import { t } from "../lib/words.js";
import { button, link } from "./controls.js";

/** @import {Game, Guide} from "../lib/types.js" */

/**
 * @param {string} game
 * @returns {Promise<Guide>}
 */
export const loadGuide = (game) => import(`../games/${game}/guide.js`);

/**
 * @param {Game} game
 * @param {Guide} guide
 */
export function openRules(game, guide) {
  openSheet(t("guide-title", { game: game.title }), () => [
    h(
      "dl.rules",
      null,
      guide.rules.map(([heading, text]) => [h("dt", null, heading), h("dd", null, text)]),
    ),
    button(t("guide-got-it"), closeSheet, "primary"),
  ]);
}

/** @param {string[]} steps */
export const checklist = (steps) =>
  h(
    ".stack.tight",
    null,
    steps.map((step) => h("label.toggle", null, h("input", { type: "checkbox" }), h("span", null, step))),
  );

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

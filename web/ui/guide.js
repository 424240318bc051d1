// A game's guide, and its set-up checklist.

import { h } from "../lib/dom.js";

/** @import {Guide} from "../lib/types.js" */

/**
 * @param {string} game
 * @returns {Promise<Guide>}
 */
export const loadGuide = (game) => import(`../games/${game}/guide.js`);

/** @param {string[]} steps */
export const checklist = (steps) =>
  h(
    ".stack.tight",
    null,
    steps.map((step) => h("label.toggle", null, h("input", { type: "checkbox" }), h("span", null, step))),
  );

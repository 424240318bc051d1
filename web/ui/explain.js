// Whatever a newcomer may not know explains itself at a tap.

import { h } from "../lib/dom.js";
import { openSheet } from "../lib/page.js";
import { button } from "./controls.js";

/** @import {Child, Explanation} from "../lib/types.js" */

/** @param {Explanation} about */
export const explain = ({ title, text, picture }) =>
  openSheet(title, () =>
    h(
      ".explained",
      null,
      picture && h("img", { src: picture, alt: "" }),
      h(
        ".stack.tight",
        null,
        [text].flat().map((it) => (typeof it === "string" ? h("p", null, it) : it)),
      ),
    ),
  );

/**
 * A word, a number or an icon among other text.
 * @param {Child} shown
 * @param {Explanation} about
 */
export const term = (shown, about) => button(shown, () => explain(about), "term", { "aria-haspopup": "dialog" });

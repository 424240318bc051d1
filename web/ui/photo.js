// A photo with what the referee read drawn on it. The box’s camera gives a guest only the outlines.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** @import {CardOutline, PhotoRead} from "../lib/shapes.js" */

export const PHOTO_TYPES = "image/jpeg,image/png,image/webp";

/** @param {string} base64 */
export const inline = (base64) => `data:image/jpeg;base64,${base64}`;

/**
 * @param {PhotoRead} read
 * @param {(face: string) => string} nameOf
 */
export function annotated({ picture, aspect, cards }, nameOf) {
  const outline = (/** @type {CardOutline} */ card) =>
    h("polygon", { class: !card.sure && "unsure", points: card.corners.join(" ") });
  const label = (/** @type {CardOutline} */ { face, sure, corners: [one, other] }) =>
    h(
      "span",
      { style: { "--x": (one[0] + other[0]) / 2, "--y": (one[1] + other[1]) / 2 } },
      face && nameOf(face),
      !sure && "?",
    );
  return h(
    ".photo",
    { style: { "--aspect": aspect } },
    picture
      ? h("img", { src: inline(picture), alt: t("snapshot-picture") })
      : h(".unshown", { style: { "aspect-ratio": aspect } }),
    h("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true }, cards.map(outline)),
    cards.map(label),
  );
}

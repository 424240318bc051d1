// The game in six slides.

import { h } from "../../lib/dom.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { artOf, card } from "../../ui/cards.js";
import { emblem } from "../../ui/players.js";

/** @import {Child, Options, Slide} from "../../lib/types.js" */

/**
 * @param {string} face
 * @param {number} [count]
 */
const fan = (face, count = 1) =>
  h(
    ".fan",
    null,
    Array.from({ length: count }, () => card(artOf("kyoto-protocol", face), "")),
  );

/** @param {string} text */
const sign = (text) => h("span.sign", null, text);

/** @param {number} points */
const tag = (points) => h("span.tag", { class: points < 0 && "bad" }, signed(points));

/**
 * @param {Child} things
 * @param {Child} caption
 */
const shown = (things, caption) => h(".shown", null, h(".things", null, things), h(".things", null, caption));

/** @param {string} text */
const label = (text) => h("span.tag", null, text);

/**
 * @param {Partial<Options>} options
 * @returns {Slide[]}
 */
export const slides = (options) => [
  {
    title: t("kyoto-protocol-slide-take"),
    text: t("kyoto-protocol-slide-take-text"),
    picture: [
      shown(fan("back", 3), label(t("kyoto-protocol-correct-deck"))),
      shown([fan("wood"), fan("coal"), fan("gas")], label(t("kyoto-protocol-correct-offer"))),
    ],
  },
  {
    title: t("kyoto-protocol-slide-play"),
    text: t("kyoto-protocol-slide-play-text"),
    picture: [
      shown([fan("coal"), fan("wood", 3)], label(t("kyoto-protocol-your-hand"))),
      sign("→"),
      shown(fan("wood", 3), tag(3)),
    ],
  },
  {
    title: t("kyoto-protocol-guide-energy"),
    text: t("kyoto-protocol-slide-goal-text"),
    picture: shown(
      [fan("wood", 3), fan("gas"), h(".fan", null, card(null, "")), h(".fan", null, card(null, ""))],
      [label(t("kyoto-protocol-made", { made: 4, goal: 6 })), sign("→"), tag(-2)],
    ),
  },
  {
    title: t("kyoto-protocol-guide-polluter"),
    text: t("kyoto-protocol-guide-polluter-text"),
    picture: [
      shown(fan("coal", 2), [emblem(0), label("✓")]),
      shown(fan("coal", 5), [emblem(1), tag(-2)]),
      shown(fan("coal"), [emblem(2), label("✓")]),
    ],
  },
  {
    title: t("kyoto-protocol-slide-cleanse"),
    text: t("kyoto-protocol-about-cleanse"),
    picture: [shown(fan("coal", 4), tag(-2)), sign("→"), shown([fan("coal", 2), fan("back", 2)], label("✓"))],
  },
  {
    title: t("kyoto-protocol-slide-score"),
    text: t("kyoto-protocol-slide-score-text", { pad: Boolean(options.pad) }),
    picture: [shown([fan("wood", 3), fan("oil", 2), fan("back", 2)], [tag(7), tag(-2), sign("="), sign("5")])],
  },
];

// The game in six slides. Their numbers are those of the house cards that they show.

import { h } from "../../lib/dom.js";
import { signed } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { artOf, card, icon } from "../../ui/cards.js";
import { emblem } from "../../ui/players.js";
import { FUEL_POINTS, KEPT, labelOf, PILES } from "./words.js";

/** @import {Child, Slide} from "../../lib/types.js" */
/** @import {Table} from "./shapes.js" */

const glyph = (/** @type {string} */ name) => icon(artOf("klimato", `icon-${name}`));
const whole = (/** @type {string} */ face) => h(".whole", null, card(artOf("klimato", `card-${face}`), ""));
const sign = (/** @type {string} */ text) => h("span.sign", null, text);
const tag = (/** @type {Child} */ text, bad = false) => h("span.tag", { class: bad && "bad" }, text);
const over = (/** @type {Child} */ thing, /** @type {Child} */ caption) => h(".over", null, thing, caption);
const large = (/** @type {string} */ name) => over(h(".big", null, glyph(name)), labelOf(name));

/**
 * @param {string} face
 * @param {string} kind Its classes.
 * @param {number} points
 * @param {number} [energy]
 */
const lot = (face, kind, points, energy) =>
  h(
    ".lot",
    { class: kind },
    h("b", null, `★${points}`),
    h("img", { src: artOf("klimato", face), alt: "" }),
    h("span", null, energy !== undefined && [glyph("energy"), energy]),
  );

const lots = (/** @type {Child[]} */ ...row) => h(".lots", null, row);
const begun = () => [
  lot("tide-mill", "autonomous", 3, 2),
  lot("library", "none", 7),
  lot("pedal-gym", "autonomous", 1, 1),
];

/**
 * @param {Partial<Table["options"]>} options
 * @returns {Slide[]}
 */
export const slides = (options) => [
  {
    title: t("klimato-slide-turn"),
    text: t("klimato-slide-turn-text"),
    picture: [
      over(
        h(
          ".stacks",
          null,
          PILES.map((pile) => h(".pile.thick", { class: pile }, glyph(pile))),
        ),
        tag(t("klimato-slide-draw")),
      ),
      over(whole("bee-orchard"), tag(t("klimato-slide-build"))),
      h("small.row", null, t("klimato-slide-our-cards")),
    ],
  },
  {
    title: t("klimato-guide-pay"),
    text: t("klimato-slide-pay-text"),
    picture: [
      over(lots(lot("solar-meadow", "weather", 3, 4)), tag([glyph("energy"), 4])),
      sign("+"),
      over(h(".big", null, glyph("wood")), tag([glyph("energy"), 1])),
      sign("="),
      whole("bee-orchard"),
    ],
  },
  {
    title: t("klimato-slide-borders"),
    text: t("klimato-slide-borders-text"),
    picture: h(
      ".street",
      null,
      over(lots(lot("hot-springs", "autonomous border", 4, 3)), emblem(1)),
      "⇄",
      over(lots(begun()), tag([emblem(0), t("klimato-you")])),
      "⇄",
      over(lots(lot("biogas-dairy", "autonomous border", 2, 1)), emblem(2)),
      h(".row", null, tag([glyph("energy"), "3 + 2 + 1 + 1 = 7"])),
    ),
  },
  {
    title: t("klimato-guide-burn"),
    text: t("klimato-slide-burn-text"),
    picture: [
      whole("old-king-smokestack"),
      h(
        ".stack.tight",
        null,
        KEPT.map((fuel) =>
          h(
            ".row",
            null,
            h(".big", null, glyph(fuel)),
            tag(`★${signed(FUEL_POINTS[fuel])}`, FUEL_POINTS[fuel] < 0),
            fuel === "hydrocarbon" && tag("CO2", true),
          ),
        ),
      ),
    ],
  },
  {
    title: t("klimato-guide-weather"),
    text: t("klimato-slide-weather-text"),
    picture: [
      h(".row", null, large("sun"), sign("→"), large("wind"), sign("→"), large("disaster")),
      lots(lot("tide-mill", "autonomous", 3, 2), lot("library", "none", 7), lot("offshore-wind", "weather ruin", 5, 5)),
    ],
  },
  {
    title: t("klimato-slide-end"),
    text: t("klimato-slide-end-text", { missions: Boolean(options.missions) && !options.pad }),
    picture: [
      lots(begun(), lot("funfair", "none", 8), lot("allotments", "none", 4), lot("hot-springs", "autonomous", 4, 3)),
      h(
        ".row",
        null,
        tag("★27"),
        tag([glyph("hydrocarbon"), signed(FUEL_POINTS.hydrocarbon)], true),
        sign("="),
        sign("25"),
      ),
    ],
  },
];

// What a tap on a card, an icon or a figure says.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { DRAWN, labelOf, threat } from "./words.js";

/** @import {Explanation} from "../../lib/types.js" */
/** @import {DisasterShown, PadTable, PlantShown, Source, Table} from "./shapes.js" */

/**
 * @param {Table | PadTable} table
 * @param {string} word
 */
const iconOf = (table, word) => (DRAWN.includes(word) ? table.art(`icon-${word}`) : null);

/**
 * @param {Table | PadTable} table
 * @param {PlantShown} card
 * @param {boolean} [border] It stands at an end of a city.
 * @returns {Explanation}
 */
export const aboutBuilding = (table, card, border = false) => ({
  title: card.name,
  text: [card.says, t("klimato-about-power", { power: card.power }), border && t("klimato-about-border")],
  picture: table.art(card.id),
});

/**
 * @param {Table | PadTable} table
 * @param {string} word
 * @param {{id: string, name: string}} [card] Where it is known which.
 * @returns {Explanation}
 */
export const aboutFuel = (table, word, card) => ({
  title: card?.name ?? labelOf(word),
  text: [t("klimato-about-fuel", { word }), word !== "wood" && t("klimato-about-kept")],
  picture: card ? table.art(card.id) : iconOf(table, word),
});

/**
 * @param {Table | PadTable} table
 * @param {string} pile
 * @returns {Explanation}
 */
export const aboutPile = (table, pile) => ({
  title: labelOf(pile),
  text: t("klimato-about-pile", { pile }),
  picture: iconOf(table, pile),
});

/**
 * With what each weather building on the table gives in it.
 * @param {Table | PadTable} table
 * @param {string | null} weather
 * @param {(PlantShown | null)[]} lying
 * @returns {Explanation}
 */
export function aboutWeather(table, weather, lying) {
  const gives = (/** @type {PlantShown} */ card) => {
    const energy = (card.weathers.find((it) => it.weather === weather) ?? card).energy;
    return h("small", null, t("klimato-gives", { card: card.name, energy }));
  };
  const running = weather ? lying.flatMap((it) => (it?.power === "weather" ? [it] : [])) : [];
  return {
    title: weather ? labelOf(weather) : t("klimato-weather"),
    text: [
      t("klimato-about-weather"),
      running.length > 0 && h("b", null, t("klimato-in-this-weather")),
      running.map(gives),
    ],
    picture: iconOf(table, weather ?? ""),
  };
}

/**
 * @param {Table | PadTable} table
 * @param {Source[]} sources
 */
export const aboutEnergy = (table, sources) => [
  t("klimato-about-free"),
  ...sources
    .filter((it) => !it.burns.length)
    .map((it) => t("klimato-burner", { own: false, name: table.names[it.seat], card: it.name, energy: it.energy })),
  t("klimato-guide-pay-text"),
];

/** @param {DisasterShown} disaster */
export const threatNow = (disaster) =>
  t("klimato-threat", { count: disaster.total, reads: disaster.reads, threat: threat(disaster) });

/**
 * @param {Table | PadTable} table
 * @param {DisasterShown} disaster
 * @returns {Explanation}
 */
export const aboutDisaster = (table, disaster) => ({
  title: disaster.name,
  text: [disaster.says, h("b", null, threatNow(disaster))],
  picture: table.art(disaster.id),
});

/** @param {DisasterShown[]} disasters */
export const aboutCo2 = (disasters) => [
  t("klimato-about-co2"),
  h(
    "dl.rules",
    null,
    disasters.map((it) => [h("dt", null, it.name), h("dd", null, it.says, " ", h("b", null, threatNow(it)))]),
  ),
];

/** @returns {Explanation} */
export const aboutScore = () => ({
  title: t("klimato-guide-score"),
  text: [t("klimato-guide-score-text"), t("klimato-guide-burn-text")],
});

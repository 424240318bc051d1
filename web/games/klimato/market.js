// The market and the weather.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { card as emptyPlace } from "../../ui/cards.js";
import { button, spoken, textInput } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { figure } from "../../ui/gauges.js";
import { aboutCo2, aboutEnergy, aboutPile, aboutWeather } from "./about.js";
import { building, sign } from "./cities.js";
import { DRAWN, labelOf, PILES, threat } from "./words.js";

/** @import {Explanation} from "../../lib/types.js" */
/** @import {DisasterShown, PadTable, PlantShown, Source, Table} from "./shapes.js" */

/**
 * @param {Table | PadTable} table
 * @param {string} label
 * @param {string | null} name
 * @param {Explanation} about
 */
export function weatherFigure(table, label, name, about) {
  const shown = name ? [DRAWN.includes(name) && sign(table, name), ` ${labelOf(name)}`] : "…";
  const kind = `figure forecast ${name === "disaster" ? "alarm" : ""}`;
  return button([h("b", null, shown), h("span", null, label)], () => explain(about), kind, { "data-means": label });
}

/**
 * It warns while a disaster would end the world.
 * @param {number} co2
 * @param {DisasterShown[]} disasters
 */
export const totalCo2 = (co2, disasters) => {
  const dire = disasters.some((it) => threat(it) === "end");
  return figure("CO2", [co2, dire && "☠"], `co2 ${dire ? "alarm" : ""}`, aboutCo2(disasters));
};

/**
 * @param {Table | PadTable} table
 * @param {{free: number, sources: Source[]}} reach
 */
export const freeEnergy = (table, { free, sources }) =>
  figure(t("klimato-sky-free"), free, "free", aboutEnergy(table, sources));

/** @param {Table} table */
export function sky(table) {
  const { weather, forecast, co2, disasters, market, cities } = table.public;
  const about = (/** @type {string | null} */ name) =>
    name === "disaster"
      ? { title: labelOf(name), text: [t("klimato-disaster-next"), ...aboutCo2(disasters)] }
      : aboutWeather(table, name, [...cities.flatMap((it) => it.row), ...market]);
  return h(
    ".figures.sky",
    { key: "sky" },
    weatherFigure(table, t("klimato-sky-weather"), weather, about(weather)),
    forecast && weatherFigure(table, t("klimato-sky-next"), forecast, about(forecast)),
    table.seat !== null && freeEnergy(table, table.private),
    totalCo2(co2, disasters),
  );
}

/** @param {Table} table */
export function piles(table) {
  const pile = (/** @type {(typeof PILES)[number]} */ name) => {
    const count = table.public.piles[name];
    const face = spoken(`${labelOf(name)}: ${t("klimato-left", { count })}`, [sign(table, name), h("b", null, count)]);
    return button(face, () => explain(aboutPile(table, name)), `pile ${name} ${count > 1 ? "thick" : ""}`);
  };
  return h(".stacks", { key: "piles" }, PILES.map(pile));
}

/** @param {Table} table */
export function market(table) {
  const stall = (/** @type {PlantShown | null} */ card, /** @type {number} */ place) => {
    if (!card) return emptyPlace(null, t("klimato-empty-place"), { key: place });
    const cost = h("b", null, t("klimato-cost", { cost: card.cost ?? 0 }));
    if (table.seat === null) return building(table, card, cost);
    const [way] = table.private.payments[card.id];
    const fuels = Object.keys(way?.needs ?? {}).map((fuel) => sign(table, fuel));
    const price = way ? [" ✓ ", fuels.length ? fuels : t("klimato-for-free")] : " ✕";
    const pick = () => table.pick(table.picks.card === card.id ? {} : { card: card.id });
    return building(table, card, [cost, price], { pick, picked: table.picks.card === card.id, faint: !way });
  };
  return h(
    ".market",
    { key: "market", role: "group", "aria-label": t("klimato-market") },
    table.public.market.map(stall),
  );
}

/**
 * For a weather that no card of the deck names yet.
 * @param {Table} table
 */
export function otherAnswer(table) {
  let weather = "";
  const send = async () => (await table.send({ type: "weather", weather }, { keep: true })) && closeSheet();
  const open = () => {
    const { turns } = table.public;
    openSheet(t("klimato-another-weather"), () => {
      const asked = table.public.step === "weather" && table.public.turns === turns;
      return [
        textInput(t("klimato-weather-shown"), { maxlength: 30 }, (typed) => (weather = typed)),
        !asked && h("p.bad", null, t("klimato-weather-said")),
        button(t("klimato-that-weather"), send, "primary", {
          greyed: asked ? !weather.trim() && t("klimato-type-a-weather") : t("klimato-weather-said"),
        }),
      ];
    });
  };
  return (
    table.public.step === "weather" && button(t("klimato-another-weather"), open, "small quiet", { key: "weather" })
  );
}

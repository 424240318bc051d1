// The market and the weather.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { card as emptyPlace } from "../../ui/cards.js";
import { button, textInput } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { building, DRAWN, sign } from "./cities.js";
import { labelOf } from "./words.js";

/** @import {CardShown, PadTable, PlantShown, Table} from "./shapes.js" */

/**
 * @param {Table | PadTable} table
 * @param {string | null} name
 */
export const weatherShown = (table, name) =>
  name ? [DRAWN.includes(name) && sign(table, name), ` ${labelOf(name)}`] : "…";

/**
 * @param {number} co2
 * @param {CardShown[]} disasters
 */
export function totalCo2(co2, disasters) {
  const explain = () =>
    openSheet(t("klimato-the-disasters"), () =>
      h(
        "dl.rules",
        null,
        disasters.map((it) => [h("dt", null, it.name), h("dd", null, it.says)]),
      ),
    );
  const face = [h("b", null, co2), h("span", null, "CO2"), h("span.unseen", null, t("klimato-see-disasters"))];
  return button(face, explain, "figure");
}

/** @param {Table} table */
export function sky(table) {
  const { weather, forecast, co2, disasters } = table.public;
  return h(
    ".figures.sky",
    { key: "sky" },
    figure(t("klimato-sky-weather"), weatherShown(table, weather)),
    forecast && figure(t("klimato-sky-next"), weatherShown(table, forecast), forecast === "disaster" ? "alarm" : ""),
    table.seat !== null && figure(t("klimato-sky-free"), table.private.free),
    totalCo2(co2, disasters),
  );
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
        button(t("klimato-that-weather"), send, "primary", { disabled: !asked || !weather.trim() }),
      ];
    });
  };
  return (
    table.public.step === "weather" && button(t("klimato-another-weather"), open, "small quiet", { key: "weather" })
  );
}

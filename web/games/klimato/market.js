// The market and the weather.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { capital } from "../../lib/words.js";
import { card as emptyPlace } from "../../ui/cards.js";
import { button, textInput } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { building, DRAWN, sign } from "./cities.js";
import { needs } from "./purchase.js";

/** @import {Json, Table} from "../../lib/types.js" */

/** @param {Table} table */
export function sky(table) {
  const { weather, forecast, co2, disasters } = table.public;
  const shown = (/** @type {string} */ name) => [DRAWN.includes(name) && sign(table, name), ` ${capital(name)}`];
  const explain = () =>
    openSheet("The disasters", () =>
      h(
        "dl.rules",
        null,
        disasters.map((/** @type {Json} */ it) => [h("dt", null, it.name), h("dd", null, it.says)]),
      ),
    );
  return h(
    ".figures.sky",
    { key: "sky" },
    figure("weather", weather ? shown(weather) : "…"),
    forecast && figure("next", shown(forecast), forecast === "disaster" ? "alarm" : ""),
    table.seat !== null && figure("free energy", table.private.free),
    button(
      [h("b", null, co2), h("span", null, "CO2"), h("span.unseen", null, ": see the disasters")],
      explain,
      "figure",
    ),
  );
}

/** @param {Table} table */
export function market(table) {
  const stall = (/** @type {Json | null} */ card, /** @type {number} */ place) => {
    if (!card) return emptyPlace(null, "Empty", { key: place });
    const cost = h("b", null, "Cost ", card.cost);
    if (table.seat === null) return building(table, card, cost);
    const [way] = table.private.payments[card.id];
    const price = !way
      ? " ✕"
      : needs(way)
        ? [" ✓ ", Object.keys(way.needs).map((fuel) => sign(table, fuel))]
        : " ✓ free";
    const pick = () => table.pick(table.picks.card === card.id ? {} : { card: card.id });
    return building(table, card, [cost, price], { pick, picked: table.picks.card === card.id, faint: !way });
  };
  return h(".market", { key: "market", role: "group", "aria-label": "Market" }, table.public.market.map(stall));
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
    openSheet("Another weather", () => {
      const asked = table.public.step === "weather" && table.public.turns === turns;
      return [
        textInput("The weather that it shows", { maxlength: 30 }, (typed) => (weather = typed)),
        !asked && h("p.bad", null, "Somebody else has said what the weather is."),
        button("That is the weather", send, "primary", { disabled: !asked || !weather.trim() }),
      ];
    });
  };
  return table.public.step === "weather" && button("Another weather", open, "small quiet", { key: "weather" });
}

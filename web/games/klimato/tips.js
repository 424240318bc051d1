// What a newcomer should know at this moment. A rule that can cost comes before it does.

import { t } from "../../lib/words.js";
import { FOUND_IN, FUEL_POINTS, FULL_CITY, threat } from "./words.js";

/** @import {Tip} from "../../lib/types.js" */
/** @import {DisasterShown, PadTable, PlantShown, Table} from "./shapes.js" */

const WORTH_A_PLACE = 5; // a card's points and energy together, since a city has only six

/**
 * For the player's own city, which is the one that they have in sight.
 * @param {Table} table
 */
function firstDraw(table) {
  const draws = table.private.sources
    .filter((it) => it.seat === table.seat)
    .flatMap(({ name, energy, burns }) =>
      burns.flatMap((word) => {
        const worth = energy + FUEL_POINTS[word];
        return word === "waste" ? [] : [{ pile: FOUND_IN[word], card: name, word, energy, worth }];
      }),
    )
    .filter((it) => table.public.piles[it.pile]);
  return draws.sort((one, other) => other.worth - one.worth).at(0);
}

/**
 * A good card if one is within reach, or else a resource for the strongest building, or else wood.
 * @param {Table} table
 * @returns {Tip}
 */
function firstMove(table) {
  const { market } = table.public;
  const worth = market.map((it) => {
    const way = it && it.power !== "sabotage" && table.private.payments[it.id][0];
    if (!way || Object.keys(way.needs).length) return 0;
    const energy = Math.max(it.energy, ...it.weathers.map((own) => own.energy));
    return it.points + (it.burns.length ? energy / 2 : energy); // feeding it takes a draw
  });
  const [place, draw] = [worth.indexOf(Math.max(...worth)), firstDraw(table)];
  const card = market[place];
  if (card && worth[place] >= WORTH_A_PLACE)
    return { id: "first", text: t("klimato-coach-buy", { card: card.name }), at: `.market > :nth-child(${place + 1})` };
  const text = draw ? t("klimato-coach-draw", draw) : t("klimato-coach-wood");
  return { id: "first", text, at: `[data-pile=${draw?.pile ?? "forest"}]` };
}

/**
 * @param {Table} table
 * @param {PlantShown} card
 * @returns {(Tip | false)[]}
 */
function buying(table, card) {
  const ways = table.private.payments[card.id];
  const burns = (/** @type {string} */ fuel) => ways.slice(0, 1).some((it) => fuel in it.needs);
  return [
    burns("hydrocarbon") && { id: "burn", text: t("klimato-coach-burn"), at: ".ways" },
    burns("uranium") && { id: "uranium", text: t("klimato-coach-uranium"), at: ".ways" },
    ways.length > 0 && card.power !== "sabotage" && { id: "ends", text: t("klimato-coach-ends"), at: ".dock .row" },
  ];
}

/**
 * What the cards on the table threaten, whoever keeps track of them.
 * @param {{row: PlantShown[]}[]} cities
 * @param {(PlantShown | null)[]} market
 * @param {DisasterShown[]} disasters
 * @returns {(Tip | false)[]}
 */
function dangers(cities, market, disasters) {
  const longest = Math.max(...cities.map((it) => it.row.length));
  const [dire, sabotage] = [
    disasters.find((it) => threat(it) === "end"),
    market.find((it) => it?.power === "sabotage"),
  ];
  return [
    longest >= FULL_CITY && { id: "last", text: t("klimato-tip-last-round") },
    dire ? { id: "dire", text: t("klimato-coach-dire", { card: dire.name }), at: ".figure.co2" } : false,
    longest >= FULL_CITY - 2 && { id: "six", text: t("klimato-coach-six") },
    sabotage
      ? { id: "sabotage", text: t("klimato-coach-sabotage", { card: sabotage.name }), at: ".market .sabotage" }
      : false,
  ];
}

/**
 * @param {Table} table
 * @returns {(Tip | false)[]}
 */
export function ofTheGame(table) {
  const { cities, market, disasters, forecast, turn, real } = table.public;
  if (table.view.questions.length) return [real.includes("buildings") && { id: "ask", text: t("klimato-coach-ask") }];
  if (table.moves("keep").length) return [{ id: "mission", text: t("klimato-coach-mission") }];
  if (table.moves("give_up").length) return [{ id: "loss", text: t("klimato-coach-loss") }];
  const [own, mine] = [cities[table.seat ?? 0], turn === table.seat];
  const picked = market.find((it) => it && it.id === table.picks.card);
  if (picked) return buying(table, picked);
  if (mine && !own.last && table.moves("draw").length) return [firstMove(table)];
  const smoky = [own.row.at(0), own.row.at(-1)].find((it) => it?.burns.some((fuel) => FUEL_POINTS[fuel] < 0));
  return [
    forecast === "disaster" && { id: "disaster", text: t("klimato-coach-disaster"), at: ".forecast.alarm" },
    smoky ? { id: "border", text: t("klimato-coach-border", { card: smoky.name }) } : false,
    mine && table.moves("build").length > 0 && { id: "market", text: t("klimato-coach-market"), at: ".market" },
    ...dangers(cities, market, disasters),
    { id: "weather", text: t("klimato-coach-weather"), at: ".figure.forecast" },
    { id: "co2", text: t("klimato-coach-co2"), at: ".figure.co2" },
  ];
}

/**
 * A pad follows no turns, so its tips go by what has been tapped or seen.
 * @param {PadTable} table
 * @returns {(Tip | false)[]}
 */
export function ofThePad(table) {
  const { ending, live, co2 } = table.public;
  if (ending) return [];
  return [
    { id: "first", text: t("klimato-coach-pad-first") },
    { id: "burn", text: t("klimato-coach-pad-burn"), at: ".burners, .by-city" },
    ...(live ? dangers(live.cities, live.market, live.disasters) : []),
    co2 > 0 && { id: "co2", text: t("klimato-coach-pad-co2"), at: ".total, .figure.co2" },
    { id: "ends", text: t("klimato-coach-ends") },
    { id: "six", text: t("klimato-coach-six") },
  ];
}

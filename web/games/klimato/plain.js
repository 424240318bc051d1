// The game in whole sentences, for the large view.

import { signed } from "../../lib/numbers.js";
import { allOf, t } from "../../lib/words.js";
import { amounts, byType, FULL_CITY, labelOf, usedIn } from "./words.js";

/** @import {Plain, PlainChoice} from "../../lib/types.js" */
/** @import {Build, PadTable, PlantShown, Table} from "./shapes.js" */

/** @param {Record<string, number>} counts */
const some = (counts) => amounts(counts) || t("klimato-no-buildings");

/** @param {{name: string, says: string}} card */
const described = ({ name, says }) => t("klimato-named-card", { card: name, says });

/**
 * @param {Table | PadTable} table
 * @param {string | null} weather
 * @param {(PlantShown | null)[]} market
 * @param {{row: PlantShown[], points: number}[]} cities
 */
function lying(table, weather, market, cities) {
  const names = (/** @type {(PlantShown | null)[]} */ cards) =>
    allOf(cards.flatMap((it) => it?.name ?? [])) || t("klimato-no-buildings");
  return [
    ...(cities.some((it) => it.row.length >= FULL_CITY) ? [t("klimato-tip-last-round")] : []),
    ...(weather ? [t("klimato-weather-is", { word: weather })] : []),
    t("klimato-total-is", { co2: table.public.co2 }),
    t("klimato-plain-market", { cards: names(market) }),
    ...cities.map(({ row, points }, seat) =>
      t("klimato-plain-city", { name: table.names[seat], points, cards: names(row) }),
    ),
  ];
}

/**
 * @param {Table} table
 * @param {Build} move
 * @returns {PlainChoice[]}
 */
function purchase(table, move) {
  const { market, cities } = table.public;
  const card = market.find((it) => it?.id === move.card);
  const [way] = table.private.payments[move.card];
  if (!card || !way) return [];
  const { target, end = "right" } = move;
  const doomed = target && cities[target.seat].row[target.place];
  const needs = amounts(way.needs);
  const price = [
    needs ? t("klimato-way", { real: table.isReal("resources"), needs }) : t("klimato-way-free"),
    ...way.points.flatMap((it, seat) => (it ? [`${table.names[seat]} ${signed(it)}`] : [])),
    ...(way.co2
      ? [t("klimato-adds-co2", { least: way.least_co2, most: way.co2, unsure: way.least_co2 < way.co2 })]
      : []),
  ].join(", ");
  const what = doomed
    ? t("klimato-plain-destroy", { name: table.names[target.seat], card: doomed.name, points: doomed.points })
    : t("klimato-at-my-end", { end });
  const label = t("klimato-plain-purchase", { card: card.name, what, price });
  return [{ label, move, kind: t("klimato-plain-buy", { card: card.name, says: card.says }) }];
}

/**
 * @param {Table} table
 * @returns {PlainChoice[]}
 */
function choices(table) {
  const { row } = table.public.cities[table.seat ?? 0];
  const kept = table
    .moves("keep")
    .flatMap((move) =>
      table.private.missions
        .filter((it) => it.id === move.mission)
        .map((it) => ({ move, label: t("klimato-plain-keep", { card: it.name, says: it.says }) })),
    );
  return [
    ...kept,
    ...table.moves("give_up").map((move) => {
      const { name: card, points } = row[move.place];
      return { move, label: t("klimato-plain-give-up", { card, points }) };
    }),
    ...table.moves("draw").map((move) => ({
      move,
      label: t("klimato-plain-draw", { pile: move.pile }),
      kind: t("klimato-plain-draw-kind"),
    })),
    ...table.moves("build").flatMap((move) => purchase(table, move)),
    ...table.moves("pass").map((move) => ({ move, label: t("klimato-pass") })),
  ];
}

/**
 * @param {Table} table
 * @returns {Plain}
 */
export function ofTheGame(table) {
  const { weather, forecast, market, cities, global_mission: shared } = table.public;
  const next =
    forecast === "disaster"
      ? t("klimato-disaster-next")
      : forecast && t("klimato-plain-next", { weather: labelOf(forecast) });
  const facts = [
    ...(next ? [next] : []),
    ...lying(table, weather, market, cities),
    ...(shared ? [described(shared)] : []),
  ];
  if (table.seat === null) return { facts, choices: [] };
  const { hand, unknown, free, missions } = table.private;
  const cards = unknown ? t("klimato-on-the-table", { count: unknown }) : some(byType(hand));
  const secrets = [t("klimato-plain-hand", { cards }), ...missions.filter((it) => it.id !== shared?.id).map(described)];
  return { facts: [t("klimato-plain-free", { free }), ...facts], secrets, choices: choices(table) };
}

/**
 * @param {PadTable} table
 * @returns {Plain}
 */
export function ofThePad(table) {
  const { live, co2, cities } = table.public;
  const used = cities.map((it, seat) => t("klimato-plain-used", { name: table.names[seat], cards: some(usedIn(it)) }));
  const rest = live ? lying(table, live.weather, live.market, live.cities) : [t("klimato-total-is", { co2 })];
  return { facts: [...rest, ...used] };
}

// The score pad while a camera follows the table: the weather, the market, each city and its energy.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { allOf, t } from "../../lib/words.js";
import { cameraState } from "../../table/watching.js";
import { card as emptyPlace } from "../../ui/cards.js";
import { button, chips, spoken } from "../../ui/controls.js";
import { term } from "../../ui/explain.js";
import { aboutEnergy, aboutWeather } from "./about.js";
import { briefAid, fullAid, threats } from "./aid.js";
import { building, lots, oneByOne, roundTheTable, sign, size, stars, usedFans } from "./cities.js";
import { freeEnergy, totalCo2, weatherFigure } from "./market.js";
import { liveOf, mayMend, openAdding, openBuilding, openKept } from "./mending.js";
import { amounts, FULL_CITY, KEPT, labelOf, UNREAD } from "./words.js";

export { dock } from "./live-dock.js";

/** @import {PadTable, PlantShown} from "./shapes.js" */

/**
 * The seat whose energy this device shows, if it is one person's.
 * @param {PadTable} table
 */
const ownSeat = (table) => (table.held.length === 1 && !table.screen ? table.held[0] : null);

/**
 * The free energy, and then each building within reach that would burn something.
 * @param {PadTable} table
 * @param {number} seat
 */
function energy(table, seat) {
  const { free, sources } = liveOf(table).cities[seat];
  const burners = sources.filter((it) => it.burns.length);
  const more = (/** @type {readonly string[]} */ fuels, /** @type {number} */ gives, theirs = false) =>
    h(
      "span",
      null,
      fuels.map((fuel) => sign(table, fuel)),
      `+${gives}`,
      theirs && "⇄",
    );
  const face = [
    h("span", null, sign(table, "energy"), h("b", null, free)),
    burners.map((it) => more(it.burns, it.energy, it.seat !== seat)),
    more(["wood"], 1),
  ];
  const text = [t("klimato-about-reach"), ...aboutEnergy(table, sources)];
  return term(h("span.energy", null, face), { title: labelOf("energy"), text });
}

/** @param {PadTable} table */
function sky(table) {
  const [{ weather, weathers, disasters, cities, market }, seat] = [liveOf(table), ownSeat(table)];
  const say = async (/** @type {string} */ weather) => (await table.send({ type: "weather", weather })) && closeSheet();
  const choices = weathers.map((value) => ({ value, label: labelOf(value) }));
  const about = aboutWeather(table, weather, [...cities.flatMap((it) => it.row), ...market]);
  const mending = table.seat !== null && chips(t("klimato-fix-weather"), choices, weather, say);
  return h(
    ".figures.sky",
    { key: "sky" },
    weatherFigure(table, t("klimato-sky-weather"), weather, { ...about, text: [mending, ...[about.text].flat()] }),
    seat !== null && freeEnergy(table, cities[seat]),
    totalCo2(table.public.co2, disasters),
  );
}

/**
 * @param {PadTable} table
 * @param {PlantShown} card
 */
function openWays(table, card) {
  const way = (/** @type {Record<string, number>} */ needs) =>
    h(
      "dd",
      null,
      Object.keys(needs).length ? t("klimato-way", { real: true, needs: amounts(needs) }) : t("klimato-way-free"),
    );
  const ways = (/** @type {number} */ seat) => {
    const own = liveOf(table).cities[seat].ways[card.id] ?? [];
    return [
      h("dt.name", null, table.names[seat]),
      own.length ? own.map(way) : h("dd", null, t("klimato-beyond-reach")),
    ];
  };
  const own = ownSeat(table);
  openSheet(card.name, () => [
    h("p", null, card.says),
    h("dl.rules", null, (own === null ? [...table.names.keys()] : [own]).map(ways)),
  ]);
}

/** @param {PadTable} table */
function market(table) {
  const [{ market, cities }, seat] = [liveOf(table), ownSeat(table)];
  const stall = (/** @type {PlantShown} */ card, /** @type {number} */ place) => {
    if (card.id === UNREAD) return emptyPlace(null, t("klimato-unread"), { key: place, badge: "?" });
    const cost = h("b", null, t("klimato-cost", { cost: card.cost ?? 0 }));
    const how = { key: `${place} ${card.id}`, pick: () => openWays(table, card) };
    if (seat === null) return building(table, card, cost, how);
    const [needs] = cities[seat].ways[card.id];
    const fuels = Object.entries(needs ?? {}).map(([fuel, count]) => [count > 1 && count, sign(table, fuel)]);
    const price = !needs ? " ✕" : fuels.length ? [" ", fuels] : [" ✓ ", t("klimato-for-free")];
    return building(table, card, [cost, price], { ...how, faint: !needs });
  };
  return h(".market", { key: "market", role: "group", "aria-label": t("klimato-market") }, market.map(stall));
}

/**
 * @param {PadTable} table
 * @returns {import("./cities.js").PlaceOf}
 */
const cityOf = (table) => (seat) => {
  const [live, name, counts] = [liveOf(table), table.names[seat], table.public.cities[seat]];
  const { row, points, typed } = live.cities[seat];
  const away = row.filter((it) => live.seen.cities[seat].away.includes(it.id) && !table.view.result);
  const may = mayMend(table);
  const add = (/** @type {"left" | "right"} */ end) =>
    may &&
    button("+", () => openAdding(table, seat, end), "small", {
      "aria-label": t("klimato-add-at", { name, end }),
      greyed: row.length >= FULL_CITY && t("klimato-city-is-full"),
    });
  const each = KEPT.map((fuel) => h("span", null, sign(table, fuel), counts[fuel]));
  const kept = may
    ? button(spoken(t("klimato-kept-in", { name }), each), () => openKept(table, seat), "kept")
    : usedFans(table, counts);
  const built = lots(table, row, (place) => openBuilding(table, seat, place));
  const lying = [
    !typed && h(".plot", null, add("left"), built, add("right")),
    away.length > 0 && h("small", null, t("klimato-out-of-sight", { cards: allOf(away.map((it) => it.name)) })),
    h(".things", null, kept, !table.public.ending && energy(table, seat)),
  ];
  return { lying, beside: [!typed && size(row), stars(points)] };
};

/** @param {PadTable} table */
function calls(table) {
  const { strike } = liveOf(table);
  const lost = table.presence.devices.length > 0 && cameraState(table) !== "watching";
  return [
    lost && h("p.hint", { key: "lost", role: "status" }, t("klimato-camera-lost")),
    strike && !table.public.ending && h("p.hint.bad", { key: "strike" }, strike),
  ];
}

/** @param {PadTable} table */
export const hint = (table) => (table.public.ending ? t("klimato-tip-check") : t("klimato-tip-live"));

/** @param {PadTable} table */
export function onPhone(table) {
  const [own, ...others] = oneByOne(table, table.held[0] ?? 0, cityOf(table));
  const advice = h("p.hint", { key: "hint" }, hint(table));
  if (table.public.ending) return [calls(table), advice, own, others];
  const aid = [threats(table, liveOf(table).disasters), advice, fullAid(table)];
  return [calls(table), sky(table), own, market(table), others, aid];
}

/** @param {PadTable} table */
export function onScreen(table) {
  const beside = h(".stack.tight.beside", null, sky(table), briefAid(table));
  const middle = table.public.ending
    ? h("p.hint", null, hint(table))
    : [market(table), beside, threats(table, liveOf(table).disasters)];
  return [calls(table), roundTheTable(table, middle, cityOf(table))];
}

/** @param {PadTable} table */
export const afterwards = (table) =>
  mayMend(table) &&
  !table.screen &&
  h(".stack", { key: "cities" }, h("p.hint", null, t("klimato-tip-check")), oneByOne(table, 0, cityOf(table)));

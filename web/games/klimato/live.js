// The score pad while a camera follows the table: the weather, the market, each city and its energy.

import { h } from "../../lib/dom.js";
import { plain } from "../../lib/numbers.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { allOf, t } from "../../lib/words.js";
import { cameraState } from "../../table/watching.js";
import { card as emptyPlace } from "../../ui/cards.js";
import { button, chips, spoken } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { building, lots, ring, sign } from "./cities.js";
import { totalCo2, weatherShown } from "./market.js";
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
  return h(
    "p.energy",
    null,
    h("span", null, sign(table, "energy"), h("b", null, free)),
    burners.map((it) => more(it.burns, it.energy, it.seat !== seat)),
    more(["wood"], 1),
  );
}

/** @param {PadTable} table */
function sky(table) {
  const [{ weather, weathers, disasters }, seat] = [liveOf(table), ownSeat(table)];
  const say = async (/** @type {string} */ weather) => (await table.send({ type: "weather", weather })) && closeSheet();
  const choices = weathers.map((value) => ({ value, label: labelOf(value) }));
  const ask = () => openSheet(t("klimato-fix-weather"), () => chips(t("klimato-weather"), choices, weather, say));
  const face = [h("b", null, weatherShown(table, weather)), h("span", null, t("klimato-sky-weather"))];
  return h(
    ".figures.sky",
    { key: "sky" },
    table.seat !== null && choices.length ? button(face, ask, "figure") : h(".figure", null, face),
    seat !== null && figure(t("klimato-sky-free"), liveOf(table).cities[seat].free),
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
 * @param {number} seat
 */
function city(table, seat) {
  const [live, name, counts] = [liveOf(table), table.names[seat], table.public.cities[seat]];
  const { row, points, typed } = live.cities[seat];
  const away = row.filter((it) => live.seen.cities[seat].away.includes(it.id) && !table.view.result);
  const may = mayMend(table);
  const kept = KEPT.map((fuel) => h("span", null, sign(table, fuel), counts[fuel]));
  const add = (/** @type {"left" | "right"} */ end) =>
    may &&
    button("+", () => openAdding(table, seat, end), "small quiet", {
      "aria-label": t("klimato-add-at", { name, end }),
      disabled: row.length >= FULL_CITY,
    });
  return h(
    "section.panel.city",
    { key: seat, class: row.length >= FULL_CITY && "full", "aria-label": t("klimato-city-of", { name }) },
    h(
      "h3",
      null,
      h("span.name", null, name),
      button(
        spoken(t("klimato-kept-in", { name }), h("span.energy", null, kept)),
        () => openKept(table, seat),
        "kept quiet",
        { disabled: !may },
      ),
      h("span", null, `★${plain(points)}`),
    ),
    !typed &&
      h(
        ".plot",
        null,
        add("left"),
        lots(table, row, (place) => openBuilding(table, seat, place)),
        add("right"),
      ),
    away.length > 0 && h("small", null, t("klimato-out-of-sight", { cards: allOf(away.map((it) => it.name)) })),
    !table.public.ending && energy(table, seat),
  );
}

/** @param {PadTable} table */
function calls(table) {
  const { strike } = liveOf(table);
  const lost = table.devices.length > 0 && cameraState(table) !== "watching";
  return [
    lost && h("p.hint", { key: "lost", role: "status" }, t("klimato-camera-lost")),
    strike && !table.public.ending && h("p.hint.bad", { key: "strike" }, strike),
  ];
}

/** @param {PadTable} table */
export const hint = (table) => (table.public.ending ? t("klimato-tip-check") : t("klimato-tip-live"));

/** @param {PadTable} table */
export function onPhone(table) {
  const [own, ...others] = table.names.map((_, step) =>
    city(table, (step + (table.held[0] ?? 0)) % table.names.length),
  );
  const advice = h("p.hint", { key: "hint" }, hint(table));
  if (table.public.ending) return [calls(table), advice, own, others];
  return [calls(table), sky(table), own, market(table), others, advice];
}

/** @param {PadTable} table */
export function onScreen(table) {
  const advice = h("small", null, hint(table));
  const beside = h(".stack.tight", null, sky(table), advice);
  const middle = table.public.ending ? advice : h(".middle", null, market(table), beside);
  return [calls(table), ring(table, middle, (seat) => city(table, seat))];
}

/** @param {PadTable} table */
export const afterwards = (table) =>
  mayMend(table) &&
  !table.screen &&
  h(
    ".stack",
    { key: "cities" },
    h("p.hint", null, t("klimato-tip-check")),
    table.names.map((_, seat) => city(table, seat)),
  );

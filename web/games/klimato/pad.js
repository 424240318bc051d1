// Klimato beside the real box: live under a camera, and otherwise a tap for each hydrocarbon and a count at the end.

import { h } from "../../lib/dom.js";
import { given, redraw } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { cameraOffer, stillToSetUp } from "../../table/watching.js";
import { button, spoken } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { player as named } from "../../ui/players.js";
import { aboutCo2 } from "./about.js";
import { fullAid, threats } from "./aid.js";
import { roundTheTable, usedFans } from "./cities.js";
import { beingCounted, count } from "./count.js";
import { ENDINGS } from "./words.js";

export { ofPad as corrections } from "./corrections.js";
export { fate } from "./fate.js";
export { ofThePad as plain } from "./plain.js";
export { ofThePad as tips } from "./tips.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {PadCity, PadTable} from "./shapes.js" */

const load = () => import("./live.js");
let live = given.view.public?.live ? await load() : null;
/** @type {Promise<unknown> | null} */
let loading = null;
/** Whether this device has asked to count the cities itself, though a camera has followed them. */
let byHand = false;

/**
 * The live view, for a table that a camera follows. Only such a table loads it.
 * @param {PadTable} table
 */
function followed(table) {
  if (!table.public.live) return null;
  if (!live)
    loading ??= load()
      .then((module) => (live = module))
      .then(redraw);
  byHand &&= Boolean(table.public.ending);
  return byHand ? null : live;
}

/** @param {PadTable} table */
function during(table) {
  const emit = (/** @type {string} */ name, /** @type {number} */ player) =>
    button(
      spoken(t("klimato-stays-with", { name }), [named(table, player), table.public.cities[player].hydrocarbon || ""]),
      // Two people may reach for their phones over the same card.
      () => table.send({ type: "emit", player }, { saw: [["cities", player]] }),
      "chip",
      { "data-means": name },
    );
  return [
    h("p.prompt", null, t("klimato-whose-hydrocarbon")),
    h(".burners", null, table.names.map(emit)),
    h("p.label", null, t("klimato-over-when")),
    h(
      ".endings",
      null,
      ENDINGS.map((ending) =>
        button(t("klimato-ending-choice", { ending }), () => table.send({ type: "end", ending }), "small"),
      ),
    ),
  ];
}

/** @param {PadTable} table */
function dock(table) {
  if (!table.public.ending) return during(table);
  const player = beingCounted(table);
  return [
    player === undefined ? h("p.prompt", null, t("klimato-waiting-for-counts")) : count(table, player),
    byHand && button(t("klimato-back-to-camera"), () => (byHand = false), "small quiet"),
  ];
}

/**
 * During the count, a player taps one to enter it.
 * @param {PadTable} table
 */
function entries(table) {
  const entry = (/** @type {PadCity} */ { counted }, /** @type {number} */ seat) =>
    button(
      [
        named(table, seat),
        counted && h("b.good", { role: "img", "aria-label": t("klimato-counted", { counted }) }, "✓"),
      ],
      () => table.pick({ player: seat }),
      "chip",
      { "aria-pressed": seat === beingCounted(table), "data-means": table.names[seat] },
    );
  return h(".entries", { key: "cities" }, table.public.cities.map(entry));
}

/** @param {PadTable} table */
export const hint = (table) =>
  followed(table)?.hint(table) ?? (table.public.ending ? t("klimato-tip-count") : t("klimato-tip-pad"));

/** @param {PadTable} table */
function total(table) {
  const { co2, disasters } = table.public;
  return h(".figures.total", { key: "total" }, figure(t("klimato-pad-total"), co2, "", aboutCo2(disasters)));
}

/** @param {PadTable} table */
function onPhone(table) {
  if (table.public.ending && table.seat !== null) return entries(table);
  return [total(table), threats(table, table.public.disasters), h("p.hint", null, hint(table)), fullAid(table)];
}

/** @param {PadTable} table */
function onScreen(table) {
  const { ending, cities, disasters } = table.public;
  if (ending && table.seat !== null) return entries(table);
  const placeOf = (/** @type {number} */ seat) => {
    const { co2, counted } = cities[seat];
    const [fans, state] = [usedFans(table, cities[seat]), ending && t("klimato-counted", { counted })];
    const lying = h(
      ".things.tapped",
      null,
      fans,
      (state || !fans.length) && h("small", null, state || t("klimato-none-burnt")),
    );
    return { lying, beside: t("klimato-co2-amount", { co2 }) };
  };
  const middle = [total(table), fullAid(table), threats(table, disasters)];
  // A screen that holds the seats has each city's count in its dock.
  return table.seat === null ? roundTheTable(table, middle, placeOf) : h(".tabletop", null, h(".middle", null, middle));
}

/**
 * @param {PadTable} table
 * @param {Child} shown
 */
function board(table, shown) {
  if (table.public.ending) return shown;
  const todo = stillToSetUp(table);
  return [
    todo.length > 0 && h(".columns", { key: "set up" }, todo),
    shown,
    table.presence.devices.length > 0 && cameraOffer(table),
  ];
}

/** @param {PadTable} table */
export const screen = (table) => board(table, followed(table)?.onScreen(table) ?? onScreen(table));

/** @param {PadTable} table */
export const phone = (table) => ({
  main: board(table, followed(table)?.onPhone(table) ?? onPhone(table)),
  dock: table.seat !== null && (followed(table)?.dock(table, () => (byHand = true)) ?? dock(table)),
});

/** @param {PadTable} table */
export function afterwards(table) {
  byHand = false;
  return followed(table)?.afterwards(table);
}

// Klimato beside the real box: live under a camera, and otherwise a tap for each hydrocarbon and a count at the end.

import { h } from "../../lib/dom.js";
import { given, redraw } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { cameraOffer, stillToSetUp } from "../../table/watching.js";
import { button, folded } from "../../ui/controls.js";
import { figure } from "../../ui/gauges.js";
import { sign } from "./cities.js";
import { beingCounted, count } from "./count.js";
import { ENDINGS } from "./words.js";

export { ofPad as corrections } from "./corrections.js";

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
      [sign(table, "hydrocarbon"), h("span.name", null, name)],
      // Two people may reach for their phones over the same card.
      () => table.send({ type: "emit", player }, { saw: [["cities", player]] }),
      "chip",
      { "aria-label": t("klimato-stays-with", { name }) },
    );
  return [
    h("p.prompt", null, t("klimato-whose-hydrocarbon")),
    h(".burners", null, table.names.map(emit)),
    folded(
      t("klimato-go-to-count"),
      h("p.label", null, t("klimato-how-did-it-end")),
      h(
        ".chips",
        null,
        ENDINGS.map((ending) =>
          button(t("klimato-ending-choice", { ending }), () => table.send({ type: "end", ending }), "chip"),
        ),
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
function cities(table) {
  const { ending } = table.public;
  const city = (/** @type {PadCity} */ { co2, counted }, /** @type {number} */ seat) => {
    const name = table.names[seat];
    const face = [
      h("b.name", null, name),
      h("small", null, ending ? t("klimato-counted", { counted }) : t("klimato-co2-amount", { co2 })),
    ];
    if (!ending || table.seat === null) return h(".figure", null, face);
    return button(face, () => table.pick({ player: seat }), "figure", {
      "aria-pressed": seat === beingCounted(table),
      "data-means": name,
    });
  };
  return h(".entries", { key: "cities" }, table.public.cities.map(city));
}

/** @param {PadTable} table */
export const hint = (table) =>
  followed(table)?.hint(table) ?? (table.public.ending ? t("klimato-tip-count") : t("klimato-tip-pad"));

/** @param {PadTable} table */
function byTaps(table) {
  const { ending, co2 } = table.public;
  if (ending && table.seat !== null) return cities(table);
  return [
    h(".figures.total", null, figure(t("klimato-pad-total"), co2)),
    cities(table),
    h("p.hint", null, hint(table)),
  ];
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
    table.devices.length > 0 && cameraOffer(table),
  ];
}

/** @param {PadTable} table */
export const screen = (table) => board(table, followed(table)?.onScreen(table) ?? byTaps(table));

/** @param {PadTable} table */
export const phone = (table) => ({
  main: board(table, followed(table)?.onPhone(table) ?? byTaps(table)),
  dock: table.seat !== null && (followed(table)?.dock(table, () => (byHand = true)) ?? dock(table)),
});

/** @param {PadTable} table */
export function afterwards(table) {
  byHand = false;
  return followed(table)?.afterwards(table);
}

// The few taps that a camera leaves: a resource that is out of its sight, the missions, and the end.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { sketch } from "../../table/sketch.js";
import { cameraState } from "../../table/watching.js";
import { button } from "../../ui/controls.js";
import { player as named } from "../../ui/players.js";
import { sign } from "./cities.js";
import { liveOf, mend } from "./mending.js";
import { ENDINGS, KEPT, UNREAD } from "./words.js";

/** @import {PadTable} from "./shapes.js" */
/** @typedef {(typeof ENDINGS)[number]} Ending */

/** @param {PadTable} table */
const few = (table) => table.names.length === 2 && "few";

/**
 * Each button keeps its place all game. It is dashed while nothing in that city burns its resource.
 * @param {PadTable} table
 */
function tucks(table) {
  const column = (/** @type {string} */ name, /** @type {number} */ player) => {
    const { row } = liveOf(table).cities[player];
    const tuck = (/** @type {(typeof KEPT)[number]} */ resource) =>
      button(
        [sign(table, resource), table.public.cities[player][resource]],
        // Two people may reach for their phones over the same card.
        () => table.send({ type: "emit", player, resource }, { saw: [["cities", player, resource]] }),
        row.some((it) => it.id === UNREAD || it.burns.includes(resource)) ? "chip" : "chip idle",
        { "aria-label": t("klimato-tucked-with", { word: resource, name }) },
      );
    return h("div", { key: player }, named(table, player), KEPT.map(tuck));
  };
  return h(
    ".by-city",
    { key: "tucks", class: few(table), role: "group", "aria-label": t("klimato-tucks") },
    table.names.map(column),
  );
}

/**
 * Straight to the score, unless there are missions to enter or a city to look at.
 * @param {PadTable} table
 * @param {Ending} ending
 */
function finish(table, ending) {
  const { seen, trouble } = liveOf(table);
  const doubt = trouble || seen.cities.some((it) => it.away.length) || cameraState(table) !== "watching";
  closeSheet();
  return table.send(seen.missions || doubt ? { type: "end", ending } : { type: "score", ending });
}

/** @param {PadTable} table */
function openEndings(table) {
  const end = (/** @type {Ending} */ ending) => {
    closeSheet();
    return table.send({ type: "end", ending });
  };
  openSheet(t("klimato-how-did-it-end"), () => [
    h(
      ".chips",
      null,
      ENDINGS.map((ending) => button(t("klimato-ending-choice", { ending }), () => end(ending), "chip")),
    ),
    cameraState(table) === "watching" && sketch(table, { doubts: true }),
  ]);
}

/** @param {PadTable} table */
function ends(table) {
  const { ending, seen } = liveOf(table);
  const other = () => openEndings(table);
  return h(
    ".action.ends",
    { key: "ends" },
    ending
      ? [
          button(t("klimato-end-now", { ending }), () => finish(table, ending), "primary", { key: ending }),
          !seen.missions && button(t("klimato-missions"), () => table.send({ type: "end", ending }), "small"),
          button("…", other, "icon", { "aria-label": t("klimato-how-did-it-end") }),
        ]
      : [h("small", null, t("klimato-tucks")), button(t("klimato-go-to-count"), other, "small")],
  );
}

/**
 * @param {PadTable} table
 * @param {() => unknown} byHand
 */
function lastLook(table, byHand) {
  const { trouble } = liveOf(table);
  const missions = (/** @type {string} */ name, /** @type {number} */ seat) =>
    h(
      "div",
      { key: seat, role: "group", "aria-label": t("klimato-missions-of", { name }) },
      named(table, seat),
      [0, 1, 2].map((missions) =>
        button(missions, () => mend(table, seat, { missions }), "chip", {
          "aria-pressed": missions === table.public.cities[seat].missions,
        }),
      ),
    );
  return [
    h("p.label", { key: "label" }, t("klimato-missions-fulfilled")),
    h(".by-city", { key: "missions", class: few(table) }, table.names.map(missions)),
    trouble && h("p.bad", { key: "trouble", role: "status" }, trouble),
    h(
      ".action.ends",
      { key: "score" },
      button(t("klimato-by-hand"), byHand, "small"),
      button(t("klimato-final-score"), () => table.send({ type: "score" }), "primary", { greyed: trouble }),
    ),
  ];
}

/**
 * @param {PadTable} table
 * @param {() => unknown} byHand Turns this device to the count that needs no camera.
 */
export const dock = (table, byHand) => (table.public.ending ? lastLook(table, byHand) : [tucks(table), ends(table)]);

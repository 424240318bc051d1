// Klimato, refereed.

import { h } from "../../lib/dom.js";
import { phrase, t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { oneOf } from "../../ui/one-of.js";
import { city, lots, ring, sign } from "./cities.js";
import { market, sky } from "./market.js";
import { myTurn, purchase } from "./purchase.js";
import { amounts, FULL_CITY, labelOf, PILES } from "./words.js";

export { ofRefereed as corrections } from "./corrections.js";
export { otherAnswer } from "./market.js";

/** @import {Draw, GiveUp, Keep, MissionShown, Progress, Table} from "./shapes.js" */

/** @param {Table} table */
function missions(table) {
  const line = (/** @type {Progress} */ { met, text, count }) =>
    h(
      "small",
      { class: met && "good" },
      met ? "✓ " : "○ ",
      count === null ? text : t("klimato-progress", { text, count }),
    );
  const mission = (/** @type {MissionShown} */ { id, name, progress }) => {
    const role = t("klimato-mission-role", { shared: id === table.public.global_mission?.id });
    return h(".words", null, h("b", null, name, " ", h("small", null, role)), progress.map(line));
  };
  return (
    table.private.missions?.length > 0 &&
    h(
      "section.panel.stack.tight",
      { key: "missions" },
      h("h2", null, t("klimato-missions-heading")),
      table.private.missions.map(mission),
    )
  );
}

/** @param {Table} table */
function prompt(table) {
  if (myTurn(table)) {
    const may = table.moves("draw").length ? "draw" : table.moves("build").length ? "build" : "pass";
    return h("p.prompt.yours", null, t("klimato-your-turn", { may }));
  }
  const [first, ...others] = table.view.waiting_for;
  const name = h("span.name", null, table.names[first]);
  return h("p.prompt.waiting", null, phrase("klimato-waiting-for", { name, more: others.length }));
}

/** @param {Table} table */
function turn(table) {
  const { piles } = table.public;
  const choose = (/** @type {Draw} */ move) => (table.isReal("resources") ? table.send(move) : table.pick({ move }));
  const chip = (/** @type {Draw["pile"]} */ pile) =>
    button(
      spoken(t("klimato-draw-left", { pile, count: piles[pile] }), [
        sign(table, pile),
        h("span.words", null, labelOf(pile), h("small", null, t("klimato-left", { count: piles[pile] }))),
      ]),
      () => choose({ type: "draw", pile }),
      "chip",
      { disabled: !piles[pile], "aria-pressed": table.picks.move?.pile === pile },
    );
  const { hand, unknown } = table.private;
  const types = hand.map((it) => it.type);
  const held = (/** @type {string} */ type) =>
    h("span", null, sign(table, type), " ", amounts({ [type]: types.filter((it) => it === type).length }));
  const [pass] = table.moves("pass");
  const picked = table.picks.move;
  const move = (picked?.pile ? piles[picked.pile] : pass) && picked; // its pile may have run out since
  return [
    h(
      "p.held",
      { key: "hand" },
      h("span.label", null, t("klimato-your-hand")),
      hand.length ? [...new Set(types)].map(held) : t("klimato-on-the-table", { count: unknown }),
    ),
    h(".chips.piles", { key: "piles" }, PILES.map(chip)),
    h(
      ".action",
      { key: "action" },
      move
        ? button(move.pile ? t("klimato-draw", move) : t("klimato-pass"), () => table.send(move), "primary confirm", {
            disabled: !myTurn(table),
          })
        : [prompt(table), pass && button(t("klimato-pass"), () => table.pick({ move: pass }))],
    ),
  ];
}

/**
 * @param {Table} table
 * @param {GiveUp[]} moves
 */
function loss(table, moves) {
  const { row } = table.public.cities[table.seat ?? 0];
  const move = moves.find(({ place }) => place === table.picks.place);
  const choice = { picked: move?.place, among: moves.map((it) => it.place) };
  return [
    h("p.prompt", null, t("klimato-which-loss")),
    lots(table, row, (place) => table.pick({ place }), choice),
    button(
      move ? t("klimato-give-up", { card: row[move.place].name }) : t("klimato-tap-a-building"),
      () => move && table.send(move),
      "primary confirm",
      {
        disabled: !move,
      },
    ),
  ];
}

/** @param {Table} table */
function dock(table) {
  const [keep, giveUp] = [table.moves("keep"), table.moves("give_up")];
  if (keep.length) {
    const face = (/** @type {Keep} */ { mission }) => {
      const card = table.private.missions.find((it) => it.id === mission);
      return h("span.words", null, h("b", null, card?.name), h("small", null, card?.says));
    };
    return [h("p.prompt", null, t("klimato-keep-one")), oneOf(table, keep, face, t("klimato-keep-it"))];
  }
  if (giveUp.length) return loss(table, giveUp);
  const card = table.public.market.find((it) => it && it.id === table.picks.card);
  return card ? purchase(table, card) : turn(table);
}

/** @param {Table} table */
export function phone(table) {
  const seats = [...table.names.keys()].map((step) => (step + (table.seat ?? 0)) % table.names.length);
  const main = [
    sky(table),
    market(table),
    city(table, seats[0]),
    missions(table),
    seats.slice(1).map((seat) => city(table, seat)),
    h("p.hint", { key: "hint" }, hint(table)),
  ];
  return { main, dock: table.seat !== null && dock(table) };
}

/** @param {Table} table */
export function screen(table) {
  const { global_mission: mission, piles } = table.public;
  const beside = h(
    ".stack.tight",
    null,
    sky(table),
    h(
      "p.held",
      null,
      PILES.map((name) => h("span", null, sign(table, name), ` ${piles[name]}`)),
    ),
    mission && h("small", null, phrase("klimato-named-card", { card: h("b", null, mission.name), says: mission.says })),
  );
  return ring(table, h(".middle", null, market(table), beside), (seat) => city(table, seat));
}

/** @param {Table} table */
export const hint = (table) =>
  table.public.cities.some((it) => it.row.length >= FULL_CITY) ? t("klimato-tip-last-round") : t("klimato-tip-market");

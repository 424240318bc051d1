// Klimato, refereed.

import { h } from "../../lib/dom.js";
import { capital } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { oneOf } from "../../ui/one-of.js";
import { city, lots, ring, sign } from "./cities.js";
import { market, sky } from "./market.js";
import { myTurn, purchase } from "./purchase.js";
import { FULL_CITY, PILES } from "./words.js";

export { ofRefereed as corrections } from "./corrections.js";
export { otherAnswer } from "./market.js";

/** @import {Json, Move, Table} from "../../lib/types.js" */

/** @param {Table} table */
function missions(table) {
  const line = (/** @type {Json} */ it) =>
    h("small", { class: it.met && "good" }, it.met ? "✓ " : "○ ", it.text, it.count !== null && ` (now ${it.count})`);
  const mission = (/** @type {Json} */ it) =>
    h(
      ".words",
      null,
      h("b", null, it.name, h("small", null, it.id === table.public.global_mission?.id ? " for everyone" : " secret")),
      it.progress.map(line),
    );
  return (
    table.private.missions?.length > 0 &&
    h(
      "section.panel.stack.tight",
      { key: "missions" },
      h("h2", null, "Missions: 8 points each"),
      table.private.missions.map(mission),
    )
  );
}

/** @param {Table} table */
function prompt(table) {
  if (myTurn(table)) {
    const text = table.moves("draw").length ? "build or draw" : table.moves("build").length ? "build" : "pass";
    return h("p.prompt.yours", null, `Your turn: ${text}`);
  }
  const [first, ...others] = table.view.waiting_for;
  const more = others.length > 0 && ` and ${others.length} more`;
  return h("p.prompt.waiting", null, "Waiting for ", h("span.name", null, table.names[first]), more);
}

/** @param {Table} table */
function turn(table) {
  const { piles } = table.public;
  const mine = myTurn(table);
  const choose = (/** @type {Move} */ move) => (table.isReal("resources") ? table.send(move) : table.pick({ move }));
  const pile = (/** @type {string} */ name) =>
    button(
      spoken(`Draw from the ${name}: ${piles[name]} left`, [
        sign(table, name),
        h("span.words", null, capital(name), h("small", null, `${piles[name]} left`)),
      ]),
      () => choose({ type: "draw", pile: name }),
      "chip",
      {
        disabled: !piles[name],
        "aria-pressed": table.picks.move?.pile === name,
      },
    );
  const { hand, unknown } = table.private;
  /** @type {string[]} */
  const types = hand.map((/** @type {Json} */ it) => it.type);
  const [pass] = table.moves("pass");
  const picked = table.picks.move;
  const move = (picked?.pile ? piles[picked.pile] : pass) && picked; // its pile may have run out since
  return [
    h(
      "p.held",
      { key: "hand" },
      h("span.label", null, "Your hand"),
      [...new Set(types)].map((type) =>
        h("span", null, sign(table, type), ` ${types.filter((it) => it === type).length} ${type}`),
      ),
      !hand.length && (unknown ? `${unknown} on the table` : "empty"),
    ),
    h(".chips.piles", { key: "piles" }, PILES.map(pile)),
    h(
      ".action",
      { key: "action" },
      move
        ? button(move.pile ? `Draw from the ${move.pile}` : "Pass", () => table.send(move), "primary confirm", {
            disabled: !mine,
          })
        : [prompt(table), pass && button("Pass", () => table.pick({ move: pass }))],
    ),
  ];
}

/**
 * @param {Table} table
 * @param {Move[]} moves
 */
function loss(table, moves) {
  const { row } = table.public.cities[table.seat ?? 0];
  const move = moves.find(({ place }) => place === table.picks.place);
  const choice = { picked: move?.place, among: moves.map((it) => it.place) };
  return [
    h("p.prompt", null, "The disaster takes one of your buildings. Which?"),
    lots(table, row, (place) => table.pick({ place }), choice),
    button(
      move ? `Give up ${row[move.place].name}` : "Tap a building",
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
  const words = (/** @type {Json} */ it) => h("span.words", null, h("b", null, it.name), h("small", null, it.says));
  if (keep.length) {
    const face = (/** @type {Move} */ { mission }) =>
      words(table.private.missions.find((/** @type {Json} */ it) => it.id === mission));
    return [h("p.prompt", null, "Keep one secret mission"), oneOf(table, keep, face, "Keep it")];
  }
  if (giveUp.length) return loss(table, giveUp);
  const card = table.public.market.find((/** @type {Json | null} */ it) => it && it.id === table.picks.card);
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
    mission && h("small", null, h("b", null, `${mission.name}: `), mission.says),
  );
  return ring(table, h(".middle", null, market(table), beside));
}

/** @param {Table} table */
export const hint = (table) =>
  table.public.cities.some((/** @type {Json} */ it) => it.row.length >= FULL_CITY)
    ? "A city has six buildings. Unless a sabotage or a disaster takes one, this is the last round."
    : "Market cards with a ✓ are within your reach now. Your neighbours can use the two ends of your city.";

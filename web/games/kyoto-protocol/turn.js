// Making a move. Dealt cards are selected and then confirmed; with real ones the last tap reports the move.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet, say } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { photoButtons } from "../../table/photo.js";
import { card, icon } from "../../ui/cards.js";
import { button, chips } from "../../ui/controls.js";
import { nameOf, offer, resources } from "./board.js";

/** @import {Move, Table} from "../../lib/types.js" */

/** @param {Table} table */
const myTurn = (table) => table.public.turn === table.seat;

/**
 * @param {Table} table
 * @param {string} id
 */
const mostOf = (table, id) =>
  Math.max(
    table.private.hand[id],
    ...table
      .moves("play")
      .filter((it) => it.card === id)
      .map((it) => it.count),
  );

/**
 * A take may be selected early, and the Offer changes meanwhile. It follows its type, or goes with the last of it.
 * @param {Table} table
 */
function followOffer(table) {
  const { move, place } = table.picks;
  if (move?.type !== "take" || table.public.offer[place] === move.card) return;
  const now = table.public.offer.indexOf(move.card);
  Object.assign(table.picks, now < 0 ? { move: null, place: null } : { place: now });
}

/** @param {Table} table */
export function ownOffer(table) {
  followOffer(table);
  const acquire = (/** @type {Move} */ move, /** @type {number} */ place) =>
    table.public.real ? table.send(move) : table.pick(table.picks.place === place ? {} : { move, place });
  return offer(table, acquire, table.picks.place);
}

/**
 * @param {Table} table
 * @param {string} id
 */
function play(table, id) {
  const move = { type: "play", card: id, count: mostOf(table, id) };
  if (!move.count) return say(`You hold no ${nameOf(table, id)}.`);
  if (table.public.real && move.count === 1) return table.send(move);
  return table.pick(table.picks.hand === id ? {} : { move, hand: id });
}

/**
 * @param {Table} table
 * @param {string} id
 */
function cleanse(table, id) {
  /** @type {string[]} */
  const before = table.picks.move?.cards ?? [];
  const shown = table.public.players[table.seat ?? 0].face_up[id];
  const full = before.length === 2 || before.filter((it) => it === id).length === shown;
  const move = { type: "cleanse", cards: full ? (before.includes(id) ? [] : [id]) : [...before, id] };
  if (table.public.real && move.cards.length === 2) return table.send(move);
  return table.pick(move.cards.length ? { move } : {});
}

/** @param {Table} table */
export function ownArea(table) {
  const { face_up: shown } = table.public.players[table.seat ?? 0];
  /** @type {string[]} */
  const picked = table.picks.move?.cards ?? [];
  const column = (/** @type {{id: string, name: string}} */ { id, name }) =>
    button(
      [icon(table.art(`${id}-icon`)), shown[id] - picked.filter((it) => it === id).length],
      () => cleanse(table, id),
      "chip",
      {
        "aria-label": `Cleanse ${name}: ${shown[id]} face up`,
        "aria-pressed": picked.includes(id),
        disabled: !shown[id],
      },
    );
  return h(
    ".own-area",
    null,
    h("span.label", null, "Your area: tap to cleanse"),
    h(".chips", null, resources(table).map(column)),
  );
}

/**
 * @param {Table} table
 * @param {Move} move
 */
function describe(table, move) {
  if (move.type === "draw") return "Draw blind";
  if (move.type === "take") return `Take ${nameOf(table, move.card)}`;
  if (move.type === "play") return `Play ${move.count} ${nameOf(table, move.card)}`;
  const [one, other] = move.cards.map((/** @type {string} */ id) => nameOf(table, id));
  return `Cleanse ${one === other ? `2 ${one}` : other ? `${one} and ${other}` : `1 ${one}`}`;
}

/** @param {Table} table */
function howMany(table) {
  const { move } = table.picks;
  const counts = move?.type === "play" ? range(1, mostOf(table, move.card)) : [];
  if (counts.length < 2) return null;
  const { real } = table.public;
  const choose = (/** @type {number} */ count) =>
    real ? table.send({ ...move, count }) : (table.picks.move = { ...move, count });
  return h(
    ".how-many",
    { key: `how many ${move.card}` },
    chips("How many", counts, !real && move.count, choose, "grid"),
  );
}

/** @param {Table} table */
function action(table) {
  const { real, turn } = table.public;
  /** @type {Move | undefined} */
  const move = table.picks.move;
  const [[pass], [ranOut]] = [table.moves("pass"), table.moves("count_deck")];
  if (!move) {
    return [
      myTurn(table)
        ? h("p.prompt.yours", null, "Your turn: take, play or cleanse")
        : h("p.prompt", null, h("span.name", null, table.names[turn]), "’s turn"),
      pass && button("Pass", () => table.pick({ move: pass })),
      ranOut && button("The deck has run out", () => table.send(ranOut), "small ran-out", { key: "ran out" }),
    ];
  }
  const cancel = button("✕", () => table.pick(), "icon", { key: "cancel", "aria-label": "Cancel" });
  if (real && howMany(table))
    return [cancel, h("p.prompt", null, `How many ${nameOf(table, move.card)} did you play?`)];
  const label = move.type === "pass" ? "Pass" : describe(table, move);
  return [
    cancel,
    button(label, () => table.send(move), "primary confirm", { key: "confirm", disabled: !myTurn(table) }),
  ];
}

/** @param {Table} table */
function openNaming(table) {
  const name = async (/** @type {string[]} */ cards) =>
    (await table.send({ type: "name_cards", cards }, { keep: true })) && closeSheet();
  openSheet("What did you draw?", () => [
    h("p", null, "Only a reminder for you. The referee does not need to know."),
    h(
      ".cards",
      null,
      resources(table).map(({ id, name: label }) =>
        card(table.art(id), label, { pick: () => name([...table.private.named, id]) }),
      ),
    ),
    photoButtons(table, "Take a photo of it", (faces) => ({
      summary: faces.join(", "),
      confirm: () => name([...table.private.named, ...faces.filter((it) => it !== "back")]),
    })),
    table.private.named.length > 0 && button("Forget what I named", () => name([])),
  ]);
}

/** @param {Table} table */
export function dock(table) {
  const { hand, unknown, named } = table.private;
  const held = (/** @type {{id: string, name: string}} */ { id, name }) =>
    card(table.art(id), `Play ${name}: ${hand[id]} in hand`, {
      pick: () => play(table, id),
      picked: table.picks.hand === id,
      badge: hand[id] || null,
      faint: !mostOf(table, id),
    });
  return [
    howMany(table),
    h(
      ".cards.hand",
      { key: "hand", role: "group", "aria-label": "Your hand" },
      resources(table).map(held),
      table.public.real &&
        card(table.art("back"), `${unknown} drawn blind: name one`, {
          pick: () => openNaming(table),
          badge: unknown || null,
          faint: !unknown && !named.length,
        }),
    ),
    h(".action", { key: "action" }, action(table)),
  ];
}

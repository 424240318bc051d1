// Making a move. Dealt cards are selected and then confirmed; with real ones the last tap reports the move.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet, say } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { allOf, phrase, t } from "../../lib/words.js";
import { photoButtons } from "../../table/photo.js";
import { card, icon } from "../../ui/cards.js";
import { button, chips } from "../../ui/controls.js";
import { BACK, amount, nameOf, offer, resources } from "./board.js";

/** @import {Cleanse, Draw, Pass, Play, ResourceShown, Table, Take} from "./shapes.js" */
/** @typedef {Take["card"]} Card */
/** @typedef {Draw | Take | Play | Cleanse | Pass} Action */

/** @param {Table} table */
const myTurn = (table) => table.public.turn === table.seat;

/**
 * @param {Table} table
 * @param {Card} id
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
  const acquire = (/** @type {Draw | Take} */ move, /** @type {number} */ place) =>
    table.public.real ? table.send(move) : table.pick(table.picks.place === place ? {} : { move, place });
  return offer(table, acquire, table.picks.place);
}

/**
 * @param {Table} table
 * @param {Card} id
 */
function play(table, id) {
  /** @type {Play} */
  const move = { type: "play", card: id, count: mostOf(table, id) };
  if (!move.count) return say(t("kyoto-protocol-hold-none", { name: nameOf(table, id) }));
  if (table.public.real && move.count === 1) return table.send(move);
  return table.pick(table.picks.hand === id ? {} : { move, hand: id });
}

/**
 * @param {Table} table
 * @param {Card} id
 */
function cleanse(table, id) {
  /** @type {Card[]} */
  const before = table.picks.move?.cards ?? [];
  const shown = table.public.players[table.seat ?? 0].face_up[id];
  const full = before.length === 2 || before.filter((it) => it === id).length === shown;
  /** @type {Cleanse} */
  const move = { type: "cleanse", cards: full ? (before.includes(id) ? [] : [id]) : [...before, id] };
  if (table.public.real && move.cards.length === 2) return table.send(move);
  return table.pick(move.cards.length ? { move } : {});
}

/** @param {Table} table */
export function ownArea(table) {
  const { face_up: shown } = table.public.players[table.seat ?? 0];
  /** @type {Card[]} */
  const picked = table.picks.move?.cards ?? [];
  const column = (/** @type {ResourceShown} */ { id, name }) =>
    button(
      [icon(table.art(`${id}-icon`)), shown[id] - picked.filter((it) => it === id).length],
      () => cleanse(table, id),
      "chip",
      {
        "aria-label": t("kyoto-protocol-own-column", { name, count: shown[id] }),
        "aria-pressed": picked.includes(id),
        disabled: !shown[id],
      },
    );
  return h(
    ".own-area",
    null,
    h("span.label", null, t("kyoto-protocol-own-area")),
    h(".chips", null, resources(table).map(column)),
  );
}

/**
 * @param {Table} table
 * @param {Action} move
 */
function cardsOf(table, move) {
  if (move.type === "take") return nameOf(table, move.card);
  if (move.type === "play") return amount(nameOf(table, move.card), move.count);
  if (move.type !== "cleanse") return "";
  const names = [...new Set(move.cards)].map((id) => nameOf(table, id));
  return names.length > 1 ? allOf(names) : amount(names[0], move.cards.length);
}

/**
 * @param {Table} table
 * @param {Action} move
 */
const describe = (table, move) => t("kyoto-protocol-do", { type: move.type, cards: cardsOf(table, move) });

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
    chips(t("kyoto-protocol-how-many"), counts, !real && move.count, choose, "grid"),
  );
}

/** @param {Table} table */
function action(table) {
  const { real, turn } = table.public;
  /** @type {Action | undefined} */
  const move = table.picks.move;
  const [[pass], [ranOut]] = [table.moves("pass"), table.moves("count_deck")];
  if (!move) {
    return [
      myTurn(table)
        ? h("p.prompt.yours", null, t("kyoto-protocol-your-turn"))
        : h(
            "p.prompt",
            null,
            phrase("kyoto-protocol-their-turn", { who: h("span.name", null, table.names[turn ?? 0]) }),
          ),
      pass && button(describe(table, pass), () => table.pick({ move: pass })),
      ranOut && button(t("kyoto-protocol-ran-out"), () => table.send(ranOut), "small ran-out", { key: "ran out" }),
    ];
  }
  const cancel = button("✕", () => table.pick(), "icon", { key: "cancel", "aria-label": t("kyoto-protocol-cancel") });
  if (real && move.type === "play" && howMany(table))
    return [cancel, h("p.prompt", null, t("kyoto-protocol-how-many-played", { name: nameOf(table, move.card) }))];
  return [
    cancel,
    button(describe(table, move), () => table.send(move), "primary confirm", {
      key: "confirm",
      disabled: !myTurn(table),
    }),
  ];
}

/** @param {Table} table */
function openNaming(table) {
  const name = async (/** @type {Card[]} */ cards) =>
    (await table.send({ type: "name_cards", cards }, { keep: true })) && closeSheet();
  openSheet(t("kyoto-protocol-naming-title"), () => [
    h("p", null, t("kyoto-protocol-naming-why")),
    h(
      ".cards",
      null,
      resources(table).map(({ id, name: label }) =>
        card(table.art(id), label, { pick: () => name([...table.private.named, id]) }),
      ),
    ),
    photoButtons(table, t("kyoto-protocol-naming-photo"), (faces) => ({
      summary: allOf(faces.map((face) => nameOf(table, face))),
      confirm: () => name([...table.private.named, .../** @type {Card[]} */ (faces.filter((it) => it !== BACK))]),
    })),
    table.private.named.length > 0 && button(t("kyoto-protocol-naming-forget"), () => name([])),
  ]);
}

/** @param {Table} table */
export function dock(table) {
  const { hand, unknown, named } = table.private;
  const held = (/** @type {ResourceShown} */ { id, name }) =>
    card(table.art(id), t("kyoto-protocol-hand-card", { name, count: hand[id] }), {
      pick: () => play(table, id),
      picked: table.picks.hand === id,
      badge: hand[id] || null,
      faint: !mostOf(table, id),
    });
  return [
    howMany(table),
    h(
      ".cards.hand",
      { key: "hand", role: "group", "aria-label": t("kyoto-protocol-your-hand") },
      resources(table).map(held),
      table.public.real &&
        card(table.art("back"), t("kyoto-protocol-blind-cards", { count: unknown }), {
          pick: () => openNaming(table),
          badge: unknown || null,
          faint: !unknown && !named.length,
        }),
    ),
    h(".action", { key: "action" }, action(table)),
  ];
}

// Making a move. Dealt cards are selected and then confirmed; with real ones the last tap reports the move.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { card } from "../../ui/cards.js";
import { button, chips } from "../../ui/controls.js";
import { areaRow } from "./areas.js";
import { lying, noDraw, offer } from "./board.js";
import { BACK, describe, nameOf, resources, total } from "./box.js";

/** @import {Lying} from "./areas.js" */
/** @import {Action} from "./box.js" */
/** @import {Cleanse, Draw, Play, ResourceShown, Table, Take} from "./shapes.js" */
/** @typedef {Take["card"]} Card */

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
  const acquire = (/** @type {Draw | Take} */ move, /** @type {number} */ place) => {
    if (move.type === "draw" && noDraw(table)) return say(noDraw(table), true);
    return table.public.real ? table.send(move) : table.pick(table.picks.place === place ? {} : { move, place });
  };
  return offer(table, acquire, table.picks.place);
}

/**
 * @param {Table} table
 * @param {Card} id
 */
function play(table, id) {
  /** @type {Play} */
  const move = { type: "play", card: id, count: mostOf(table, id) };
  if (!move.count) return say(t("kyoto-protocol-hold-none", { name: nameOf(table, id) }), true);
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

/**
 * The cards that are picked for a cleanse are shown turned already.
 * @param {Table} table
 * @param {number} seat
 */
export function ownArea(table, seat) {
  const { face_up: shown, face_down: down, due } = lying(table, seat);
  /** @type {Card[]} */
  const picked = table.picks.move?.cards ?? [];
  const left = Object.entries(shown).map(([id, count]) => [id, count - picked.filter((it) => it === id).length]);
  /** @type {Lying["tapped"]} */
  const tapped = ({ id, name }) =>
    id === BACK || !shown[id]
      ? null
      : {
          act: () => cleanse(table, id),
          props: {
            "aria-label": t("kyoto-protocol-own-column", { name, count: shown[id] }),
            "aria-pressed": picked.includes(id),
          },
        };
  const area = { seat, face_up: Object.fromEntries(left), face_down: down + picked.length, due, tapped };
  return h(".own-area", null, h("span.label", null, t("kyoto-protocol-own-area")), areaRow(table, area, "own"));
}

/**
 * What the picked move would do, before it is made.
 * @param {Table} table
 */
function effect(table) {
  /** @type {Action | undefined} */
  const move = table.picks.move;
  if (!move || move.type === "pass") return null;
  const { goal, round, players } = table.public;
  const own = players[table.seat ?? 0].face_up;
  const says = (/** @type {string[]} */ ...texts) => h("p.would", { key: "would", role: "status" }, texts.join(" "));
  if (move.type === "draw") return says(t("kyoto-protocol-would-draw"));
  if (move.type === "cleanse")
    return says(
      t("kyoto-protocol-would-make", { made: total(own) - move.cards.length, goal }),
      t("kyoto-protocol-would-cleanse"),
    );
  const { name, fines } = resources(table).find((it) => it.id === move.card) ?? resources(table)[0];
  if (move.type === "take") return says(t("kyoto-protocol-about-most", { name, second: fines[1], third: fines[2] }));
  const leads = players.every((it) => it.face_up[move.card] <= own[move.card] + move.count);
  return says(
    t("kyoto-protocol-would-make", { made: total(own) + move.count, goal }),
    leads ? t("kyoto-protocol-would-lead", { name, fine: fines[round - 1] }) : "",
  );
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
      greyed: myTurn(table)
        ? move.type === "draw" && noDraw(table)
        : t("kyoto-protocol-not-your-turn", { who: table.names[turn ?? 0] }),
    }),
  ];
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
    effect(table),
    howMany(table),
    h(
      ".cards.hand",
      { key: "hand", role: "group", "aria-label": t("kyoto-protocol-your-hand") },
      resources(table).map(held),
      table.public.real &&
        card(table.art("back"), t("kyoto-protocol-blind-cards", { count: unknown }), {
          pick: async () => (await import("./naming.js")).openNaming(table),
          badge: unknown || null,
          faint: !unknown && !named.length,
        }),
    ),
    h(".action", { key: "action" }, action(table)),
  ];
}

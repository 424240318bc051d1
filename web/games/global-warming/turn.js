// Making a move: a tap selects it on the map or in the hand, and one button confirms it.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/page.js";
import { sum } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips } from "../../ui/controls.js";
import { hand } from "./hand.js";
import { nameOf, playerChips } from "./names.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {CardShown, ChoreShown, Move, Place, Play, RedShown, RegionShown, Table, Veto} from "./shapes.js" */

/** @param {Table} table */
const own = (table) => table.public.players[table.seat ?? 0];

/**
 * The kind of chore that waits for this seat.
 * @param {Table} table
 */
const owed = (table) => (table.public.step?.seat === table.seat ? table.public.step.kind : null);

/** @param {Table} table */
const myTurn = (table) => table.public.turn === table.seat && !table.public.step;

/**
 * @param {Table} table
 * @param {string} id
 */
const region = (table, id) => table.public.regions.filter((it) => it.id === id)[0];

/**
 * The regions that are selected, once for each rig.
 * @param {Table} table
 * @returns {string[]}
 */
export function pickedRegions(table) {
  const { move, rigs, value } = table.picks;
  if (owed(table) === "rearrange_rigs") return rigs ?? own(table).rigs;
  return value?.split(">") ?? move?.regions ?? (move?.region ? [move.region] : []);
}

/**
 * Adds one more rig there, or clears the region once it has all that it can.
 * @param {string[]} picked
 * @param {string} id
 * @param {number} most
 */
const cycled = (picked, id, most) =>
  picked.filter((it) => it === id).length < most ? [...picked, id] : picked.filter((it) => it !== id);

/**
 * @param {Table} table
 * @param {RegionShown} place
 */
export function tapRegion(table, place) {
  const picked = pickedRegions(table);
  const mine = place.rigs.filter((seat) => seat === table.seat).length;
  const { spare, rigs } = own(table);
  if (table.private.discard) say(t("global-warming-discard-first", { count: table.private.discard }));
  else if (owed(table) === "rearrange_rigs") {
    table.pick({
      rigs: cycled(picked, place.id, picked.length < spare + rigs.length ? place.fields - place.rigs.length + mine : 0),
    });
  } else if (owed(table)) {
    table.pick({ value: owed(table) === "move_oil" && picked.length === 1 ? `${picked[0]}>${place.id}` : place.id });
  } else if (table.picks.move?.type === "produce") {
    table.pick({ move: { type: "produce", regions: cycled(picked, place.id, Math.min(mine, place.oil)) } });
  } else if (place.rigs.length === place.fields) say(t("global-warming-region-is-full", { region: place.name }));
  else table.pick(picked[0] === place.id ? {} : { move: { type: "place", region: place.id } });
}

/**
 * @param {Table} table
 * @param {string} label
 * @param {Move} move
 * @param {boolean} ready
 */
const confirm = (table, label, move, ready) =>
  button(label, () => table.send(move), "primary confirm", { key: "confirm", disabled: !ready });

/** @typedef {[Child, Child]} Controls What the selection means, and its buttons. */

/**
 * @param {Table} table
 * @param {Place} move
 * @returns {Controls}
 */
function placing(table, move) {
  const [{ spare, rigs }, { name }] = [own(table), region(table, move.region)];
  if (spare)
    return [
      t("global-warming-spare-rigs", { spare }),
      confirm(table, t("global-warming-place-rig", { region: name }), move, myTurn(table)),
    ];
  const from = [...new Set(rigs)]
    .filter((id) => id !== move.region)
    .map((value) => ({ value, label: region(table, value).name }));
  const label = move.leaving ? t("global-warming-move-rig", { region: name }) : t("global-warming-which-rig");
  return [
    chips(t("global-warming-which-rig"), from, move.leaving, (leaving) => (move.leaving = leaving)),
    confirm(table, label, move, myTurn(table) && Boolean(move.leaving)),
  ];
}

/**
 * @param {Table} table
 * @param {Play} move
 * @returns {Controls}
 */
function playing(table, move) {
  const held = table.private.hand.find((it) => it.id === move.card);
  /** @type {CardShown} */
  const card = held ?? table.picks.card;
  const [least, most] = card.range?.map((warming) => table.public.black + warming) ?? [];
  const heat = card.range && [" ", t("global-warming-would-reach", { least, most })];
  const aim =
    card.aimed && playerChips(table, t("global-warming-on-whom"), move.target, (to) => (move.target = to), table.seat);
  const ready = myTurn(table) && !held?.why_not && (!card.aimed || "target" in move);
  return [
    [card.says, heat, held?.why_not && h("b.bad", null, " ", held.why_not), aim],
    confirm(table, t("global-warming-play-card", { card: card.name }), move, ready),
  ];
}

/**
 * @param {Table} table
 * @param {Move} move
 * @returns {Controls}
 */
function selected(table, move) {
  if (move.type === "place") return placing(table, move);
  if (move.type === "play") return playing(table, move);
  if (move.type !== "produce")
    return [
      null,
      confirm(
        table,
        t(move.type === "draw" ? "global-warming-draw-and-discard" : "global-warming-pass"),
        move,
        myTurn(table),
      ),
    ];
  const [oil, cost] = [move.regions.length, sum(move.regions.map((id) => region(table, id).cost))];
  return [
    t("global-warming-tap-running-rigs"),
    confirm(table, t("global-warming-produce-for", { oil, cost }), move, myTurn(table) && oil > 0),
  ];
}

/**
 * @param {Table} table
 * @param {ChoreShown} chore
 */
const acting = (table, { seat, text }) => phrase("global-warming-acts", { who: nameOf(table, seat), did: text });

/**
 * @param {Table} table
 * @param {ChoreShown} chore
 * @returns {Controls}
 */
function choice(table, chore) {
  const { discard, options, hand: cards } = table.private;
  /** @type {{dropped?: number[], value?: string}} */
  const { dropped = [], value = "" } = table.picks;
  const picked = pickedRegions(table);
  if (discard) {
    const label = t("global-warming-discard-these", { picked: dropped.length, count: discard });
    return [
      cards[dropped[dropped.length - 1]]?.says ?? t("global-warming-tap-discards"),
      confirm(table, label, { type: "discard", cards: dropped.map((at) => cards[at].id) }, dropped.length === discard),
    ];
  }
  if (chore.kind === "rearrange_rigs") {
    const label = t("global-warming-drill-with", { count: picked.length });
    return [t("global-warming-tap-new-rigs"), confirm(table, label, { type: "rearrange", rigs: picked }, true)];
  }
  const choices = Object.entries(options).map(([id, label]) => ({ value: id, label }));
  const [list, chosen] =
    chore.kind === "move_oil"
      ? [t("global-warming-tap-oil-route"), oilRoute(table, picked)]
      : [
          chips(t("global-warming-choices"), choices, value, (to) => table.pick({ value: to }), chore.kind),
          options[value],
        ];
  return [
    [h("b", null, acting(table, chore)), " ", list],
    confirm(table, chosen ?? t("global-warming-nothing-chosen"), { type: "choose", value }, Boolean(chosen)),
  ];
}

/**
 * Its label, if oil can go that way. On a large map the referee does not list every pair.
 * @param {Table} table
 * @param {string[]} picked
 */
function oilRoute(table, picked) {
  const [source, target] = picked.map((id) => region(table, id));
  if (!source?.oil || !target || source === target) return undefined;
  return t("global-warming-oil-route", { source: source.name, target: target.name });
}

/**
 * Everyone is offered a Veto, so that a glance at a phone does not tell who holds one.
 * @param {Table} table
 * @param {RedShown} red
 * @returns {Controls}
 */
function vetoWindow(table, { card, vetoes, window }) {
  const text = t("global-warming-red-card", { card: card.name, says: card.says, vetoed: vetoes.length % 2 === 1 });
  const [seconds, [allow]] = [Math.ceil(table.secondsLeft), table.moves("allow")];
  if (!allow) return [text, h("p.prompt", null, t("global-warming-any-veto", { seconds }))];
  return [
    text,
    [
      button(t("global-warming-veto"), () => table.send({ type: "veto", window }), "danger", {
        key: "veto",
        "data-means": window,
      }),
      button(t("global-warming-let-it-pass", { seconds }), () => table.send(allow), "primary", {
        key: "allow",
        "data-means": window,
      }),
    ],
  ];
}

/**
 * @param {Table} table
 * @returns {Controls}
 */
function controls(table) {
  const { red, step: chore, turn } = table.public;
  if (red && chore?.kind === "window") return vetoWindow(table, red);
  if (owed(table) && chore?.text) return choice(table, chore);
  if (table.picks.move) {
    const [means, buttons] = selected(table, table.picks.move);
    return [
      means,
      [button("✕", () => table.pick(), "icon", { key: "cancel", "aria-label": t("global-warming-cancel") }), buttons],
    ];
  }
  const vetoChip = (/** @type {Veto} */ it) =>
    button(
      red && it.window
        ? t("global-warming-veto-card", { card: red.card.name })
        : phrase("global-warming-veto-frees", { who: nameOf(table, it.frees ?? 0) }),
      () => table.send(it),
      "chip danger",
    );
  const vetoes = table.moves("veto").length > 0 && h(".chips", null, table.moves("veto").map(vetoChip));
  if (!myTurn(table)) {
    const waited = chore?.text
      ? acting(table, chore)
      : phrase("global-warming-their-turn", { who: nameOf(table, turn ?? 0) });
    return [vetoes, h("p.prompt", null, waited)];
  }
  const [produce] = table.moves("produce");
  const act = (/** @type {Move} */ move) =>
    move.type === "draw" && table.isReal("cards") ? table.send(move) : table.pick({ move });
  return [
    vetoes || h("b.yours", null, t("global-warming-your-turn")),
    [
      button(t("global-warming-produce"), () => act(produce), "", { key: "produce", disabled: !produce }),
      button(t("global-warming-draw"), () => act({ type: "draw" }), "", { key: "draw" }),
      button(t("global-warming-pass"), () => act({ type: "pass" }), "", { key: "pass" }),
    ],
  ];
}

/** @param {Table} table */
export function dock(table) {
  const [means, buttons] = controls(table);
  return [hand(table), h(".means", { key: "means" }, h("div", null, means)), h(".action", { key: "action" }, buttons)];
}

// Making a move: a tap selects it on the map or in the hand, and one button confirms it.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/page.js";
import { sum } from "../../lib/numbers.js";
import { phrase, t } from "../../lib/words.js";
import { button, chips } from "../../ui/controls.js";
import { regionSays } from "./about.js";
import { hand } from "./hand.js";
import { nameOf, playerChips } from "./names.js";
import { vetoChips, vetoWindow } from "./veto.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {CardShown, ChoreShown, Move, Place, Play, RegionShown, Table} from "./shapes.js" */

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
 * @param {string | false | null} greyed Why it cannot be made yet.
 */
const confirm = (table, label, move, greyed) =>
  button(label, () => table.send(move), "primary confirm", { key: "confirm", greyed });

/**
 * Why this seat cannot take an action now, if it cannot.
 * @param {Table} table
 */
function notNow(table) {
  const { turn, step } = table.public;
  if (turn !== table.seat) return t("global-warming-not-your-turn", { who: table.names[turn ?? 0] });
  return step && t("global-warming-card-in-play");
}

/** @typedef {[Child, Child]} Controls What the selection means, and its buttons. */

/**
 * @param {Table} table
 * @param {Place} move
 * @returns {Controls}
 */
function placing(table, move) {
  const [{ spare, rigs }, place] = [own(table), region(table, move.region)];
  const { name } = place;
  if (spare)
    return [
      [regionSays(place), " ", t("global-warming-spare-rigs", { spare })],
      confirm(table, t("global-warming-place-rig", { region: name }), move, notNow(table)),
    ];
  const from = [...new Set(rigs)]
    .filter((id) => id !== move.region)
    .map((value) => ({ value, label: region(table, value).name }));
  const label = move.leaving ? t("global-warming-move-rig", { region: name }) : t("global-warming-which-rig");
  return [
    chips(t("global-warming-which-rig"), from, move.leaving, (leaving) => (move.leaving = leaving)),
    confirm(table, label, move, notNow(table) || (!move.leaving && t("global-warming-no-spare-rig"))),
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
  const unaimed = card.aimed && !("target" in move) && t("global-warming-needs-target", { card: card.name });
  return [
    [card.says, heat, held?.why_not && h("b.bad", null, " ", held.why_not), aim],
    confirm(table, t("global-warming-play-card", { card: card.name }), move, held?.why_not || notNow(table) || unaimed),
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
      move.type === "draw" ? t("global-warming-about", { what: "cards" }) : t("global-warming-about-pass"),
      confirm(
        table,
        t(move.type === "draw" ? "global-warming-draw-and-discard" : "global-warming-pass"),
        move,
        notNow(table),
      ),
    ];
  const [oil, cost] = [move.regions.length, sum(move.regions.map((id) => region(table, id).cost))];
  const held = own(table).money;
  const fault = oil
    ? cost > held && t("global-warming-drilling-too-dear", { cost, held })
    : t("global-warming-produce-with-own");
  return [
    t("global-warming-tap-running-rigs"),
    confirm(table, t("global-warming-produce-for", { oil, cost }), move, notNow(table) || fault),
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
      confirm(
        table,
        label,
        { type: "discard", cards: dropped.map((at) => cards[at].id) },
        dropped.length !== discard && t("global-warming-tap-discards"),
      ),
    ];
  }
  if (chore.kind === "rearrange_rigs") {
    const label = t("global-warming-drill-with", { count: picked.length });
    return [t("global-warming-tap-new-rigs"), confirm(table, label, { type: "rearrange", rigs: picked }, false)];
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
    confirm(
      table,
      chosen ?? t("global-warming-nothing-chosen"),
      { type: "choose", value },
      !chosen && (chore.kind === "move_oil" ? t("global-warming-tap-oil-route") : t("ui-choose-first")),
    ),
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
 * Why no rig can run, if none can.
 * @param {Table} table
 */
function idle(table) {
  const { rigs, money } = own(table);
  const costs = rigs.flatMap((id) => (region(table, id).oil ? [region(table, id).cost] : []));
  if (!costs.length) return t("global-warming-no-oil-to-drill", { rigs: rigs.length });
  const cost = Math.min(...costs);
  return cost > money && t("global-warming-drilling-too-dear", { cost, held: money });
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
  const vetoes = vetoChips(table);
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
      button(t("global-warming-produce"), () => act(produce), "produce", { key: "produce", greyed: idle(table) }),
      button(t("global-warming-draw"), () => act({ type: "draw" }), "draw", { key: "draw" }),
      button(t("global-warming-pass"), () => act({ type: "pass" }), "", { key: "pass" }),
    ],
  ];
}

/** @param {Table} table */
export function dock(table) {
  const [means, buttons] = controls(table);
  return [hand(table), h(".means", { key: "means" }, h("div", null, means)), h(".action", { key: "action" }, buttons)];
}

// Making a move: a tap selects it on the map or in the hand, and one button confirms it.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/page.js";
import { sum } from "../../lib/numbers.js";
import { button, chips } from "../../ui/controls.js";
import { hand } from "./hand.js";
import { nameOf, playerChips } from "./names.js";

/** @import {Child, Json, Move, Table} from "../../lib/types.js" */

/** @param {Table} table */
const own = (table) => table.public.players[table.seat ?? 0];

/** @param {Table} table */
const step = (table) => (table.public.step?.seat === table.seat ? table.public.step.kind : null);

/** @param {Table} table */
const myTurn = (table) => table.public.turn === table.seat && !table.public.step;

/**
 * @param {Table} table
 * @param {string} id
 * @returns {Json}
 */
const region = (table, id) => table.public.regions.find((/** @type {Json} */ it) => it.id === id);

/**
 * The regions that are selected, once for each rig.
 * @param {Table} table
 * @returns {string[]}
 */
export function pickedRegions(table) {
  const { move, rigs, value } = table.picks;
  if (step(table) === "rearrange_rigs") return rigs ?? own(table).rigs;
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
 * @param {Json} place
 */
export function tapRegion(table, place) {
  const picked = pickedRegions(table);
  const mine = place.rigs.filter((/** @type {number} */ seat) => seat === table.seat).length;
  const { spare, rigs } = own(table);
  if (step(table) === "rearrange_rigs") {
    table.pick({
      rigs: cycled(picked, place.id, picked.length < spare + rigs.length ? place.fields - place.rigs.length + mine : 0),
    });
  } else if (step(table)) {
    table.pick({ value: step(table) === "move_oil" && picked.length === 1 ? `${picked[0]}>${place.id}` : place.id });
  } else if (table.picks.move?.type === "produce") {
    table.pick({ move: { type: "produce", regions: cycled(picked, place.id, Math.min(mine, place.oil)) } });
  } else if (place.rigs.length === place.fields) say(`Every drilling field in ${place.name} is taken.`);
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

/**
 * @param {Table} table
 * @param {Move} move
 * @returns {[Child, Child]} What it means, and its buttons.
 */
function selected(table, move) {
  const now = myTurn(table);
  if (move.type === "produce") {
    const cost = sum(move.regions.map((/** @type {string} */ id) => region(table, id).cost));
    return [
      "Tap your regions on the map to change which rigs run.",
      confirm(table, `Produce ${move.regions.length} oil for $${cost}`, move, now && move.regions.length > 0),
    ];
  }
  if (move.type === "place") {
    const { name } = region(table, move.region);
    if (own(table).spare)
      return [`You have ${own(table).spare} spare.`, confirm(table, `Place a rig in ${name}`, move, now)];
    const from = [...new Set(/** @type {string[]} */ (own(table).rigs))]
      .filter((id) => id !== move.region)
      .map((value) => ({ value, label: region(table, value).name }));
    return [
      chips("Which rig moves", from, move.leaving, (leaving) => (move.leaving = leaving)),
      confirm(table, move.leaving ? `Move it to ${name}` : "Which rig moves?", move, now && move.leaving),
    ];
  }
  if (move.type !== "play")
    return [null, confirm(table, move.type === "draw" ? "Draw three, discard two" : "Pass", move, now)];
  const card = table.private.hand.find((/** @type {Json} */ it) => it.id === move.card) ?? table.picks.card;
  const { black } = table.public;
  const heat = card.range ? ` The black train would reach ${black + card.range[0]} to ${black + card.range[1]}.` : "";
  const aim = card.aimed && playerChips(table, "On whom", move.target, (to) => (move.target = to), table.seat);
  return [
    [card.says + heat, card.why_not && h("b.bad", null, ` ${card.why_not}`), aim],
    confirm(table, `Play ${card.name}`, move, now && !card.why_not && (!card.aimed || "target" in move)),
  ];
}

/**
 * @param {Table} table
 * @returns {[Child, Child]}
 */
function choice(table) {
  const { discard, options, hand: cards } = table.private;
  const { dropped = [], value } = table.picks;
  if (discard) {
    const move = { type: "discard", cards: dropped.map((/** @type {number} */ index) => cards[index].id) };
    return [
      cards[dropped.at(-1)]?.says ?? "Your new cards come last. Tap the ones to discard.",
      confirm(table, `Discard ${dropped.length} of ${discard}`, move, dropped.length === discard),
    ];
  }
  if (step(table) === "rearrange_rigs") {
    const rigs = pickedRegions(table);
    return [
      "Tap regions on the map to place your rigs.",
      confirm(table, `Drill with these ${rigs.length}`, { type: "rearrange", rigs }, true),
    ];
  }
  const choices = Object.entries(options).map(([id, label]) => ({ value: id, label }));
  const list =
    step(table) === "move_oil"
      ? "On the map, tap the region that loses oil, then the one that gains it."
      : chips("Choices", choices, value, (to) => table.pick({ value: to }));
  return [
    [h("b", null, nameOf(table, table.public.step.seat), ` ${table.public.step.text}. `), list],
    confirm(table, options[value] ?? "Choose first", { type: "choose", value }, value in options),
  ];
}

/**
 * @param {Table} table
 * @returns {[Child, Child]}
 */
function controls(table) {
  const { red, step: now, turn } = table.public;
  const [allow] = table.moves("allow");
  const veto = table.moves("veto").find((it) => it.window);
  if (now?.kind === "window") {
    const text = `${red.card.name}${red.vetoes.length % 2 ? " is vetoed" : ""}: ${red.card.says}`;
    const left = Math.ceil(table.secondsLeft);
    return [
      text,
      allow
        ? [
            button("Veto", () => table.send(veto ?? { type: "veto" }), "danger", {
              key: "veto",
              "data-means": allow.window,
            }),
            button(`Let it pass (${left})`, () => table.send(allow), "primary", {
              key: "allow",
              "data-means": allow.window,
            }),
          ]
        : h("p.prompt", null, `Any Veto? ${left}`),
    ];
  }
  if (step(table) && now.text) return choice(table);
  if (table.picks.move) {
    const [means, buttons] = selected(table, table.picks.move);
    return [means, [button("✕", () => table.pick(), "icon", { key: "cancel", "aria-label": "Cancel" }), buttons]];
  }
  const lift = (/** @type {Move} */ it) =>
    button(
      it.window ? `Veto ${red.card.name}` : ["Veto: free ", nameOf(table, it.frees)],
      () => table.send(it),
      "chip danger",
    );
  const vetoes = table.moves("veto").length > 0 && h(".chips", null, table.moves("veto").map(lift));
  if (!myTurn(table))
    return [
      vetoes,
      h("p.prompt", null, now?.text ? [nameOf(table, now.seat), ` ${now.text}`] : [nameOf(table, turn), "’s turn"]),
    ];
  const [produce] = table.moves("produce");
  const act = (/** @type {Move} */ move) =>
    move.type === "draw" && table.isReal("cards") ? table.send(move) : table.pick({ move });
  return [
    vetoes || h("b.yours", null, "Your turn. Tap a card, a region for a rig, or:"),
    [
      button("Produce", () => act(produce), "", { key: "produce", disabled: !produce }),
      button("Draw", () => act({ type: "draw" }), "", { key: "draw" }),
      button("Pass", () => act({ type: "pass" }), "", { key: "pass" }),
    ],
  ];
}

/** @param {Table} table */
export function dock(table) {
  const [means, buttons] = controls(table);
  return [hand(table), h(".means", { key: "means" }, h("div", null, means)), h(".action", { key: "action" }, buttons)];
}

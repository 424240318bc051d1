// What a newcomer should know at this moment. A rule that can cost comes before it does.

import { sum } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { lastDrum } from "./tracks.js";

/** @import {Tip} from "../../lib/types.js" */
/** @import {CardHeld, PadTable, RegionShown, Table} from "./shapes.js" */

const ONE_CARD = 18; // spaces that a big industry card can move a train
const LITTLE_OIL = 16;

/**
 * Each drum, once one card could bring a train to it.
 * @param {Table | PadTable} table
 * @returns {(Tip | false)[]}
 */
function ofTheDrums(table) {
  const { black, drums, players } = table.public;
  const [seat, at] = [table.seat ?? 0, ".rails"];
  const near = (/** @type {number} */ drum, /** @type {number} */ train, reach = ONE_CARD) =>
    Boolean(drums[drum].at && drums[drum].at - train <= reach);
  const nearBlack = (/** @type {number} */ drum) => !drums[drum].black && near(drum, black);
  const nearOwn = (/** @type {number} */ drum) =>
    !drums[drum].seats.includes(seat) && near(drum, players[seat].contribution);
  const rule = (/** @type {string} */ which, /** @type {number} */ drum) => ({
    id: which,
    text: t("global-warming-tip-drum", { which, at: drums[drum].at ?? 0 }),
    at,
  });
  return [
    nearBlack(0) && rule("first", 0),
    nearOwn(0) && rule("rig", 0),
    !drums[1].black && near(1, black, 1.5 * ONE_CARD) && rule("second", 1),
    nearOwn(1) && rule("green", 1),
    lastDrum(table) - black <= 2 * ONE_CARD && rule("third", 2),
  ];
}

/**
 * The next link of the chain that this hand can make: a rig, oil, money, happiness.
 * @param {Table} table
 * @returns {(Tip | false)[]}
 */
function ofTheTurn(table) {
  const [{ regions, players }, { hand }] = [table.public, table.private];
  const own = players[table.seat ?? 0];
  const worth = (/** @type {RegionShown} */ it) => it.oil / (1 + it.rigs.length) - 10 * it.cost;
  const [site] = regions.filter((it) => it.oil && it.rigs.length < it.fields).sort((a, b) => worth(b) - worth(a));
  const best = (/** @type {(card: CardHeld) => number} */ gain) =>
    hand.filter((it) => !it.why_not && gain(it) > 0).sort((a, b) => gain(b) - gain(a))[0];
  const cheapest = Math.min(...regions.map((it) => it.cost));
  // Spending the last dollars would leave nothing to drill with.
  const [burn, buy] = [best((it) => it.income), best((it) => (own.money - it.cost >= 2 * cheapest ? it.happiness : 0))];
  const drill = site && { at: `.region[data-region="${CSS.escape(site.id)}"]` };
  const canProduce = table.moves("produce").length > 0;
  const dry = own.rigs.length > 0 && own.rigs.every((id) => !regions.find((it) => it.id === id)?.oil);
  return [
    drill && !own.rigs.length && { ...drill, id: "rig site", text: t("global-warming-tip-rig", { region: site.name }) },
    burn && { id: "burn", text: t("global-warming-tip-burn", { card: burn.name }), at: inHand(table, burn) },
    buy && { id: "buy", text: t("global-warming-tip-buy", { card: buy.name }), at: inHand(table, buy) },
    canProduce && !burn && { id: "produce", text: t("global-warming-tip-produce"), at: ".action .produce" },
    drill && dry && { ...drill, id: "dry", text: t("global-warming-tip-dry", { region: site.name }) },
    own.rigs.length > 0 &&
      hand.length > 0 &&
      !hand.some((it) => it.income) && { id: "draw", text: t("global-warming-tip-draw"), at: ".action .draw" },
  ];
}

/**
 * @param {Table} table
 * @param {CardHeld} card
 */
const inHand = (table, card) => `.hand > .tile:nth-child(${table.private.hand.indexOf(card) + 1} of .tile)`;

/**
 * @param {Table} table
 * @returns {(Tip | false)[]}
 */
export function ofTheGame(table) {
  const { black, players, regions, step, turn } = table.public;
  // Nothing may draw the eye from the Veto button, or from a choice.
  if (step?.kind === "window" || step?.seat === table.seat || table.view.questions.length) return [];
  const [own, { hand }, real] = [players[table.seat ?? 0], table.private, table.isReal("cards")];
  const veto = hand.find((it) => it.effects.includes("veto"));
  const changing = hand.find((it) => it.train && !it.late && it.train - black <= ONE_CARD);
  const green = hand.find((it) => it.cooling);
  const moves = turn === table.seat && !step ? ofTheTurn(table) : [];
  const seconds = table.options.veto_seconds ?? 5;
  return [
    { id: "veto", text: t("global-warming-tip-veto", { real, seconds }) }, // the very next move may be a red card
    moves[0] ?? false,
    ...ofTheDrums(table),
    ...moves.slice(1),
    !!veto && { id: "own veto", text: t("global-warming-tip-own-veto"), at: inHand(table, veto) },
    own.blocks.length > 0 && { id: "ban", text: t("global-warming-about-ban") },
    !!changing && {
      id: "train symbol",
      text: t("global-warming-tip-symbol", { card: changing.name, train: changing.train ?? 0 }),
      at: inHand(table, changing),
    },
    { id: "blue", text: t("global-warming-tip-blue", { real }) },
    !!green && black > 0 && { id: "cooling", text: t("global-warming-tip-cooling"), at: inHand(table, green) },
    sum(regions.map((it) => it.oil)) <= LITTLE_OIL && { id: "oil", text: t("global-warming-tip-oil"), at: ".map" },
  ];
}

/**
 * A pad follows no turns, so its tips go by the cards that have been entered.
 * @param {PadTable} table
 * @param {boolean} followed By the camera.
 * @returns {(Tip | false)[]}
 */
export function ofThePad(table, followed) {
  const { entries, tie } = table.public;
  if (tie || table.view.questions.length || table.picks.card || table.picks.asking) return [];
  return [
    !entries && { id: "begin", text: t("global-warming-tip-begin") },
    !followed && { id: "keys", text: t("global-warming-tip-keys"), at: ".keypad" },
    { id: "veto", text: t("global-warming-tip-pad-veto") },
    ...ofTheDrums(table),
    entries > 0 && !followed && { id: "arrow", text: t("global-warming-tip-arrow"), at: ".tools" },
    entries > 1 && { id: "cooling", text: t("global-warming-tip-cooling") },
    entries > 2 && { id: "symbol", text: t("global-warming-tip-pad-symbol") },
    entries > 3 && { id: "endings", text: t("global-warming-tip-endings"), at: ".tools > :last-child" },
  ];
}

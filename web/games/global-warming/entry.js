// Entering a card on the score pad. Every usual number has a key in its card's colour.

import { h } from "../../lib/dom.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { openMore, openOther } from "./other-cards.js";
import { enterCard, ownSeat, whose } from "./whose.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {Burn, PadTable} from "./shapes.js" */
/** @typedef {[string, () => unknown][]} Keys */

const OPERATORS = ["add", "multiply"].map((value) => ({
  value,
  label: t("global-warming-die-operator", { operator: value }),
}));

/** @type {(sign: string, numbers: number[], choose: (number: number) => unknown) => Keys} */
const keys = (sign, all, choose) => all.map((number) => [`${sign}${number}`, () => choose(number)]);

/**
 * @param {string} colour
 * @param {string} label
 * @param {Keys} usual
 * @param {() => unknown} other For a number that has no key.
 * @param {string | false} [greyed]
 */
const keypad = (colour, label, usual, other, greyed = false) =>
  h(
    ".keys",
    { key: label, class: `${colour}-card`, role: "group", "aria-label": label },
    h("span.label", null, label),
    h(
      ".keypad",
      null,
      usual.map(([text, action]) => button(text, action, "chip", { greyed })),
      button("…", other, "chip", { "aria-label": t("global-warming-another-number"), greyed }),
    ),
  );

/**
 * For a number that has no key.
 * @param {{number: number}} typed
 * @param {string} label
 * @param {(number: number) => unknown} choose
 * @param {number} max
 * @param {Child} [also]
 */
const field = (typed, label, choose, max, also) => [
  stepper(label, typed.number, (to) => (typed.number = to), { max }),
  h(
    ".row",
    { key: label },
    also,
    button(t("global-warming-enter-it"), () => choose(typed.number), "primary"),
  ),
];

/**
 * Keys up to 14, and a field for any other number.
 * @param {PadTable} table
 * @param {string} colour
 * @param {string} label
 * @param {(number: number) => unknown} choose
 * @param {number} [max]
 * @param {string} [of] What a typed number is kept for.
 */
export function anyNumber(table, colour, label, choose, max = 99, of = label) {
  const { picks } = table;
  if (picks.typed?.of === of) return field(picks.typed, label, choose, max);
  return keypad(colour, label, keys("", range(0, 14), choose), () => (picks.typed = { of, number: 15 }));
}

/**
 * What each colour's number does. A green card has a second.
 * @param {PadTable} table
 */
function numbers(table) {
  const { picks } = table;
  const arrow = picks.arrow ?? null;
  return {
    burn: (/** @type {Burn["operator"]} */ operator) => (/** @type {number} */ number) =>
      enterCard(table, { type: "industry", operator, number, arrow }),
    buy: (/** @type {number} */ happiness) => enterCard(table, { type: "buy", happiness, arrow }),
    cheer: (/** @type {number} */ happiness) => table.pick({ arrow, asking: "cooling", happiness }),
    cool: (/** @type {number} */ cooling) =>
      enterCard(table, { type: "buy", happiness: picks.happiness, cooling, arrow }),
  };
}

/**
 * A number that the first keys do not give.
 * @param {PadTable} table
 */
function asked(table) {
  const [{ picks }, { burn, buy, cheer, cool }] = [table, numbers(table)];
  if (picks.asking === "cooling")
    return anyNumber(table, "green", t("global-warming-cooling-next", { happiness: picks.happiness }), cool);
  if (picks.asking !== "industry")
    return anyNumber(table, picks.asking, t("global-warming-happiness"), picks.asking === "green" ? cheer : buy);
  const operator = picks.operator ?? "add";
  const how = chips(t("global-warming-add-or-multiply"), OPERATORS, operator, (to) => (picks.operator = to));
  return field((picks.typed ??= { number: 10 }), t("global-warming-number-beside-die"), burn(operator), 99, how);
}

/** @param {PadTable} table */
function firstKeys(table) {
  const [{ picks }, { burn, buy, cheer }, seat] = [table, numbers(table), ownSeat(table)];
  const owed = seat !== undefined && table.public.players[seat].owes_green && t("global-warming-green-is-owed");
  const row = (/** @type {string} */ colour, /** @type {Keys} */ usual) =>
    keypad(
      colour,
      t("global-warming-keys", { colour }),
      usual,
      () => (picks.asking = colour),
      colour !== "green" && owed,
    );
  const arrow = (/** @type {string} */ way) =>
    button(t("global-warming-arrow-way", { way }), () => (picks.arrow = picks.arrow === way ? null : way), "chip", {
      "aria-pressed": picks.arrow === way,
    });
  return [
    row("industry", [...keys("+", range(0, 9), burn("add")), ...keys("×", range(2, 6), burn("multiply"))]),
    row("consumer", keys("", range(1, 7), buy)),
    row("green", keys("", range(0, 6), cheer)),
    h(
      ".chips.tools",
      { key: "tools" },
      ["up", "down"].map(arrow),
      button(t("global-warming-other"), () => openOther(table), "chip"),
      button(t("global-warming-more"), () => openMore(table), "chip"),
    ),
  ];
}

/** @param {PadTable} table */
export function entry(table) {
  const { card, asking } = table.picks;
  if (!card && !asking) return firstKeys(table);
  return [card ? whose(table, card) : asked(table), button(t("ui-back"), () => table.pick(), "small", { key: "back" })];
}

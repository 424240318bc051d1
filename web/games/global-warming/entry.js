// Entering a card on the score pad: whose it is, its colour, and the numbers on it.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { colourName, openCatalogue } from "./cards.js";
import { playerChips } from "./names.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {Burn, Buy, CardShown, End, Known, Other, PadMove, PadTable} from "./shapes.js" */

const KINDS = ["industry", "consumer", "green"];
const ARROWS = [null, "up", "down"].map((value) => ({
  value,
  label: t("global-warming-arrow-way", { way: value ?? "none" }),
}));
const OPERATORS = ["add", "multiply"].map((value) => ({
  value,
  label: t("global-warming-die-operator", { operator: value }),
}));
const COLOURS = ["action", "event"].map((value) => ({
  value,
  label: t("global-warming-other-colour", { colour: value }),
}));
const PIECES = /** @type {const} */ ([
  ["black", t("global-warming-black-train")],
  ["happiness", t("global-warming-their-truck")],
  ["contribution", t("global-warming-their-train")],
]);

/**
 * It is refused if another phone's card got there first, since that may be the same one.
 * @param {PadTable} table
 * @param {PadMove} move
 */
const enter = (table, move) => table.send(move, { saw: [["entries"]] });

/**
 * @param {PadTable} table
 * @param {PadMove} move
 */
const enterFromSheet = async (table, move) => (await enter(table, move)) && closeSheet();

/**
 * Keys for the usual numbers. The last one opens a field for any other.
 * @param {PadTable} table
 * @param {string} label
 * @param {[string, () => unknown][]} keys
 * @param {(number: number) => unknown} typed
 * @param {Child} [also] Shown with the field.
 */
function keypad(table, label, keys, typed, also) {
  const { picks } = table;
  if (picks.typed?.label !== label) {
    const other = () => (picks.typed = { label, number: 10 });
    return [
      h("span.label", null, label),
      h(
        ".keypad",
        { key: label, role: "group", "aria-label": label },
        keys.map(([text, action]) => button(text, action, "chip")),
        button("…", other, "chip", { "aria-label": t("global-warming-another-number") }),
      ),
    ];
  }
  return [
    stepper(label, picks.typed.number, (to) => (picks.typed.number = to), { max: 99 }),
    h(
      ".row",
      { key: label },
      also,
      button(t("global-warming-enter-it"), () => typed(picks.typed.number), "primary"),
    ),
  ];
}

/**
 * The last tap sends it.
 * @param {PadTable} table
 * @param {(move: Omit<Burn, "player"> | Omit<Buy, "player">) => unknown} send
 */
function numbers(table, send) {
  const { picks } = table;
  /** @type {(sign: string, numbers: number[], choose: (number: number) => unknown) => [string, () => unknown][]} */
  const keys = (sign, all, choose) => all.map((number) => [`${sign}${number}`, () => choose(number)]);
  const plain = (/** @type {string} */ label, /** @type {(number: number) => unknown} */ choose) =>
    keypad(table, label, keys("", range(0, 14), choose), choose);
  if (picks.kind === "industry") {
    const burn = (/** @type {Burn["operator"]} */ operator) => (/** @type {number} */ number) =>
      send({ type: "industry", operator, number });
    const operator = picks.operator ?? "add";
    return keypad(
      table,
      t("global-warming-number-beside-die"),
      [...keys("+", range(0, 9), burn("add")), ...keys("×", range(2, 6), burn("multiply"))],
      burn(operator),
      chips(t("global-warming-add-or-multiply"), OPERATORS, operator, (to) => (picks.operator = to)),
    );
  }
  if (picks.kind === "consumer")
    return plain(t("global-warming-happiness"), (happiness) => send({ type: "buy", happiness }));
  const { happiness } = picks;
  return happiness === undefined
    ? plain(t("global-warming-happiness"), (to) => (picks.happiness = to))
    : plain(t("global-warming-cooling-next", { happiness }), (cooling) => send({ type: "buy", happiness, cooling }));
}

/**
 * @param {PadTable} table
 * @param {number} player
 */
function openOther(table, player) {
  /** @type {Other} */
  const move = { type: "other", player, target: player, colour: "action", arrow: null };
  openSheet(t("global-warming-red-or-blue"), () => [
    chips(t("global-warming-its-colour"), COLOURS, move.colour, (to) => (move.colour = to)),
    h("span.label", null, t("global-warming-whose-pieces")),
    playerChips(table, t("global-warming-on-whom"), move.target, (to) => (move.target = to)),
    PIECES.map(([name, label]) => stepper(label, move[name] ?? 0, (to) => (move[name] = to), { min: -50, max: 50 })),
    chips(t("global-warming-arrow"), ARROWS, move.arrow, (to) => (move.arrow = to)),
    button(t("global-warming-enter-it"), () => enterFromSheet(table, move), "primary"),
  ]);
}

/**
 * @param {PadTable} table
 * @param {number | undefined} player
 */
function openMore(table, player) {
  const aim = (/** @type {CardShown} */ card) => {
    /** @type {(target: number | null) => Known} */
    const move = (target) => ({ type: "card", card: card.id, player: player ?? 0, target });
    if (!card.aimed) return enter(table, move(null));
    return openSheet(t("global-warming-on-whom"), () =>
      playerChips(
        table,
        t("global-warming-on-whom"),
        undefined,
        (target) => enterFromSheet(table, move(target)),
        player,
      ),
    );
  };
  const end = (/** @type {string} */ label, /** @type {End["ending"]} */ ending) =>
    button(label, () => enterFromSheet(table, { type: "end", ending }));
  openSheet(t("global-warming-more"), () => [
    button(t("global-warming-pick-known-card"), () => openCatalogue(table, t("global-warming-which-card"), aim), "", {
      disabled: player === undefined,
    }),
    player === undefined && h("small", null, t("global-warming-whose-card-first")),
    h("span.label", null, t("global-warming-game-has-ended")),
    h(".row", null, end(t("global-warming-oil-is-gone"), "oil"), end(t("global-warming-everyone-passed"), "passes")),
  ]);
}

/** @param {PadTable} table */
export function entry(table) {
  const { picks } = table;
  /** @type {number | undefined} */
  const player = picks.player ?? (table.held.length === 1 ? table.held[0] : undefined);
  const kind = (/** @type {string} */ it) =>
    button(colourName(it), () => table.pick({ player: picks.player, kind: it }), "chip", {
      "aria-pressed": it === picks.kind,
    });
  return [
    playerChips(table, t("global-warming-whose-card"), player, (seat) => (picks.player = seat)),
    h(
      ".chips.kinds",
      { key: "kinds", role: "group", "aria-label": t("global-warming-which-kind") },
      KINDS.map(kind),
      button(t("global-warming-other"), () => openOther(table, player ?? 0), "chip", {
        disabled: player === undefined,
      }),
      button(t("global-warming-more"), () => openMore(table, player), "chip"),
    ),
    !picks.kind && h("small.elsewhere", { key: "elsewhere" }, t("global-warming-tip-other-entries")),
    player !== undefined &&
      picks.kind &&
      h(
        ".stack.tight",
        { key: picks.kind },
        chips(t("global-warming-arrow"), ARROWS, picks.arrow ?? null, (arrow) => (picks.arrow = arrow)),
        numbers(table, (move) => enter(table, { ...move, player, arrow: picks.arrow ?? null })),
      ),
  ];
}

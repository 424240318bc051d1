// Entering a card on the score pad: whose it is, its colour, and the numbers on it.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { capital } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { openCatalogue } from "./cards.js";
import { playerChips } from "./names.js";

/** @import {Child, Json, Move, Table} from "../../lib/types.js" */

const KINDS = ["industry", "consumer", "green"];
const ARROWS = [
  { value: null, label: "No arrow" },
  { value: "up", label: "Drum up" },
  { value: "down", label: "Drum down" },
];
const OPERATORS = [
  { value: "add", label: "Die +" },
  { value: "multiply", label: "Die ×" },
];
const COLOURS = [
  { value: "action", label: "Red card" },
  { value: "event", label: "Blue card" },
];
const PIECES = { black: "Black train", happiness: "Their truck", contribution: "Their train" };

/**
 * It is refused if another phone's card got there first, since that may be the same one.
 * @param {Table} table
 * @param {Move} move
 */
const enter = (table, move) => table.send(move, { saw: [["entries"]] });

/**
 * @param {Table} table
 * @param {Move} move
 */
const enterFromSheet = async (table, move) => (await enter(table, move)) && closeSheet();

/**
 * Keys for the usual numbers. The last one opens a field for any other.
 * @param {Table} table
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
        button("…", other, "chip", { "aria-label": "Another number" }),
      ),
    ];
  }
  return [
    stepper(label, picks.typed.number, (to) => (picks.typed.number = to), { max: 99 }),
    h(
      ".row",
      { key: label },
      also,
      button("Enter it", () => typed(picks.typed.number), "primary"),
    ),
  ];
}

/**
 * The last tap sends it.
 * @param {Table} table
 * @param {(move: Move) => unknown} send
 */
function numbers(table, send) {
  const { picks } = table;
  /** @type {(sign: string, numbers: number[], choose: (number: number) => unknown) => [string, () => unknown][]} */
  const keys = (sign, all, choose) => all.map((number) => [`${sign}${number}`, () => choose(number)]);
  const plain = (/** @type {string} */ label, /** @type {(number: number) => unknown} */ choose) =>
    keypad(table, label, keys("", range(0, 14), choose), choose);
  if (picks.kind === "industry") {
    const burn = (/** @type {string} */ operator) => (/** @type {number} */ number) =>
      send({ type: "industry", operator, number });
    const operator = picks.operator ?? "add";
    return keypad(
      table,
      "The number beside the die",
      [...keys("+", range(0, 9), burn("add")), ...keys("×", range(2, 6), burn("multiply"))],
      burn(operator),
      chips("Add or multiply", OPERATORS, operator, (to) => (picks.operator = to)),
    );
  }
  if (picks.kind === "consumer") return plain("Happiness", (happiness) => send({ type: "buy", happiness }));
  const { happiness } = picks;
  return happiness === undefined
    ? plain("Happiness", (to) => (picks.happiness = to))
    : plain(`${happiness} happiness. Cooling`, (cooling) => send({ type: "buy", happiness, cooling }));
}

/**
 * @param {Table} table
 * @param {number} player
 */
function openOther(table, player) {
  /** @type {Move} */
  const move = { type: "other", player, target: player, colour: "action", arrow: null };
  openSheet("A red or blue card", () => [
    chips("Its colour", COLOURS, move.colour, (to) => (move.colour = to)),
    h("span.label", null, "Whose truck and train it moves, and by how much"),
    playerChips(table, "On whom", move.target, (to) => (move.target = to)),
    Object.entries(PIECES).map(([name, label]) =>
      stepper(label, move[name] ?? 0, (to) => (move[name] = to), { min: -50, max: 50 }),
    ),
    chips("Arrow", ARROWS, move.arrow, (to) => (move.arrow = to)),
    button("Enter it", () => enterFromSheet(table, move), "primary"),
  ]);
}

/**
 * @param {Table} table
 * @param {number | undefined} player
 */
function openMore(table, player) {
  const aim = (/** @type {Json} */ card) => {
    const move = (/** @type {number | null} */ target) => ({ type: "card", card: card.id, player, target });
    if (!card.aimed) return enter(table, move(null));
    return openSheet("On whom?", () =>
      playerChips(table, "On whom", undefined, (target) => enterFromSheet(table, move(target)), player),
    );
  };
  const end = (/** @type {string} */ label, /** @type {string} */ ending) =>
    button(label, () => enterFromSheet(table, { type: "end", ending }));
  openSheet("More", () => [
    button("Pick a known card", () => openCatalogue(table, "Which card?", aim), "", { disabled: player === undefined }),
    player === undefined && h("small", null, "For that, first say whose card it is."),
    h("span.label", null, "The game has ended"),
    h(".row", null, end("The oil is gone", "oil"), end("Everyone passed", "passes")),
  ]);
}

/** @param {Table} table */
export function entry(table) {
  const { picks } = table;
  /** @type {number | undefined} */
  const player = picks.player ?? (table.held.length === 1 ? table.held[0] : undefined);
  const kind = (/** @type {string} */ it) =>
    button(capital(it), () => table.pick({ player: picks.player, kind: it }), "chip", {
      "aria-pressed": it === picks.kind,
    });
  return [
    playerChips(table, "Whose card", player, (seat) => (picks.player = seat)),
    h(
      ".chips.kinds",
      { key: "kinds", role: "group", "aria-label": "Which kind" },
      KINDS.map(kind),
      button("Other", () => openOther(table, player ?? 0), "chip", { disabled: player === undefined }),
      button("More", () => openMore(table, player), "chip"),
    ),
    player !== undefined &&
      picks.kind &&
      h(
        ".stack.tight",
        { key: picks.kind },
        chips("Arrow", ARROWS, picks.arrow ?? null, (arrow) => (picks.arrow = arrow)),
        numbers(table, (move) => enter(table, { ...move, player, arrow: picks.arrow ?? null })),
      ),
  ];
}

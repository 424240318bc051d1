// What the score pad's keys do not reach: red and blue cards, cards by name, and the endings that it cannot see.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { button, chips, stepper } from "../../ui/controls.js";
import { openCatalogue } from "./cards.js";
import { playerChips } from "./names.js";
import { askingToggle, enter, enterCard, ownSeat } from "./whose.js";

/** @import {Unowned} from "./whose.js" */
/** @import {CardShown, End, Other, PadTable} from "./shapes.js" */

const ARROWS = [null, "up", "down"].map((value) => ({
  value,
  label: t("global-warming-arrow-way", { way: value ?? "none" }),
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
// Those of the cards that the rulebook describes, which are the same in the real box.
const RULEBOOK_EFFECTS = ["warm", "buy_down", "veto"];

/**
 * A refusal leaves the sheet as it was filled in.
 * @param {PadTable} table
 * @param {Unowned} card
 */
const enterFromSheet = async (table, card) => (await enterCard(table, card)) === false || closeSheet();

/**
 * @param {PadTable} table
 * @param {CardShown} card
 */
function enterKnown(table, { id: card, aimed }) {
  const on = (/** @type {number | null} */ target) => enterFromSheet(table, { type: "card", card, target });
  const label = t("global-warming-on-whom");
  return aimed ? openSheet(label, () => playerChips(table, label, null, on, ownSeat(table))) : on(null);
}

/** @param {PadTable} table */
export function openOther(table) {
  /** @type {Omit<Other, "player">} */
  const move = { type: "other", target: ownSeat(table) ?? null, colour: "action", arrow: table.picks.arrow ?? null };
  const known = table.public.cards.filter(
    (it) => ["action", "event"].includes(it.colour) && RULEBOOK_EFFECTS.includes(it.effects.join()),
  );
  openSheet(t("global-warming-red-or-blue"), () => [
    h(
      ".chips",
      null,
      known.map((it) => button(it.name, () => enterKnown(table, it), `chip known ${it.colour}-card`)),
    ),
    chips(t("global-warming-its-colour"), COLOURS, move.colour, (to) => (move.colour = to)),
    h("span.label", null, t("global-warming-whose-pieces")),
    playerChips(table, t("global-warming-on-whom"), move.target, (to) => (move.target = to)),
    PIECES.map(([name, label]) => stepper(label, move[name] ?? 0, (to) => (move[name] = to), { min: -50, max: 50 })),
    chips(t("global-warming-arrow"), ARROWS, move.arrow, (to) => (move.arrow = to)),
    button(t("global-warming-enter-it"), () => enterFromSheet(table, { ...move }), "primary"),
  ]);
}

/** @param {PadTable} table */
export function openMore(table) {
  const end = (/** @type {string} */ label, /** @type {End["ending"]} */ ending) =>
    button(label, async () => (await enter(table, { type: "end", ending })) && closeSheet());
  const byName = () => openCatalogue(table, t("global-warming-which-card"), (card) => enterKnown(table, card));
  openSheet(t("global-warming-more"), () => [
    button(t("global-warming-pick-known-card"), byName),
    askingToggle(table),
    h("span.label", null, t("global-warming-game-has-ended")),
    h(".row", null, end(t("global-warming-oil-is-gone"), "oil"), end(t("global-warming-everyone-passed"), "passes")),
  ]);
}

// A country's own cards and money while the clock runs. Nothing here moves when something is given.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/page.js";
import { button, spoken } from "../../ui/controls.js";
import { signs } from "./planet.js";
import { act } from "./study.js";

/** @import {Json, Table} from "../../lib/types.js" */

/**
 * The whole hand at once. A card that has been given leaves its place empty for the round.
 * @param {Table} table
 */
export function hand(table) {
  const { study, countries } = table.public;
  const { laid, retracted } = countries[/** @type {number} */ (table.seat)];
  const moves = table.moves("contribute");
  const fits = (/** @type {Json} */ card) => [null, card.damage].includes(study.icon);
  const picked = (/** @type {Json} */ card) => table.picks.card === card.card && table.picks.number === card.number;
  const choose = (/** @type {Json} */ card) => {
    if (!fits(card)) return say("This study takes only cards with its icon.");
    if (table.isReal("affluence")) return act(table, { type: "contribute", card: card.card });
    return table.pick(picked(card) ? {} : { card: card.card, number: card.number });
  };
  const place = (/** @type {Json} */ card, /** @type {number} */ index) =>
    "id" in card
      ? h(".given", { key: `${index} given` })
      : button(
          spoken(`${card.name}. ${card.says}`, [
            h("img", { src: table.art(card.card), alt: "", draggable: "false" }),
            h("span.values", null, card.co2, h("span", null, signs(table, card))),
          ]),
          () => choose(card),
          `held ${card.damage} ${fits(card) ? "" : "faint"}`,
          { key: `${index} ${card.card}`, "aria-pressed": picked(card), disabled: !moves.length },
        );
  const cards = [...table.private.hand, ...laid, ...retracted]
    .filter((card) => card.co2)
    .sort((a, b) => +fits(b) - +fits(a) || b.co2 - a.co2 || a.card.localeCompare(b.card));
  const blind = moves.find((it) => it.card === "unknown");
  return [
    h(
      ".hand",
      { key: "hand", role: "group", "aria-label": "Your hand", class: cards.length > 8 && "many" },
      cards.map(place),
    ),
    table.isReal("affluence") &&
      button("No camera? Tap when you lay a card", () => blind && act(table, blind), "small", {
        key: "blind",
        disabled: !blind,
        "data-repeats": true,
      }),
  ];
}

/**
 * The selection is used up at once, so that the next can be made and given while this is on its way.
 * @param {Table} table
 */
async function give(table) {
  const { picks, seat } = table;
  table.pick();
  const move = picks.card ? { type: "contribute", card: picks.card } : { type: "pay", amount: picks.amount };
  const refused = !(await act(table, move, true));
  if (refused && table.seat === seat && table.public.phase === "talks" && !Object.keys(table.picks).length)
    table.pick(picks);
}

/**
 * Real bills are on the table already. Dealt ones are counted out first, and then given.
 * @param {Table} table
 */
function million(table) {
  const coffers = table.private.to_spend;
  const add = () =>
    table.isReal("money")
      ? act(table, { type: "pay", amount: 1 }, true)
      : table.pick({ amount: Math.min(coffers, (table.picks.amount ?? 0) + 1) });
  const left = coffers === null ? "" : `of ${coffers}`;
  return button(spoken(`One million more ${left}`, ["+1m", h("small", null, left)]), add, "million", {
    key: "million",
    disabled: !table.moves("pay").length,
    "data-means": "a million",
    "data-repeats": true,
  });
}

/** @param {Table} table */
function finish(table) {
  if (table.public.phase === "closing")
    return button("That is all", () => act(table, { type: "close" }), "finish primary", { key: "close" });
  const [stop] = table.moves("stop");
  return button(stop?.agree === false ? "Go on after all" : "Stop early", () => act(table, stop), "finish", {
    key: "stop",
    disabled: !stop,
  });
}

/** @param {Table} table */
export function actions(table) {
  const { card, amount } = table.picks;
  /** @type {string | undefined} */
  const selected = amount
    ? `${amount} million`
    : table.private.hand.find((/** @type {Json} */ it) => it.card === card)?.name;
  return h(
    ".action",
    { key: "action" },
    million(table),
    !(table.isReal("affluence") && table.isReal("money")) &&
      button(["Give ", selected && h("span.name", null, selected)], () => give(table), "primary confirm give", {
        key: "give",
        "data-repeats": true,
        disabled: !selected,
      }),
    selected ? button("Cancel", () => table.pick(), "finish", { key: "cancel" }) : finish(table),
  );
}

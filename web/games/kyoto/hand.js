// A country's own cards and money while the clock runs. Nothing here moves when something is given.

import { h } from "../../lib/dom.js";
import { say } from "../../lib/page.js";
import { t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { signs } from "./planet.js";
import { act } from "./study.js";

/** @import {Card, Held, Laid, Move, Table} from "./shapes.js" */

/**
 * The whole hand at once. A card that has been given leaves its place empty for the round.
 * @param {Table} table
 */
export function hand(table) {
  const { study, countries } = table.public;
  const { laid, retracted } = countries[/** @type {number} */ (table.seat)];
  const moves = table.moves("contribute");
  const fits = (/** @type {Card} */ card) => !study?.icon || card.damage === study.icon;
  const picked = (/** @type {Held} */ card) => table.picks.card === card.card && table.picks.number === card.number;
  const choose = (/** @type {Held} */ card) => {
    if (!fits(card)) return say(t("kyoto-only-its-icon"));
    if (table.isReal("affluence")) return act(table, { type: "contribute", card: card.card });
    return table.pick(picked(card) ? {} : { card: card.card, number: card.number });
  };
  const place = (/** @type {Held | Laid} */ card, /** @type {number} */ index) =>
    "id" in card
      ? h(".given", { key: `${index} given` })
      : button(
          spoken(t("kyoto-card-says", { card: card.name, says: card.says ?? "" }), [
            h("img", { src: table.art(card.card), alt: "", draggable: "false" }),
            h("span.values", null, card.co2, h("span", null, signs(table, card))),
          ]),
          () => choose(card),
          `held ${card.damage} ${fits(card) ? "" : "faint"}`,
          { key: `${index} ${card.card}`, "aria-pressed": picked(card), disabled: !moves.length },
        );
  const cards = [...table.private.hand, ...laid, ...retracted]
    .filter((card) => card.co2)
    .sort((a, b) => +fits(b) - +fits(a) || (b.co2 ?? 0) - (a.co2 ?? 0) || a.card.localeCompare(b.card));
  const blind = moves.find((it) => it.card === "unknown");
  return [
    h(
      ".hand",
      { key: "hand", role: "group", "aria-label": t("kyoto-your-hand"), class: cards.length > 8 && "many" },
      cards.map(place),
    ),
    table.isReal("affluence") &&
      button(t("kyoto-no-camera"), () => blind && act(table, blind), "small", {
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
  /** @type {Move} */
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
      : table.pick({ amount: Math.min(coffers ?? 0, (table.picks.amount ?? 0) + 1) });
  const left = coffers === null ? "" : t("kyoto-of-coffers", { coffers });
  return button(
    spoken(t("kyoto-one-million-more", { coffers: coffers ?? "none" }), [
      t("kyoto-plus-million"),
      h("small", null, left),
    ]),
    add,
    "million",
    {
      key: "million",
      disabled: !table.moves("pay").length,
      "data-means": "million",
      "data-repeats": true,
    },
  );
}

/** @param {Table} table */
function finish(table) {
  if (table.public.phase === "closing")
    return button(t("kyoto-that-is-all"), () => act(table, { type: "close" }), "finish primary", { key: "close" });
  const [stop] = table.moves("stop");
  return button(t(stop?.agree === false ? "kyoto-go-on" : "kyoto-stop-early"), () => act(table, stop), "finish", {
    key: "stop",
    disabled: !stop,
  });
}

/** @param {Table} table */
export function actions(table) {
  const { card, amount } = table.picks;
  const selected = amount
    ? t("kyoto-millions", { millions: amount })
    : table.private.hand.find((it) => it.card === card)?.name;
  return h(
    ".action",
    { key: "action" },
    million(table),
    !(table.isReal("affluence") && table.isReal("money")) &&
      button(
        [t("kyoto-give"), " ", selected && h("span.name", null, selected)],
        () => give(table),
        "primary confirm give",
        {
          key: "give",
          "data-repeats": true,
          disabled: !selected,
        },
      ),
    selected ? button(t("kyoto-cancel"), () => table.pick(), "finish", { key: "cancel" }) : finish(table),
  );
}

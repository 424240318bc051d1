// A country's own cards and money while the clock runs. Nothing here moves when something is given.

import { h } from "../../lib/dom.js";
import { allOf, t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { fits, harmed } from "./advice.js";
import { speakerIsAt } from "./names.js";
import { stopLabel } from "./stopping.js";
import { act, lacking } from "./study.js";
import { signs } from "./things.js";

/** @import {Card, Held, Laid, Move, Table} from "./shapes.js" */

/**
 * Why that card cannot be given now, if so. With none it is a real card that the referee has not seen.
 * @param {Table} table
 * @param {Card} [card]
 */
function whyNot(table, card) {
  const { phase, study, countries } = table.public;
  const { laid, retracted } = countries[table.seat ?? 0];
  if (table.moves("contribute").some((it) => it.card === (card?.card ?? "unknown"))) return "";
  if (card && study?.icon && !fits(table, card)) return t("kyoto-wrong-icon", { icon: study.icon });
  if (laid.length + retracted.length >= 2) return t("kyoto-card-limit", { most: 2 });
  if (phase === "ready" || (phase === "closing" && !table.isReal("affluence"))) return t("kyoto-not-now", { phase });
  return t(card ? "kyoto-deals-bind" : "kyoto-hand-is-known");
}

/** @param {Table} table */
const pickedCard = (table) => table.private.hand.find((it) => it.card === table.picks.card);

/**
 * What the picked card is, and what speaks against giving it. A sheet would cost time.
 * @param {Table} table
 */
export function aboutPicked(table) {
  const card = pickedCard(table);
  if (!card) return null;
  const [agenda, waits] = [harmed(table, card), table.public.phase === "ready" && fits(table, card)];
  const warning = (!waits && whyNot(table, card)) || (agenda && t("kyoto-harms", { agenda: agenda.name }));
  return [h("b", null, card.name), " ", card.says, warning && [" ", h("b.bad", null, warning)]];
}

/**
 * The whole hand at once. A card that has been given leaves its place empty for the round.
 * @param {Table} table
 */
export function hand(table) {
  const { laid, retracted } = table.public.countries[/** @type {number} */ (table.seat)];
  const picked = (/** @type {Held} */ card) => table.picks.card === card.card && table.picks.number === card.number;
  const choose = (/** @type {Held} */ card) =>
    table.isReal("affluence") && !whyNot(table, card)
      ? act(table, { type: "contribute", card: card.card })
      : table.pick(picked(card) ? {} : { card: card.card, number: card.number });
  const spent = laid.length + retracted.length >= 2;
  const place = (/** @type {Held | Laid} */ card, /** @type {number} */ index) =>
    "id" in card
      ? h(".given", { key: `${index} given` })
      : button(
          spoken(t("kyoto-card-says", { card: card.name, says: card.says ?? "" }), [
            h("img", { src: table.art(card.card), alt: "", draggable: "false" }),
            h("span.values", null, card.co2, h("span", null, signs(table, card))),
          ]),
          () => choose(card),
          `held ${card.damage} ${fits(table, card) && !spent ? "" : "faint"}`,
          { key: `${index} ${card.card}`, "aria-pressed": picked(card), "data-card": card.card },
        );
  const cards = [...table.private.hand, ...laid, ...retracted]
    .filter((card) => card.co2)
    .sort((a, b) => +fits(table, b) - +fits(table, a) || (b.co2 ?? 0) - (a.co2 ?? 0) || a.card.localeCompare(b.card));
  return [
    h(
      ".hand",
      { key: "hand", role: "group", "aria-label": t("kyoto-your-hand"), class: cards.length > 8 && "many" },
      cards.map(place),
    ),
    table.isReal("affluence") &&
      button(t("kyoto-no-camera"), () => act(table, { type: "contribute", card: "unknown" }), "small", {
        key: "blind",
        greyed: whyNot(table),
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
  const late = table.public.phase === "closing" && !table.isReal("money");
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
      greyed:
        !table.moves("pay").length && (late ? t("kyoto-not-now", { phase: "closing" }) : t("kyoto-not-that-much")),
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
  return button(stopLabel(table), () => act(table, stop), "finish", { key: "stop" });
}

/**
 * With large text the goals have scrolled away, so their sums are said again here.
 * @param {Table} table
 */
function sums({ public: { study, short } }) {
  const missing = study ? lacking(study, short) : [];
  const text = missing.length ? t("kyoto-still-short", { short: allOf(missing) }) : t("kyoto-both-met");
  return h("b.sums", { key: "sums" }, text);
}

/** @param {Table} table */
export function actions(table) {
  if (table.public.phase === "ready") {
    const [start] = table.moves("start");
    const begin = () => table.send(start, { keep: true }); // a card may be picked already
    return h(
      ".action",
      { key: "ready" },
      start ? button(t("kyoto-start-clock"), begin, "primary") : speakerIsAt(table),
    );
  }
  const [{ amount }, card] = [table.picks, pickedCard(table)];
  const selected = amount ? t("kyoto-millions", { millions: amount }) : card?.name;
  return h(
    ".action",
    { key: "action" },
    sums(table),
    million(table),
    !(table.isReal("affluence") && table.isReal("money")) &&
      button(
        [t("kyoto-give"), " ", selected && h("span.name", null, selected)],
        () => give(table),
        "primary confirm give",
        {
          key: "give",
          "data-repeats": true,
          greyed: card ? whyNot(table, card) : !amount && t("kyoto-pick-first"),
        },
      ),
    selected ? button(t("kyoto-cancel"), () => table.pick(), "finish", { key: "cancel" }) : finish(table),
  );
}

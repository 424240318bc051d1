// One device for all: teams call out their card's number or their money, and the chair taps it in.

import { h } from "../../lib/dom.js";
import { closeSheet, openSheet, say } from "../../lib/page.js";
import { range } from "../../lib/numbers.js";
import { t } from "../../lib/words.js";
import { button, chips, spoken } from "../../ui/controls.js";
import { player } from "../../ui/players.js";
import { count } from "./count.js";
import { seatButtons } from "./names.js";

/** @import {Bribe, Laid, Move, Table} from "./shapes.js" */
/** @typedef {{from: number, to: number, amount: number}} Deal */

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Move} move
 */
const sendAs = (table, seat, move) => table.send({ ...move, round: table.public.round }, { as: seat });

/**
 * @param {Table} table
 * @param {(card: string) => unknown} choose
 * @param {string | false} [greyed]
 */
const numbers = (table, choose, greyed = false) =>
  chips(t("kyoto-card-number"), range(1, table.public.hand_size), null, (number) => choose(`#${number}`), "grid", {
    greyed,
  });

/**
 * Both sides have agreed aloud, so it is offered and accepted in one go, or not at all.
 * @param {Table} table
 * @param {Deal} deal
 * @param {Pick<Bribe, "want" | "cards">} terms
 * @param {string[]} [cards]
 */
async function seal(table, { from, to, amount }, terms, cards = []) {
  const open = () => table.public.offers.findLast((it) => it.seat === from && it.to === to && !it.accepted)?.id;
  if (!(await sendAs(table, from, { type: "bribe", to, amount, ...terms }))) return;
  const offer = open();
  if (offer && (await sendAs(table, to, { type: "accept", offer, cards }))) closeSheet();
  else if (offer && open() === offer && (await sendAs(table, from, { type: "withdraw", offer })))
    say(t("kyoto-no-deal"));
}

/** @param {Table} table */
function openDeal(table) {
  const deal = { from: -1, to: -1, amount: 1 };
  const side = (/** @type {"from" | "to"} */ end) => [
    h("span.label", null, t("kyoto-deal-side", { end })),
    seatButtons(
      table,
      end,
      (name) => t("kyoto-deal-side-name", { end, name }),
      (seat) => (deal[end] = seat),
      { seats: table.held, chosen: deal[end] },
    ),
  ];
  openSheet(t("kyoto-a-deal"), () => {
    const greyed = Math.min(deal.from, deal.to) < 0 && t("kyoto-sides-first");
    const retract = (/** @type {Laid} */ card) =>
      button(
        t("kyoto-retract-card", { card: card.name }),
        () => seal(table, deal, { want: "retract", cards: [card.id] }),
        "small",
        {
          key: card.id,
          greyed,
        },
      );
    return h(
      ".stack.tight",
      null,
      side("from"),
      side("to"),
      h("span.label", null, t("kyoto-millions-label")),
      chips(t("kyoto-millions-label"), range(1, 6), deal.amount, (amount) => (deal.amount = amount)),
      h("span.label", null, t("kyoto-to-give-number")),
      numbers(table, (card) => seal(table, deal, { want: "contribute" }, [card]), greyed),
      h(".retractions", null, table.public.countries[deal.to]?.laid.map(retract)),
    );
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function team(table, seat) {
  const [name, { paid }] = [table.names[seat], table.public.countries[seat]];
  const give = async (/** @type {string} */ card) =>
    (await sendAs(table, seat, { type: "contribute", card })) && closeSheet();
  return h(
    ".row",
    { key: seat },
    button(
      player(table, seat),
      () => openSheet(t("kyoto-gives-number", { name }), () => numbers(table, give)),
      "small",
      {
        "aria-label": t("kyoto-card-from", { name }),
      },
    ),
    button(
      spoken(t("kyoto-million-from", { name }), [
        t("kyoto-plus-million"),
        h("small", null, t("kyoto-paid-in", { paid })),
      ]),
      () => sendAs(table, seat, { type: "pay", amount: 1 }),
      "small million",
      { "data-means": "million", "data-repeats": true },
    ),
  );
}

/** @param {Table} table */
export function chair(table) {
  const { phase, speaker, bound_to_fail: fails, countries } = table.public;
  if (phase === "count") return count(table);
  if (phase === "ready" && table.held.includes(speaker))
    return button(t("kyoto-start-clock"), () => sendAs(table, speaker, { type: "start" }), "primary", { key: "start" });
  if (phase !== "talks" || table.isReal("affluence")) return null;
  const stop = async () => {
    for (const seat of table.held) if (!countries[seat].stop && !(await sendAs(table, seat, { type: "stop" }))) return;
  };
  return [
    h(
      ".chair",
      { key: "chair" },
      table.held.map((seat) => team(table, seat)),
    ),
    h(
      ".row",
      { key: "for all" },
      button(t("kyoto-a-deal"), () => openDeal(table), "small"),
      button(t(fails ? "kyoto-all-let-fail" : "kyoto-all-agree"), stop, "small"),
    ),
  ];
}

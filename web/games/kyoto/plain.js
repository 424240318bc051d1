// A refereed game in the large view.

import { allOf, t } from "../../lib/words.js";
import { conferenceFacts } from "./facts.js";
import { agreed, stopLabel } from "./stopping.js";
import { goalsInWords, lacking, onTheFloor } from "./study.js";

/** @import {Plain, PlainChoice} from "../../lib/types.js" */
/** @import {Bribe, Move, Table} from "./shapes.js" */

const BIDS = [1, 2, 3];

/** @param {Table} table */
const allLaid = (table) => table.public.countries.flatMap((it) => it.laid);

/**
 * @param {Table} table
 * @param {number[]} ids
 */
const laidInWords = (table, ids) =>
  allLaid(table)
    .filter((it) => ids.includes(it.id))
    .map((it) => t("kyoto-laid-card", { card: it.name, co2: it.co2 ?? 0, name: table.names[it.seat] }));

/**
 * @param {Table} table
 * @param {Bribe} move
 * @returns {PlainChoice[]}
 */
function bids(table, move) {
  const [card] = laidInWords(table, move.cards ?? []);
  const terms = card ? t("kyoto-terms", { want: move.want, cards: card }) : t("kyoto-terms-any-card");
  return BIDS.filter((amount) => amount <= (table.private.to_spend ?? amount)).map((amount) => ({
    kind: t("kyoto-plain-bribes", { want: move.want }),
    label: t("kyoto-plain-bribe", { to: table.names[move.to], millions: amount, terms }),
    move: { ...move, amount },
  }));
}

/**
 * @param {Table} table
 * @param {Move & {type: "accept" | "refuse" | "withdraw"}} move
 */
function answer(table, move) {
  const offer = table.public.offers.find((it) => it.id === move.offer);
  const name = table.names[(move.type === "withdraw" ? offer?.to : offer?.seat) ?? 0];
  const [args, cards] = [{ name, millions: offer?.amount ?? 0 }, "cards" in move ? (move.cards ?? []) : []];
  const kind = t("kyoto-plain-answer", { move: move.type, ...args });
  if (move.type !== "accept") return { label: kind };
  const given = cards.map((id) => table.private.hand.find((it) => it.card === id)).map(inWords);
  const terms = given.length ? t("kyoto-terms", { want: "give", cards: allOf(given) }) : (offer?.terms ?? "");
  return { kind, label: t("kyoto-bid-for", { bid: kind, terms }) };
}

/** @param {{name: string, says?: string} | undefined} card */
const inWords = (card) => (card ? t("kyoto-card-says", { card: card.name, says: card.says ?? "" }) : "");

/**
 * @param {Table} table
 * @param {Move} move
 * @returns {{label: string, kind?: string}}
 */
function described(table, move) {
  const { agendas, studies, hand } = table.private;
  switch (move.type) {
    case "keep": {
      const names = move.agendas.map((id) => agendas.find((it) => it.id === id)?.name ?? id);
      return { label: t("kyoto-plain-keep", { names: allOf(names) }) };
    }
    case "study":
      return { label: inWords(studies.find((it) => it.id === move.card)) };
    case "contribute": {
      const card = inWords(hand.find((it) => it.card === move.card));
      return { kind: t("kyoto-plain-cards"), label: card ? t("kyoto-plain-give", { card }) : t("kyoto-no-camera") };
    }
    case "pay": {
      const card = t("kyoto-millions", { millions: move.amount });
      return { kind: t("kyoto-plain-money"), label: t("kyoto-plain-give", { card }) };
    }
    case "accept":
    case "refuse":
    case "withdraw":
      return answer(table, move);
    case "choose":
      return { label: t("kyoto-plain-choose", { cards: laidInWords(table, move.cards).join("; ") }) };
    case "collect": {
      const share = (/** @type {number} */ millions, /** @type {number} */ seat) =>
        millions ? [t("kyoto-bid", { who: table.names[seat], millions })] : [];
      return { label: t("kyoto-plain-collect", { shares: allOf(move.shares.flatMap(share)) }) };
    }
    case "stop":
      return { label: stopLabel(table) };
    default:
      return { label: t(move.type === "start" ? "kyoto-start-clock" : "kyoto-that-is-all") };
  }
}

/**
 * The sums come first, where the page pins them while the clock runs.
 * @param {Table} table
 */
function floorFacts(table) {
  const { study, short, countries, bound_to_fail: fails } = table.public;
  if (!study || !onTheFloor(table)) return [];
  const [missing, stops] = [lacking(study, short), agreed(table).map((seat) => table.names[seat])];
  const given = countries.flatMap(({ laid, paid }, seat) => {
    const things = [...laid.map((it) => it.name), ...(paid ? [t("kyoto-millions", { millions: paid })] : [])];
    return things.length ? [t("kyoto-contributes", { who: table.names[seat], card: allOf(things) })] : [];
  });
  return [
    missing.length ? t("kyoto-still-short", { short: allOf(missing) }) : t("kyoto-both-met"),
    t("kyoto-study-needs", {
      study: study.name ?? t("kyoto-the-study"),
      goals: goalsInWords(study),
      icon: study.visible ?? "none",
    }),
    ...given,
    ...(stops.length
      ? [t("kyoto-votes", { who: allOf(stops), count: stops.length, all: countries.length, fails })]
      : []),
  ];
}

/**
 * A real study's goals and a count are numbers to enter, so they keep the game's own controls.
 * @param {Table} table
 * @returns {Plain}
 */
export function plain(table) {
  const { agendas = [], hand = [], coffers = null, hidden } = table.private;
  const moves = /** @type {Move[]} */ (table.view.moves.filter((it) => it.type !== "answer"));
  const hides = allOf((hidden?.length ? hidden : ["none"]).map((icon) => t("kyoto-damage", { icon })));
  const cards = hand.map((it) => t("kyoto-card-and-co2", { card: it.name, co2: it.co2 ?? 0 }));
  const secrets = [
    coffers !== null && t("kyoto-coffers", { sum: t("kyoto-millions", { millions: coffers }) }),
    hidden && t("kyoto-plain-hidden", { hides }),
    ...agendas.map(inWords),
    cards.length > 0 && t("kyoto-plain-hand", { cards: allOf(cards) }),
  ];
  return {
    facts: [...floorFacts(table), ...conferenceFacts(table)],
    secrets: secrets.filter((it) => typeof it === "string"),
    choices: moves.some((it) => it.type === "announce" || it.type === "count")
      ? undefined
      : moves.flatMap((move) => (move.type === "bribe" ? bids(table, move) : [{ ...described(table, move), move }])),
  };
}

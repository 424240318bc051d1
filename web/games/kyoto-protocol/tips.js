// What a newcomer should know at this moment. A rule that can cost comes before it does.

import { t } from "../../lib/words.js";
import { nameOf, resources, total } from "./box.js";

/** @import {Tip} from "../../lib/types.js" */
/** @import {PadTable, Table} from "./shapes.js" */

const TURNS_OF_WARNING = 3; // of one's own, before the deck runs out
const A_SET = 3;

/**
 * @param {unknown} fits
 * @param {string} id
 * @param {() => string} text
 * @param {string} [at]
 * @returns {Tip | false}
 */
const tip = (fits, id, text, at) => Boolean(fits) && { id, text: text(), at };

/**
 * The place in the Offer that makes the best set, with the lower fine between equals.
 * @param {Table} table
 */
function bestTake(table) {
  const { offer } = table.public;
  const worth = offer.map((id) => {
    const type = resources(table).find((it) => it.id === id);
    return type ? table.private.hand[type.id] + offer.filter((it) => it === id).length - type.fines[2] / 10 : -1;
  });
  return worth.indexOf(Math.max(...worth));
}

/** @param {Table} table */
export function ofTheGame(table) {
  const { round, goal, players, turn, offer, real, deck, deck_estimate: estimate, final_turns: last } = table.public;
  if (table.view.questions.length)
    return [tip(real, "refill", () => t("kyoto-protocol-tip-refill"), ".question .cards")];
  const [own, { hand }, mine] = [players[table.seat ?? 0], table.private, turn === table.seat];
  const [set] = [...resources(table)].sort((one, other) => hand[other.id] - hand[one.id]);
  const [held, short, led] = [hand[set.id], goal - total(own.face_up), Object.keys(own.due.pollution)[0]];
  const closing = (deck ?? estimate ?? 0) <= TURNS_OF_WARNING * players.length;
  const [take, onlyCleanse] = [bestTake(table), mine && table.view.moves.every((it) => it.type === "cleanse")];
  const inHand = `.hand > :nth-child(${resources(table).indexOf(set) + 1})`;
  return [
    tip(
      mine && !own.last && offer[take],
      "take",
      () => t("kyoto-protocol-tip-take", { name: nameOf(table, offer[take] ?? ""), real }),
      `.offer > :nth-child(${take + 2})`,
    ),
    tip(onlyCleanse, "must", () => t("kyoto-protocol-tip-must"), ".own .piles"),
    tip(last !== null, "last", () => t("kyoto-protocol-tip-last"), ".figure.last"),
    tip(closing && short > 0 && held, `short ${round}`, () => t("kyoto-protocol-tip-short", { short }), inHand),
    tip(round === 3, "hand", () => t("kyoto-protocol-tip-hand"), ".hand"),
    tip(mine && held >= A_SET, "play", () => t("kyoto-protocol-tip-play", { name: set.name, count: held }), inHand),
    tip(round === 1, "goal", () => t("kyoto-protocol-tip-goal", { goal }), ".figure.goal"),
    tip(own.last, "most", () => t("kyoto-protocol-tip-most")),
    tip(
      led,
      "cleanse",
      () => t("kyoto-protocol-tip-cleanse", { name: nameOf(table, led), fine: own.due.pollution[led] }),
      `.own [data-face=${led}]`,
    ),
    tip(mine && table.moves("draw").length, "draw", () => t("kyoto-protocol-tip-draw"), ".offer > :first-child"),
    tip(real && closing && last === null, "ran out", () => t("kyoto-protocol-tip-ran-out"), ".ran-out"),
    tip(round === 3 && closing, "tie", () => t("kyoto-protocol-tip-tie", { who: table.names[table.public.first] })),
  ];
}

/**
 * A pad follows no turns, so its tips are for the round.
 * @param {PadTable} table
 */
export function ofThePad(table) {
  const { round, goal, live, stopped } = table.public;
  const fresh = !stopped && !table.draft("verdicts", round - 1).values.step;
  return [
    tip(live?.last_turns, "last", () => t("kyoto-protocol-tip-last"), ".figure.last"),
    tip(fresh && round === 1, "begin", () => t("kyoto-protocol-tip-begin")),
    tip(fresh && round === 1, "goal", () => t("kyoto-protocol-tip-goal", { goal }), ".figure.goal"),
    tip(fresh, "most", () => t("kyoto-protocol-tip-most"), ".fine-strip"),
    tip(fresh && round > 1, "cleanse", () => t("kyoto-protocol-about-cleanse")),
    tip(fresh && round === 3, "hand", () => t("kyoto-protocol-tip-hand")),
  ];
}

// Guided first turns. The rules come while no clock runs, and during the talks only what cannot wait.

import { allOf, t } from "../../lib/words.js";
import { isLarge } from "../../table/large-view.js";
import { harmed, suggestedAgendas, suggestedCard } from "./advice.js";
import { brink } from "./planet.js";
import { agreed } from "./stopping.js";

/** @import {Tip} from "../../lib/types.js" */
/** @import {Table} from "./shapes.js" */

/**
 * @param {Table} table
 * @returns {(Tip | false)[]}
 */
function lessons(table) {
  const { seconds } = table.public;
  return [
    { id: "aim", text: t("kyoto-tip-aim", { seconds: seconds ?? "none" }) },
    { id: "limit", text: t("kyoto-tip-limit") },
    { id: "failure", text: t("kyoto-tip-failure") },
  ];
}

/**
 * The large view has no places to tap.
 * @param {string} [at]
 */
const bribing = (at) => ({ id: "bribe", text: t(isLarge() ? "kyoto-slide-bribe-text" : "kyoto-tip-bribe"), at });

/**
 * @param {Table} table
 * @returns {Tip}
 */
function opening(table) {
  const { phase, short } = table.public;
  if (table.isReal("affluence")) return { id: "lay", text: t("kyoto-tip-lay") };
  const card = short.reduction > 0 && suggestedCard(table);
  if (!card) return { id: "pay", text: t("kyoto-tip-pay"), at: ".million" };
  const text = t("kyoto-tip-give", { card: card.name, when: isLarge() ? "large" : phase });
  return { id: `give ${phase}`, text, at: `.held[data-card="${CSS.escape(card.card)}"]` };
}

/**
 * @param {Table} table
 * @returns {(Tip | false)[]}
 */
function onTheClock(table) {
  const { countries, offers, short, bound_to_fail: fails } = table.public;
  const own = countries[table.seat ?? 0];
  const given = own.laid.length + own.retracted.length + own.paid > 0;
  const hurts = countries.some((it) => it !== own && it.laid.some((card) => harmed(table, card)));
  const asked = agreed(table).length > 0 && !own.stop;
  const met = short.reduction + short.funding === 0;
  return [
    offers.some((it) => it.to === table.seat) && { id: "offered", text: t("kyoto-tip-offered"), at: ".inbox" },
    asked && fails && { id: "fail", text: t("kyoto-tip-let-fail"), at: ".finish" },
    met && !own.stop && { id: "met", text: t("kyoto-tip-met"), at: ".finish" },
    !met && !given && opening(table),
    given && short.funding > 0 && { id: "pay", text: t("kyoto-tip-pay"), at: ".million" },
    hurts && !isLarge() && { id: "hurts", text: t("kyoto-tip-hurts") },
    given && short.reduction > 0 && !own.stop && bribing(".country:not(.own) .slot"),
    given && fails && !own.stop && { id: "fail", text: t("kyoto-tip-let-fail"), at: ".finish" },
  ];
}

/**
 * @param {Table} table
 * @returns {(Tip | false)[]}
 */
export function tips(table) {
  const { phase, speaker, round } = table.public;
  const speaks = speaker === table.seat;
  if (table.view.questions.length) return [];
  if (phase === "talks") return onTheClock(table);
  if (phase === "choice")
    return [(speaks || !isLarge()) && { id: `choice ${speaks}`, text: t("kyoto-tip-choice", { speaks }) }];
  if (phase === "funding") return [speaks && { id: "funding", text: t("kyoto-tip-funding") }];
  if (phase === "impacts") return [{ id: "chain", text: t("kyoto-about-chain") }];
  if (phase === "count") return [];
  if (phase === "closing") return [{ id: "closing", text: t("kyoto-tip-closing"), at: ".finish" }];
  const names = allOf(suggestedAgendas(table).map((it) => it.name));
  return [
    ...lessons(table),
    table.moves("keep").length > 0 && { id: "keep", text: t("kyoto-tip-keep", { names }) },
    table.moves("study").length > 0 && { id: "study", text: t("kyoto-tip-study"), at: ".options" },
    phase === "ready" && round === 1 && opening(table),
    { id: "flag", text: t("kyoto-tip-flag") },
    { id: "money", text: t("kyoto-tip-money") },
    phase === "ready" && !speaks && { id: "hidden", text: t("kyoto-tip-hidden"), at: ".lectern" },
    bribing(),
    brink(table),
  ];
}

// How the round that was decided last went. It stays until the next study is read out.

import { h } from "../../lib/dom.js";
import { allOf, t } from "../../lib/words.js";
import { button, spoken } from "../../ui/controls.js";
import { explain } from "../../ui/explain.js";
import { emblem } from "../../ui/players.js";
import { aboutTrack } from "./planet.js";
import { lacking } from "./study.js";
import { aboutCard, sign, signs } from "./things.js";

/** @import {Child} from "../../lib/types.js" */
/** @import {Hit, Laid, PadTable, Table} from "./shapes.js" */

/**
 * @param {number} round
 * @param {boolean} succeeded
 * @param {...Child} body
 */
const banner = (round, succeeded, ...body) =>
  h(
    "section.outcome",
    { key: "outcome", class: succeeded ? "mood-good" : "mood-bad" },
    h("h2", null, t(succeeded ? "kyoto-round-succeeded" : "kyoto-round-failed", { round })),
    body,
  );

/**
 * @param {Table} table
 * @param {Hit} hit
 */
function struck(table, { track, cause, level }) {
  const says = t("kyoto-hit", { icon: track, level: level ?? 0, cause: cause ?? "none" });
  const about = aboutTrack(table, track);
  const face = [cause && "→", sign(table, track), level ?? "–"];
  return button(spoken(says, face), () => explain({ ...about, text: [says, ...about.text.slice(1)] }), "small struck");
}

/**
 * @param {Table} table
 * @param {Laid} card
 */
function givenUp(table, card) {
  const says = t("kyoto-gives-up", { who: table.names[card.seat], card: card.name });
  const face = [emblem(card.seat), card.co2, signs(table, card)];
  return button(spoken(says, face), () => explain({ ...aboutCard(table, card), title: says }), "small struck");
}

/** @param {Table} table */
export function verdict(table) {
  if (!table.public.outcome) return null;
  const { round, succeeded, chosen, hits, due, short, study } = table.public.outcome;
  const lacked = study ? lacking(study, short) : [];
  return banner(
    round,
    Boolean(succeeded),
    h("p", null, succeeded ? t("kyoto-cards-given-up") : t("kyoto-fell-short", { short: allOf(lacked) })),
    h(
      ".row",
      null,
      chosen.map((it) => givenUp(table, it)),
      hits.map((it) => struck(table, it)),
      due.map(() => h("b.due", null, "?")),
    ),
  );
}

/** @param {PadTable} table */
export function padVerdict(table) {
  const { outcomes, hits } = table.public;
  const flipped = hits.map((it) => sign(table, it));
  return outcomes.length > 0 && banner(outcomes.length, outcomes[outcomes.length - 1], h(".row", null, flipped));
}

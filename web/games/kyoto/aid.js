// The player aid: a round in brief, with this round's numbers.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** @import {PadTable, Table} from "./shapes.js" */

/** @param {Table | PadTable} table */
export function aid(table) {
  const { phase, allowance, seconds } = table.public;
  if (phase === "count" || phase === "over") return h("p.panel.aid", { key: "scoring" }, t("kyoto-guide-score-text"));
  const decided = phase === "closing" && seconds !== null;
  /** @type {[string, boolean][]} */
  const steps = [
    [t("kyoto-aid-study", { millions: phase === "agendas" || phase === "setup" ? 2 : allowance }), phase === "study"],
    [t("kyoto-aid-talks", { seconds: seconds ?? "none" }), phase === "talks" || (phase === "closing" && !decided)],
    [t("kyoto-aid-met"), decided],
    [t("kyoto-aid-missed"), decided],
  ];
  return h(
    "ol.panel.aid",
    { key: "aid" },
    steps.map(([text, now]) => h("li", { "aria-current": now ? "step" : null }, text)),
  );
}
